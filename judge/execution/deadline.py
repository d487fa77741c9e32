"""Stops the main thread when its time is up, wherever it is, as Ctrl-C would."""

import signal
import time
from typing import ClassVar, Self

_AT_ONCE = 1e-3
_AGAIN = 1.0  # Python drops an exception that is raised inside a finaliser.


class OutOfTime(BaseException):
    """Not an Exception, so that nothing catches it on the way to its Deadline."""


class Deadline:
    """A `with` block that is left at `moment`, by `time.monotonic`. Blocks may be nested."""

    _open: ClassVar[list["Deadline"]] = []

    def __init__(self, moment: float) -> None:
        self.moment = moment
        self.was_reached = False

    def __enter__(self) -> Self:
        signal.signal(signal.SIGALRM, self._ring)
        self._depth = len(self._open)
        self._open.append(self)
        self._set_alarm()
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        del self._open[self._depth :]
        self._set_alarm()
        self.was_reached = isinstance(error, OutOfTime)
        return self.was_reached and error is not None and error.args == (self,)

    @classmethod
    def _set_alarm(cls) -> None:
        waits = [max(_AT_ONCE, each.moment - time.monotonic()) for each in cls._open]
        signal.setitimer(signal.ITIMER_REAL, min(waits, default=0), _AGAIN)

    @classmethod
    def _ring(cls, number: int, frame: object) -> None:
        # A block that is only being entered or left could not catch it.
        if getattr(frame, "f_globals", None) is globals():
            signal.setitimer(signal.ITIMER_REAL, _AT_ONCE if cls._open else 0, _AGAIN)
            return
        for deadline in cls._open:
            if time.monotonic() >= deadline.moment:
                raise OutOfTime(deadline)
