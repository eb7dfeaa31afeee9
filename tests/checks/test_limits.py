from functools import partial

import numpy as np
import pytest
from inline_claims import judged
from sgdcheck.checks.limit import LimitRule

from sgdcheck.checks.band import Band
from sgdcheck.checks.question import Levels
from sgdcheck.stats.combination import combine
from sgdcheck.stats.mean import Mean, Prior

STEPS = "grid: {n: 'geomspace(10, 10000, 7)'}"
TO_ONE = "kind: value, equals: 1, tolerance: 0.05, as: n -> inf"
RATE = "kind: rate, equals: -1, tolerance: 0.05, as: n -> inf"


@pytest.mark.parametrize(
    "check",
    [
        f"{TO_ONE}, of: 1 + n^-0.2",
        f"{TO_ONE}, of: 1 + 1 / log(n)",
        f"{TO_ONE}, of: log(n) / log(10000)",
        f"{TO_ONE}, of: 1 + 1 / (1 + n / 1e5)",
        f"{RATE}, of: log(n) / n",
        f"{RATE}, of: 1 / (n + 1e5)",
    ],
    ids=["slow power", "logarithm", "passing through", "speeding up", "log factor", "late start"],
)
def test_an_unfinished_approach_is_neither_refuted_nor_supported(check):
    found = judged(STEPS, check)
    assert found.verdict == "inconclusive" and "still converging" in found.reason


def test_a_limit_is_read_on_the_last_third():
    found = judged(STEPS, f"{RATE}, of: 'max(1 / n, 100 / n^2)'")
    (fit,) = found.fits
    assert fit.thirds == pytest.approx([-2, -1, -1]) and fit.span == (1000, 10000)
    assert found.verdict == "supported" and found.reason.startswith("Up to n = 10,000, ")


@pytest.mark.parametrize("check", [f"{TO_ONE}, of: 1", f"{TO_ONE}, of: 5", f"{RATE}, of: 1 / n"])
def test_a_limit_needs_two_decades(check):
    found = judged("grid: {n: [10, 20, 50, 500]}", check)
    assert (found.verdict, found.test.p) == ("inconclusive", 1)
    assert "two decades" in found.reason


def test_a_moving_target_is_compared_by_its_gap():
    check = "kind: value, of: @ / n + 1 / n^2, equals: 2 / n, tolerance: 5%, as: n -> inf"
    assert [judged(STEPS, check.replace("@", c)).verdict for c in "23"] == ["supported", "refuted"]


@pytest.mark.parametrize(("target", "verdict"), [(0, "inconclusive"), (5, "refuted")])
def test_a_refutation_stands_only_if_a_run_from_the_optimum_agrees(target, verdict):
    # The iterate tends to 0, but only as n^-0.001, which looks like a plateau at 1.
    setup = """
    problem: {use: quadratic, hessian: 1}
    algorithm: {use: sgd, step: 0.001 / k, start: 1}
    grid: {n: [10, 100, 1000]}
    """
    found = judged(setup, f"kind: value, of: E(theta^2), equals: {target}, tolerance: 0.05, as: n -> inf")
    assert found.verdict == verdict
    assert ("a run from the optimum" in found.reason) == (verdict == "inconclusive")


@pytest.mark.parametrize(
    ("of", "words"),
    [
        ("norm(E(normal(size=30) + 1 / n))", "noise floor"),
        ("distance(normal() + 1 / n, normal())", "noise floor"),
        ("P(uniform() < n^-3)", "no finite logarithm"),
        ("5000 - n", "no finite logarithm"),
    ],
)
@pytest.mark.parametrize("axis", ["n", "n -> inf"])
def test_no_slope_is_fitted_through_the_floor(of, words, axis):
    found = judged(STEPS, f"kind: rate, of: '{of}', at_least: -0.5, tolerance: 0.05, as: {axis}", cap=1024)
    assert found.verdict == "inconclusive" and words in found.reason


def test_a_saturated_distance_refutes_nothing():
    found = judged(STEPS, "kind: law, of: normal() + 1e5 / n, equals: normal(), tolerance: 0.1, as: n -> inf")
    assert found.verdict == "inconclusive" and "saturated" in found.reason


@pytest.mark.parametrize("target", ["equals: -1", "at_least: -0.5"])
def test_a_saturated_distance_has_no_rate(target):
    check = f"kind: rate, of: 'distance(normal() + 1e5 / n, normal())', {target}, tolerance: 0.1"
    assert judged(STEPS, f"{check}, as: n -> inf").verdict == "inconclusive"


@pytest.mark.parametrize(("standard_errors", "gives_up"), [(4, False), (20, True)])
def test_only_a_drift_beyond_doubt_ends_the_sampling(standard_errors, gives_up):
    noise = np.random.default_rng(0).uniform(-1, 1, (3, 4096))
    noise -= noise.mean(axis=1, keepdims=True)
    jump = standard_errors * noise.std() * (6 / 4096) ** 0.5
    thirds = [Mean(row + shift, Prior(-2, 2)) for row, shift in zip(noise, (0, 0, jump), strict=True)]
    band = Band.around(0, "equals", 0.6)
    limit = LimitRule(partial(combine, estimates=thirds, logs=False), band, Levels(1e-4, 1e-4))
    assert (limit.placed.verdict(()), limit.settled()) == ("inconclusive", gives_up)


@pytest.mark.parametrize(
    ("of", "advice"),
    [
        ("exp(-n / 100) / 2", "Start the axis later"),
        ("0.4 * 100 / n", "Start the axis later"),
        ("0.5 - n^-0.2", "must grow by"),
    ],
)
def test_a_limit_that_moves_away_from_the_band_needs_a_later_axis(of, advice):
    found = judged(STEPS, f"kind: bound, of: {of}, at_least: 0.5, as: n -> inf")
    assert found.verdict == "inconclusive" and advice in found.reason
