"""Judges solutions × cases, for any number of problems, on all cores."""

import itertools
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from judge.judging.answers import CaseFiller
from judge.judging.program import Program
from judge.judging.referee import Checker, judge_case
from judge.judging.session import Session
from judge.judging.tally import SolutionResult, Tally
from judge.languages.builder import CompileError
from judge.languages.language import Unavailable
from judge.model.case import Case, Solution
from judge.model.errors import Faults, UserError
from judge.model.results import CaseResult
from judge.model.verdict import Verdict
from judge.workspace.problem import Problem

# Told what is being done, how much of it is finished, and how much there is.
Progress = Callable[[str, int, int], None]


def no_progress(label: str, done: int, total: int) -> None:
    return None


@dataclass(frozen=True)
class Assignment:
    problem: Problem
    solutions: Sequence[Solution]
    cases: Sequence[Case]
    filtered: bool = False


class _Entry(Tally):
    def __init__(self, assignment: Assignment, solution: Solution, cases: list[Case]) -> None:
        super().__init__(cases)
        self.assignment = assignment
        self.solution = solution
        self.program: Program | None = None
        self.started = self.running = 0

    def outcome(self) -> SolutionResult:
        results = tuple(map(self.result_for, range(len(self.cases))))
        assignment = self.assignment
        return SolutionResult(assignment.problem, self.solution, results, assignment.filtered)


class Run:
    """`results` may be read at any time, so an interrupted run can say what it knows."""

    def __init__(
        self,
        session: Session,
        assignments: Sequence[Assignment],
        run_all: bool = False,
        progress: Progress = no_progress,
    ) -> None:
        self._session = session
        self._assignments = assignments
        self._run_all = run_all
        self._progress = progress
        self._lock = threading.Lock()
        self._checkers: dict[str, Checker] = {}
        self._fillers = {a.problem.slug: CaseFiller(session, a.problem) for a in assignments}
        self._cases = {a.problem.slug: list(a.cases) for a in assignments}
        self._entries = {
            a.problem.slug: [_Entry(a, s, self._cases[a.problem.slug]) for s in a.solutions]
            for a in assignments
        }
        self._all_entries = [entry for group in self._entries.values() for entry in group]

    def results(self) -> list[SolutionResult]:
        with self._lock:
            return [entry.outcome() for entry in self._all_entries]

    def execute(self) -> list[SolutionResult]:
        self._prepare()
        total, numbers = sum(len(entry.cases) for entry in self._all_entries), itertools.count()

        def take_turns(thread: int) -> None:
            while (number := next(numbers)) < total:
                self._progress("judging", number, total)
                self._judge(*self._next_run())

        self._session.pool.map(take_turns, range(self._session.pool.jobs))
        for assignment in self._assignments:
            self._distrust_wrong_reference(assignment)
        return self.results()

    def _next_run(self) -> tuple[_Entry, int]:
        """Solutions take turns, so that a busy moment of the machine falls on all of them alike.

        One that is already running waits, so that a TLE does not tie up every core.
        """
        with self._lock:
            unfinished = (each for each in self._all_entries if each.started < len(each.cases))
            entry = min(unfinished, key=lambda entry: (entry.running, entry.started))
            entry.started += 1
            entry.running += 1
            return entry, entry.started - 1

    def _prepare(self) -> None:
        steps, faults = list(self._preparations()), Faults()

        def take(index: int) -> None:
            self._progress("preparing", index, len(steps))
            try:
                steps[index]()
            except UserError as error:
                if error.faults[0].detail:
                    raise  # A failing reference would only fail again on every other case.
                faults.add(error)

        self._session.pool.map(take, range(len(steps)))
        faults.raise_any()

    def _preparations(self) -> Iterator[Callable[[], None]]:
        yield from (partial(self._build, entry) for entry in self._all_entries)
        for assignment in self._assignments:
            slug = assignment.problem.slug
            yield partial(self._find_checker, assignment.problem)
            for index, case in enumerate(assignment.cases):
                if case.answer is None or (case.generate and not case.input):
                    yield partial(self._complete, slug, index)

    def _complete(self, slug: str, index: int) -> None:
        self._cases[slug][index] = self._fillers[slug].fill(self._cases[slug][index])

    def _find_checker(self, problem: Problem) -> None:
        try:
            self._checkers[problem.slug] = self._session.checker(problem)
        except Unavailable as reason:
            for entry in self._entries[problem.slug]:
                entry.blanket = CaseResult(entry.cases[0], Verdict.SKIP, message=str(reason))

    def _build(self, entry: _Entry) -> None:
        problem, solution = entry.assignment.problem, entry.solution
        try:
            entry.program = self._session.program(problem, solution)
        except Unavailable as reason:
            entry.blanket = CaseResult(entry.cases[0], Verdict.SKIP, message=str(reason))
        except CompileError as error:
            from judge.judging.explanations import compile_failure

            language = self._session.language_of(solution)
            entry.blanket = compile_failure(str(error), entry.cases[0], problem, solution, language)

    def _judge(self, entry: _Entry, index: int) -> None:
        if entry.program and not entry.is_settled(index):
            check = self._checkers[entry.assignment.problem.slug]
            result = judge_case(entry.program, entry.cases[index], check, self._session.pool)
            with self._lock:
                entry.record(index, result, stop_at_timeout=not self._run_all)
        with self._lock:
            entry.running -= 1

    def _distrust_wrong_reference(self, assignment: Assignment) -> None:
        """A WA against the answer of a reference that fails a typed case says nothing."""
        problem, entries = assignment.problem, self._entries[assignment.problem.slug]
        doubted = [
            (entry, index)
            for entry in entries
            if entry.solution.expected is not Verdict.WA
            for index, result in entry.results.items()
            if result.verdict is Verdict.WA and result.case.answered_by_reference
        ]
        filler, check = self._fillers[problem.slug], self._checkers.get(problem.slug)
        if not (doubted and check and (error := filler.reference.refutation(check))):
            return
        if all(e.outcome().ok for e in entries if e.solution.path == problem.reference):
            raise error  # No row of the report would show that the reference fails.
        cause = error.faults[0].cause
        for entry, index in doubted:
            entry.results[index] = CaseResult(entry.cases[index], Verdict.SKIP, message=cause)
