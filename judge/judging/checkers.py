"""A problem's own checker: a Python function, or a testlib or Kattis program."""

import json
import re
import shlex
from pathlib import Path

from judge.execution.job import Execution, Job, with_task
from judge.execution.pool import Pool
from judge.formats.text import encode, read_text
from judge.judging.referee import Checker
from judge.judging.session import Session
from judge.judging.traces import in_users_terms
from judge.languages.builder import CompileError
from judge.languages.diagnosis import Diagnosis
from judge.languages.language import Unavailable
from judge.languages.python import Python, launch_as
from judge.model.case import MB, Case, Limits, Solution
from judge.model.errors import Place, UserError, clip
from judge.model.results import Mismatch, Output
from judge.model.settings import Options
from judge.styles.style import Style
from judge.workspace.problem import Problem
from judge.workspace.solutions import read_solution

_LIMITS = Limits(time=10, memory=1024 * MB)
_FEEDBACK = "judgemessage.txt"
# Exit statuses that accept, and that reject. Any other is the checker's own failure.
_STATUSES = {"testlib": (0, (1, 2, 4, 8)), "kattis": (42, (43,))}
_CRASH = re.compile(r"^(Traceback \(most|Exception in thread|  File \"|\w+(\.\w+)*Exception)", re.M)


def own_checker(session: Session, problem: Problem, path: Path) -> Checker:
    """Raises Unavailable."""
    checker = read_solution(path)
    protocol = problem.checker_protocol or _guess_protocol(path, checker.source)
    if protocol == "function":
        return _FunctionChecker(problem.style, checker, session.pool)
    return _ProgramChecker(session, problem, checker, protocol)


def _guess_protocol(path: Path, source: str) -> str:
    if path.suffix in Python.extensions and not re.search(r"\bargv\b|\bargparse\b", source):
        return "function"
    is_kattis = "validate.h" in source or all(re.search(rf"\b{n}\b", source) for n in (42, 43))
    return "kattis" if is_kattis and "testlib" not in source else "testlib"


def _failed(checker: Solution, case: Case, ran: Execution) -> UserError:
    said = in_users_terms(ran.stderr, checker, Diagnosis())
    cause = f"the checker failed on case {clip(case.name)!r} ({ran.describe()})"
    return UserError(cause, "mend the checker", Place(checker.path), said.strip()[-1500:])


class _FunctionChecker:
    def __init__(self, style: Style, checker: Solution, pool: Pool) -> None:
        if not re.search(r"^(def check\b|check\s*=)", checker.source, re.MULTILINE):
            fix = "write `def check(input, output, answer)`"
            raise UserError("the checker has no function named check", fix, Place(checker.path))
        self._style, self._checker, self._pool = style, checker, pool
        launch = launch_as("driver", checker, Options())
        self._job = Job(launch, _LIMITS.time, 3 * _LIMITS.time, _LIMITS.memory)

    def __call__(self, case: Case, output: Output) -> Mismatch | None:
        style = self._style
        offered = {
            "input": style.input_value(case.input),
            "output": style.output_value(output.text),
            "answer": case.answer and style.output_value(case.answer),
            "arguments": style.arguments_after(output),
            "returned": json.loads(output.returned),
        }
        ran = self._pool.run(with_task(self._job, {"mode": "check"}, [json.dumps(offered)]))
        if not (ran.succeeded and ran.replies):
            raise _failed(self._checker, case, ran)
        passed, message = json.loads(ran.replies[0].fields[0])
        return None if passed else Mismatch(clip(message, 300) or "the checker refused the output")


class _ProgramChecker:
    def __init__(
        self, session: Session, problem: Problem, checker: Solution, protocol: str
    ) -> None:
        self._style, self._checker, self._protocol = problem.style, checker, protocol
        self._pool, self._extra = session.pool, shlex.split(problem.checker_arguments)
        as_program = Problem(problem.slug, problem.root, limits=_LIMITS)
        headers = {header.name: read_text(header) for header in checker.path.parent.glob("*.h")}
        try:
            self._job = session.program(as_program, checker, Options(cold=True), headers).job("")
        except Unavailable as reason:
            raise Unavailable(f"the checker cannot run: {reason}") from None
        except CompileError as error:
            cause = "the checker does not compile"
            raise UserError(cause, "mend it", Place(checker.path), str(error)[:1500]) from None

    def __call__(self, case: Case, output: Output) -> Mismatch | None:
        given, launch = self._style.input_as_file(case.input), self._job.launch
        printed = output.text.encode(errors="surrogateescape")
        is_kattis = self._protocol == "kattis"
        names = ("input", "answer", "./") if is_kattis else ("input", "output", "answer")
        job = self._job._replace(
            launch=launch._replace(command=(*launch.command, *names, *self._extra)),
            stdin=printed if is_kattis else b"",
            scratch_files={
                "input": encode(given),
                "output": printed,
                "answer": encode(case.answer or ""),
            },
            collect=_FEEDBACK,
            keep=1 << 16,
        )
        ran = self._pool.run(job)
        accept, reject = _STATUSES[self._protocol]
        # A program that throws exits with 1, which must not pass for testlib's "wrong answer".
        if not ran.exited or ran.code not in (accept, *reject) or _CRASH.search(ran.stderr):
            raise _failed(self._checker, case, ran)
        said = (ran.collected or b"").decode(errors="replace") or ran.stderr
        message = clip(" ".join(said.split()), 300) or "the checker refused the output"
        return None if ran.code == accept else Mismatch(message)
