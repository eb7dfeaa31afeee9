"""Sampling the terms of a finite sum, with replacement and by reshuffling."""

import numpy as np
import pytest
from inline_claims import assert_near, values

Y = np.array([0, 1, 3, 7, 15, 31])
N = len(Y)


def running_mean(reshuffle, batch, n, step="1 / k"):
    """With steps 1/k, theta is the mean of the entries of Y drawn so far."""
    return f"""
    let: {{Y: {Y.tolist()}, n: {n}}}
    problem:
      optimum: mean(Y)
      draw: {{i: 'index({N}, reshuffle={reshuffle})'}}
      loss: (theta - Y[i])^2 / 2
    algorithm: {{use: sgd, step: {step}, batch: {batch}}}
    """


@pytest.mark.parametrize(("batch", "n"), [(1, 6), (3, 2), (8, 1)])
def test_with_replacement_the_draws_are_independent(batch, n):
    assert_near(running_mean("false", batch, n), {"E(theta)": Y.mean(), "Var(theta)": Y.var() / (batch * n)})


@pytest.mark.parametrize(("batch", "n"), [(1, 6), (1, 18), (2, 3), (4, 3), (6, 1), (12, 2)])
def test_whole_epochs_hold_each_term_equally_often(batch, n):
    assert values(running_mean("true", batch, n), "E(abs(theta - theta_star))") == pytest.approx(
        [0], abs=1e-12
    )


@pytest.mark.parametrize(("batch", "n"), [(1, 4), (2, 2), (4, 2)])
def test_part_of_an_epoch_is_a_sample_without_replacement(batch, n):
    drawn = batch * n
    left = drawn % N
    variance = Y.var() * left * (N - left) / (N - 1) / drawn**2
    assert_near(running_mean("true", batch, n), {"E(theta)": Y.mean(), "Var(theta)": variance})


def test_each_epoch_has_an_order_of_its_own():
    # With a unit step theta is the last entry drawn. A fixed order would never repeat it across epochs.
    assert_near(running_mean("true", 1, N + 1, step=1), {"P(theta == theta_prev)": 1 / N})
