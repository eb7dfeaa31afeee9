"""Each sampler against SciPy's law."""

import numpy as np
import pytest
from engine.graphs import STILL, STREAMS, draw, on_both_evaluators, simulate
from scipy import special, stats

from sgdcheck.engine import sample
from sgdcheck.formula.build import K, add, at, const, every, mul, sub

LEVEL = 1e-5
TAIL = np.array([1e-5, 1e-4, 1e-3, 1e-2])
PROBABILITIES = np.concatenate([TAIL, np.linspace(0.05, 0.95, 19), 1 - TAIL[::-1]])

CONTINUOUS = {
    ("normal",): stats.norm(),
    ("uniform",): stats.uniform(),
    ("exponential",): stats.expon(),
    **{("student_t", df): stats.t(df) for df in (0.3, 1, 2, 2.5, 3, 4, 5, 30, 1e4, 1e12)},
    **{("pareto", alpha): stats.pareto(alpha) for alpha in (0.2, 1, 1.5, 8)},
    ("stable", 2, 0): stats.norm(scale=2**0.5),
    ("stable", 2, 0.7): stats.norm(scale=2**0.5),
    ("stable", 1, 0): stats.cauchy(),
    ("stable", 0.5, 1): stats.levy(),
    ("stable", 0.5, -1): stats.levy_l(),
}
STABLE = [(alpha, beta) for alpha in (0.3, 0.8, 1, 1.2, 1.5, 1.9) for beta in (-1, 0, 0.5, 1)]


def many(node, steps=64, replicates=8192):
    return simulate(STILL, [every(node, 1, steps)], replicates)[0]


def assert_counts_fit(counts, total, probabilities):
    law = stats.binom(total, probabilities)
    assert np.minimum(law.cdf(counts), law.sf(counts - 1)).min() > LEVEL, (counts, total * probabilities)


def assert_distribution(values, points, probabilities):
    assert np.isfinite(values).all()
    assert_counts_fit(np.searchsorted(np.sort(values, axis=None), points), values.size, probabilities)


@pytest.mark.parametrize("law", CONTINUOUS, ids=str)
def test_continuous_laws_from_tail_to_tail(law):
    values = many(draw(*law, shape=(3,), stream=str(law)))
    assert_distribution(values, CONTINUOUS[law].ppf(PROBABILITIES), PROBABILITIES)


@pytest.mark.parametrize(("alpha", "beta"), STABLE)
def test_stable_laws(alpha, beta):
    values = many(draw("stable", alpha, beta, stream=f"{alpha} {beta}")).ravel()
    assert stats.levy_stable.parameterization == "S1"
    points = np.quantile(values[:1000], [0.05, 0.2, 0.4, 0.6, 0.8, 0.95])
    assert_distribution(values[1000:], points, stats.levy_stable.cdf(points, alpha, beta))


@pytest.mark.parametrize(("alpha", "beta"), STABLE)
def test_far_tails_of_stable_laws(alpha, beta):
    """P(±X > x) ~ (1 ± β) sin(πα/2) Γ(α)/π · x^−α, which SciPy rounds to 0."""
    values = many(draw("stable", alpha, beta), steps=256)
    far = (np.sin(np.pi * alpha / 2) * special.gamma(alpha) / np.pi / 1e-4) ** (1 / alpha)
    counts = np.array([(values > far).sum(), (values < -far).sum()])
    assert_counts_fit(counts, values.size, 1e-4 * np.array([1 + beta, 1 - beta]))


@pytest.mark.parametrize(("alpha", "beta"), [(0.05, 0.3), (0.999, 0.5), (1, -0.8), (1.001, 0), (1.999, 1)])
def test_characteristic_function_of_awkward_stable_laws(alpha, beta):
    values = many(draw("stable", alpha, beta), steps=16).ravel()
    for t in (0.3, 1.0, 2.0):
        twist = -2 / np.pi * np.log(t) if alpha == 1 else np.tan(np.pi * alpha / 2)
        exact = np.exp(-(t**alpha) * (1 - 1j * beta * twist))
        assert abs(np.exp(1j * t * values).mean() - exact) < 4 / values.size**0.5


