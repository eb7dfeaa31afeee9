"""Limits that the solver follows beyond the grid. Each truth is derived in its comment."""

import math

import pytest
from inline_claims import checks, judged, run

STEPS = "grid: {n: 'geomspace(10, 10000, 7)'}"
MSE = "E(norm(theta - theta_star)^2)"


def sgd(step, hessian=1, start=0, noise="normal()"):
    return f"""
problem: {{use: quadratic, hessian: {hessian}, noise: "{noise}"}}
algorithm: {{use: sgd, step: {step}, start: {start}}}
"""


def rate(exponent, of=MSE, relation="equals"):
    return f"kind: rate, of: '{of}', {relation}: {exponent}, tolerance: 0.05, as: n -> inf"


@pytest.mark.parametrize(
    ("of", "limit"),
    [("1 + n^-0.2", 1), ("1 + 1 / log(n)", 1), ("1 + 1 / (1 + n / 1e5)", 1), ("(1 + 1 / n)^n", math.e)],
)
def test_a_formula_is_followed_to_its_limit(of, limit):
    check = f"kind: value, of: {of}, equals: @, tolerance: 0.05, as: n -> inf"
    found = judged(STEPS, check.replace("@", str(limit)))
    assert found.verdict == "supported" and found.limits[0].low - 1e-6 <= limit <= found.limits[0].high + 1e-6
    assert judged(STEPS, check.replace("@", str(limit + 0.1))).verdict == "refuted"


@pytest.mark.parametrize("of", ["log(n) / log(10000)", "log(log(n)) / log(log(10000))", "1 + sin(n)"])
def test_what_only_passes_through_the_band_is_not_supported(of):
    found = judged(STEPS, f"kind: value, of: {of}, equals: 1, tolerance: 0.05, as: n -> inf")
    assert found.verdict != "supported"


@pytest.mark.parametrize(
    ("setup", "of", "exponent"),
    [
        # Steps c k^-r give the variance c n^-r / (2h), and the average 1 / (h^2 n).
        (sgd("0.5 * k^-0.6", "[1, 0.001]", 1), MSE, -0.6),
        (sgd("0.01 * k^-0.75"), "E(theta_bar^2)", -1),
        (sgd("k^-0.9", 0.1, 1), "E(theta_bar^2)", -1),
        # Steps c / k with c h < 1/2 forget the start as n^(-2ch).
        (sgd("0.2 / k", start=1), MSE, -0.4),
        (sgd("k^-0.6"), "median(abs(theta))", -0.3),
    ],
)
@pytest.mark.parametrize("method", ["auto", "simulate"])
def test_a_rate_that_sets_in_beyond_the_grid(setup, of, exponent, method):
    true, false = (
        judged(setup + STEPS, rate(each, of), method=method) for each in (exponent, exponent + 0.2)
    )
    assert (true.verdict, false.verdict) == ("supported", "refuted") or method == "simulate"
    assert true.verdict != "refuted" and false.verdict != "supported"
    assert true.limits[0].low - 1e-6 <= exponent <= true.limits[0].high + 1e-6
    assert (true.limits[0].basis, true.fits[0].method) == (
        ("exact", "exact") if method == "auto" else ("twin", "simulation")
    )


@pytest.mark.parametrize(
    ("setup", "check"),
    [
        (sgd(2.05), rate(-1, relation="at_most")),
        # The variance settles at 0.05 / 1.95.
        (sgd(0.05, start=1), f"kind: value, of: '{MSE}', equals: 0, tolerance: 0.001, as: n -> inf"),
        # n E theta^2 = log(n) / 4 + c.
        (sgd("0.5 / k"), "kind: bound, of: n * E(theta^2), at_most: 4, as: n -> inf"),
        (sgd("k^-0.25"), "kind: bound, of: P(abs(theta) > 0.1), at_least: 0.5, as: n -> inf"),
        (sgd("k^-0.6"), "kind: law, of: sqrt(n) * theta, equals: normal(), tolerance: 0.03, as: n -> inf"),
        # Both sides tend to 0, and the left one more slowly.
        (sgd("k^-0.6"), "kind: bound, of: E(theta^2), at_most: E(theta_bar^2), as: n -> inf"),
    ],
    ids=["divergence", "floor", "log growth", "slow convergence", "wrong scale", "moving target"],
)
@pytest.mark.parametrize("method", ["auto", "simulate"])
def test_what_grows_or_settles_outside_the_band_is_refuted(setup, check, method):
    assert judged(setup + "grid: {n: 'geomspace(10, 1000, 5)'}", check, method=method).verdict == "refuted"


