"""What a started interpreter is for: to time a stdin `script`, or to be a `driver`.

If the judge has given it a socket, it supervises, and forks a process in that role for each job.
"""

from __future__ import annotations

import gc
import os
import sys

from .recursion import lift_c_limit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec

_hidden_modules: list[object] = []
# The supervisor's wait4 brings these back after they are hidden; all but the first are PyPy's.
_LOADED_BY_WAIT4 = ("resource", "_pypy_wait", "_resource_cffi", "_resource_cffi.lib", "cpyext")


class _Lender:
    """Finds the judge's own sortedcontainers for an interpreter that has none."""

    def __init__(self, folder: str) -> None:
        self._folder = folder

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name != "sortedcontainers":
            return None
        from importlib.machinery import PathFinder

        return PathFinder.find_spec(name, [self._folder])


def play(role: str, loaded_by_python: set[str]) -> None:
    """Returns only in a process that should go on to run its script."""
    if "JUDGE_DEBUG_INPUT" in os.environ:
        from .debugging import talk_to_terminal

        talk_to_terminal(int(os.environ.pop("JUDGE_DEBUG_INPUT")))
        loaded_by_python = set(sys.modules)  # The solution's breakpoint() must find this pdb.
    if os.environ.pop("JUDGE_LIFTS_C_LIMIT", ""):
        lift_c_limit()
    if folder := os.environ.pop("JUDGE_LENDS", ""):
        sys.meta_path.append(_Lender(folder))
    supervisor = None
    if "JUDGE_SOCKET" in os.environ:
        from ....execution.runtime.supervisor import Supervisor

        supervisor = Supervisor()
    if role == "driver":
        from . import tasks

        if supervisor:
            tasks.rehearse()
            _freeze()
            supervisor.serve(tasks.prepare)
        tasks.main()
    from .scripts import time_script

    _hide_modules({*loaded_by_python, "atexit"})
    if supervisor:
        _freeze()
        supervisor.serve()
        for name in _LOADED_BY_WAIT4:
            sys.modules.pop(name, None)
    time_script(_hidden_modules)


def _hide_modules(loaded_by_python: set[str]) -> None:
    """A solution must pay for its own imports, and fail for those it forgot."""
    for name in set(sys.modules) - loaded_by_python:
        _hidden_modules.append(sys.modules.pop(name))


def _freeze() -> None:
    """Spares each child from copying, and then collecting, everything loaded so far."""
    if hasattr(gc, "freeze"):
        gc.freeze()
        # A frozen __main__ would never be finalised, and files left open in it never flushed.
        fresh = type(sys)("__main__")
        vars(fresh).update(vars(sys.modules["__main__"]))
        sys.modules["__main__"] = fresh
