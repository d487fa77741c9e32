"""Many small inputs in one process, for stress: a fork for each would be ten times as slow.

The solution's module is run afresh for every input. What it shares with later inputs is compared
after each one, and at the first change the batch ends, so that the rest get a new process.
"""

from __future__ import annotations

import _thread
import builtins
import json
import os
import sys
from time import process_time
from types import CodeType, ModuleType
from typing import TYPE_CHECKING, Any, Callable, Iterator

from ....execution.runtime.protocol import TOO_SLOW

if TYPE_CHECKING:
    import signal
else:
    import _signal as signal  # `signal` takes a millisecond to build its enums.

# Modules with no state that outlives an input, beyond what `run_each` compares.
SAFE_MODULES = frozenset(
    "__future__ abc array bisect cmath collections copy dataclasses datetime enum fractions "
    "functools heapq io itertools json math numpy operator os random re sortedcontainers "
    "statistics string sys threading typing".split()
)

_LONGEST_BATCH = 0.5
_TICK = 0.02


def run_each(
    requests: list[str],
    answer: Callable[[str], str],
    reply: Callable[[str], None],
    code: CodeType,
    prelude: dict[str, Any],
    seconds_each: float,
) -> None:
    shared = _shared_state(code, prelude)
    snapshot = [state.copy() for state in shared]
    recursion_limit = sys.getrecursionlimit()
    first = began = process_time()

    def stop_if_slow(number: int, frame: object) -> None:
        if process_time() - began > seconds_each:
            os._exit(TOO_SLOW)

    # A CPU timer would be simpler, but while one is set Linux's CPU clock moves only in ticks.
    signal.signal(signal.SIGALRM, stop_if_slow)
    signal.setitimer(signal.ITIMER_REAL, _TICK, _TICK)
    for request in requests:
        reply(answer(request))
        sys.setrecursionlimit(recursion_limit)
        _thread.stack_size(0)
        began = process_time()
        if began - first > _LONGEST_BATCH or _other_threads():
            return
        if shared != snapshot:
            if not all(map(_only_gained_modules, snapshot, shared)):
                return
            snapshot = [state.copy() for state in shared]


def _only_gained_modules(before: Any, now: Any) -> bool:
    """A package that loads a submodule on first use has not been changed in any way that counts."""
    if isinstance(before, list) or "__getattr__" not in before:
        return bool(before == now)
    kept = {k: v for k, v in now.items() if k in before or not isinstance(v, ModuleType)}
    return bool(kept == before)


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _shared_state(code: CodeType, prelude: dict[str, Any]) -> list[Any]:
    """Live views of every module, class, function and list that the code can reach by name."""
    names = set(_names_in(code))
    modules = [builtins, *(__import__(name) for name in names & SAFE_MODULES)]
    spaces = [prelude, *map(vars, modules)]
    reached = [*modules, *(space[name] for space in spaces for name in names & space.keys())]
    reached += [v for v in prelude.values() if getattr(v, "__module__", "") == "solution"]  # Nodes.
    reached += [getattr(value, "__origin__", None) for value in reached]  # Behind typing's names.
    return [
        value if isinstance(value, list) else vars(value)
        for value in reached
        if isinstance(value, list) or hasattr(value, "__dict__")
    ]


def script_runner(code: CodeType) -> Callable[[str], str]:
    """Runs a stdin solution on real descriptors 0 and 1, so that `open(0)` works too."""
    source, sink = os.dup(0), os.dup(1)
    streams, errors = (sys.stdin, sys.stdout), sys.stdout.errors

    def answer(request: str) -> str:
        data = json.loads(request).encode("utf-8", "backslashreplace")
        os.pwrite(source, data, 0)
        os.ftruncate(source, len(data))
        for target, ours in enumerate((source, sink)):
            os.lseek(ours, 0, os.SEEK_SET)
            os.dup2(ours, target)
        sys.stdin = open(0, errors=errors, newline="\n", closefd=False)  # noqa: SIM115
        sys.stdout = stdout = open(1, "w", errors=errors, closefd=False)  # noqa: SIM115
        names = {"__name__": "__main__", "__file__": code.co_filename}
        began = process_time()
        try:
            exec(code, names)
        except SystemExit as stop:
            if stop.code is not None and (stop.code or not isinstance(stop.code, int)):
                raise
        while threads := _other_threads():
            threads[0].join()
        spent = process_time() - began
        if not stdout.closed:
            stdout.flush()
        names.clear()  # Closes any file that the solution left open.
        sys.stdin, sys.stdout = streams
        printed = os.pread(sink, os.lseek(sink, 0, os.SEEK_CUR), 0)
        return f"{spent:.7f}\t{json.dumps(printed.decode('utf-8', 'surrogateescape'))}"

    return answer


def _other_threads() -> list[Any]:
    threading = sys.modules.get("threading")
    return (
        [t for t in threading.enumerate() if t is not threading.main_thread()] if threading else []
    )
