"""Fits time against size on a log-log scale, and claims no more than that shows."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, takewhile
from statistics import median

Curve = Sequence[tuple[int, float]]  # Size and seconds, smallest first.

_CLOCK_NOISE = 3e-6
_FEWEST_POINTS = 3
# Only times within this factor of the top one count: small sizes read too low.
_TIME_RANGE = 150
_READS_HIGH_BY = 0.45  # Edges and caches make a short curve steeper than the truth.
_NEGLIGIBLE_SHARE = 0.1
_CLASSES = {
    0.5: "nearly flat",
    0.75: "under linear",
    1.3: "linear",
    1.7: "over linear",
    2.6: "quadratic",
}


@dataclass(frozen=True)
class Growth:
    exponent: float
    family: str
    largest_size: int
    seconds_at_largest: float
    is_projected: bool

    @property
    def name(self) -> str:
        """A fit cannot tell n from n log n, so both are "linear"."""
        return _class_of(self.exponent)


def _class_of(exponent: float) -> str:
    return next((name for top, name in _CLASSES.items() if exponent < top), "over quadratic")


def exponent_of(curve: Curve) -> float | None:
    """The median slope between points, once the fixed cost of any run is taken off."""
    if len(curve) <= _FEWEST_POINTS:
        return None
    fixed = min(median(seconds for _, seconds in curve[:3]), curve[0][1])
    # Work that is less than the fixed cost is within that cost's own noise.
    floor = max(_CLOCK_NOISE, 1.5 * fixed)
    from_the_top = ((size, seconds - fixed) for size, seconds in reversed(curve))
    points = list(takewhile(lambda point: point[1] > floor, from_the_top))[::-1]
    near_top = [point for point in points if point[1] * _TIME_RANGE >= points[-1][1]]
    points = points[-max(len(near_top), _FEWEST_POINTS) :]
    slopes = [
        math.log(later / earlier) / math.log(large / small)
        for (small, earlier), (large, later) in combinations(points, 2)
        if large > small > 0
    ]
    return median(slopes) if len(points) >= _FEWEST_POINTS and slopes else None


def worst_growth(curves: Mapping[str, Curve], largest: Mapping[str, int]) -> Growth | None:
    """Of the families that grow fastest, the one that costs most."""
    exponents = {name: e for name, curve in curves.items() if (e := exponent_of(curve)) is not None}
    if not exponents:
        return None

    def at_largest(name: str, exponent: float) -> float:
        size, seconds = max(point for point in curves[name] if point[0] <= largest[name])
        # Far out, a small error in the exponent is a large one in the time.
        exponent = {"linear": 1, "quadratic": 2}.get(_class_of(exponent), exponent)
        return float(seconds * (largest[name] / max(1, size)) ** min(exponent, 10))

    costs = {name: at_largest(name, exponent) for name, exponent in exponents.items()}
    negligible = max(costs.values()) * _NEGLIGIBLE_SHARE
    steepest = max(exponents[name] for name, cost in costs.items() if cost >= negligible)
    rivals = [name for name, exponent in exponents.items() if exponent > steepest - _READS_HIGH_BY]
    family = max(rivals, key=lambda name: at_largest(name, steepest))
    is_projected = curves[family][-1][0] < largest[family]
    return Growth(exponents[family], family, largest[family], costs[family], is_projected)
