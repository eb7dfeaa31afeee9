"""With normal noise and a fixed slope the iterate is normal, so its whole law is known."""

import numpy as np
import pytest
from exact_claims import assert_solves, bowl, solved
from inline_claims import checks, run
from scipy import stats

from sgdcheck.exact.work import Unsolvable

SETUP = bowl(0.5, start=4)
LAW = stats.norm(0.5, (21 / 64) ** 0.5)
SIZE = stats.foldnorm(LAW.mean() / LAW.std(), scale=LAW.std())
X = np.linspace(-6, 6, 400_001)


@pytest.mark.parametrize(
    ("formula", "truth"),
    [
        ("P(theta > 1)", LAW.sf(1)),
        ("P(1 >= theta)", LAW.cdf(1)),
        ("P(-2 * theta > 1)", LAW.cdf(-0.5)),
        ("P(theta > 15)", LAW.sf(15)),
        ("P(theta > E(theta) + sqrt(Var(theta)))", stats.norm.sf(1)),
        ("P(abs(theta) > 1)", SIZE.sf(1)),
        ("P(3 * norm(theta) <= 1)", SIZE.cdf(1 / 3)),
        ("P(theta^2 / 2 < 2)", SIZE.cdf(2)),
        ("median(theta)", 0.5),
        ("quantile(-theta, 0.9)", -LAW.ppf(0.1)),
        ("quantile(2 * theta^2, 0.9)", 2 * SIZE.ppf(0.9) ** 2),
        ("E(abs(theta))", SIZE.mean()),
        ("E(sqrt(n) * abs(theta))", 3**0.5 * SIZE.mean()),
    ],
)
def test_probabilities_and_quantiles(formula, truth):
    assert_solves(SETUP, formula, 3, truth)


@pytest.mark.parametrize(("mean", "deviation"), [(0, 1), (0.5, 0.1), (1, LAW.std()), (-1, 2)])
def test_the_distance_between_two_normal_laws(mean, deviation):
    truth = np.abs(LAW.cdf(X) - stats.norm.cdf(X, mean, deviation)).max()
    assert solved(SETUP, f"distance(theta, normal({mean}, {deviation}))", 3).value == pytest.approx(
        truth, abs=1e-7
    )


@pytest.mark.parametrize(
    ("target", "verdict"),
    [
        ("equals: 'normal(0.5, sqrt(21 / 64))'", "supported"),
        ("equals: 'normal(0.501, sqrt(21 / 64))'", "refuted"),
        ("at_most: 'normal(0.6, sqrt(21 / 64))'", "supported"),
        ("at_least: 'normal(0.6, sqrt(21 / 64))'", "refuted"),
    ],
)
def test_a_law_is_judged_more_finely_than_any_sample_could(target, verdict):
    result = run(
        SETUP, "grid: {n: [3]}", checks(f"kind: law, of: theta, {target}, tolerance: 1e-6"), method="auto"
    )
    assert (result.verdict, result.checks[0].points[0].method) == (verdict, "exact")


@pytest.mark.parametrize(
    "setup",
    [
        bowl(0.5, noise="rademacher()"),
        bowl(0.5, noise="normal() * normal()"),
        bowl(0.5, noise="normal() * (1 + index(2))"),
        bowl(0.5, start="uniform()"),
        bowl("0.5 * bernoulli(0.5)"),
        "problem: {use: linear_regression, optimum: 1}\nalgorithm: {use: sgd, step: 0.1}",
    ],
)
def test_no_other_law_is_taken_for_normal(setup):
    with pytest.raises(Unsolvable):
        solved(setup, "P(theta > 0.3)", 3)
