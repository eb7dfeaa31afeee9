"""The built-ins for workers, Markov chains, games, sampling and nonconvex losses, against NumPy."""

import numpy as np
import pytest
from exact_claims import assert_solves
from inline_claims import assert_near, checks, run, values

A, B = np.random.default_rng(1).uniform(0.5, 2, (2, 8, 3)).round(2)
START = np.array([2.0, -1.0, 0.5])
RING = sum(np.roll(np.eye(8), shift, axis=0) for shift in (-1, 0, 1)) / 3
T = np.array([[0.5, 0.5, 0], [0.1, 0.6, 0.3], [0.4, 0, 0.6]])
REWARDS, FEATURES = np.array([1.0, 0, 3]), np.array([[1.0, 0], [1, 1], [0, 2]])
GAME = np.array([[1.0, 2], [0, -1]])
J = np.block([[0 * GAME, GAME], [-GAME.T, 0 * GAME]])


def bowls(algorithm, noise=0):
    return f"""
problem: {{use: heterogeneous_quadratics, centres: {B.tolist()}, curvatures: {A.tolist()}, noise: {noise}}}
algorithm: {{use: {algorithm}, step: 0.2, start: {START.tolist()}}}
"""


def chain(transitions=T, more=""):
    return f"""
problem:
  use: markov_reward
  transitions: {transitions.tolist()}
  rewards: {REWARDS.tolist()}
  discount: 0.8
  {more}
algorithm: {{use: sgd, step: 0.2}}
let: {{n: 6}}
"""


def local(steps):
    X = np.tile(START, (8, 1))
    for k in range(1, steps + 1):
        X = X - 0.2 * A * (X - B)
        if k % 3 == 0:
            X[:] = X.mean(axis=0)
    return X.mean(axis=0)


def gossip(steps):
    X = np.tile(START, (8, 1))
    for _ in range(steps):
        X = RING @ (X - 0.2 * A * (X - B))
    return X.mean(axis=0)


def feedback(compress):
    def path(steps):
        theta, error = START, np.zeros((8, 3))
        for _ in range(steps):
            wanted = error + 0.2 * A * (theta - B)
            sent = np.array([compress(row) for row in wanted])
            theta, error = theta - sent.mean(axis=0), wanted - sent
        return theta

    return path


@pytest.mark.usefixtures("each_back_end")
@pytest.mark.parametrize(
    ("algorithm", "reference"),
    [
        ("local_sgd, period: 3", local),
        ("gossip_sgd", gossip),
        ("error_feedback", feedback(lambda x: np.abs(x).mean() * np.sign(x))),
        ("error_feedback, compress(x): 'topk(x, 1)'", feedback(lambda x: x * (abs(x) == abs(x).max()))),
    ],
)
def test_the_path_of_the_workers_is_that_of_numpy(algorithm, reference):
    assert values(bowls(algorithm) + "let: {n: 8}", "theta") == pytest.approx(reference(8), rel=1e-11)


@pytest.mark.parametrize(
    ("algorithm", "reference"), [("local_sgd, period: 3", local), ("gossip_sgd", gossip)]
)
def test_the_solver_follows_the_workers(algorithm, reference):
    assert_solves(bowls(algorithm, "normal()"), "E(theta)", 200, reference(200))


def test_the_solver_follows_workers_that_each_pick_a_row():
    setup = f"""
    let: {{B: {B.tolist()}}}
    problem: {{workers: 8, shape: 1, draw: {{i: index(3)}}, gradient: "theta - B[worker][i]"}}
    algorithm: {{use: local_sgd, step: 0.5, period: 2, batch: 2}}
    """
    assert_solves(setup, "Var(theta)", 100, B.var(axis=1).mean() / (3 * 8 * 2))


def test_each_worker_compresses_at_random_for_itself():
    setup = """
    problem: {use: heterogeneous_quadratics, centres: [1, 2, 3], noise: 0}
    algorithm: {use: error_feedback, step: 1, compress(x): x * bernoulli(0.5)}
    let: {n: 1}
    """
    assert_near(setup, {"E(theta)": 1, "Var(theta)": 14 / 36, "theta_star": 2})


