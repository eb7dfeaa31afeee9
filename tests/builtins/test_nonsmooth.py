"""Losses with kinks, and projections, from the claim file to the estimate."""

import numpy as np
import pytest
from inline_claims import assert_near, values


def descent(loss, start, step, n):
    return f"""
    problem: {{optimum: zeros({len(start)}), loss: '{loss}'}}
    algorithm: {{use: sgd, step: {step}, start: {start}}}
    let: {{n: {n}}}
    """


@pytest.mark.parametrize(
    ("loss", "start", "end"),
    [
        ("sum(abs(theta))", [0.5, -2], [0, -1]),
        ("norm(theta, 1)", [0.5, -2], [0, -1]),
        ("norm(theta)", [3, 4], [2.4, 3.2]),
        ("norm(theta)", [0, 0], [0, 0]),
        ("norm(theta, 3)", [0, 0], [0, 0]),
        ("norm(theta)^2", [0, 0], [0, 0]),
        ("norm(theta, inf)", [-3, 1], [-2, 1]),
        ("max(theta)", [1, 0.5], [0.25, 0.25]),
        ("max(0, 1 - theta @ [1, 2])", [0, 0], [0.25, 0.5]),
        ("sum(max(0.25 * theta, -0.75 * theta))", [2, -2], [1.75, -1.25]),
    ],
)
def test_four_subgradient_steps(loss, start, end):
    assert values(descent(loss, start, 0.25, 4), "theta") == pytest.approx(end)


@pytest.mark.parametrize(
    ("loss", "function"),
    [
        ("max(theta @ [1, 2], 0)", lambda x: max(x @ [1, 2], 0)),
        ("max(theta)", np.max),
        ("norm(theta, inf)", lambda x: abs(x).max()),
        ("sum(max(0.25 * theta, -0.75 * theta)) + sum(theta)", lambda x: np.maximum(1.25 * x, x / 4).sum()),
        ("norm(theta) + theta[0]", lambda x: np.linalg.norm(x) + x[0]),
    ],
)
def test_the_slope_at_a_kink_is_a_subgradient(loss, function):
    slope = -np.array(values(descent(loss, [0, 0], 1, 1), "theta"))
    around = np.random.default_rng(0).normal(size=(200, 2))
    assert all(function(x) >= slope @ x - 1e-12 for x in around)


def test_the_pinball_loss_finds_a_quantile():
    # Inside (0, 1) the mean gradient is theta - 0.3, so the moments follow a linear recursion.
    setup = """
    problem:
      optimum: [0.3]
      draw: {y: uniform()}
      loss: max(0.3 * (y - theta), -0.7 * (y - theta))
    algorithm: {use: sgd, step: 0.01, start: 0.5}
    let: {n: 40}
    """
    mean, variance = 0.5, 0
    for _ in range(40):
        variance = 0.98 * variance + 1e-4 * mean * (1 - mean)
        mean -= 0.01 * (mean - 0.3)
    assert_near(setup, {"E(theta - 0.3)": mean - 0.3, "Var(theta)": variance})


@pytest.mark.parametrize(
    ("projection", "nearest"),
    [
        ("clip(x, -1, 1)", [1, -1, 0]),
        ("clip(x, [0, -5, 1], [2, 0, 2])", [2, -4, 1]),
        ("x / max(1, norm(x))", [0.6, -0.8, 0]),
        ("x * min(1, 10 / norm(x))", [3, -4, 0]),
    ],
)
def test_projected_descent_ends_at_the_nearest_feasible_point(projection, nearest):
    setup = f"""
    let: {{n: 60, project(x): '{projection}'}}
    problem: {{use: quadratic, hessian: [1, 1, 1], optimum: [3, -4, 0], noise: 0}}
    algorithm: {{update: {{theta: project(theta - grad(theta) / 2)}}}}
    """
    assert values(setup, "theta") == pytest.approx(nearest)


def test_a_projected_walk_spreads_evenly_over_its_box():
    setup = """
    let: {n: 60}
    problem: {optimum: [0], draw: {s: rademacher()}, loss: s * theta}
    algorithm: {update: {theta: 'clip(theta - grad(theta), -2, 2)'}}
    """
    assert_near(setup, {"P(theta == 2)": 1 / 5, "E(theta^2)": 2})
