"""Plants bugs in the correct solutions, and finds cases for those that the present ones miss."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import partial
from itertools import islice
from random import Random

from judge.analyses.probe import Batch, Failure, Oracle, Prober, as_batch, chunks
from judge.analyses.shrink import Shrinker
from judge.analyses.stress import random_samples
from judge.inputs.samples import Sample
from judge.inputs.space import InputSpace
from judge.judging.engine import Assignment, Progress, Run
from judge.judging.selection import required_cases
from judge.judging.session import Session
from judge.languages import BUILT_IN
from judge.languages.language import Mutant
from judge.model.case import Case, Solution
from judge.model.errors import UserError
from judge.model.results import Output
from judge.model.verdict import Verdict
from judge.workspace.problem import Problem

_SMALL_INPUT = 2000  # Characters.
_SHRINK_SECONDS = 3


class Fate(StrEnum):
    KILLED = "killed"
    NEWLY_KILLED = "newly_killed"
    NO_DIFFERENCE = "no_difference"
    UNFINISHED = "unfinished"


@dataclass
class Trial:
    solution: Solution
    mutant: Mutant
    prober: Prober
    fate: Fate = Fate.UNFINISHED
    inputs_tried: int = 0


@dataclass
class HardenOutcome:
    trials: list[Trial] = field(default_factory=list)
    new_cases: list[Case] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)
    is_interrupted: bool = False


class MutationSearch:
    def __init__(self, session: Session, problem: Problem, seed: int, progress: Progress) -> None:
        self._session = session
        self._problem = problem
        self._progress = progress
        self._rng = Random(seed)
        self._space = InputSpace(problem, session.pool)
        self._space.require_inputs()
        self._oracle = Oracle(session, problem)
        self._check = session.required_checker(problem)
        self._outcome = HardenOutcome()

    def run(self, solutions: Sequence[Solution], seconds: float) -> HardenOutcome:
        self._deadline = time.monotonic() + seconds
        outcome = self._outcome
        try:
            cases = self._plant(solutions)
            known = [Sample(case.input, len(case.input)) for case in cases]
            answers = {s: Output(case.answer or "") for s, case in zip(known, cases, strict=True)}
            known.sort(key=lambda sample: sample.size)
            batches = [(chunk, [answers[s] for s in chunk]) for chunk in _small_apart(known)]
            alive = []
            for trial, failure in self._try(outcome.trials, batches, "running the cases"):
                trial.inputs_tried = 0
                if failure:
                    trial.fate = Fate.KILLED
                else:
                    alive.append(trial)
            for label, samples in self._rounds():
                if not alive or time.monotonic() >= self._deadline:
                    break
                alive = self._stress(alive, samples, label)
        except KeyboardInterrupt:
            outcome.is_interrupted = True
        return outcome

    def _plant(self, solutions: Sequence[Solution]) -> list[Case]:
        """Makes the mutants of each solution that passes. Returns the completed cases."""
        problem, outcome = self._problem, self._outcome
        languages = {s: self._session.workspace.language_of(s.path) for s in solutions}
        chosen = [
            solution
            for solution, language in languages.items()
            if language and language.can_be_mutated and solution.expected is Verdict.AC
        ]
        assignment = Assignment(problem, chosen, required_cases(problem))
        results = Run(self._session, [assignment], progress=self._progress).execute()
        for result in results:
            solution = result.solution
            if result.verdict is not Verdict.AC:
                outcome.left_out[solution.name] = f"it is {result.verdict} on the present cases"
                continue
            small = [cell.time for cell in result.cases if len(cell.case.input) < _SMALL_INPUT]
            limit = problem.limits.time * self._session.options.time_factor
            patience = partial(_patience, 0.04 + 10 * max(small, default=0), limit)
            for mutant in self._session.language_of(problem, solution).mutants(solution.source):
                program = self._session.program(problem, replace(solution, source=mutant.source))
                prober = Prober(program, self._check, self._session.pool, patience)
                outcome.trials.append(Trial(solution, mutant, prober))
        if not outcome.trials:
            names = " or ".join(name for name, each in BUILT_IN.items() if each.can_be_mutated)
            cause = f"{problem.slug} has no {names.title()} solution that passes and can be mutated"
            raise UserError(cause, "add or mend one first")
        return [cell.case for cell in results[0].cases]

    def _rounds(self) -> Iterator[tuple[str, list[Sample]]]:
        space, rng = self._space, self._rng
        yield "small", [*islice(space.tiny(), 200), *random_samples(space, rng, 500, (3, 5, 8))]
        yield "medium", random_samples(space, rng, 120, (12, 20, 40))
        yield "large", [*random_samples(space, rng, 8, (100, 1000)), *self._corners()]

    def _corners(self) -> list[Sample]:
        """The cases should hold the families; what is left is the lopsided, and a few others."""
        samples = sorted(self._space.full_size(self._rng), key=lambda sample: sample.size)
        lopsided = [sample for sample in samples if sample.size < samples[-1].size]
        largest = samples[len(lopsided) :]
        return lopsided + self._rng.sample(largest, min(3, len(largest)))

    def _try(
        self, trials: Sequence[Trial], batches: Sequence[Batch], label: str
    ) -> list[tuple[Trial, Failure | None]]:
        """Leaves out the trials that there was no time to finish."""

        def take(index: int) -> tuple[Trial, Failure | None] | None:
            self._progress(label, index, len(trials))
            trial = trials[index]
            for samples, answers in batches:
                if time.monotonic() > self._deadline:
                    return None
                tried, failure = trial.prober.first_failure(samples, answers)
                trial.inputs_tried += tried
                if failure:
                    return trial, failure
            return trial, None

        return list(filter(None, self._session.pool.map(take, range(len(trials)))))

    def _stress(self, alive: list[Trial], samples: list[Sample], label: str) -> list[Trial]:
        # An input on which the unchanged solution fails too says nothing about the mutation.
        batches = [(chunk, self._oracle.answers(chunk)) for chunk in _small_apart(samples)]
        for solution in {trial.solution for trial in alive}:
            program = self._session.program(self._problem, solution)
            prober = Prober(program, self._check, self._session.pool)
            if any(prober.first_failure(*batch)[1] for batch in batches):
                self._outcome.left_out[solution.name] = "`judge stress` can find a bug in it"
                self._outcome.trials = [t for t in self._outcome.trials if t.solution != solution]
                alive = [trial for trial in alive if trial.solution != solution]
        tried = self._try(alive, batches, f"{len(alive)} survivors on {label} inputs")
        for trial, _ in tried:
            trial.fate = Fate.NO_DIFFERENCE
        found = [(trial, failure) for trial, failure in tried if failure]
        for number, (trial, failure) in enumerate(sorted(found, key=lambda f: f[1].sample.bulk)):
            self._progress("shrinking", number, len(found))
            trial.fate = self._kill(trial, failure)
        return [trial for trial, failure in tried if not failure]

    def _kill(self, trial: Trial, failure: Failure) -> Fate:
        cases = self._outcome.new_cases
        if cases and trial.prober.first_failure(*as_batch(cases))[1]:
            return Fate.NEWLY_KILLED
        prober = replace(trial.prober, patience=None)
        seconds = min(_SHRINK_SECONDS, self._deadline + _SHRINK_SECONDS - time.monotonic())
        if seconds <= 0:
            return Fate.UNFINISHED
        case = Shrinker(failure, prober, self._oracle).shrink(seconds).result.case
        if case.answer is None or not prober.judge(case).verdict.failed:
            return Fate.NO_DIFFERENCE  # Only slower, and still inside the limit.
        why = f"Catches {trial.solution.name}, line {trial.mutant.line}, with {trial.mutant.change}"
        cases.append(replace(case, why=why))
        return Fate.NEWLY_KILLED


def _patience(for_small: float, limit: float, samples: Sequence[Sample]) -> float:
    """On a small input, a mutant that takes many times its original's time is not coming back."""
    is_small = all(len(sample.text) < _SMALL_INPUT for sample in samples)
    return min(for_small, limit) if is_small else limit


def _small_apart(samples: Sequence[Sample]) -> list[list[Sample]]:
    small = [sample for sample in samples if len(sample.text) < _SMALL_INPUT]
    large = [sample for sample in samples if len(sample.text) >= _SMALL_INPUT]
    return [*chunks(small, 1000, 200_000), *chunks(large, 100, 600_000)]
