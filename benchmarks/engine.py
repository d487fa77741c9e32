"""Hypothesis' engine against ours, on boards; Hypothesis has no process to start"""

import time
from collections.abc import Callable
from contextlib import suppress
from random import Random

from hypothesis import HealthCheck, find, settings
from hypothesis import strategies as st
from hypothesis.errors import HypothesisException

from benchmarks.tools import ROOT, show
from judge.execution.pool import Pool
from judge.inputs.space import InputSpace
from judge.workspace.root import Workspace

Board = list[list[str]]
SECONDS = 5


class OutOfTime(BaseException):
    pass


def boards(side: int) -> st.SearchStrategy[Board]:
    def of_shape(shape: tuple[int, int]) -> st.SearchStrategy[Board]:
        row = st.lists(st.sampled_from("XO"), min_size=shape[1], max_size=shape[1])
        return st.lists(row, min_size=shape[0], max_size=shape[0])

    return st.tuples(st.integers(1, side), st.integers(1, side)).flatmap(of_shape)


def cells_drawn(side: int) -> list[int]:
    """The size of each board that Hypothesis offers in the time."""
    sizes: list[int] = []
    end = time.perf_counter() + SECONDS

    def note(board: Board) -> bool:
        sizes.append(len(board) * len(board[0]))
        if time.perf_counter() > end:
            raise OutOfTime
        return False

    endless = settings(max_examples=10**9, database=None, suppress_health_check=list(HealthCheck))
    with suppress(OutOfTime, HypothesisException):
        find(boards(side), note, settings=endless, random=Random(0))
    return sizes


def rate(draw: Callable[[], object]) -> float:
    count, began = 0, time.perf_counter()
    while time.perf_counter() < began + SECONDS:
        draw()
        count += 1
    return count / SECONDS


def main() -> None:
    space, rng = InputSpace(Workspace(ROOT).problem("surrounded-regions"), Pool()), Random(0)
    theirs, ours = len(cells_drawn(6)) / SECONDS, rate(lambda: space.random(rng, 5))
    largest = max(sample.size for sample in space.full_size(rng))
    rows = [
        ["boards up to 6x6 drawn a second, 1 core", f"{theirs:,.0f}", f"{ours:,.0f}"],
        [
            f"largest board in {SECONDS} s, of 40,000 cells",
            f"{max(cells_drawn(200)):,}",
            f"{largest:,}",
        ],
    ]
    show(rows, "measure", "Hypothesis", "judge")
