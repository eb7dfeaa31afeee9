"""Limits that round numbers of steps, underflow or linearising would hide."""

import pytest
from inline_claims import checks, judged, run

STEPS = "grid: {n: 'geomspace(10, 1000, 5)'}"
LOPSIDED = "exp(theta) - 1 + z"


def sgd(gradient, step, start=0, z="normal()"):
    return f"""
problem: {{optimum: 0, draw: {{z: "{z}"}}, gradient: "{gradient}"}}
algorithm: {{use: sgd, step: {step}, start: {start}}}
"""


def rate(of, target, axis="n -> inf", tolerance=0.2):
    return f"kind: rate, of: '{of}', {target}, tolerance: {tolerance}, as: {axis}"


def value(of, target, tolerance=0.1):
    return f"kind: value, of: '{of}', equals: {target}, tolerance: {tolerance}, as: n -> inf"


def on_its_grid(setup, one_check, cap=4096):
    (found,) = run(setup, f"replicates: {cap}", checks(one_check)).checks
    return found


@pytest.mark.parametrize("target", ["at_most: -1", "equals: 0"])
def test_the_bias_of_an_average_keeps_its_rate_open(target):
    # The mean iterate rests near -gamma / 4, so the error stops falling at about n = 6,000.
    found = on_its_grid(sgd(LOPSIDED, 0.05) + STEPS, rate("E(theta_bar^2)", target))
    assert found.verdict == "inconclusive" and "leaves a bias" in found.reason


@pytest.mark.parametrize(("gradient", "step"), [("tanh(theta) + z", 0.3), (LOPSIDED, "0.3 * k^-0.6")])
def test_an_average_without_a_lasting_bias_keeps_its_twin(gradient, step):
    found = on_its_grid(sgd(gradient, step) + STEPS, rate("E(theta_bar^2)", "at_most: -1", tolerance=0.3))
    assert (found.verdict, found.limits[0].basis) == ("supported", "twin")


def test_a_small_bias_from_clipping_refutes_a_rate():
    # Clipping takes exp(-3.5) = 0.03 off the mean gradient.
    setup = sgd("clip(theta + z - 1, -2.5, 2.5)", "k^-0.6", z="exponential()") + STEPS
    assert judged(setup, rate("E(theta^2)", "at_most: -0.6"), cap=8192).verdict == "refuted"


def test_a_start_that_stays_forgotten_along_gamma_is_no_obstacle():
    setup = sgd(LOPSIDED, "gamma") + "let: {n: 30 / gamma}\ngrid: {gamma: [0.3, 0.1, 0.03, 0.003]}"
    check = rate("abs(E(theta_bar))", "at_most: 1", "gamma -> 0", tolerance=0.7)
    assert judged(setup, check, cap=8192).verdict == "supported"


@pytest.mark.parametrize("method", ["auto", "simulate"])
@pytest.mark.parametrize(
    ("target", "tolerance", "verdict"), [(1, 0.1, "refuted"), (0, 0.1, "refuted"), (0, 1.1, "supported")]
)
def test_a_cycle_is_judged_on_odd_steps_too(method, target, tolerance, verdict):
    setup = sgd("theta", 2, start=1) + "grid: {n: [10, 100, 1000]}"
    found = judged(setup, value("theta", target, tolerance), method=method)
    assert found.verdict == verdict and "It cycles" in found.reason


def test_a_sign_outlasts_underflow_in_the_twin():
    setup = sgd("tanh(theta)", 0.1, start="normal()") + STEPS
    assert judged(setup, value("P(theta > 0)", 0.5)).verdict == "supported"


def test_an_axis_is_not_extended_into_underflow():
    # Each step flips the sign with probability 0.0016, and every path is exactly 0 by n = 10,000.
    found = judged(sgd("z^2 * theta", 0.1, start=1) + STEPS, value("P(theta > 0)", 0.5), cap=1024)
    assert found.verdict == "inconclusive"


def test_a_step_that_alternates_is_no_error():
    # The variance alternates between 0.82 and 0.90.
    setup = sgd("theta + z", "0.5 + 0.45 * (-1)^k", start=1) + "grid: {n: [10, 100, 1000]}"
    assert judged(setup, value("E(theta^2)", 0.86, 0.4), effort="quick").verdict == "supported"


def test_a_verdict_near_one_well_says_what_it_assumes():
    setup = sgd("theta + tanh(theta) + z", 0.05) + STEPS
    found = judged(setup, value("P(abs(theta) < 1)", 1))
    assert found.verdict == "supported" and "assumes that the paths stay near" in found.reason


def test_growth_is_not_called_convergence():
    setup = "problem: {use: quadratic, hessian: ones(m)}\nalgorithm: {use: sgd, step: 0.5}\nlet: {n: 5}\n"
    check = "kind: bound, of: E(norm(theta)^2), at_most: 100, as: m -> inf"
    found = judged(setup + "grid: {m: [1, 4, 16, 100]}", check, cap=1024)
    assert found.verdict == "inconclusive" and "no sign of slowing" in found.reason
