"""Sides that agree up to rounding are equal at an atom, and could go either way where a path stalls."""

import numpy as np
import pytest
from inline_claims import judged, points
from scipy import stats

HEADS = np.arange(11)
CHANCES, SUMS = stats.binom.pmf(HEADS, 10, 0.5), 2 * HEADS - 10


def mean_of_signs(optimum=0, n=10):
    return f"""
    problem: {{use: quadratic, hessian: 1, noise: rademacher(), optimum: {optimum}}}
    algorithm: {{use: sgd, step: 1 / k}}
    let: {{n: {n}, x: 'theta[0] - {optimum}'}}
    """


def assert_pinned(setup, formula, truth, width=0.05):
    (point,) = points(setup, formula, replicates=16384)
    assert point.low <= truth <= point.high and point.high - point.low < width


@pytest.mark.parametrize("optimum", [0, 0.7, 1000])
@pytest.mark.parametrize(
    ("formula", "exact"),
    [
        ("abs(x) >= 0.2", abs(SUMS) >= 2),
        ("abs(x) > 0.2", abs(SUMS) > 2),
        ("x == 0.2", SUMS == 2),
        ("x != 0", SUMS != 0),
        ("x >= 0", SUMS >= 0),
        ("x < 0", SUMS < 0),
        ("x^2 <= 0.04", SUMS**2 <= 4),
        ("sqrt(abs(x)) > 0", SUMS != 0),
        ("exp(x) > 1", SUMS > 0),
        ("abs(sign(x))", SUMS != 0),
        ("floor(10 * x) == 2", SUMS == 2),
        ("ceil(10 * x) <= 0", SUMS <= 0),
        ("mod(x, 0.4) < 0.1", SUMS % 4 == 0),
        ("0.1 * floor(10 * x) > 0.6", SUMS > 6),
        ("x > 0 and log(x) > -1.7", SUMS > 0),
        ("x >= 1", SUMS == 10),
    ],
)
def test_an_atom_on_the_jump_is_a_tie(optimum, formula, exact):
    assert_pinned(mean_of_signs(optimum), f"E({formula})", CHANCES @ exact)


@pytest.mark.parametrize("threshold", ["0", "-1e-12", "1e-12", "-1e-14"])
def test_a_threshold_beside_an_atom_is_never_misread(threshold):
    truth = stats.binom.sf(500 - (float(threshold) < 0), 1000, 0.5)
    (point,) = points(mean_of_signs(n=1000), f"P(x > {threshold})", replicates=65536)
    assert point.low <= truth <= point.high


def test_a_lattice_without_a_path_has_ties_too():
    assert_pinned("", "P(sum(0.1 * rademacher(size=10)) > 0)", CHANCES @ (SUMS > 0))
    assert_pinned("", "P(0.1 * index(5) > 0.3)", 0.2)


@pytest.mark.parametrize(
    ("formula", "truth"),
    [
        ("x^30 > 0", CHANCES @ (SUMS != 0)),
        ("exp(-100 * abs(x)) > 0", 1),
        ("1e-30 * x > 0", CHANCES @ (SUMS > 0)),
    ],
)
def test_a_small_value_is_no_tie(formula, truth):
    assert_pinned(mean_of_signs(), f"P({formula})", truth)


def test_a_projected_path_lies_in_its_ball():
    setup = """
    problem: {use: quadratic, hessian: [1, 1], optimum: [3, 3]}
    algorithm: {use: sgd, step: 0.1, project(x): 'x / max(1, norm(x))'}
    let: {n: 200}
    """
    assert_pinned(setup, "P(norm(theta) <= 1)", 1)


# Each path climbs towards 0.7 or falls towards -0.7, and never gets there.
TWO_WELLS = """
problem: {optimum: [0.7], draw: {a: 'uniform(0.5, 1.5)'}, gradient: a * (theta - 0.7 * sign(theta))}
algorithm: {use: sgd, step: @, start: 0.1 * rademacher()}
track: {state: {hit: 0}, update: {hit: 'hit or theta[0] >= 0.7'}}
let: {n: 1000}
"""


@pytest.mark.parametrize("step", ["0.1", "0.6"])
@pytest.mark.parametrize("event", ["theta >= 0.7", "theta - 0.7 >= 0", "abs(theta) == 0.7", "hit"])
def test_a_path_that_stalls_on_the_threshold_is_no_atom(step, event):
    found = judged(TWO_WELLS.replace("@", step), f"kind: bound, of: P({event}), at_most: 0.1", cap=1024)
    assert found.verdict == "inconclusive" and "within rounding" in found.reason


def test_paths_that_creep_towards_zero_keep_their_sign():
    setup = """
    problem: {optimum: [0], draw: {a: 'uniform(0.5, 1.5)'}, gradient: 'a * (theta - (theta > 0.5))'}
    algorithm: {use: sgd, step: 0.2, start: uniform()}
    let: {n: 500}
    """
    assert_pinned(setup, "P(theta > 0)", 1)


@pytest.mark.parametrize(
    ("event", "exact"),
    [
        ("theta[0] >= 0", lambda sums, k: sums >= 0),
        ("abs(theta[0]) > 0.2", lambda sums, k: 5 * abs(sums) > k),
    ],
)
def test_a_tracked_comparison_has_ties(event, exact):
    track = f"track: {{state: {{visits: 0}}, update: {{visits: 'visits + ({event})'}}}}"
    heads = [np.arange(k + 1) for k in range(1, 21)]
    truth = sum(stats.binom.pmf(h, h[-1], 0.5) @ exact(2 * h - h[-1], h[-1]) for h in heads)
    assert_pinned(mean_of_signs(n=20) + track, "E(visits / n)", truth / 20, width=0.03)


def test_a_coupled_chain_keeps_in_step_with_the_algorithm():
    setup = """
    problem: {optimum: [0], draw: {z: rademacher()}, gradient: sign(theta) + 2 * z}
    algorithm: {use: sgd, step: 0.1}
    track: {state: {twin: zeros(1)}, update: {twin: twin - 0.1 * grad(twin)}}
    let: {n: 50}
    """
    assert_pinned(setup, "P(abs(theta - twin) > 0.01)", 0)


@pytest.mark.parametrize("optimum", [0, 0.7, 1e6])
@pytest.mark.parametrize("target", ["mean(rademacher(size=10))", "sum(0.1 * rademacher(size=10))"])
def test_equal_lattice_laws_are_at_no_distance(optimum, target):
    assert_pinned(mean_of_signs(optimum), f"distance(x, {target})", 0)


def test_unequal_lattice_laws_keep_their_distance():
    assert_pinned(mean_of_signs(), "distance(x, mean(rademacher(size=10)) + 1e-6)", CHANCES.max())
    assert_pinned("", "distance(uniform()^60, uniform()^120)", 0.25)
