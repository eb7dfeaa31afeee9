"""Values that can be worked out by hand. Each must lie within the solver's own bounds."""

import math
from decimal import Decimal, localcontext

import numpy as np
import pytest
from exact_claims import assert_solves, bowl, solved
from inline_claims import checks, run
from scipy import linalg

HALF = bowl(0.5)
V = (1 - 0.25**10) / 3
SUMS = HALF + "track: {state: {s: 0, q: 0}, update: {s: s + sum(theta), q: q + theta @ theta}}"
WEIGHTED = HALF + "track: {state: {s: zeros(d), w: 0}, update: {s: s + k * theta, w: w + k}}"
ONCE = "let: {z: normal()}\nproblem: {use: quadratic, hessian: 1}\nalgorithm: {use: sgd, step: 0.5, start: z}"
REGRESSION = (
    "problem: {use: linear_regression, optimum: [1, -2, 3]}\nalgorithm: {use: sgd, step: 0.1, batch: %d}"
)
SIGN_CHAIN = """
problem: {optimum: 0, draw: {flip: bernoulli(0.1)}, gradient: theta}
algorithm: {state: {s: rademacher()}, update: {s: s * (1 - 2 * flip), theta: theta - 0.5 * (grad(theta) + s)}}
"""
# Two states that are equally likely and independent, with the features 1 and 2 and the discount 1/2.
TD = """
let: {phi: [1, 2], r: [1, 0]}
problem:
  optimum: 4 / 11
  draw: {s: index(2), t: index(2)}
  gradient: phi[s] * ((phi[s] - phi[t] / 2) * theta - r[s])
algorithm: {use: sgd, step: 0.1}
"""


def test_a_claim_reports_exact_points():
    result = run(
        HALF,
        "grid: {n: [10]}",
        checks(f"kind: value, of: Var(theta), equals: {V}, tolerance: 0"),
        method="auto",
    )
    (point,) = result.checks[0].points
    assert (result.verdict, point.method, point.replicates) == ("supported", "exact", 0)
    assert point.low <= V <= point.high < point.low + 1e-12


@pytest.mark.parametrize(
    ("setup", "formula", "n", "truth"),
    [
        (HALF, "E(theta^8)", 10, 105 * V**4),
        (HALF, "Cov(theta[0], theta_prev[0])", 11, V / 2),
        (HALF, "E((theta - theta_prev)^2)", 1e9, 1 / 3),
        (HALF, "E(grad(theta, copy=1)^2)", 10, V + 1),
        (HALF, "Var(theta^2)", 10, 2 * V**2),
        (HALF, "n * Var(theta_bar)", 1e30, 1),
        (bowl(0.5, optimum=1e6), "n * E((theta_bar - theta_star)^2)", 1e30, 1),
        (bowl(0.5, optimum=0.1), "n * Var(theta_bar)", 1e30, 1),
        (bowl(0.5, start=3), "E((theta - E(theta))^4) / Var(theta)^2", 10, 3),
        (bowl(0.5, start=3), "E((theta - E(theta))^2 / Var(theta))", 10, 1),
        (bowl(0.5, start="normal(1, 2)"), "E(theta^2)", 10, V + 5 * 0.25**10),
        (ONCE, "Cov(theta[0], z)", 10, 0.5**10),
        (ONCE, "E((theta - 0.5^n * z)^2)", 10, V),
        (bowl("1 / k", start=7), "Var(theta)", 1e20, 1e-20),
        (bowl("1 / sqrt(n)"), "Var(theta)", 1e8, 1e-4 / (2 - 1e-4)),
        (bowl(0.5, noise="exponential() - 1"), "E(theta^3)", 1000, -2 / 7),
        (bowl(0.5, noise="exponential()"), "E(theta)", 1000, -1),
        (bowl(0.5, noise="uniform(-1, 1)"), "Var(theta)", 10, V / 3),
        (bowl(0.5, noise="choice([1, 2, 1]) - 1"), "Var(theta)", 10, V / 2),
        (bowl(0.5, hessian="ones(30)", noise="choice([1, 2, 1]) - 1"), "E(norm(theta)^2)", 10, 15 * V),
        (bowl(0.5, noise="where(bernoulli(0.2), 4, -1)"), "E(theta^3)", 1000, -12 / 7),
        (bowl(0.5, noise="normal() / k"), "n^2 * Var(theta)", 1e20, 1 / 3),
        (bowl(0.5, hessian=[1, 0]), "Var(theta[1])", 1e20, 0.25e20),
        (bowl(0.5, hessian=[[1, 1], [1, 1]]), "Var(theta[0] + theta[1])", 1e20, 0.5),
        (bowl(0.5, hessian=[[1, 1], [1, 1]], start=[1, 0]), "E(theta)", 1e4, [0.5, -0.5]),
        (bowl(0.5, hessian=0, noise="normal(1)"), "Var(theta)", 1e3, 250),
        (bowl(0.5, use="momentum", start=1), "Var(theta)", 1e6, 0.5 * 1.9 / (0.1 * 3.3)),
        (SUMS, "Var(s) / n", 1e20, 1),
        (SUMS, "E(q)", 10, (10 - V) / 3),
        (SUMS, "Var(q)", 2, 2 * (1 / 16 + 25 / 256 + 2 / 64)),
        (REGRESSION % 1, "E(norm(theta - theta_star)^2)", 1e4, 0.03 / (0.2 - 0.05)),
        (REGRESSION % 4, "E(norm(theta - theta_star)^2)", 1e4, 0.0075 / (0.2 - 0.02)),
        (SIGN_CHAIN, "Var(theta)", 1000, 1 / 3 * 1.4 / 0.6),
        (TD, "E(theta)", 10, 4 / 11 * (1 - 0.8625**10)),
        (bowl(3, start=1), "log(E(theta^2))", 1e6, 1e6 * math.log(4) + math.log(4)),
        (bowl(3, start=1), "log(E(theta^2)) / n", 1e30, math.log(4)),
        (bowl(0.3, start="normal()", noise=0), "log(E(theta^2)) / n", 1e30, math.log(0.49)),
        (WEIGHTED, "Var(s / w)", 2, (1 / 4 + 4 * 5 / 16 + 4 / 8) / 9),
        (bowl(0.5, start=1, noise=0), "log(theta^2)", 1e9, -1e9 * math.log(4)),
    ],
)
def test_closed_forms(setup, formula, n, truth):
    assert_solves(setup, formula, n, truth, width=1e-7)


