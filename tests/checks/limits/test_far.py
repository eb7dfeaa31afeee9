import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sgdcheck.checks.limits.far import limit_of

T = np.arange(32.0, 41.0, 2.0)


def limits(values):
    low, high = limit_of(T, values, np.zeros(()), is_slope=False)
    return float(low), float(high)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.floats(-5, 5), st.floats(-100, 100), st.floats(0.01, 2), st.booleans())
def test_the_interval_holds_the_limit_of_a_power_of_n_or_of_its_logarithm(limit, factor, power, of_logarithm):
    low, high = limits(limit + factor * (T ** -(power + 0.3) if of_logarithm else 10 ** (-power * T)))
    assert low - 1e-9 <= limit <= high + 1e-9


@pytest.mark.parametrize("values", [T, 10 ** (0.001 * T)])
def test_steady_growth_has_no_finite_limit(values):
    assert limits(values) == (np.inf, np.inf)


def test_growth_that_slows_too_gently_has_no_upper_end():
    assert limits(np.log(T))[1] == np.inf
