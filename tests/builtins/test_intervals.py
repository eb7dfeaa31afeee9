"""Each interval against its definition, on a path whose samples are known."""

import numpy as np
import pytest
from inline_claims import checks, points, run
from scipy.special import expit
from scipy.stats import norm

from sgdcheck.builtins.intervals.random_scaling import critical_value

N, OPTIMUM, START = 400, np.array([1000.0, -1.0]), np.array([1000.5, 0.0])
# The "samples" are a fixed table, so that NumPy can follow the same path.
RNG = np.random.default_rng(3)
A, B = RNG.normal(size=(N, 2)).round(3), RNG.standard_t(2, size=N).round(3)
SETUP = f"""
let:
  n: {N}
  table: {A.tolist()}
  shifts: {B.tolist()}
problem:
  optimum: {OPTIMUM.tolist()}
  draw:
    row: index({N}, reshuffle=true)
    a: table[row]
  loss: softplus(a @ (theta - theta_star) + shifts[row]) + norm(theta - theta_star)^2 / 4
algorithm: {{use: sgd, step: 0.5 * k^-0.6, start: {START.tolist()}}}
track:
  state: {{rows: zeros({N})}}
  update:
    rows: where(linspace(1, {N}, {N}) == k, row, rows)
"""


def descend(rows):
    theta, path = START, []
    for k, row in enumerate(rows, 1):
        a, chance = A[row], expit(A[row] @ (theta - OPTIMUM) + B[row])
        gradient = chance * a + (theta - OPTIMUM) / 2
        hessian = chance * (1 - chance) * np.outer(a, a) + np.eye(2) / 2
        theta = theta - 0.5 * k**-0.6 * gradient
        path.append((theta, gradient, hessian))
    return map(np.array, zip(*path, strict=True))


def by_subsampling(rows, r, quantile):
    thetas, gradients, _ = descend(rows)
    m = int(N**r + 1e-9)
    statistics = []
    for block in range(N // m):
        own, own_gradients, _ = descend(rows[block * m : (block + 1) * m])
        error = np.abs(own.mean(axis=0) - thetas.mean(axis=0)).max()
        statistics.append(np.sqrt(m) * error / np.sqrt((own_gradients**2).sum() / m))
    return quantile(np.sort(statistics)) * np.sqrt((gradients**2).sum() / N / N) * np.ones(2)


def by_plug_in(rows, level):
    _, gradients, hessians = descend(rows)
    inverse = np.linalg.inv(hessians.mean(axis=0))
    return norm.ppf((1 + level) / 2) * np.sqrt(np.diag(inverse @ gradients.T @ gradients @ inverse) / N / N)


def by_random_scaling(rows, q):
    thetas, *_ = descend(rows)
    s = np.arange(1, N + 1)[:, None]
    means = thetas.cumsum(axis=0) / s
    return q * np.sqrt((s**2 * (means - means[-1]) ** 2).sum(axis=0) / N**3)


@pytest.mark.parametrize(
    ("method", "radius"),
    [
        ("subsampling(0.5)", lambda rows: by_subsampling(rows, 0.5, lambda t: np.quantile(t, 0.95))),
        (
            "subsampling(0.7, level=0.6)",
            lambda rows: by_subsampling(rows, 0.7, lambda t: np.quantile(t, 0.6)),
        ),
        ("subsampling(0.5, true, 0.9)", lambda rows: by_subsampling(rows, 0.5, lambda t: t[18])),
        ("plug_in()", lambda rows: by_plug_in(rows, 0.95)),
        ("plug_in(level=0.8)", lambda rows: by_plug_in(rows, 0.8)),
        ("random_scaling()", lambda rows: by_random_scaling(rows, critical_value(0.95))),
    ],
)
def test_an_interval_follows_its_definition_on_a_stored_path(method, radius):
    # Of two replicates, the lower median is one of them: ordering by a key picks the same one each time.
    key = "1e6 * rows[0] + 1e3 * rows[1]"
    first = f"({key} == median({key}))"
    formulas = (f"2 * E({first} * {each})" for each in ("rows", f"width({method})", "theta_bar"))
    estimates = [point.estimate for point in points(SETUP, *formulas, replicates=2)]
    rows, widths, centre = np.split(estimates, [N, N + 2])
    rows = np.round(rows).astype(int)
    assert sorted(rows) == list(range(N))
    assert centre == pytest.approx(next(descend(rows)).mean(axis=0), rel=1e-12)
    assert widths == pytest.approx(2 * radius(rows), rel=1e-8)


@pytest.mark.parametrize(("level", "published"), [(0.8, 3.875), (0.9, 5.323), (0.95, 6.747), (0.98, 8.613)])
def test_random_scaling_has_the_critical_values_of_abadir_and_paruolo(level, published):
    assert critical_value(level) == pytest.approx(published, abs=1e-3)


QUADRATIC = (
    "problem: {{use: quadratic, hessian: 1, noise: {}}}\nalgorithm: {{use: sgd, step: k^-0.7, start: {}}}"
)


@pytest.mark.parametrize(
    ("interval", "noise", "reason"),
    [
        ("plug_in()", "stable(2.5)", "characteristic function only for alpha in (0, 2]"),
        ("subsampling(1)", "normal()", "the blocks must grow, and so must their number"),
        ("subsampling(0.95)", "normal()", "needs at least two"),
        ("subsampling(0.7, conservative=true)", "normal()", "covers only 4/5"),
        ("plug_in(level=95)", "normal()", "For 95%, write 0.95"),
        ("random_scaling(level=0)", "normal()", "the probability that the interval covers"),
        ("theta", "normal()", "takes an interval"),
    ],
)
def test_an_impossible_setting_gets_its_reason(interval, noise, reason):
    check = f"kind: coverage, of: 'covers({interval})', equals: 0.95, tolerance: 0.02"
    result = run("let: {n: 100}", QUADRATIC.format(noise, 0), checks(check))
    assert result.verdict == "error"
    assert reason in result.summary


@pytest.mark.parametrize("alpha", [1.5, 1.95])
@pytest.mark.parametrize(("start", "n"), [(0, 100), (1e6, 2)])
def test_a_mean_squared_error_under_stable_noise_is_never_supported(alpha, start, n):
    setup = f"let: {{n: {n}}}\nmax_replicates: 8192\n" + QUADRATIC.format(f"stable({alpha})", start)
    result = run(setup.replace("k^", "0.01 * k^"), checks("kind: bound, of: E(norm(theta)^2), at_most: 1e20"))
    assert result.verdict == "inconclusive"
    assert "the mean may not exist" in result.summary
    assert "quantile" in result.summary


@pytest.mark.parametrize("interval", ["plug_in()", "random_scaling()", "subsampling(0.5)"])
def test_a_diverged_run_misses(interval):
    setup = "let: {n: 900}\nproblem: {use: quadratic, hessian: 1}\nalgorithm: {use: sgd, step: 5}"
    result = run(setup, checks(f"kind: coverage, of: covers({interval}), at_least: 0.5, tolerance: 0"))
    assert result.verdict == "refuted"
    assert result.checks[0].points[0].estimate == 0


def test_an_interval_of_ones_own_covers_at_its_exact_level():
    ci = "let: {x: normal(), ci: 'interval(x - 1, x + 1)'}"
    result = run(
        ci,
        checks(
            f"kind: coverage, of: 'covers(ci, 0)', equals: {2 * norm.cdf(1) - 1}, tolerance: 0.02",
            "kind: value, of: median(width(ci)), equals: 2, tolerance: 1e-9",
        ),
    )
    assert result.verdict == "supported"
