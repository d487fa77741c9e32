"""Searches for an input on which a solution and the reference disagree."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from judge.analyses.budget import Budget
from judge.analyses.probe import Failure, Oracle, Prober
from judge.analyses.schedule import FULL, Schedule, Turn, open_space
from judge.analyses.shrink import Shrinker
from judge.execution.deadline import Deadline
from judge.judging.engine import Progress
from judge.judging.second_look import second_look
from judge.judging.session import Session
from judge.model.case import Solution
from judge.model.errors import UserError
from judge.model.results import Output
from judge.model.verdict import Verdict
from judge.workspace.problem import Problem

_SANITIZED_STRIDE = 8  # A run under the sanitizers costs about as much as this many without.
_MOST_SANITIZED_AT_FIRST = 10
_LARGEST_SANITIZED = 5_000  # Characters.
_LAST_TURN_SECONDS = 1.0


@dataclass
class StressOutcome:
    seed: int
    unit: str
    failure: Failure | None = None
    tried: Counter[str] = field(default_factory=Counter)
    search_seconds: float = 0.0
    first_size: int = 0
    # Every tiny input up to this size passed; over only some of the values, if `is_narrowed`.
    tiny_through: int | None = None
    is_narrowed: bool = False
    is_smallest: bool = False
    is_cut_short: bool = False
    is_interrupted: bool = False
    # How many inputs were too much for the reference, and the smallest of them.
    uncompared: int = 0
    too_slow_from: int | None = None
    # How many inputs also ran under the sanitizers, and whether the failure needs them.
    sanitized: int = 0
    needs_sanitizers: bool = False
    # The names of the programs that behaved differently in a batch.
    unbatched: list[str] = field(default_factory=list)
    # What there was no time for.
    unreached: list[str] = field(default_factory=list)
    # An error for each output on which the checker gave no verdict.
    unjudged: list[UserError] = field(default_factory=list)


class StressSearch:
    def __init__(
        self, session: Session, problem: Problem, solution: Solution, seed: int, progress: Progress
    ) -> None:
        """Builds the programs, which is not on the clock."""
        self._session, self._problem, self._progress = session, problem, progress
        self._oracle = Oracle(session, problem)
        self._check = session.required_checker(problem)
        program = session.required_program(problem, solution)
        self._prober = Prober(program, self._check, session.pool)
        sanitized = session.sanitized(program)
        self._sanitizer = sanitized and Prober(sanitized, self._check, session.pool)
        self._seed = seed

    def _start_over(self) -> None:
        alone = [b.program for b in (self._prober.batcher, self._oracle.batcher) if not b.is_on]
        self._schedule = Schedule(self._space, self._seed, alone)
        self._turns: list[Turn] = []
        self._failures: dict[int, tuple[Failure, Prober]] = {}
        self._outcome.unbatched = self._unbatched()

    def _unbatched(self) -> list[str]:
        batchers = self._prober.batcher, self._oracle.batcher
        return [each.program.solution.name for each in batchers if each.has_differed]

    @property
    def _is_void(self) -> bool:
        """Whether what has passed so far rests on a batch that was found to differ."""
        return self._unbatched() != self._outcome.unbatched

    def run(self, seconds: float) -> StressOutcome:
        budget = Budget(seconds)
        self._space = open_space(self._problem, self._session.pool, budget)
        self._space.require_inputs()
        outcome = self._outcome = StressOutcome(self._seed, self._space.unit)
        self._start_over()
        try:
            try:
                self._check_reference(budget)
                with Deadline(budget.end + budget.shrinking_seconds):
                    self._search(budget)
                    while self._is_void and not self._failures:
                        self._start_over()
                        self._search(budget)
            finally:
                outcome.search_seconds = budget.spent
                self._tally()
            if outcome.failure:
                self._shrink(budget)
            elif not outcome.tried.total() and not outcome.unjudged:
                if self._schedule.was_cut or self._turns:
                    raise self._space.slowness()
                cause = "no valid input could be made and tried"
                raise UserError(cause, "check that the constraints can be met", self._problem.place)
        except KeyboardInterrupt:
            outcome.is_interrupted = True
        outcome.is_narrowed = self._space.narrowing.happened
        outcome.too_slow_from = self._oracle.too_slow_from
        return outcome

    def _check_reference(self, budget: Budget) -> None:
        with Deadline(budget.share(0.4)) as deadline:
            if error := self._oracle.reference.refutation(self._check):
                raise error
        if deadline.was_reached:
            self._outcome.unreached.append("checking the reference on every case")

    def _search(self, budget: Budget) -> None:
        # However short the time, some tiny and some random inputs are tried.
        last_moment = max(budget.end, time.monotonic()) + _LAST_TURN_SECONDS

        def turns() -> Iterator[Turn]:
            for turn in self._schedule.turns(last_moment - _LAST_TURN_SECONDS / 2):
                if turn.samples:
                    self._turns.append(turn)
                    yield turn
                if self._failures or self._is_void or (turn.number and budget.is_over):
                    return

        def take(turn: Turn) -> None:
            if min(self._failures, default=turn.number) == turn.number:
                self._take(turn, last_moment)
            total = sum(each.tried for each in self._turns)
            spent = int(budget.spent * 1000)
            self._progress(f"{total:,} inputs tried", spent, int(budget.seconds * 1000))

        self._session.pool.map(take, turns())

    def _take(self, turn: Turn, deadline: float) -> None:
        turn.is_running = True
        answers = self._oracle.answers(turn.samples, deadline)
        prober, tried, failure = self._prober, 0, None
        if self._sanitizer:
            prober = self._sanitizer
            tried, failure = self._sanitize(prober, turn, answers, deadline)
        if not failure:
            prober = self._prober
            tried, failure = prober.first_confirmed(
                turn.samples, answers, self._oracle, deadline=deadline
            )
            turn.passed = tried - bool(failure) if all(answers) else 0
        turn.tried, turn.uncompared = tried, answers[:tried].count(None)
        turn.is_running = False
        if failure:
            self._failures[turn.number] = failure, prober

    def _sanitize(
        self, prober: Prober, turn: Turn, answers: list[Output | None], deadline: float
    ) -> tuple[int, Failure | None]:
        """Only a crash counts, since the sanitizers cost time and memory."""
        first = 0 if turn.number > 1 else _MOST_SANITIZED_AT_FIRST
        chosen = [
            at
            for at, sample in enumerate(turn.samples[: len(answers)])
            if (at < first or at % _SANITIZED_STRIDE == 0) and len(sample.text) < _LARGEST_SANITIZED
        ]
        samples, answers = [turn.samples[at] for at in chosen], [answers[at] for at in chosen]
        tried, failure = prober.first_confirmed(
            samples, answers, self._oracle, Verdict.RE, deadline
        )
        turn.sanitized = tried
        return tried, failure

    def _tally(self) -> None:
        """Counts only as far as the first failure, however far other cores had got."""
        outcome, last = self._outcome, min(self._failures, default=None)
        turns = [turn for turn in self._turns if last is None or turn.number <= last]
        if last is not None:
            outcome.failure, prober = self._failures[last]
            outcome.first_size = outcome.failure.sample.size
            outcome.needs_sanitizers = prober is self._sanitizer
        elif self._is_void:
            turns = []
        for turn in turns:
            outcome.tried[turn.kind] += turn.tried
            outcome.uncompared += turn.uncompared
            outcome.sanitized += turn.sanitized
        outcome.unjudged = list(self._prober.unjudged)
        is_sound = not (self._is_void or outcome.unjudged)
        self._cleared, outcome.tiny_through = self._schedule.cleared(turns if is_sound else [])
        outcome.unbatched = self._unbatched()
        if cut := [turn.samples for turn in turns if turn.is_running]:
            size = max(sample.size for samples in cut for sample in samples)
            outcome.unreached.append(f"the end of a run on an input of size up to {size:,}")
        is_done = all(turn.tried for turn in turns if turn.kind == FULL)
        if not (self._schedule.is_full_size_listed and is_done):
            some = "some of the" if outcome.tried[FULL] else "the"
            outcome.unreached.append(f"{some} inputs at the bounds or full size{self._space.delay}")

    def _shrink(self, budget: Budget) -> None:
        outcome = self._outcome
        failure, prober = self._failures[min(self._failures)]
        ending = min(time.monotonic(), budget.end) + budget.shrinking_seconds
        shrinker = Shrinker(failure, prober, self._oracle, self._progress)
        seconds = ending - time.monotonic()
        try:
            shrinker.shrink(seconds, self._space, 0 if outcome.needs_sanitizers else self._cleared)
        finally:
            outcome.failure = best = shrinker.best
            outcome.tried["shrinking"] = shrinker.tried
            outcome.is_smallest, outcome.is_cut_short = shrinker.is_smallest, shrinker.is_cut_short
        result = second_look(self._session, prober.program, best.result)
        outcome.failure = replace(best, result=result)
