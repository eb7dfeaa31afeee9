"""The table of Student's quantiles against mpmath, from the least uniform to the largest."""

import mpmath
import numpy as np
import pytest
from engine.graphs import STILL, draw, recurrence, tier
from scipy.special import ndtr

from sgdcheck.engine import student
from sgdcheck.engine.steering import LEAST_UNIFORM, Steering
from sgdcheck.formula.build import at


def error(degrees, tail, size):
    """How far `size` is from the quantile, by one step of Newton's method."""
    with mpmath.workprec(120):
        nu, x = mpmath.mpf(degrees), mpmath.mpf(size)
        beyond = mpmath.betainc(nu / 2, 0.5, 0, nu / (nu + x * x), regularized=True) / 2
        density = (1 + x * x / nu) ** (-(nu + 1) / 2) / (mpmath.sqrt(nu) * mpmath.beta(nu / 2, 0.5))
        return float(abs(beyond - tail) / density)


@pytest.mark.parametrize("degrees", [student.FEWEST_DEGREES, 1.1, 2, 2.5, 3, 30, student.MOST_DEGREES])
def test_the_error_is_within_its_stated_bound(degrees):
    rng = np.random.default_rng(0)
    # An interpolant is worst at a piece's ends, and the first piece of an octave is the widest for its place.
    edges = 2.0 ** -np.arange(1, 54, 4)
    tails = np.concatenate(
        [edges, edges[:-1] * (1 - 2.0**-53), 2 ** rng.uniform(-53, -1, 40), rng.random(40) / 2]
    )
    for tail, value in zip(tails, student.quantile(degrees, tails), strict=True):
        assert error(degrees, tail, value) < 1e-9 * (1 + abs(value))


def test_it_rises_and_is_exactly_symmetric():
    uniforms = (np.arange(1 << 16) + 0.5) / (1 << 16)
    values = student.quantile(2.5, uniforms)
    assert (np.diff(values) > 0).all() and (values == -values[::-1]).all()


@pytest.mark.parametrize("compiles", [False, True])
def test_the_lanes_agree_at_the_ends_and_in_the_middle(compiles):
    held = recurrence(lambda _: draw("student_t", 2.5))
    outputs = (at(held.after("theta"), 1),)
    inputs = np.resize([-40, -8, -5, -1e-17, 0, 1e-9, 0.3, 5, 8, 40], (1, 128))
    with tier(compiles):
        (found,) = Steering(STILL, outputs).run(outputs, inputs, lambda: None)
    expected = student.quantile(2.5, ndtr(inputs[0]).clip(LEAST_UNIFORM, 1 - LEAST_UNIFORM))
    np.testing.assert_allclose(found, expected, rtol=1e-14, atol=1e-15)
    assert found[0] == -found[9] < -1e6