def test_a_missing_logarithm_gets_a_warning():
    def warnings(target):
        check = f"kind: order, of: E(theta^2), at_most: {target}, tolerance: 0.05, as: n -> inf"
        result = run(sgd("0.5 / k"), STEPS, checks(check), method="auto")
        assert result.verdict == "supported"
        return " ".join(result.warnings)

    assert "logarithmic factor" in warnings("1 / n") and not warnings("log(n) / n")


SMALL_STEPS = "kind: value, of: Var(theta) / gamma, equals: 0.5, tolerance: 5%, as: gamma -> 0"


@pytest.mark.parametrize("method", ["auto", "simulate"])
def test_the_advice_for_a_run_that_is_too_short_settles_it(method):
    setup = sgd("gamma") + "grid: {gamma: [0.1, 0.01, 0.001]}\n"
    found = judged(setup + "let: {n: 200}", SMALL_STEPS, cap=65536, method=method)
    assert found.verdict == "inconclusive" and "too short" in found.reason and "Extend" not in found.reason
    advised = found.reason.split("`")[-4]
    assert judged(f"{setup}let: {{{advised}}}", SMALL_STEPS, cap=65536, method=method).verdict == "supported"


def test_a_slope_on_a_range_keeps_its_meaning_and_points_to_the_limit():
    grid, check = (
        "grid: {M: [1, 4, 16, 64, 256]}",
        "kind: order, of: 1 / (M + 20), at_most: 1 / M, tolerance: 0.1",
    )
    found = judged(grid, f"{check}, as: M")
    assert (
        found.verdict == "refuted"
        and "slope on this range" in found.reason
        and "`as: M -> inf`" in found.reason
    )
    assert judged(grid, f"{check}, as: M -> inf").verdict == "supported"


def test_requires_ends_the_axis():
    check = "kind: value, of: 'where(n > 1e6, 5, 1)', equals: 1, tolerance: 0.1, as: n -> inf"
    assert judged(STEPS, check).verdict == "refuted"
    assert judged(f"{STEPS}\nrequires: [n < 1e5]", check).verdict == "supported"


@pytest.mark.parametrize(("step", "start"), [("1 / k", 1), ("k^-0.8", 1), ("k^-0.8", 0)])
def test_a_mean_square_without_a_variance_does_not_tend_to_zero(step, start):
    check = "kind: value, of: E(theta^2), equals: 0, tolerance: 0.1, as: n -> inf"
    found = judged(sgd(step, start=start, noise="stable(1.5)") + STEPS, check, method="auto")
    assert found.verdict == "refuted" and "is infinite" in found.reason


def test_momentum_on_a_rotated_problem_is_followed_to_the_end():
    # Some of its cross moments are 0 but for rounding, which must not keep the blocks of steps short.
    setup = """
let: {v: [1, 2, 3, 4], Q: "eye(4) - outer(v, v) / 15"}
problem: {use: quadratic, hessian: "Q @ diag([0.26, 0.0867, 0.191, 0.163]) @ Q"}
algorithm: {use: momentum, step: 0.38 * k^-0.8, beta: 0.8, start: [3, -8, 18, 1]}
"""
    (limit,) = judged(setup + STEPS, rate(-0.8, "E(theta[2]^2)"), method="auto").limits
    assert (limit.basis, limit.reached) == ("exact", 1e40) and limit.low == pytest.approx(-0.8, abs=1e-4)