@pytest.mark.parametrize("batch", [1, 2, 16])
def test_mini_batches_from_a_data_set(batch):
    random = np.random.default_rng(0)
    X, y = random.normal(size=(50, 2)).round(2), random.normal(size=50).round(2)
    H, optimum = X.T @ X / 50, np.linalg.lstsq(X, y)[0]
    pushes = X * (X @ optimum - y)[:, None]
    mean, second = -optimum, np.outer(optimum, optimum)
    for _ in range(20):
        one = np.mean([np.outer(a, a) * (a @ second @ a) for a in X], axis=0) + pushes.T @ pushes / 50
        one += 2 * (X * (X @ mean)[:, None]).T @ pushes / 50
        second = (
            second - 0.1 * (H @ second + second @ H) + 0.01 * (one + (batch - 1) * H @ second @ H) / batch
        )
        mean = mean - 0.1 * H @ mean
    table = "y,u,v\n" + "".join(f"{b},{u},{v}\n" for b, (u, v) in zip(y, X, strict=True))
    result = run(
        "problem: {use: dataset, file: rows.csv, formula: y ~ u + v - 1, standardize: false}",
        f"algorithm: {{use: sgd, step: 0.1, batch: {batch}}}\ngrid: {{n: [20]}}",
        checks("kind: bound, of: E(norm(theta - theta_star)^2), at_most: 1"),
        files={"rows.csv": table},
        method="auto",
    )
    assert result.verdict == "supported", result.summary
    (point,) = result.checks[0].points
    assert (point.method, point.estimate) == ("exact", pytest.approx(second.trace(), rel=1e-11))


@pytest.mark.parametrize("is_symmetric", [True, False])
@pytest.mark.parametrize(("d", "step", "n"), [(10, 0.1, 1e6), (8, "1e-9 * k^-0.2", 1e30), (32, 1e-15, 1e30)])
def test_a_dense_step_meets_its_lyapunov_equation(is_symmetric, d, step, n):
    H = np.eye(d) + np.random.default_rng(0).normal(size=(d, d)).round(2) / d
    H = (H + H.T) / 2 if is_symmetric else H
    if step == 0.1:
        truth = linalg.solve_discrete_lyapunov(np.eye(d) - 0.1 * H, 0.01 * np.eye(d))
    else:
        truth = linalg.solve_continuous_lyapunov(H, np.eye(d)) * 1e-15
    setup = bowl(step, start=2, hessian=H.tolist(), optimum=2)
    assert_solves(setup, "Cov(theta)", n, truth, width=1e-7)


def test_momentum_on_a_dense_hessian_reaches_its_limit():
    root = np.random.default_rng(0).normal(size=(8, 8)).round(1)
    H = (root @ root.T / 8 + np.eye(8)).round(6)
    setup = bowl("0.1 * k^-0.5", use="momentum", hessian=H.tolist())
    assert_solves(setup, "E(norm(theta)^2) / 1e-16", 1e30, 5 * np.linalg.inv(H).trace(), width=1e-7)


def test_least_squares_with_many_covariates_and_a_decaying_step():
    d, n, squares = 210, 20_000, 1.0
    for g in 0.004 * np.arange(1, n + 1) ** -0.3:
        squares += -2 * g * squares + g**2 * ((d + 2) * squares + 1)
    setup = f"problem: {{use: linear_regression, optimum: ones({d})}}\n"
    setup += "algorithm: {use: sgd, step: 0.004 * k^-0.3}"
    assert_solves(setup, "E(norm(theta - theta_star)^2)", n, d * squares, width=1e-7)


