"""Searches for an input on which a solution and the reference disagree."""

import math
import threading
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from random import Random

from judge.analyses.probe import Failure, Oracle, Prober, chunks
from judge.analyses.shrink import Shrinker
from judge.inputs.samples import Sample
from judge.inputs.space import InputSpace
from judge.judging.engine import Progress
from judge.judging.session import Session
from judge.model.case import Solution
from judge.model.errors import UserError
from judge.workspace.problem import Problem

SHRINK_SECONDS = 20
_MOST_TINY = 200_000
TINY, RANDOM, FULL = "tiny", "random", "full size"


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


def random_samples(
    space: InputSpace, rng: Random, count: int, caps: tuple[int | None, ...]
) -> list[Sample]:
    drawn = (space.random(rng, rng.choice(caps)) for _ in range(count))
    return [sample for sample in drawn if sample]


class StressSearch:
    def __init__(
        self, session: Session, problem: Problem, solution: Solution, seed: int, progress: Progress
    ) -> None:
        self._space = InputSpace(problem, session.pool)
        self._space.require_inputs()
        self._oracle = Oracle(session, problem)
        check = session.required_checker(problem)
        self._prober = Prober(session.required_program(problem, solution), check, session.pool)
        self._progress = progress
        self._problem = problem
        self._lock = threading.Lock()
        self._outcome = StressOutcome(seed, self._space.unit)
        self._listed_sizes: list[int] = []
        self._is_all_listed = False
        self._tiny_passed = 0
        self._failures: dict[int, Failure] = {}
        self._turns: dict[int, tuple[str, int, int]] = {}  # Kind, tried and passed.
        self._begun: dict[int, int] = {}

    def run(self, seconds: float) -> StressOutcome:
        outcome, shrinker = self._outcome, None
        began = time.monotonic()
        try:
            if error := self._oracle.reference.refutation(self._prober.check):
                raise error
            try:
                self._search(seconds)
            finally:
                outcome.search_seconds = time.monotonic() - began
                self._tally()
            if outcome.failure:
                shrinker = Shrinker(outcome.failure, self._prober, self._oracle, self._progress)
                shrinker.shrink(SHRINK_SECONDS, self._space, self._tiny_passed)
            elif not outcome.tried.total():
                cause = "no valid input could be made and tried"
                raise UserError(cause, "check that the constraints can be met", self._problem.place)
        except KeyboardInterrupt:
            outcome.is_interrupted = True
        if shrinker:
            outcome.failure = shrinker.best
            outcome.tried["shrinking"] = shrinker.tried
            outcome.is_smallest = shrinker.is_smallest
            outcome.is_cut_short = shrinker.is_cut_short
        outcome.is_narrowed = self._space.narrowing.happened
        outcome.too_slow_from = self._oracle.too_slow_from
        return outcome

    def _schedule(self) -> Iterator[tuple[str, list[Sample]]]:
        """Small before large, and never one kind for long. It depends on the seed alone."""
        space, rng = self._space, Random(self._outcome.seed)
        programs = self._prober.program, self._oracle.reference.program
        is_slow = any(p.language.starts_slowly and not p.runner.can_batch for p in programs)
        many = 400 if all(p.runner.can_batch for p in programs) else 5 if is_slow else 80
        tiny = self._tiny()
        full_size = space.full_size(rng)
        for turn in range(1 << 30):
            for _ in range(1 if turn < 2 else 4):
                yield TINY, list(islice(tiny, many))
            yield RANDOM, random_samples(space, rng, many, (3, 5, 8))
            medium = random_samples(space, rng, many // 10 + 1, (12, 20, 40))
            for chunk in chunks(medium, 40, 50_000):
                yield RANDOM, chunk
            for sample in islice(full_size, 4 if is_slow else 16):
                yield FULL, [sample]
            if turn:
                yield RANDOM, random_samples(space, rng, 1, (150, 1000, None))

    def _tiny(self) -> Iterator[Sample]:
        for sample in islice(self._space.tiny(), _MOST_TINY + 1):
            self._listed_sizes.append(sample.size)
            yield sample
        self._is_all_listed = len(self._listed_sizes) <= _MOST_TINY

    def _search(self, seconds: float) -> None:
        began = time.monotonic()
        deadline = began + seconds

        def turns() -> Iterator[tuple[int, str, list[Sample]]]:
            for number, (kind, samples) in enumerate(self._schedule()):
                if self._failures or (number > 1 and time.monotonic() > deadline):
                    return
                if samples:
                    self._begun[number] = len(samples)
                    yield number, kind, samples

        def take(turn: tuple[int, str, list[Sample]]) -> None:
            number, kind, samples = turn
            answers = self._oracle.answers(samples)
            # Alone, a large input is held to the real limits on time and memory.
            tried, failure = self._prober.first_failure(
                samples, answers, None, deadline + 1, alone=len(samples) == 1
            )
            with self._lock:
                passed = tried - bool(failure) if all(answers) else 0
                self._turns[number] = kind, tried, passed
                self._outcome.uncompared += answers[:tried].count(None)
                if failure:
                    self._failures[number] = failure
                total = sum(count for _, count, _ in self._turns.values())
            spent = int((time.monotonic() - began) * 1000)
            self._progress(f"{total:,} inputs tried", spent, int(seconds * 1000))

        self._prober.pool.map(take, turns())

    def _tally(self) -> None:
        """Counts only as far as the first failure, however far other cores had got."""
        outcome = self._outcome
        last = min(self._failures, default=max(self._turns, default=0))
        outcome.failure = self._failures.get(last)
        outcome.first_size = outcome.failure.sample.size if outcome.failure else 0
        is_unbroken = True
        for number in (number for number in self._begun if number <= last):
            kind, tried, passed = self._turns.get(number, (TINY, 0, -1))
            outcome.tried[kind] += tried
            if kind == TINY and is_unbroken:
                self._tiny_passed += max(0, passed)
                is_unbroken = passed == self._begun[number]
        # A size is complete once a larger input has been seen, or the listing has ended.
        sizes, count = self._listed_sizes, self._tiny_passed
        is_over = self._is_all_listed and count == len(sizes)
        unfinished = math.inf if is_over or not sizes else sizes[min(count, len(sizes) - 1)]
        complete = [size for size in sizes[:count] if size < unfinished]
        outcome.tiny_through = max(complete, default=None)
