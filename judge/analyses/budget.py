"""What `--seconds` allows. docs/stress.md states the same figures."""

import time
from collections.abc import Sequence

# For the runs that are under way when the time is up. A TLE takes 3 s to show at the usual limit.
GRACE = 4.0
_LONGEST_SHRINKING = 60.0


class Budget:
    """Moments are by `time.monotonic`."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.began = time.monotonic()
        # Nothing new is started after `end`, and nothing goes on after `cutoff`.
        self.end = self.began + seconds
        self.cutoff = self.end + GRACE
        self.shrinking_seconds = max(GRACE, min(2 * seconds, _LONGEST_SHRINKING))

    @property
    def spent(self) -> float:
        return time.monotonic() - self.began

    @property
    def is_over(self) -> bool:
        return time.monotonic() > self.end

    def share(self, fraction: float) -> float:
        """The moment that is so far along the way to the cutoff."""
        return self.began + fraction * (self.cutoff - self.began)


def shortfall(unreached: Sequence[str], is_interrupted: bool) -> list[str]:
    """The note for a command that did not do all that it would have, if it needs one."""
    missed = f" Not reached: {'; '.join(unreached)}." if unreached else ""
    if is_interrupted:
        return [f"Interrupted.{missed}"]
    return [f"Time ran out; --seconds gives more.{missed}"] if missed else []
