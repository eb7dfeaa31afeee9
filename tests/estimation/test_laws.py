"""Limit laws with atoms, and laws of vectors."""

import numpy as np
import pytest
from inline_claims import checks, judged, points, run
from scipy import stats

LIMIT = "let: {z: normal()}\ngrid: {n: [100, 10000, 1000000]}"


def in_the_limit(of, target, relation="equals"):
    check = f"kind: law, of: '{of}', as: n -> inf, {relation}: '{target}', tolerance: 0.08"
    return judged(LIMIT, check, cap=16384)


@pytest.mark.parametrize(
    ("of", "target"),
    [
        ("rademacher() + z / n", "rademacher()"),
        ("1e-6 * (bernoulli(0.1) + z / n)", "1e-6 * bernoulli(0.1)"),
        ("max(z, 0) + 1 / n", "max(normal(), 0)"),
        ("z / n", "0"),
        ("3 + z / n", "normal(3, 0)"),
        ("rademacher(size=2) + z / n", "rademacher(size=2)"),
        ("[z, z / n]", "[normal(), 0]"),
        ("[z, z + normal() / n]", "multivariate_normal(0, ones(2, 2))"),
    ],
)
def test_a_limit_with_atoms_is_reached_weakly(of, target):
    assert in_the_limit(of, target).verdict == "supported"


@pytest.mark.parametrize(
    ("of", "target", "truth"),
    [
        ("1.5 * rademacher() + z / n", "rademacher()", 0.5 / 2),
        ("1e-6 * (2 * bernoulli(0.7) - 1 + z / n)", "1e-6 * rademacher()", 0.7 - 0.5),
        ("0.0015 + z / n^2", "0.001", 0.0005 / 0.001),
    ],
)
def test_a_wrong_limit_with_atoms_keeps_levys_distance(of, target, truth):
    found = in_the_limit(of, target)
    assert found.verdict != "supported"
    assert 0.1 < found.points[-1].low <= truth <= found.points[-1].high


def test_a_wrong_singular_limit_is_refuted():
    found = in_the_limit("[z, z + normal()] / [1, sqrt(2)]", "multivariate_normal(0, ones(2, 2))")
    assert found.verdict == "refuted"


@pytest.mark.parametrize(
    ("of", "target"),
    [
        ("[z, bernoulli(0.1) + normal() / n]", "[normal(), bernoulli(0.1)]"),
        ("3 + w / norm(w) * (1 + z / n)", "3 + w / norm(w)"),
    ],
)
def test_a_direction_beside_one_with_atoms_refutes_no_limit(of, target):
    setup = "let: {z: normal(), w: normal(size=2)}\ngrid: {n: [3, 30, 300]}\nreplicates: 8192"
    check = checks(f"kind: law, of: '{of}', as: n -> inf, equals: '{target}', tolerance: 0.05")
    assert all(run(setup, check, seed=seed).checks[0].points[-1].low == 0 for seed in range(12))


def test_a_limit_that_is_not_normal_hides_no_correlation():
    of = "[z, (0.9 * z + sqrt(0.19) * normal()) / 1000]"
    assert in_the_limit(of, "student_t(50, size=2) / [1, 1000]").points[-1].low > 0.1


def test_an_order_in_the_limit_is_weak_too():
    assert in_the_limit("rademacher() + 1 / n", "rademacher()", "at_most").verdict == "supported"
    assert in_the_limit("rademacher() + 1", "rademacher()", "at_most").verdict == "refuted"


def test_only_a_limit_with_atoms_is_measured_by_levys_distance():
    fixed = judged("", "kind: law, of: rademacher() + 1e-6 * normal(), equals: rademacher(), tolerance: 0.1")
    weak, continuous = (in_the_limit(law, law) for law in ("rademacher()", "abs(normal())"))
    assert fixed.verdict == "refuted"
    assert [each.points[-1].curves.levy_unit for each in (fixed, weak, continuous)] == [None, 2, None]


def distance(setup, x, y, replicates=16384):
    (point,) = points(setup, f"distance({x}, {y})", replicates=replicates)
    return point


def between_scales(ratio):
    x = np.linspace(0, 5, 5001)
    return np.abs(stats.norm.cdf(x) - stats.norm.cdf(x / ratio)).max()


@pytest.mark.parametrize("scale", [1, 30, 1e12])
def test_unequal_scales_hide_no_correlation(scale):
    x = f"multivariate_normal(0, [[1, 0.9], [0.9, 1]]) / [1, {scale}]"
    point = distance("", x, f"normal(size=2) / [1, {scale}]")
    assert point.low <= between_scales(0.1**0.5) <= point.high


def test_nor_one_between_heavy_tails():
    point = distance("let: {c: student_t(1)}", "[c, c / 1000]", "student_t(1, size=2) / [1, 1000]")
    assert point.low > 0.3


def test_a_fitted_direction_finds_a_narrow_axis_of_the_sample():
    setup = "let: {z: normal(size=20), v: sin(arange(20)^2), u: v / norm(v)}"
    point = distance(setup, "z - 0.7 * u * (u @ z)", "normal(size=20)")
    assert point.low <= between_scales(0.3) <= point.high


@pytest.mark.parametrize("size", [20, 200])
def test_a_fitted_direction_finds_a_shift(size):
    setup = f"let: {{v: sin(arange({size})^2)}}"
    point = distance(setup, f"normal(size={size}) + v / norm(v)", f"normal(size={size})", 8192)
    assert 0.25 < point.low <= 2 * stats.norm.cdf(0.5) - 1


SINGULAR = "let: {B: [[1, 0], [0.3, 2], [0.001, 0.002]]}"


def test_a_sample_that_leaves_the_targets_subspace_is_seen():
    point = distance(SINGULAR, "B @ normal(size=2) + [0, 0, 1e-4 * normal()]", "B @ normal(size=2)")
    assert point.low > 0.3


@pytest.mark.parametrize(
    ("x", "y"),
    [
        ("B @ normal(size=2)", "multivariate_normal(0, B @ B.T)"),
        ("multivariate_normal(0, B @ B.T)", "B @ normal(size=2)"),
        ("B @ stable(0.7, size=2) + 5", "B @ stable(0.7, size=2) + 5"),
        ("B @ rademacher(size=2) / 10", "0.1 * B @ rademacher(size=2)"),
        ("normal() * ones(3)", "multivariate_normal(0, ones(3, 3))"),
        ("[normal(), 1, 0]", "[normal(), 1, 0]"),
        ("bernoulli(0.01, size=3)", "bernoulli(0.01, size=3)"),
        ("normal(size=100)", "normal(size=100)"),
    ],
)
def test_equal_laws_are_at_no_distance_in_any_direction(x, y):
    assert distance(SINGULAR, x, y, 4096).low == 0


def test_a_target_on_the_same_paths_is_whitened_too():
    setup = """
    problem: {use: quadratic, hessian: [1, 1, 1]}
    algorithm: {use: sgd, step: 0.5}
    let: {n: 5, a: 'theta[0]', b: 'theta[1]', c: 'theta[2]'}
    """
    assert distance(setup, "[a, b / 100]", "[c, a / 100]").low == 0
    point = distance(setup, "[a, (0.8 * a + 0.6 * b) / 100]", "[b, c / 100]")
    assert point.low <= between_scales(0.2**0.5) <= point.high
