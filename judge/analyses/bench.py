"""Ranks a problem's solutions by repeated runs, and measures how their time grows."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from statistics import fmean

from judge.analyses import curves
from judge.analyses.growth import Curve, Growth, worst_growth
from judge.analyses.probe import MissingLibrary, Oracle, Prober, as_batch
from judge.analyses.timing import Timing, ranks
from judge.inputs.samples import Sample
from judge.inputs.source import InputSource
from judge.inputs.space import InputSpace
from judge.judging.answers import CaseFiller
from judge.judging.engine import Progress
from judge.judging.selection import required_cases
from judge.judging.session import Session
from judge.judging.tally import SolutionResult
from judge.languages.builder import CompileError
from judge.languages.language import Unavailable
from judge.model.case import Case, Solution
from judge.model.results import Output
from judge.model.verdict import Verdict
from judge.workspace.problem import Problem

_FEWEST_ROUNDS = 3
_MOST_ROUNDS = 15
_MOST_CASES_TIMED = 20
_MOST_FAMILIES_GROWN = 6


@dataclass
class Standing:
    solution: Solution
    verdict: Verdict = Verdict.AC
    note: str = ""
    prober: Prober | None = None
    families: dict[str, Timing] = field(default_factory=dict)
    memory: int = 0
    rank: int | None = None
    curves: dict[str, Curve] = field(default_factory=dict)
    growth: Growth | None = None

    @property
    def overall(self) -> Timing:
        """For each round, the mean over the families."""
        rounds = zip(*(timing.runs for timing in self.families.values()), strict=False)
        return Timing(list(map(fmean, rounds)))

    @property
    def starts_quickly(self) -> bool:
        return self.prober is not None and not self.prober.program.language.starts_slowly


@dataclass
class BenchOutcome:
    """Standings are in order of rank, and then the unranked."""

    problem: Problem
    time_limit: float
    standings: list[Standing]
    unit: str = ""
    notes: list[str] = field(default_factory=list)

    @property
    def ranked(self) -> list[Standing]:
        return [standing for standing in self.standings if standing.rank]

    @property
    def families(self) -> list[str]:
        return list(self.ranked[0].families) if self.ranked else []


class BenchRunner:
    def __init__(self, session: Session, problem: Problem, progress: Progress) -> None:
        self._session = session
        self._problem = problem
        self._report = progress
        self._check = session.required_checker(problem)

    def run(
        self, solutions: Sequence[Solution], seconds: float, judged: Sequence[SolutionResult] = ()
    ) -> BenchOutcome:
        """`judged` holds verdicts on the cases that are already known."""
        self._judged = {result.solution: result for result in judged}
        self._began, self._seconds = time.monotonic(), seconds
        problem, pool = self._problem, self._session.pool
        limit = problem.limits.time * self._session.options.time_factor
        result = BenchOutcome(problem, limit, [Standing(solution) for solution in solutions])
        cases = pool.map(CaseFiller(self._session, problem).fill, required_cases(problem))
        cases.sort(key=lambda case: len(case.input))
        space = InputSpace(problem, pool)
        result.unit, sources = space.unit, space.sized_families()
        standings = result.standings
        ladders: dict[str, list[Sample]] = {}

        def climb() -> None:
            steps = {name: curves.ladder(source, name) for name, source in sources.items()}
            ladders.update({name: samples for name, samples in steps.items() if samples})

        # A known TLE takes longest to confirm, so it starts first.
        order = sorted(standings, key=lambda each: each.solution.expected is not Verdict.TLE)
        checks: list[Callable[[], None]] = [partial(self._qualify, each, cases) for each in order]
        pool.map(lambda step: step(), [*checks[:1], climb, *checks[1:]])
        if ladders:
            timed = self._largest_inputs(ladders, result)
        else:
            timed = cases[-_MOST_CASES_TIMED:]
            which = "the cases" if timed == cases else f"the {len(timed)} largest cases"
            result.notes.append(
                f"Ranked on {which}. There is no growth curve, since the problem has neither "
                "constraints nor a generator with a `size` parameter."
            )
        for _ in range(_FEWEST_ROUNDS):
            self._round(standings, timed)
        pool.map(lambda standing: self._grow(standing, ladders, sources), order)
        self._use_spare_time(standings, timed)

        right = [standing for standing in standings if standing.verdict is Verdict.AC]
        places = ranks({standing.solution.name: standing.overall for standing in right})
        for standing in standings:
            standing.rank = places.get(standing.solution.name)
            if standing.rank and (growth := standing.growth):  # Measured beats projected.
                measured = standing.families[growth.family].median
                standing.growth = replace(growth, seconds_at_largest=measured, is_projected=False)
        standings.sort(key=lambda each: (not each.rank, each.overall.median if each.rank else 0))
        return result

    def _progress(self, label: str) -> None:
        self._report(label, int((time.monotonic() - self._began) * 1000), int(self._seconds * 1000))

    def _qualify(self, standing: Standing, cases: Sequence[Case]) -> None:
        self._progress(f"checking {standing.solution.name}")
        try:
            program = self._session.program(self._problem, standing.solution)
            standing.prober = Prober(program, self._check, self._session.pool)
            if (known := self._judged.get(standing.solution)) and known.verdict is not Verdict.SKIP:
                failed = known.smallest_failure
                standing.verdict = known.verdict
                standing.note = f"on {failed.case.name}" if failed else ""
                return
            tried, failure = standing.prober.first_failure(*as_batch(cases))
        except Unavailable as reason:
            standing.verdict, standing.note = Verdict.SKIP, str(reason)
        except CompileError:
            standing.verdict = Verdict.CE
        except MissingLibrary as error:
            standing.verdict, standing.note = Verdict.SKIP, error.faults[0].fix
        else:
            if failure:
                standing.verdict = failure.result.verdict
                standing.note = f"on {cases[tried - 1].name}"

    def _largest_inputs(self, ladders: dict[str, list[Sample]], result: BenchOutcome) -> list[Case]:
        samples = [steps[-1] for steps in ladders.values()]
        answers: Sequence[Output | None] = [None] * len(samples)
        if self._problem.reference:
            answers = Oracle(self._session, self._problem).answers(samples)
        if not all(answers):
            why = "is too slow for them" if self._problem.reference else "is not named"
            result.notes.append(
                "Outputs were checked on the cases but not on the largest inputs: "
                f"the reference {why}."
            )
        return [
            Case(name, sample.text, answer.text if answer else None)
            for name, sample, answer in zip(ladders, samples, answers, strict=True)
        ]

    def _round(self, standings: Sequence[Standing], timed: Sequence[Case]) -> None:
        """Each input in turn goes to every solution, each in a fresh process."""

        def take(turn: tuple[Case, Standing]) -> None:
            case, standing = turn
            if standing.verdict is Verdict.AC and standing.prober:
                self._progress(f"timing {case.name}")
                outcome = standing.prober.judge(case)
                standing.families[case.name].runs.append(outcome.time)
                standing.memory = max(standing.memory, outcome.memory)
                if outcome.verdict.failed:
                    standing.verdict, standing.note = outcome.verdict, f"on {case.name}"

        for standing in standings:
            standing.families = standing.families or {case.name: Timing() for case in timed}
        self._session.pool.map(take, [(case, each) for case in timed for each in standings])

    def _use_spare_time(self, standings: Sequence[Standing], timed: Sequence[Case]) -> None:
        quick = [each for each in standings if each.starts_quickly]
        last = 0.0
        for _ in range(_FEWEST_ROUNDS, _MOST_ROUNDS):
            began = time.monotonic()
            if began + last > self._began + self._seconds:
                return
            self._round(quick, timed)
            last = time.monotonic() - began

    def _grow(
        self,
        standing: Standing,
        ladders: dict[str, list[Sample]],
        sources: Mapping[str, InputSource],
    ) -> None:
        if not (standing.prober and ladders and standing.verdict in (Verdict.AC, Verdict.TLE)):
            return
        self._progress(f"growth of {standing.solution.name}")
        deadline = time.monotonic() + max(8.0, self._seconds / 3)
        if standing.verdict is Verdict.AC:  # The costliest families decide the growth.
            names = sorted(ladders, key=lambda name: -standing.families[name].median)
            most = _MOST_FAMILIES_GROWN if standing.starts_quickly else 3
            ladders = {name: ladders[name] for name in ladders if name in names[:most]}
        program, pool = standing.prober.program, self._session.pool
        standing.curves = curves.measure(program, ladders, sources, pool, deadline)
        standing.growth = worst_growth(standing.curves, curves.largest_sizes(ladders))
