"""Every built-in algorithm, against NumPy on a known path and against closed forms."""

import numpy as np
import pytest
from inline_claims import assert_near, checks, run, values
from scipy.special import expit

from sgdcheck.builtins import built_ins

N, START = 12, np.array([2.0, -1.0])
SHIFTS = np.random.default_rng(0).normal(size=(N, 2)).round(2)
# The "noise" is a table read by k, so that NumPy can follow the same path.
TABLED = f"""
let: {{shifts: {SHIFTS.tolist()}}}
grid: {{n: [1, 2, {N}]}}
problem:
  optimum: [0, 0]
  loss: softplus(theta @ [1, 2]) + norm(theta - shifts[k - 1])^2 / 2
"""
FLAT = "problem: {use: quadratic, hessian: [1, 2], noise: 0}\nlet: {n: 3}\n"
UNIT = "problem: {use: quadratic, hessian: 1}\n"


def gradient(x, k):
    return expit(x @ [1, 2]) * np.array([1, 2]) + x - SHIFTS[k - 1]


def sgd(x, steps):
    for k, step in steps:
        x = x - step * gradient(x, k)
        yield x


def momentum(x, steps, beta=0.9):
    velocity = 0
    for k, step in steps:
        velocity = beta * velocity - step * gradient(x, k)
        x = x + velocity
        yield x


def nesterov(x, steps, beta=0.9):
    velocity = 0
    for k, step in steps:
        velocity = beta * velocity - step * gradient(x + beta * velocity, k)
        x = x + velocity
        yield x


def adam(x, steps, beta1=0.9, beta2=0.999, epsilon=1e-8):
    """Corrected for bias, the moments are weighted means of the gradients so far."""
    seen = []
    for k, step in steps:
        seen.insert(0, gradient(x, k))
        first = np.average(seen, axis=0, weights=beta1 ** np.arange(k))
        second = np.average(np.square(seen), axis=0, weights=beta2 ** np.arange(k))
        x = x - step * first / (np.sqrt(second) + epsilon)
        yield x


def clipped_sgd(x, steps, threshold):
    for k, step in steps:
        g = gradient(x, k)
        x = x - step * g / max(1, np.linalg.norm(g) / threshold)
        yield x


def muon(x, steps, beta=0.95):
    m = 0
    for k, step in steps:
        m = beta * m + gradient(x, k)
        x = x - step * m / np.linalg.norm(m)
        yield x


CASES = [
    (muon, {}),
    (sgd, {}),
    (momentum, {}),
    (momentum, {"beta": 0.3}),
    (nesterov, {}),
    (nesterov, {"beta": 0.3}),
    (adam, {}),
    (adam, {"beta1": 0.5, "beta2": 0.8, "epsilon": 0.1}),
    (clipped_sgd, {"threshold": 1.5}),
]
every_algorithm = pytest.mark.parametrize("name", built_ins("algorithm"))


def use(name, **given):
    required = {"threshold": 1} if name == "clipped_sgd" else {}
    listed = ", ".join(f"{key}: '{value}'" for key, value in (required | given).items())
    return f"algorithm: {{use: {name}, {listed}}}\n"


def test_every_built_in_has_a_reference():
    in_workers_and_games = {"local_sgd", "gossip_sgd", "error_feedback", "extragradient", "langevin"}
    assert {reference.__name__ for reference, _ in CASES} | in_workers_and_games == set(
        built_ins("algorithm")
    )


@pytest.mark.parametrize(("reference", "own"), CASES)
def test_the_path_is_that_of_numpy(reference, own):
    path = np.array(list(reference(START, [(k, 0.4 / k**0.5) for k in range(1, N + 1)], **own)))
    setup = TABLED + use(reference.__name__, step="0.4 / sqrt(k)", start=START.tolist(), **own)
    assert values(setup, "theta") == pytest.approx(path[[0, 1, -1]].ravel(), rel=1e-11)