def test_momentum_reaches_its_limit():
    # The next terms are of the order of the step and of 1 / (n * step), which is 1e-8.
    found = solved(bowl("k^-0.6", use="momentum", start=1), "E(theta^2) * n^0.6", 1e20)
    assert [*found.interval(1e-3)] == pytest.approx([5, 5], rel=1e-8)


SAGA = """
let: {h: [1, 2, 3], b: [1, 0, -1]}
problem: {optimum: 0, draw: {i: index(3), z: normal()}, gradient: 'h[i] * theta - b[i] + NOISE * z'}
algorithm:
  start: 1
  state: {table: zeros(3)}
  update:
    g: grad(theta)
    theta: theta - STEP * (g - table[i] + mean(table))
    table: put(table, i, g)
"""


def test_saga_reaches_its_limit():
    # In all, each z moves theta by T / 3 steps, where T is how long it stays in the table. E T^2 = 15.
    found = solved(SAGA.replace("NOISE", "1").replace("STEP", "0.2 * k^-0.6"), "E(theta^2) / 0.2e-12", 1e20)
    assert [*found.interval(1e-3)] == pytest.approx([15 / 9 / 4] * 2, rel=1e-7)


def test_saga_has_no_floor():
    assert solved(SAGA.replace("NOISE", "0").replace("STEP", "0.1"), "E(theta^2)", 1e20).high < 1e-300


@pytest.mark.parametrize(
    ("step", "h", "row"),
    [
        ("k^-0.55", 1, "1.008 1.001 1.000 1.000 1.000"),
        ("0.01 * k^-0.75", 1, "1.54 41.8 1.08 1.001 1.000"),
        ("0.5 * k^-0.75", 0.01, "0.50 25.7 2.72 1.001 1.000"),
        ("k^-0.9", 0.1, "19.8 153 3.86 1.05 1.001"),
    ],
)
def test_the_averaged_iterate_is_followed_through_its_hump(step, h, row):
    """The figures come from another method, which freezes the step over blocks and is good to 4e-4."""
    for n, figure in zip([1e4, 1e6, 1e12, 1e20, 1e40], row.split(), strict=True):
        found = solved(bowl(step, hessian=h), f"n * {h}^2 * E(theta_bar^2)", n).value.item()
        assert abs(found - float(figure)) <= 0.5 * 10.0 ** -len(figure.partition(".")[2]) + 4e-4 * found


@pytest.mark.parametrize(
    ("step", "at"),
    [
        ("0.3 * k^-0.7", lambda k: 0.3 * k**-0.7),
        ("2.5 * k^-0.05", lambda k: 2.5 * k**-0.05),
        ("1e-4 * k^0.9", lambda k: 1e-4 * k**0.9),
        ("where(mod(k, 7) < 2, 0.5, 0.01)", lambda k: 0.5 if k % 7 < 2 else 0.01),
        ("(1.5 + (-1)^k) / k", lambda k: (1.5 + (-1) ** k) / k),
        ("where(k < 15000, 0.01, 1e-4)", lambda k: 0.01 if k < 15000 else 1e-4),
        ("where(k == 12345, 0.5, 1 / k)", lambda k: 0.5 if k == 12345 else 1 / k),
        ("where(abs(k - 12345) < 9, 0.5, 1 / k)", lambda k: 0.5 if abs(k - 12345) < 9 else 1 / k),
        ("where((k - 12345)^2 < 80, 0.5, 1 / k)", lambda k: 0.5 if abs(k - 12345) < 9 else 1 / k),
        ("1e-4 + exp(-((k - 12345) / 9)^2)", lambda k: 1e-4 + math.exp(-(((k - 12345) / 9) ** 2))),
        ("1e-4 + sigmoid(k - 19990) / 9", lambda k: 1e-4 + (1 + math.tanh((k - 19990) / 2)) / 18),
        ("0.5^floor(k / 1500) / 8", lambda k: 0.5 ** (k // 1500) / 8),
        ("min(k / 1000, 1) / sqrt(k)", lambda k: min(k / 1000, 1) / k**0.5),
        ("0.01 * (1 - k / n)", lambda k: 0.01 * (1 - k / 20000)),
        ("0.01 * (1 + cos(pi * k / n))", lambda k: 0.01 * (1 + math.cos(math.pi * k / 20000))),
        ("0.001 * (1 + sin(k / 50))", lambda k: 0.001 * (1 + math.sin(k / 50))),
    ],
)
def test_the_bounds_hold_the_truth_under_any_schedule(step, at):
    with localcontext(prec=40):
        square = Decimal(1)
        for g in (Decimal(at(k)) for k in range(1, 20001)):
            square = (1 - g) ** 2 * square + g**2
    assert_solves(bowl(step, start=1), "E(theta^2)", 20000, float(square), width=1e-7)
