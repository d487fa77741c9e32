"""Gives generated cases their inputs, and cases with no answer the reference's."""

import sys
from dataclasses import replace
from functools import cache, cached_property, partial
from pathlib import Path

from judge.constraints.violation import Violation
from judge.execution.store import AnswerKey, InputKey, digest
from judge.judging.session import Reference, Session
from judge.model.case import Case
from judge.model.errors import UserError
from judge.workspace.problem import Problem

_PACKAGE = Path(__file__).parent.parent


class CaseFiller:
    def __init__(self, session: Session, problem: Problem) -> None:
        self._session = session
        self._problem = problem
        self._store = session.workspace.store

    def fill(self, case: Case) -> Case:
        if case.generate and not case.input:
            key = InputKey(case.generate, case.unchecked, self._problem_digest)
            case = replace(case, input=self._store.text(key, partial(self._generate, case)))
        if case.answer is None:
            asked = AnswerKey(case.input, self._reference_digest, self._problem_digest)
            answer = self._store.text(asked, partial(self.reference.required_answer, case))
            case = replace(case, answer=answer, answered_by_reference=True)
        return case

    @cached_property
    def reference(self) -> Reference:
        return Reference(self._session, self._problem)

    @cached_property
    def _reference_digest(self) -> str:
        return digest(self.reference.program.runner.launch)

    @cached_property
    def _problem_digest(self) -> str:
        """The judge's own code counts too: an upgrade may change what it makes."""
        own = [path for path in sorted(self._problem.folder.iterdir()) if path.name != "cases.yaml"]
        files = [(path.name, path.read_bytes()) for path in own if path.is_file()]
        return digest((files, _judge_version()))

    def _generate(self, case: Case) -> str:
        from judge.formats.generate_calls import parse_call
        from judge.inputs.space import generate

        call = parse_call(case.generate or "", case.place)
        text = generate(self._problem, call, case.place, self._session.pool)
        try:
            if not case.unchecked:
                self._problem.check_input(text)
        except Violation as violation:
            fix = "change the call, or add `unchecked: true` to the case if that is on purpose"
            raise UserError(f"in the generated input, {violation}", fix, case.place) from None
        return text


@cache
def _judge_version() -> tuple[str, int]:
    return sys.version, sum(path.stat().st_mtime_ns for path in _PACKAGE.rglob("*.py"))
