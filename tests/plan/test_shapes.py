"""A parameter that is a matrix, or whose optimum is not known."""

import numpy as np
import pytest
from exact_claims import assert_solves
from inline_claims import assert_near, checks, run, values

W, H = np.array([[1.0, 2], [3, 4], [5, 7]]), np.array([[2.0, 1], [1, 3]])
MATRIX = f"""
problem:
  optimum: {W.tolist()}
  draw: {{Z: "normal(size=[3, 2])"}}
  loss: sum(((theta - theta_star) @ {H.tolist()}) * (theta - theta_star)) / 2 + sum(Z * theta)
"""
SGD = "algorithm: {use: sgd, step: 0.1}\n"
MEAN = W - W @ np.linalg.matrix_power(np.eye(2) - 0.1 * H, 5)


@pytest.mark.usefixtures("each_back_end")
def test_a_matrix_starts_at_zero_and_follows_its_gradient():
    truths = {"E(theta)": MEAN.ravel().tolist(), "d": 6, "norm(theta_star)": np.linalg.norm(W, 2)}
    assert_near(MATRIX + SGD + "let: {n: 5}", truths)


def test_the_solver_follows_a_matrix():
    assert_solves(MATRIX + SGD, "E(theta)", 5, MEAN)


def test_its_constants_are_those_of_the_entries_row_by_row():
    found = values(MATRIX, "hessian", "noise_cov", "noise_moment(2)")
    assert found == pytest.approx([*np.kron(np.eye(3), H).ravel(), *np.eye(6).ravel(), 6**0.5], rel=0.03)


def test_a_wrong_matrix_optimum_gets_a_warning():
    check = checks("kind: bound, of: E(theta), at_most: 100")
    right = MATRIX + "  known: {strong_convexity: 1, lipschitz(p): 4}\n" + SGD + "let: {n: 1}"
    assert run(right, check).warnings == []
    assert "`optimum` disagrees" in run(right.replace("sum(Z *", "sum((Z + 1) *"), check).warnings[0]


@pytest.mark.parametrize(
    "name", ["adam", "momentum", "clipped_sgd, threshold: 1", "local_sgd", "error_feedback"]
)
def test_built_in_algorithms_treat_a_matrix_as_its_entries(name):
    setup = (
        "problem: {optimum: %s, gradient: theta - theta_star}\nalgorithm: {use: %s, step: 0.1}\nlet: {n: 3}"
    )
    as_matrix, as_vector = (values(setup % (each.tolist(), name), "theta") for each in (W, W.ravel()))
    assert as_matrix == pytest.approx(as_vector)


@pytest.mark.parametrize("interval", ["plug_in()", "random_scaling()", "subsampling(0.5)"])
def test_an_interval_covers_each_entry(interval):
    setup = MATRIX + "algorithm: {use: sgd, step: 0.3 / k^0.6, start: theta_star}\nlet: {n: 400}"
    found = values(setup, f"P(covers({interval}))", replicates=256)
    assert len(found) == 6
    assert min(found) > 0.8


def test_a_random_parameter_is_drawn_for_each_entry():
    files = {"mine.yaml": "params: {noise: }\nshape: [2, 2]\ngradient: theta + noise"}
    setup = "problem: {use: ./mine.yaml, noise: normal()}\nalgorithm: {use: sgd, step: 1}\nlet: {n: 1}"
    assert_near(setup, {"Var(sum(theta))": 4}, files=files)


@pytest.mark.parametrize("gradient", ["theta - 1", "tanh(theta - 1)"])
@pytest.mark.parametrize(("exponent", "wrong"), [(-1, "refuted"), (-2, "supported")])
def test_a_limit_is_judged_without_an_optimum(gradient, exponent, wrong):
    setup = f"""
    problem: {{shape: 1, draw: {{z: normal()}}, gradient: {gradient} + z}}
    algorithm: {{use: sgd, step: 2 / (k + 2)}}
    grid: {{n: "geomspace(30, 1000, 7)"}}
    max_replicates: 2048
    """
    check = f"kind: rate, of: E((theta - 1)^2), as: n -> inf, equals: {exponent}, tolerance: 0.2"
    result = run(setup, checks(check), method="auto")
    assert result.verdict not in ("error", wrong), result.summary


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        ("shape: [2, 2, 2], gradient: theta", "`shape` must be a fixed length"),
        ("shape: 0, gradient: theta", "`shape` must be a whole number"),
        ("shape: [1e5, 1e5], gradient: theta", "over the limit"),
        ("shape: d, gradient: theta", "`d` is not available here"),
        ("shape: 2, optimum: [0, 0], gradient: theta", "Give exactly one"),
        ("shape: 2, gradient: theta - theta_star", "the problem has only a `shape`"),
        ("shape: [3, 2], gradient: theta.T", "the gradient is a 2×3 matrix, but `theta` is a 3×2 matrix"),
        ("optimum: [[[0]]], gradient: theta", "a vector or a matrix"),
    ],
)
def test_faults_are_named_at_their_line(problem, message):
    setup = f"problem: {{{problem}}}\n{SGD}let: {{n: 1}}"
    summary = run(setup, checks("kind: bound, of: E(theta), at_most: 1")).summary
    assert "a.claim.yaml:2: " in summary
    assert message in summary
