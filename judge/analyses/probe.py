"""Finds the first of many inputs on which a program fails, as quickly as can be trusted.

Inputs go through in batches where that is safe. A batch only ever raises a suspicion: the failure
itself comes from a fresh process, as in `judge run`.
"""

import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from judge.execution.pool import Pool
from judge.execution.runtime.protocol import TOO_SLOW
from judge.inputs.samples import Sample
from judge.judging.program import Program
from judge.judging.referee import Checker, judge_case
from judge.judging.session import Reference, Session
from judge.model.case import Case
from judge.model.errors import Place, UserError
from judge.model.results import CaseResult, Output
from judge.model.verdict import Verdict
from judge.workspace.problem import Problem

_QUICK_SECONDS = 0.1
_SECONDS_PER_CHARACTER = 5e-6

Batch = tuple[Sequence[Sample], Sequence[Output | None]]


class MissingLibrary(UserError):
    """The solution imports something that is not installed."""


@dataclass(frozen=True)
class Failure:
    sample: Sample
    result: CaseResult


def as_batch(cases: Sequence[Case]) -> Batch:
    return [Sample(case.input, 0) for case in cases], [Output(case.answer or "") for case in cases]


def chunks(samples: Iterable[Sample], count: int, characters: int) -> Iterator[list[Sample]]:
    chunk: list[Sample] = []
    weight = 0
    for sample in samples:
        chunk.append(sample)
        weight += len(sample.text)
        if len(chunk) >= count or weight >= characters:
            yield chunk
            chunk, weight = [], 0
    if chunk:
        yield chunk


def run_batched(
    program: Program, texts: Sequence[str], pool: Pool, seconds: float | None = None
) -> Iterator[tuple[float, Output | None]]:
    """Own time and output for each input. With no output, an infinite time means it was slow."""
    seconds = seconds or _QUICK_SECONDS + _SECONDS_PER_CHARACTER * max(map(len, texts), default=0)
    done = 0
    while done < len(texts):
        ran = pool.run(program.batch_job(texts[done:], seconds))
        replies = ran.replies[: len(texts) - done]
        for reply, text in zip(replies, texts[done:], strict=False):
            yield reply.seconds, program.output_of(reply, text)
        done += len(replies)
        if done < len(texts) and not (ran.succeeded and replies):
            yield math.inf if ran.exited and ran.code == TOO_SLOW else 0.0, None
            done += 1


class Oracle:
    """The reference's answers. Where it is too slow, larger inputs are not asked of it again."""

    def __init__(self, session: Session, problem: Problem) -> None:
        self.reference = Reference(session, problem)
        self.too_slow_from: int | None = None
        self._pool = session.pool

    def answers(self, samples: Sequence[Sample]) -> list[Output | None]:
        program = self.reference.program
        asked = [sample for sample in samples if self._is_within_reach(sample)]
        texts = [sample.text for sample in asked]
        quick = run_batched(program, texts, self._pool) if program.runner.can_batch else iter(())
        found: dict[Sample, Output | None] = {}
        for sample in asked:
            if self._is_within_reach(sample):
                found[sample] = next(quick, (0, None))[1] or self._answer_alone(sample)
            else:
                quick = iter(())
        return [found.get(sample) for sample in samples]

    def _is_within_reach(self, sample: Sample) -> bool:
        return self.too_slow_from is None or sample.size < self.too_slow_from

    def _answer_alone(self, sample: Sample) -> Output | None:
        seconds = min(self.reference.program.limits.time, 1.0)
        output = self.reference.answer(Case("", sample.text), seconds)
        if output is None and self._is_within_reach(sample):
            self.too_slow_from = sample.size
        return output


@dataclass
class Prober:
    """With `patience`, taking longer than that counts as a TLE without further ado."""

    program: Program
    check: Checker
    pool: Pool
    patience: Callable[[Sequence[Sample]], float] | None = None

    def __post_init__(self) -> None:
        self.batches = self.program.runner.can_batch

    def first_failure(
        self,
        samples: Sequence[Sample],
        answers: Sequence[Output | None],
        wanted: Verdict | None = None,
        deadline: float = math.inf,
        alone: bool = False,
    ) -> tuple[int, Failure | None]:
        """How many inputs were tried, and the failure. With no answer, only a crash or a limit."""
        seconds = self.patience(samples) if self.patience else None
        is_batched = self.batches and not alone
        texts = [sample.text for sample in samples]
        quick = run_batched(self.program, texts, self.pool, seconds) if is_batched else iter(())
        for tried, (sample, answer) in enumerate(zip(samples, answers, strict=True)):
            spent, output = next(quick, (0.0, None))
            if output and (answer is None or output == answer):
                continue
            case = Case("", sample.text, answer.text if answer else None)
            if output and self.check(case, output) is None:
                continue
            if output and wanted not in (None, Verdict.WA):
                continue
            if time.monotonic() > deadline:
                return tried, None
            if seconds and spent == math.inf:
                result = CaseResult(case, Verdict.TLE)
            elif spent == math.inf and wanted in (Verdict.WA, Verdict.RE):
                continue
            else:
                result = self.judge(case, seconds)
            if result.verdict.failed and wanted in (None, result.verdict):
                return tried + 1, Failure(sample, result)
            if result.verdict is Verdict.AC and is_batched and spent != math.inf:
                self.batches, quick = False, iter(())  # It behaves differently in a batch.
        return len(samples), None

    def judge(self, case: Case, seconds: float | None = None) -> CaseResult:
        limits = self.program.limits
        if seconds:  # A whole process also has to start.
            start = 0.3 if self.program.language.starts_slowly else 0.02
            limits = replace(limits, time=min(limits.time, seconds + start))
        check = self.check if case.answer is not None else lambda case, output: None
        result = judge_case(self.program, case, check, self.pool, limits)
        if result.verdict is Verdict.SKIP:
            path = self.program.solution.path
            raise MissingLibrary(f"{path.name} cannot run", result.message, Place(path))
        return result
