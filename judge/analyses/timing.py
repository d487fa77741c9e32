"""Repeated measurements, and what can honestly be said to separate them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import comb
from statistics import median

_ALWAYS_NOISE = 0.05
_CLOCK_NOISE = 5e-6
_SIGNIFICANT = 0.02


@dataclass
class Timing:
    runs: list[float] = field(default_factory=list)

    @property
    def median(self) -> float:
        return median(self.runs)

    @property
    def spread(self) -> float:
        """Half the range of the runs; less the lowest and highest, given five or more."""
        kept = sorted(self.runs)[1:-1] if len(self.runs) >= 5 else self.runs
        return (max(kept) - min(kept)) / 2

    def is_tied_with(self, faster: "Timing") -> bool:
        """Apart means well clear of the other's range, or slower in round after round."""
        least = faster.median * _ALWAYS_NOISE + _CLOCK_NOISE
        if self.median - faster.median > least + 1.5 * (self.spread + faster.spread):
            return False
        # The runs of one round share the machine's mood, so they are compared pair by pair.
        rounds = zip(self.runs, faster.runs, strict=False)
        losses = [ours - theirs > least for ours, theirs in rounds]
        by_chance = sum(comb(len(losses), n) for n in range(sum(losses), len(losses) + 1))
        return bool(by_chance / 2 ** len(losses) > _SIGNIFICANT)


def ranks(timings: Mapping[str, Timing]) -> dict[str, int]:
    """Those that the noise cannot separate from the first of their group share its rank."""
    ranked: dict[str, int] = {}
    leader = ""
    for place, name in enumerate(sorted(timings, key=lambda name: timings[name].median), 1):
        if not leader or not timings[name].is_tied_with(timings[leader]):
            leader = name
        ranked[name] = ranked.get(leader, place)
    return ranked