@every_algorithm
def test_it_starts_at_zero_and_a_zero_gradient_leaves_it_there(name):
    cold = {"temperature": 0} if name == "langevin" else {}
    assert values(FLAT + use(name, step=0.1, **cold), "theta0", "theta") == [0, 0, 0, 0]


@every_algorithm
def test_the_step_is_required(name):
    result = run(FLAT, use(name, batch=1), checks("kind: bound, of: theta, at_most: 1"))
    assert "needs the parameter `step`" in result.summary


@every_algorithm
def test_a_batch_divides_the_variance_of_the_noise(name):
    # These make each first step linear in the gradient: Adam's, to one part in a million.
    linear = {"adam": {"step": 1e6, "epsilon": 1e6}, "clipped_sgd": {"threshold": "inf"}}.get(name, {})
    linear |= {"extragradient": {"trial_step": 0}, "langevin": {"temperature": 0}}.get(name, {})
    linear |= {"orthogonalize(x)": "x"} if name == "muon" else {}
    assert_near(UNIT + "let: {n: 1}\n" + use(name, **{"step": 1, "batch": 5} | linear), {"Var(theta)": 1 / 5})


@every_algorithm
def test_its_inner_names_leave_those_of_the_claim_alone(name):
    setup = "problem: {use: quadratic, hessian: 1, noise: 0}\n"
    named = setup + "let: {n: 3, g: 0.25, ahead: 2, m: 3, v: 4, beta: 5, epsilon: 6}\n"
    cold = {"temperature": 0} if name == "langevin" else {}
    plain = values(setup + "let: {n: 3}\n" + use(name, step=0.25, start=2, **cold), "theta")
    assert values(named + use(name, step="g", start="ahead", **cold), "theta", "m + v") == [*plain, 7]


def autoregression_variance(first, second, innovation):
    """Of the stationary x_k = first * x_(k-1) + second * x_(k-2) + noise."""
    return innovation * (1 - second) / ((1 + second) * ((1 - second) ** 2 - first**2))


@pytest.mark.parametrize("batch", [1, 4])
@pytest.mark.parametrize(
    ("name", "own", "first", "second"),
    [
        ("sgd", {}, 0.5, 0),
        ("momentum", {"beta": 0.8}, 1.8 - 0.5, -0.8),
        ("nesterov", {"beta": 0.8}, 1.8 * 0.5, -0.8 * 0.5),
    ],
)
def test_the_stationary_variance_on_a_quadratic(name, own, first, second, batch):
    setup = UNIT + "let: {n: 80}\n" + use(name, step=0.5, batch=batch, **own)
    assert_near(setup, {"Var(theta)": autoregression_variance(first, second, 0.25 / batch)})


def test_clipping_acts_on_the_mean_of_the_batch():
    # The mean of three signs is +-1/3, which passes whole, or +-1. Clipping each would give 1/6 and 1/2.
    setup = "problem: {use: quadratic, hessian: 1, noise: rademacher()}\nlet: {n: 1}\n"
    setup += use("clipped_sgd", step=1, threshold=0.5, batch=3)
    assert values(setup, "quantile(abs(theta), 0.5)", "quantile(abs(theta), 0.9)") == pytest.approx(
        [1 / 3, 1 / 2]
    )


def test_the_threshold_may_vary_and_may_be_zero_at_a_zero_gradient():
    assert values(FLAT + use("clipped_sgd", step=1, threshold=0), "theta") == [0, 0]
    moved = values(FLAT + use("clipped_sgd", step=1, threshold="k", start=[100, 0]), "theta")
    assert moved == pytest.approx([94, 0])


def test_a_check_can_read_the_moments_of_adam():
    setup = "problem: {optimum: [0], gradient: 3}\nlet: {n: 2}\n" + use("adam", step=1)
    assert values(setup, "m", "v", "m_hat", "theta") == pytest.approx([0.57, 9 * (1 - 0.999**2), 3, -2])
