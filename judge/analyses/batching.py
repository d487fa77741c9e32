"""Runs many inputs in one process, and keeps checking that this changes nothing."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.execution.job import Ending
from judge.execution.pool import Pool
from judge.execution.runtime.protocol import TOO_SLOW
from judge.judging.program import Program
from judge.judging.referee import attempt
from judge.model.case import MB, Case
from judge.model.results import Output

_QUICK_SECONDS = 0.1
_SECONDS_PER_CHARACTER = 5e-6
# Batched inputs are run again in a fresh process: the square numbers at first, then one in so many.
_AUDIT_STRIDE = 401
_AUDIT_STRIDE_IF_SLOW_TO_START = 1009
# An input that uses more than this share of a limit is left to a fresh process.
_SAFE_SHARE = 0.25
_SLOW = (Ending.OUT_OF_CPU, Ending.OUT_OF_WALL)


def run_batched(
    program: Program, texts: Sequence[str], pool: Pool, seconds: float | None = None
) -> Iterator[tuple[float, Output | None]]:
    """Own time and output for each input. With no output, an infinite time means it was slow."""
    seconds = seconds or _QUICK_SECONDS + _SECONDS_PER_CHARACTER * max(map(len, texts), default=0)
    done, most = 0, len(texts)
    while given := texts[done : done + most]:
        job = program.batch_job(given, seconds)
        ran = pool.run(job)
        replies = ran.replies[: len(given)]
        if ran.memory > job.memory or ran.ending is Ending.OUT_OF_OUTPUT:
            # Any of them may have passed the limit, since it is seen late.
            replies = ()
            if len(given) > 1:
                most = len(given) // 2
                continue
        for reply, text in zip(replies, given, strict=False):
            yield reply.seconds, program.output_of(reply, text)
        done += len(replies)
        is_only_cut_short = replies and (ran.succeeded or ran.ending in _SLOW)
        if len(replies) < len(given) and not is_only_cut_short:
            is_slow = ran.ending in _SLOW or (ran.exited and ran.code == TOO_SLOW)
            yield math.inf if is_slow else 0.0, None
            done += 1


class Glimpse(NamedTuple):
    """What a batch showed of one input. Near a limit, its output is of no use."""

    output: Output | None = None
    is_near_limit: bool = False
    is_abandoned: bool = False


class Batcher:
    """Once `has_differed`, nothing that its batches gave can be relied on, and it makes no more."""

    def __init__(self, program: Program, pool: Pool) -> None:
        self.has_differed = False
        self.program, self._pool = program, pool
        self._count = itertools.count()

    @property
    def is_on(self) -> bool:
        return self.program.runner.can_batch and not self.has_differed

    def outputs(self, texts: Sequence[str], seconds: float | None = None) -> Iterator[Glimpse]:
        """They end at the first difference, and there are none if it is not on."""
        limits = self.program.limits
        runs = run_batched(self.program, texts, self._pool, seconds) if self.is_on else ()
        for text, (spent, output) in zip(texts, runs, strict=False):
            is_long = output and len(output.text) > min(MB, limits.output * _SAFE_SHARE)
            if is_long or spent > limits.time * _SAFE_SHARE:
                yield Glimpse(is_near_limit=True, is_abandoned=spent == math.inf)
                continue
            if output and self._is_audit_due():
                fresh = attempt(self.program, Case("", text), self._pool)
                self.has_differed |= fresh.output != output
            if self.has_differed:
                return
            yield Glimpse(output)

    def _is_audit_due(self) -> bool:
        """State that leaks shows from the second input on, so the first audits come early."""
        number = next(self._count)
        if self.program.language.starts_slowly:
            return number % _AUDIT_STRIDE_IF_SLOW_TO_START == 30
        if number < _AUDIT_STRIDE:
            return math.isqrt(number) ** 2 == number
        return number % _AUDIT_STRIDE == 0
