"""A diverged run is evidence against a claim, and never for one."""

import math

import pytest
from inline_claims import judged

# The iterate doubles in each step, and overflows towards minus infinity.
EXPLODING = """
problem: {use: quadratic, hessian: -1, noise: @}
algorithm: {use: sgd, step: 1, start: -1}
let: {n: 1100}
track:
  state: {stayed: 1, left: 0, gain: 0, errors: 0, total: 0}
  update:
    stayed: stayed and norm(theta) < 10
    left: left or norm(theta) > 10
    gain: gain - sum(theta^2)
    errors: errors + sum(theta^2)
    total: total + 1 / k^2
"""
NOISES = pytest.mark.parametrize("noise", ["0", "0.01 * normal()"])


def exploded(noise, check):
    return judged(EXPLODING.replace("@", noise), check, cap=1024)


@NOISES
@pytest.mark.parametrize(
    "check",
    [
        "kind: bound, of: E(theta^2), at_most: 1e300",
        "kind: bound, of: E(theta), at_most: 1",
        "kind: bound, of: median(norm(theta - theta_prev)), at_most: 1",
        "kind: bound, of: P(norm(theta) > 5), at_most: 0.5",
        "kind: bound, of: P(left), at_most: 0.5",
        "kind: bound, of: P(errors > 5), at_most: 0.5",
        "kind: coverage, of: norm(theta) <= total, at_least: 0.9, tolerance: 0.01",
        "kind: value, of: E(theta), equals: 0, tolerance: 1",
    ],
)
def test_it_is_a_large_error_a_tail_event_and_a_miss(noise, check):
    found = exploded(noise, check)
    assert found.verdict == "refuted" and "diverged" in found.reason
    assert found.points[0].diverged == max(found.points[0].replicates, 1)


@NOISES
@pytest.mark.parametrize(
    "check",
    [
        "kind: bound, of: E(theta), at_least: 0",
        "kind: bound, of: P(theta < 0), at_most: 0.5",
        "kind: bound, of: P(stayed), at_least: 0.9",
        "kind: bound, of: E(gain), at_least: 0",
        "kind: bound, of: P(norm(theta) > norm(theta_prev)), at_most: 0.5",
        "kind: law, of: theta, at_least: normal(), tolerance: 0.1",
        "kind: value, of: E(theta^2), equals: E(theta_prev^2), tolerance: 5%",
    ],
)
def test_it_supports_no_false_claim(noise, check):
    assert exploded(noise, check).verdict != "supported"


@NOISES
@pytest.mark.parametrize(
    "check",
    [
        "kind: bound, of: E(theta^2), at_most: 5 * E(theta_prev^2)",
        "kind: bound, of: 1, at_most: norm(E(theta))",
        "kind: bound, of: E(total), at_most: 2",
    ],
)
def test_it_refutes_no_true_claim_by_overflow_alone(noise, check):
    assert exploded(noise, check).verdict != "refuted"


def test_a_few_diverged_runs_spoil_a_mean_but_not_a_median():
    setup = """
    problem: {use: quadratic, hessian: 1}
    algorithm: {use: sgd, step: 0.5, start: 'where(uniform() < 0.02, inf, 0)'}
    let: {n: 5}
    """
    (mean,) = judged(setup, "kind: bound, of: E(theta^2), at_most: 1").points
    assert (mean.verdict, mean.estimate) == ("refuted", math.inf) and 0 < mean.diverged < 60
    assert judged(setup, "kind: bound, of: median(theta^2), at_most: 1").verdict == "supported"
