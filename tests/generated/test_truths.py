"""The recursion, the limit theorems and the plain simulation agree with each other and with closed forms."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import brentq
from scipy.stats import norm

from benchmarks.generated import theory
from benchmarks.generated.bends import Bend
from benchmarks.generated.chance import UnsuitableError
from benchmarks.generated.draws import Axis
from benchmarks.generated.dynamics import Algorithm, Problem
from benchmarks.generated.estimands import MeanSquare, MedianSize, Probe, UpperDecile, Variance
from benchmarks.generated.limits import ManySteps
from benchmarks.generated.noises import NORMAL, RADEMACHER, SKEWED, UNIFORM, student
from benchmarks.generated.paths import simulate
from benchmarks.generated.settling import FarTwin
from benchmarks.generated.statements import TOLERANCES, draw_statement
from benchmarks.generated.twin import FAR, twin_moments

SCALAR = Problem(np.array([1.0]), None, np.zeros(1), np.array([3.0]), NORMAL, 1.0)
ROTATION = np.array([[0.6, -0.8], [0.8, 0.6]])
PLANE = Problem(np.array([1.0, 0.4]), ROTATION, np.array([1.0, -1.0]), np.array([3.0, 0.0]), SKEWED, 0.7)
LEAST_SQUARES = replace(PLANE, covariate=UNIFORM)
CONSTANT = [
    Algorithm("sgd", 0.3),
    Algorithm("averaged", 0.3),
    Algorithm("momentum", 0.1, beta=0.6),
    Algorithm("nesterov", 0.1, beta=0.6),
]
DECREASING = [
    Algorithm("sgd", 0.5, 0.6),
    Algorithm("averaged", 1, 0.6, 10),
    Algorithm("momentum", 0.2, 0.55, beta=0.5),
    Algorithm("nesterov", 1.5, 1, 10, beta=0.5),
]
BENDS = [Bend("tanh", 0.3, 1), Bend("algebraic", 2, 1), Bend("logistic", 0.3, 1)]
BOTH_MODES = np.array([True, True])


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.mark.parametrize("noise", [NORMAL, UNIFORM, RADEMACHER, SKEWED, student(9)], ids=lambda law: law.name)
def test_a_noise_is_standardised(noise, rng):
    values = noise.sample(rng, (1_000_000,))
    assert [values.mean(), values.var()] == pytest.approx([0, 1], abs=0.01)
    assert np.mean(values**4) == pytest.approx(noise.kurtosis, rel=0.05)


@pytest.mark.parametrize("bend", BENDS, ids=lambda bend: bend.name)
def test_a_bend_keeps_the_hessian_and_has_its_stated_slopes(bend):
    places = np.linspace(-200, 200, 400_001)
    slopes = np.gradient(bend(places), places)
    assert [bend(np.array(0.0)), slopes[200_000]] == pytest.approx([0, 1], abs=1e-5)
    assert (slopes.min(), slopes.max()) == pytest.approx(bend.slopes, abs=1e-4)


def test_the_recursion_agrees_with_closed_forms():
    (constant,) = twin_moments(SCALAR, Algorithm("sgd", 0.1), [20])
    assert [*constant.mean, *constant.variance] == pytest.approx([3 * 0.9**20, 0.1 / 1.9 * (1 - 0.81**20)])
    (running_mean,) = twin_moments(SCALAR, Algorithm("sgd", 1, 1), [500])
    assert [*running_mean.mean, *running_mean.variance] == pytest.approx([0, 1 / 500])


@pytest.mark.parametrize("problem", [PLANE, LEAST_SQUARES], ids=["additive", "least squares"])
@pytest.mark.parametrize("algorithm", CONSTANT + DECREASING, ids=lambda each: f"{each.method} {each.step}")
class TestWithoutABend:
    def test_the_recursion_agrees_with_a_simulation(self, problem, algorithm, rng):
        samples = simulate(problem, algorithm, [3, 30], 40_000, rng)
        for moments, errors in zip(twin_moments(problem, algorithm, [3, 30]), samples, strict=True):
            assert np.all(abs(errors.mean(0) - moments.mean) < 0.025 * np.sqrt(moments.variance))
            assert errors.var(0) == pytest.approx(moments.variance, rel=0.06)

    def test_the_recursion_reaches_the_theorem(self, problem, algorithm):
        limit = theory.many_steps(problem, algorithm, BOTH_MODES)
        far = twin_moments(problem, algorithm, [FAR])[0].over(FAR**limit.power)
        assert far.mean**2 + far.variance == pytest.approx(limit.variance, rel=0.02)


@pytest.mark.parametrize("algorithm", [CONSTANT[0], *CONSTANT[2:]], ids=lambda each: each.method)
def test_the_stationary_variance_reaches_that_of_small_steps(algorithm):
    variance, _ = theory.stationary(LEAST_SQUARES, replace(algorithm, factor=1e-5))
    assert variance / 1e-5 == pytest.approx(theory.small_steps(LEAST_SQUARES, algorithm).variance, rel=1e-3)


@pytest.mark.parametrize(("bend", "algorithm"), list(zip([*BENDS, BENDS[0]], DECREASING, strict=True)))
def test_a_bent_problem_reaches_the_theorem(bend, algorithm, rng):
    problem = replace(PLANE, curvatures=np.array([1.0, 0.8]), bend=bend)
    limit = theory.many_steps(problem, algorithm, BOTH_MODES)
    (errors,) = simulate(problem, algorithm, [3000], 3000, rng)
    assert np.mean(errors**2, 0) / 3000**limit.power == pytest.approx(limit.variance, rel=0.15)


@pytest.mark.parametrize("bend", BENDS, ids=lambda bend: bend.name)
def test_a_bent_problem_reaches_the_limit_of_small_steps(bend, rng):
    problem = replace(LEAST_SQUARES, curvatures=np.array([1.0, 0.8]), bend=bend)
    algorithm = Algorithm("momentum", 0.004, beta=0.5)
    (errors,) = simulate(problem, algorithm, [1500], 2000, rng)
    assert np.mean(errors**2, 0) / 0.004 == pytest.approx(
        theory.small_steps(problem, algorithm).variance, rel=0.12
    )


@pytest.mark.parametrize("problem", [PLANE, LEAST_SQUARES], ids=["additive", "least squares"])
@pytest.mark.parametrize("bend", BENDS, ids=lambda bend: bend.name)
def test_coupled_paths_meet_within_the_forgetting_time(problem, bend):
    problem = replace(problem, bend=bend)
    algorithm = Algorithm("sgd", 0.9 / problem.stiffness)
    steps = [theory.forgetting_time(problem, algorithm)]
    (far,), (near,) = (
        simulate(replace(problem, start=start), algorithm, steps, 200, np.random.default_rng(0))
        for start in (problem.optimum + 1000, problem.optimum)
    )
    assert np.mean((far - near) ** 2) < 1


def test_a_twin_that_only_passes_its_limit_has_not_settled():
    estimand = MeanSquare(Probe("", np.ones(1)))

    def far_twin(factor):
        limit = ManySteps(SCALAR, Algorithm("averaged", factor, 0.75), Axis(10, 1000, 5))
        return FarTwin.of(limit, limit.asymptote(estimand.modes))

    def rise(factor):
        twin = far_twin(factor)
        return estimand.of_normal(twin.last) - estimand.of_normal(twin.earlier)

    at_its_peak = far_twin(brentq(rise, 1e-3, 0.1, rtol=1e-3))
    assert not at_its_peak.slope_settles(estimand, 0.1)
    assert far_twin(2).slope_settles(estimand, 0.1) and far_twin(2).value_settles(estimand, 0.1)


@pytest.mark.parametrize("bend", [None, *BENDS])
def test_a_small_harmonic_step_has_the_slower_exponent(bend, rng):
    problem, algorithm = replace(SCALAR, start=np.ones(1), bend=bend), Algorithm("sgd", 0.35, 1)
    early, late = simulate(problem, algorithm, [1000, 4000], 1000, rng)
    slope = np.log(np.mean(late**2) / np.mean(early**2)) / np.log(4)
    assert slope == pytest.approx(theory.many_steps(problem, algorithm, np.array([True])).power, abs=0.05)


@pytest.mark.parametrize(
    ("problem", "algorithm"),
    [
        (SCALAR, Algorithm("sgd", 0.5, 1)),
        (SCALAR, Algorithm("sgd", 2.1)),
        (SCALAR, Algorithm("averaged", 1, 0.4)),
        (replace(SCALAR, covariate=NORMAL), Algorithm("sgd", 0.7)),
        (replace(SCALAR, bend=BENDS[1]), Algorithm("sgd", 1.5)),
        (replace(SCALAR, bend=BENDS[0], noise=student(3)), Algorithm("sgd", 1, 1)),
    ],
)
def test_no_theorem_is_used_outside_its_conditions(problem, algorithm):
    with pytest.raises(UnsuitableError):
        theory.many_steps(problem, algorithm, np.array([True]))


@pytest.mark.parametrize("kind", [MeanSquare, Variance, MedianSize, UpperDecile])
def test_an_estimand_has_one_value_by_either_route(kind, rng):
    problem, estimand = replace(PLANE, noise=NORMAL), kind(Probe("", ROTATION[0]))
    value, standard_error = estimand.of_sample(simulate(problem, CONSTANT[0], [5], 50_000, rng)[0])
    assert abs(value - estimand.of_normal(twin_moments(problem, CONSTANT[0], [5])[0])) < 4 * standard_error
    assert standard_error < 0.01 * value


@pytest.mark.parametrize("kind", [kind for kind in TOLERANCES if kind not in ("bound", "order")])
def test_a_false_target_misses_by_two_to_five_tolerances(kind, rng):
    places = np.linspace(-20, 20, 40_001)
    for number in range(20):
        statement = draw_statement(rng, False, [kind])
        if kind == "value":
            excess = 1 - 7 / statement.value(7)
        elif kind == "rate":
            excess = statement.exponent(-1, "n") + 1
        elif kind == "coverage":
            real, stated = statement.chances(0.9)
            excess = stated - real
        else:
            stated = statement.normal(1, 2, is_shifted=number % 2)
            excess = abs(norm.cdf(places, 1, 2) - norm.cdf(places, *stated)).max()
        assert 1.99 <= abs(excess) / statement.tolerance <= 5.01
        assert {"at_most": excess < 0, "at_least": excess > 0, "equals": True}[statement.relation]


@pytest.mark.parametrize("is_true", [True, False])
def test_a_bound_lies_on_the_side_that_its_truth_says(is_true, rng):
    for _ in range(20):
        statement = draw_statement(rng, is_true, ["bound"])
        room = np.log(statement.value(7) / 7) * (1 if statement.relation == "at_most" else -1)
        assert (room > 0) == is_true and abs(room) > np.log(1.099)
