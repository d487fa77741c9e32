"""The statistics are tested on made-up times, and the command only for its shape."""

from random import Random

import pytest
from helpers import SUM

from judge.analyses.growth import exponent_of, worst_growth
from judge.analyses.timing import Timing, ranks

SIZES = [2**k for k in range(16)]


def curve(cost, sizes=SIZES, seed=0):
    rng = Random(seed)
    return [(size, (3e-5 + cost(size)) * rng.uniform(0.85, 1.15)) for size in sizes]


@pytest.mark.parametrize("seed", range(5))
def test_exponents_survive_fixed_cost_and_noise(seed):
    assert 0.9 < exponent_of(curve(lambda n: 1e-7 * n, seed=seed)) < 1.1
    assert 1.8 < exponent_of(curve(lambda n: 1e-7 * n + 1e-8 * n * n, SIZES[:12], seed)) < 2.2
    assert exponent_of(curve(lambda n: 0, seed=seed)) is None


def test_the_worst_family_is_the_costliest_of_the_steepest():
    curves = {
        "flat": curve(lambda n: 1e-5 * n),
        "snake": curve(lambda n: 1e-8 * n**2.1, SIZES[:12]),
        "lake": curve(lambda n: 1e-6 * n**2, SIZES[:10]),
    }
    growth = worst_growth(curves, dict.fromkeys(curves, SIZES[-1]))
    assert (growth.family, growth.name, growth.is_projected) == ("lake", "quadratic", True)
    assert growth.seconds_at_largest == pytest.approx(1e-6 * SIZES[-1] ** 2, rel=0.2)


def test_what_noise_cannot_separate_is_tied():
    runs = {"a": [10, 11, 13], "b": [12, 12, 14], "c": [30, 31, 32], "d": [31.5] * 3}
    assert ranks({name: Timing(times) for name, times in runs.items()}) == {
        "a": 1,
        "b": 1,
        "c": 3,
        "d": 3,
    }


def test_only_right_answers_are_ranked(practice):
    definition = """
        reference: a.py
        constraints: {a: {list: 1..9, length: 1..300}}
    """
    solutions = {
        "a.py": SUM,
        "wrong.py": "print(0)",
        "wrong_when_large.py": SUM.replace("()))", "()[:200]))"),
    }
    report = practice.problem(definition, solutions=solutions).json(
        "bench", "p", "--seconds", 60, status=1
    )
    assert [(s["name"], s["rank"], s["verdict"]) for s in report["solutions"]] == [
        ("a.py", 1, "AC"),
        ("wrong.py", None, "WA"),
        ("wrong_when_large.py", None, "WA"),
    ]
    best = report["solutions"][0]
    assert (
        list(best["families"])
        == list(best["curves"])
        == ["random", "uniform", "ascending", "descending", "alternating"]
    )
    assert 300 in [size for size, _ in best["curves"]["random"]["points"]]


def test_without_a_size_it_ranks_on_the_cases(practice):
    shown = practice.problem(solutions={"a.py": SUM}).judge("bench", "p", "--seconds", 60).stdout
    assert "sample" in shown
    assert "no growth curve" in " ".join(shown.split())


def test_a_steady_gap_shows_through_a_moody_machine():
    moods = [1, 2, 1, 2, 2, 1, 2, 1]
    timings = {
        name: Timing([cost * mood for mood in moods]) for name, cost in [("a", 1), ("b", 1.3)]
    }
    assert ranks(timings) == {"a": 1, "b": 2}


def test_a_bound_too_large_to_fit_is_a_located_error(practice):
    practice.problem("constraints: {a: 1..10^1000, b: 1..9}", solutions={"a.py": SUM})
    assert "problem.yaml:1: a bound is too large" in practice.error("bench", "p")