@pytest.mark.usefixtures("each_back_end")
def test_extragradient_on_a_bilinear_game():
    setup = f"""
    problem: {{use: bilinear_game, coupling: {GAME.tolist()}, noise: 0}}
    algorithm: {{use: extragradient, step: 0.2, trial_step: 0.3, start: 1}}
    let: {{n: 9}}
    """
    step = np.eye(4) - 0.2 * J @ (np.eye(4) - 0.3 * J)
    assert values(setup, "theta") == pytest.approx(np.linalg.matrix_power(step, 9).sum(axis=1))


@pytest.mark.parametrize(("same", "variance"), [("true", 0.25**2), ("false", 0.25**2 + 0.5**2)])
def test_extragradient_on_one_sample_or_two(same, variance):
    algorithm = f"algorithm: {{use: extragradient, step: 0.5, same_sample: {same}}}"
    assert_solves("problem: {use: quadratic, hessian: 1}\n" + algorithm, "Var(theta)", 1, variance)


@pytest.mark.usefixtures("each_back_end")
def test_langevin_has_the_variance_of_its_autoregression():
    setup = """
    problem: {use: quadratic, hessian: [1, 2], noise: 0}
    algorithm: {use: langevin, step: 0.4, temperature: 3}
    let: {n: 40}
    """
    assert_near(setup, {"Var(theta)": [3 / 0.8, 3 / 1.2], "E(theta[0] * theta[1]) + 2": 2})


@pytest.mark.usefixtures("each_back_end")
def test_td_has_the_mean_of_a_recursion_over_the_states():
    chances = np.linalg.matrix_power(T, 500)[0]
    means = np.zeros((3, 2))  # of theta, on the event that the chain is in each state
    for _ in range(6):
        after = np.zeros_like(means)
        for s, t in np.ndindex(3, 3):
            error = (FEATURES[s] - 0.8 * FEATURES[t]) @ means[s] - REWARDS[s] * chances[s]
            after[t] += T[s, t] * (means[s] - 0.2 * error * FEATURES[s])
        means = after
    assert_near(chain(more=f"features: {FEATURES.tolist()}"), {"E(theta)": means.sum(axis=0).tolist()})


def test_without_features_the_optimum_is_the_value_function():
    assert values(chain(), "theta_star") == pytest.approx(np.linalg.solve(np.eye(3) - 0.8 * T, REWARDS))


def test_a_row_that_does_not_sum_to_one_is_named_at_its_line():
    summary = run(chain(T * [[1], [0.5], [1]]), checks("kind: bound, of: E(theta), at_most: 1")).summary
    assert "a.claim.yaml:5: " in summary
    assert "row 1 sums to 0.5" in summary


@pytest.mark.parametrize(
    "problem",
    [
        f"heterogeneous_quadratics, centres: {B.tolist()}, curvatures: {A.tolist()}",
        "heterogeneous_quadratics, centres: [1, 2, 6], curvatures: [3, 2, 1], workers: 3",
        "smooth_nonconvex, dimension: 3",
        "pl_nonconvex, dimension: 3",
        f"bilinear_game, coupling: {GAME.tolist()}",
    ],
)
def test_the_known_constants_agree_with_samples(problem):
    setup = f"problem: {{use: {problem}}}\nalgorithm: {{use: sgd, step: 0.1}}\nlet: {{n: 1}}"
    result = run(setup, checks("kind: bound, of: E(theta), at_most: 100"))
    assert (result.verdict, result.warnings) == ("supported", [])


@pytest.mark.parametrize(
    ("name", "smoothness", "pl"), [("smooth_nonconvex", 2, 0), ("pl_nonconvex", 8, 0.175)]
)
def test_the_nonconvex_losses_are_as_described(name, smoothness, pl):
    x = np.linspace(0.01, 6, 200)
    setup = f"problem: {{use: {name}}}\ngrid: {{x: {x.tolist()}}}"
    loss, slope = np.reshape(values(setup, "objective(x)", "mean_grad(x)"), (2, -1))
    curvature = np.diff(slope) / np.diff(x)
    assert curvature.min() < -0.4
    assert np.abs(curvature).max() == pytest.approx(smoothness, rel=0.01)
    assert pl <= (slope**2 / (2 * loss)).min() < pl + 0.002