@pytest.mark.parametrize(
    ("law", "probabilities"),
    [
        (("rademacher",), {-1: 0.5, 1: 0.5}),
        *((("bernoulli", p), {0: 1 - p, 1: p}) for p in (0, 1e-4, 0.3, 1)),
        *((("index", n), dict.fromkeys(range(n), 1 / n)) for n in (1, 7, 100)),
    ],
)
def test_discrete_laws(law, probabilities):
    values = many(draw(*law))
    counts = np.array([(values == outcome).sum() for outcome in probabilities])
    assert counts.sum() == values.size
    assert_counts_fit(counts, values.size, np.array(list(probabilities.values())))


def test_a_huge_index_is_whole_and_uniform():
    values = many(draw("index", 2**40))
    assert (values == np.floor(values)).all()
    assert_distribution(values, 2**40 * PROBABILITIES, PROBABILITIES)
    assert_counts_fit((values % 2).sum(), values.size, 0.5)


@pytest.mark.parametrize("batch", [1, 2, 3, 6])
def test_reshuffling_deals_every_order_equally_often_and_afresh(batch):
    dealt = many(draw("shuffle", 4, shape=(batch,)), steps=12 // batch).reshape(3, 4, -1)
    assert (np.sort(dealt, axis=1) == np.arange(4)[:, None]).all()
    orders = np.unique(np.einsum("ecr,c->er", dealt, 4 ** np.arange(4)), return_inverse=True)[1].reshape(
        3, -1
    )
    for epoch in (0, 1):
        pairs = np.bincount(24 * orders[epoch] + orders[epoch + 1], minlength=24 * 24)
        assert stats.chisquare(pairs).pvalue > LEVEL


def test_a_shuffle_drawn_once_is_a_permutation():
    (dealt,) = sample([draw("shuffle", 9, shape=(9,), per_step=False)], {}, STREAMS, 0, 200)
    assert (np.sort(dealt, axis=0) == np.arange(9)[:, None]).all()


def test_parameters_may_differ_by_entry():
    values = many(draw("stable", const([0.5, 1, 2]), const([1, 0, 0]), shape=(3,)))
    for entry, law in enumerate([stats.levy(), stats.cauchy(), stats.norm(scale=2**0.5)]):
        assert_distribution(values[:, entry], law.ppf(PROBABILITIES), PROBABILITIES)


def test_parameters_may_change_with_the_step_and_give_nan_out_of_range():
    values = many(draw("student_t", sub(4, K)), steps=5, replicates=1 << 16)
    for step, df in enumerate([3, 2, 1]):
        assert_distribution(values[step], stats.t(df).ppf(PROBABILITIES), PROBABILITIES)
    assert np.isnan(values[3:]).all()


@pytest.mark.parametrize(
    "law", [("student_t", 0.7), ("pareto", 1.5), ("stable", 1.5, 0.5), ("stable", 1, 0.5)]
)
def test_a_varying_parameter_gives_the_draws_of_a_constant_one(law):
    name, first, *rest = law
    varying = add(mul(0, draw("uniform", stream="other")), first)
    fixed, varied = simulate(STILL, [at(draw(name, p, *rest), 1) for p in (first, varying)], 1024)
    np.testing.assert_allclose(varied, fixed, rtol=1e-9)


@pytest.mark.parametrize("law", [*CONTINUOUS, ("stable", 1.5, 0.5), ("shuffle", 5), ("index", 5)], ids=str)
def test_both_evaluators_make_the_same_draws(law):
    ((lanes, arrays),) = on_both_evaluators([every(draw(*law, shape=(3,)), 1, 4)])
    np.testing.assert_allclose(lanes, arrays, rtol=1e-9, atol=1e-12)
