"""CPython 3.12 and 3.13 count calls that pass through C, such as those of `functools.cache`,
against a small limit of their own, which `sys.setrecursionlimit` does not move."""

from __future__ import annotations

import sys

WITH_C_LIMIT = (3, 12), (3, 13)
HAS_C_LIMIT = sys.implementation.name == "cpython" and sys.version_info[:2] in WITH_C_LIMIT
_FIRST_FIELDS = 24
# A cached call takes up to three. Endless recursion should end before the memory does.
_ROOM = 750_000


def lift_c_limit() -> None:
    """For this thread, as in other versions. No call does so, but the counter can be found: it is
    the field of the thread's state that goes up by one when a recursive call is left."""
    if not HAS_C_LIMIT:
        return
    try:
        import ctypes

        python = ctypes.PyDLL(None)
        python.PyThreadState_Get.restype = ctypes.POINTER(ctypes.c_int)
        state = python.PyThreadState_Get()
        before = state[:_FIRST_FIELDS]
        python.Py_LeaveRecursiveCall()
        after = state[:_FIRST_FIELDS]
    except (ImportError, OSError, AttributeError):
        return
    risen = [at for at in range(_FIRST_FIELDS) if after[at] == before[at] + 1]
    if len(risen) == 1:
        state[risen[0]] = _ROOM


def blame_c_limit(error: BaseException | None) -> None:
    """Adds to the report of a recursion that ended well short of the limit that was set."""
    if HAS_C_LIMIT and isinstance(error, RecursionError):
        depth, step = 0, error.__traceback__
        while step:
            depth, step = depth + 1, step.tb_next
        if depth < sys.getrecursionlimit() // 2:
            print(f"Stopped by the limit on calls through C, at depth {depth}", file=sys.stderr)
