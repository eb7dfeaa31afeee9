import math

import numpy as np
import pytest
from scipy import optimize, stats

from sgdcheck.stats.distance import Distance, LawPair, NormalLaw, SampledLaw

X, Y = np.random.default_rng(0).normal(size=(2, 1000))


def distance(x, law, relation="equals", **how):
    return Distance([LawPair("x", SampledLaw(x), law, **how)], relation)


@pytest.mark.parametrize(
    ("relation", "alternative"), [("equals", "two-sided"), ("at_most", "less"), ("at_least", "greater")]
)
def test_the_statistic_is_scipys(relation, alternative):
    one = stats.ks_1samp(X, stats.norm(0.1, 2).cdf, alternative=alternative)
    assert distance(X, NormalLaw(0.1, 2), relation).value == pytest.approx(one.statistic)
    x, y = np.round(X), np.round(2 * Y[:700])
    tied = stats.ks_2samp(x, y, alternative=alternative, method="asymp")
    assert distance(x, SampledLaw(y), relation).value == pytest.approx(tied.statistic)


def test_the_band_is_massarts():
    found = distance(X, NormalLaw(1, 1))
    low, high = found.interval(0.05)
    assert high - found.value == pytest.approx(math.sqrt(math.log(2 / 0.05) / 2000))
    assert found.value - low == pytest.approx(math.sqrt(math.log(4 / 0.05) / 2000))


@pytest.mark.parametrize("shift", [0, 0.3])
@pytest.mark.parametrize("is_exact", [True, False])
def test_coverage(shift, is_exact):
    truth, misses = 2 * stats.norm.cdf(shift / 2) - 1, 0
    for x, y in np.random.default_rng(0).normal(size=(300, 2, 500)):
        low, high = distance(x + shift, NormalLaw(0, 1) if is_exact else SampledLaw(y)).interval(0.1)
        misses += not low <= truth <= high
    assert misses <= stats.binom.isf(1e-4, 300, 0.1)


def test_atoms_that_differ_by_rounding_are_one():
    assert distance(np.full(10, 0.1 + 0.2), NormalLaw(0.3, 0)).value == pytest.approx(0)


def test_infinite_values_are_mass_beyond_every_number():
    assert distance(np.where(np.arange(1000) < 900, math.inf, X), NormalLaw(0, 1)).value >= 0.9


@pytest.mark.parametrize(("shift", "unit"), [(0.1, 1), (0.1, 2), (-0.3, 1), (5, 1)])
def test_levys_distance_between_two_points_is_their_distance_up_to_one(shift, unit):
    found = distance(np.full(10, shift), NormalLaw(0, 0), unit=unit)
    assert found.value == pytest.approx(min(abs(shift) / unit, 1), abs=1e-6)
    assert "Lévy" in found.method


def test_levys_distance_from_a_normal_law_to_its_mean():
    sample = stats.norm(0, 0.1).ppf((np.arange(100_000) + 0.5) / 100_000)
    truth = optimize.brentq(lambda e: stats.norm(0, 0.1).sf(2 * e) - e, 0, 1)
    assert distance(sample, SampledLaw(np.zeros(5)), unit=2).value == pytest.approx(truth, abs=1e-4)


def test_an_atom_at_zero_is_joined_by_an_absolute_tolerance():
    x, law = np.repeat([-1e-17, 1e-17, 1], [25, 25, 50]), SampledLaw(np.array([0.0, 1.0]))
    assert distance(x, law, rounding=1e-11).value == pytest.approx(0)


@pytest.mark.parametrize("count", [1025, 5000, 70_001])
@pytest.mark.parametrize(
    ("relation", "alternative"), [("equals", "two-sided"), ("at_most", "less"), ("at_least", "greater")]
)
def test_a_large_sample_loses_no_gap_between_blocks(count, relation, alternative):
    x = np.random.default_rng(count).normal(size=count)
    truth = stats.ks_1samp(x, stats.norm.cdf, alternative=alternative, method="asymp").statistic
    assert distance(x, NormalLaw(0, 1), relation).value == pytest.approx(truth, abs=1e-10)
