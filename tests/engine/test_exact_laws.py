"""SGD on a quadratic, whose law is known at every step."""

import numpy as np
import pytest
from engine.graphs import draw, quadratic, recurrence, simulate
from scipy import stats

from sgdcheck.engine.backends import ARRAYS, LANES
from sgdcheck.engine.cost import backend_for
from sgdcheck.formula.build import add, at, const, matmul, mul, sub

CURVATURE = 1.3
CHECKPOINTS = [1, 2, 10, 300]
REPLICATES = 1 << 16


def exact(n, alpha):
    """The centre, and the scale s_k that obeys s_k^α = |1 − η_k h|^α s_{k−1}^α + η_k^α."""
    centre, power = 1.0, 0.0
    for k in range(1, n + 1):
        step = 0.5 * k**-0.7
        centre *= 1 - step * CURVATURE
        power = abs(1 - step * CURVATURE) ** alpha * power + step**alpha
    return centre, power ** (1 / alpha)


def standardised(noise, alpha):
    dynamics = quadratic(noise, CURVATURE)
    paths = simulate(dynamics, [at(dynamics.after("theta"), n) for n in CHECKPOINTS], REPLICATES)
    for n, theta in zip(CHECKPOINTS, paths, strict=True):
        centre, scale = exact(n, alpha)
        yield (theta - centre) / scale


@pytest.mark.parametrize(
    "noise",
    [draw("normal"), draw("rademacher"), sub(draw("exponential"), 1)],
    ids=["normal", "sign", "skewed"],
)
def test_mean_and_variance(noise):
    for z in standardised(noise, 2):
        assert abs(z.mean()) < 4 * stats.sem(z)
        assert abs((z**2).mean() - 1) < 4 * stats.sem(z**2) + 1e-12


@pytest.mark.parametrize(("alpha", "beta"), [(0.7, 0), (1, 0), (1.5, 0), (1.5, 0.8), (2, 0)])
def test_the_scale_under_stable_noise(alpha, beta):
    points = np.array([-8, -2, -0.5, 0.7, 2, 8])
    # The noise is subtracted, which mirrors its skew.
    expected = stats.levy_stable.cdf(points, alpha, -beta)
    for z in standardised(draw("stable", alpha, beta), alpha):
        found = (z[:, None] <= points).mean(axis=0)
        assert (np.abs(found - expected) < 4.5 * np.sqrt(expected * (1 - expected) / REPLICATES) + 1e-6).all()


@pytest.mark.parametrize(("dimension", "backend"), [(3, LANES), (150, ARRAYS)], ids=["lanes", "arrays"])
def test_mean_and_covariance_with_a_dense_matrix(dimension, backend):
    hessian = np.eye(dimension) + np.random.default_rng(0).normal(size=(dimension,) * 2) / (
        2 * dimension**0.5
    )
    noise = draw("normal", shape=(dimension,))
    dynamics = recurrence(
        lambda theta: sub(theta, mul(0.2, add(matmul(const(hessian), theta), noise))), np.ones(dimension)
    )
    assert backend_for(dynamics) is backend
    mean, covariance, shrink = np.ones(dimension), 0 * hessian, np.eye(dimension) - 0.2 * hessian
    for _ in range(8):
        mean, covariance = shrink @ mean, shrink @ covariance @ shrink.T + 0.04 * np.eye(dimension)
    (theta,) = simulate(dynamics, [at(dynamics.after("theta"), 8)], 4096)
    white = np.linalg.solve(np.linalg.cholesky(covariance), theta - mean[:, None])
    assert np.abs(white.mean(axis=1)).max() < 4.5 / 64
    assert np.abs(white @ white.T / 4096 - np.eye(dimension)).max() < 6 / 64
