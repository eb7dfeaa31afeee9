import math

import pytest
from inline_claims import NOISY, assert_near, judged, points


@pytest.mark.parametrize(
    "truths",
    [
        {"E(z^4)^(1/2)": math.sqrt(3), "Var(2 * z)": 4, "P(z > 1)": 0.158655},
        {"median(exponential())": math.log(2), "quantile(uniform(), 0.9)": 0.9},
        {"Cov([z, z + w])": [1, 1, 1, 2], "Cov(z, w - z)": -1},
        {"tail_index(pareto(1.5), 0.2)": 1.5, "distance(z, normal(1))": 0.382925},
        {"E((z + 3 - E(z + 3))^2)": 1, "P(z > median(w))": 0.5},
        {"norm(Cov([z, 2 * w]))": 4, "inv(Cov([z, z + w]))": [2, -1, -1, 1]},
    ],
)
def test_estimands_in_closed_form(truths):
    assert_near("let: {z: normal(), w: normal()}", truths, replicates=16384)


def test_an_inner_estimates_error_enters_the_outer_one():
    (point,) = points("let: {z: normal()}", "E(E(z) + 1e-6 * uniform())")
    assert point.low < 0 < point.high


def test_adding_a_check_or_a_track_moves_no_path():
    setup = NOISY + "\ngrid: {n: [3, 10]}"
    track = "\ntrack: {state: {s: 0}, update: {s: 's + normal() + grad(theta, copy=1)'}}"
    alone = points(setup, "E(theta^2)")
    crowded = points(setup.replace("[3,", "[3, 5, 40,") + track, "E(s + normal())", "E(theta^2)")
    assert [crowded[4].estimate, crowded[7].estimate] == pytest.approx([p.estimate for p in alone], rel=1e-12)


def test_the_seed_alone_decides_the_paths():
    first, again, other = (points(NOISY + "\nlet: {n: 3}", "E(theta)", seed=seed) for seed in (1, 1, 2))
    assert first == again != other


def test_a_sequential_run_uses_the_replicates_of_a_fixed_one():
    setup = NOISY + "\nlet: {n: 30}"
    (grown,) = judged(setup, "kind: bound, of: E(theta), at_most: 0").points
    assert grown.estimate == points(setup, "E(theta)", replicates=grown.replicates)[0].estimate


def test_an_infinite_law_is_not_taken_for_a_normal_one():
    found = judged("", "kind: law, of: normal(), equals: normal() / 0, tolerance: 0.1")
    assert found.verdict == "refuted" and found.points[0].estimate == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize("start", ["1", "uniform()"])
@pytest.mark.parametrize("of", ["error", "abs(theta - theta_star)"])
def test_a_path_that_stalls_by_rounding_refutes_no_linear_rate(start, of):
    setup = f"""
    problem: {{use: quadratic, hessian: 1, noise: 0, optimum: 0.3}}
    algorithm: {{use: sgd, step: 0.1, start: {start}}}
    track: {{update: {{error: abs(theta - theta_star)}}}}
    grid: {{n: [100, 1000]}}
    """
    found = judged(setup, f"kind: bound, of: median({of}), at_most: 0.9^n", cap=1024)
    assert [point.verdict for point in found.points] == ["supported", "inconclusive"]


INTERPOLATING = """
problem: {optimum: [0.7], draw: {a: 'uniform(0.5, 1.5)'}, gradient: a * theta - a * theta_star}
algorithm: {use: sgd, step: 0.2}
"""
# The error is 0.7 times a product of factors that are uniform on (0.7, 0.9).
MEAN_LOG = "(0.9 * log(0.9) - 0.7 * log(0.7)) / 0.2 - 1"


@pytest.mark.parametrize(
    "check",
    [
        "kind: bound, of: P(abs(theta - theta_star) > 0.9^n), at_most: 0.01",
        "kind: bound, of: P(abs(theta - theta_star) > 0.69^n / 2), at_least: 0.99",
        f"kind: value, of: E(log(abs(theta - theta_star) / 0.7)) / n, equals: {MEAN_LOG}, tolerance: 0.01",
    ],
    ids=["upper tail", "lower tail", "logarithm"],
)
def test_rounding_refutes_no_true_event_or_logarithm(check):
    early, late = (judged(f"{INTERPOLATING}let: {{n: {n}}}", check) for n in (50, 1000))
    assert (early.verdict, late.verdict) == ("supported", "inconclusive")
    assert "within rounding" in late.reason
