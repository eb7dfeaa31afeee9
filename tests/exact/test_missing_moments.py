"""Noise that lacks a moment."""

import math
from contextlib import suppress

import numpy as np
import pytest
from exact_claims import assert_solves, bowl, solved
from inline_claims import checks, run

from sgdcheck.exact.work import Unsolvable

COUPLED = """
track:
  state: {other: ones(d), gap: zeros(d), total: 0}
  update: {other: other - 0.5 * grad(other), gap: other - theta, total: total + sum(gap^2)}
"""


def verdict(setup, check):
    return run(setup, "grid: {n: [50]}", checks(check), method="auto").verdict


@pytest.mark.parametrize(
    ("noise", "formula"),
    [
        ("student_t(2)", "E(theta^2)"),
        ("stable(1.5)", "Var(theta_bar)"),
        ("student_t(3)", "E(norm(theta)^4)"),
        ("pareto(1.5) - 3", "E((theta - theta_prev)^2)"),
        ("student_t(2)", "E(objective(theta))"),
    ],
)
@pytest.mark.parametrize("n", [1, 50, 1e12])
def test_a_quantity_that_is_never_negative_is_infinite(noise, formula, n):
    found = solved(bowl(0.5, hessian=[[1, -0.5], [-0.5, 1]], noise=noise), formula, n)
    assert (found.value == math.inf).all()


def test_an_infinite_moment_is_compared_like_any_value():
    setup = bowl(0.5, noise="student_t(2)")
    assert verdict(setup, "kind: bound, of: E(theta^2), at_most: 1e300") == "refuted"
    assert verdict(setup, "kind: bound, of: E(theta^2), at_least: 1e300") == "supported"


@pytest.mark.parametrize(
    ("noise", "formula"),
    [("student_t(1)", "E(theta)"), ("student_t(3)", "E(theta^3)"), ("stable(1.5)", "E(theta * theta_bar^2)")],
)
@pytest.mark.parametrize("target", ["at_most: 1e300", "at_least: -1e300"])
def test_a_signed_quantity_is_undefined_and_never_supported(noise, formula, target):
    assert np.isnan(solved(bowl(0.5, noise=noise), formula, 50).value).all()
    assert verdict(bowl(0.5, noise=noise), f"kind: bound, of: '{formula}', {target}") in (
        "inconclusive",
        "refuted",
    )


def test_a_quadratic_form_of_both_signs_is_undefined():
    setup = bowl(0.5, hessian=[1, 1], noise="student_t(2)")
    assert np.isnan(solved(setup, "E(theta[0]^2 - 2 * theta[1]^2)", 50).value)


def test_the_moments_below_the_tail_index_are_finite():
    assert_solves(bowl(0.5, start=1, noise="stable(1.5)"), "E(theta)", 10, 0.5**10)
    assert_solves(bowl(0.5, noise="student_t(3)"), "Var(theta)", 100, 1.0)
    assert_solves(bowl(0.5, hessian=[1, 1], noise="[student_t(2), normal()]"), "Var(theta[1])", 100, 1 / 3)


def test_noise_that_two_chains_share_cancels():
    setup = bowl(0.5, noise="stable(1.5)") + COUPLED.replace("gap: zeros(d), ", "")
    assert_solves(setup, "E(gap^2)", 200, 0.25**200)


@pytest.mark.parametrize(
    ("d", "formula", "truth"),
    [
        (1, "E(gap^2)", 0.25**20),
        (1, "E(total)", (1 - 0.25**20) / 3),
        (1, "Var([gap[0] + theta_prev[0] - theta_prev[0], theta[0]])[0]", 0.0),
        (100, "E(sum(gap^2))", 100 * 0.25**20),
    ],
)
def test_shared_noise_is_never_taken_for_an_infinite_moment(d, formula, truth):
    with suppress(Unsolvable):
        found = solved(bowl(0.5, hessian=f"ones({d})", noise="stable(1.5)") + COUPLED, formula, 20)
        assert found.value == pytest.approx(truth, rel=1e-6)
