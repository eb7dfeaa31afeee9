"""Claims about a limit. A theorem gives the truth, or else a simulation of the stationary law."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy.special import ndtr

from benchmarks.generated import theory
from benchmarks.generated.chance import pick, require, rounded
from benchmarks.generated.claim import Claim
from benchmarks.generated.estimands import (
    can_be_sampled,
    draw_estimand,
    draw_probe,
    is_moment,
    is_solvable,
    relative_error,
)
from benchmarks.generated.limits import Limit
from benchmarks.generated.paths import simulate_precisely
from benchmarks.generated.sampled_events import chance_error, sampled_radius
from benchmarks.generated.statements import LEVELS, Check, Statement
from benchmarks.generated.twin import Moments, centred

_THEOREM, _SIMULATION = "The limit theorem", "An independent simulation of the stationary law"


def in_the_limit(rng: Generator, limit: Limit, statement: Statement) -> Claim:
    build = {"rate": _slope, "order": _slope, "coverage": _coverage, "law": _law}.get(statement.kind, _value)
    return build(rng, limit, statement)


def _slope(rng: Generator, limit: Limit, statement: Statement) -> Claim:
    estimand = draw_estimand(rng, limit.problem, limit.algorithm, must_be_positive=True)
    exponent = limit.asymptote(estimand.modes).power * estimand.degree / 2
    (before, earlier), (end, last) = limit.far_twin().items()
    twin_slope = np.log(estimand.of_normal(last) / estimand.of_normal(earlier)) / np.log(end / before)
    check = statement.check(estimand.formula, statement.exponent(exponent, limit.name))
    reason = f"{_THEOREM} gives the exponent {exponent:.4g}."
    return _claim(
        limit, statement, check, reason, is_solvable(estimand, limit.problem), twin_slope - exponent
    )


def _value(rng: Generator, limit: Limit, statement: Statement) -> Claim:
    estimand = draw_estimand(rng, limit.problem, limit.algorithm, must_be_positive=False)
    asymptote = limit.asymptote(estimand.modes)
    twin_limit = estimand.of_normal(_twin_limit(limit, asymptote))
    if asymptote.variance is not None and (asymptote.is_normal or is_moment(estimand)):
        source, value = _THEOREM, twin_limit
    else:
        require(can_be_sampled(estimand, limit.problem))
        errors = _stationary_sample(rng, limit, lambda errors: relative_error(estimand, errors), statement)
        source, value = _SIMULATION, estimand.of_sample(errors)[0]
    power, target = asymptote.power * estimand.degree / 2, statement.value(value)
    if statement.kind == "value" and rng.random() < 0.3:
        check = statement.check(estimand.formula, _times(str(target), limit, power))
    else:
        check = statement.check(_times(estimand.formula, limit, -power), target)
    gap = estimand.of_normal(_scaled_far_twin(limit, asymptote)) / twin_limit - 1
    reason = f"{source} gives {_times(f'{value:.4g}', limit, power)}."
    return _claim(limit, statement, check, reason, is_solvable(estimand, limit.problem), gap)


def _coverage(rng: Generator, limit: Limit, statement: Statement) -> Claim:
    probe = draw_probe(rng, limit.problem, limit.algorithm)
    asymptote = limit.asymptote(probe.modes)
    twin_limit = _twin_limit(limit, asymptote)
    real, stated = statement.chances(pick(rng, LEVELS))
    if asymptote.is_normal:
        source, radius = _THEOREM, rounded(probe.radius_holding(twin_limit, real), 5)
    else:
        errors = _stationary_sample(rng, limit, lambda errors: chance_error(probe, errors, real), statement)
        source, radius = _SIMULATION, sampled_radius(probe, errors, real)
    check = statement.check(
        f"abs({probe.formula}) <= {_times(str(radius), limit, asymptote.power / 2)}", stated
    )
    gap = probe.chance_within(_scaled_far_twin(limit, asymptote), radius) - probe.chance_within(
        twin_limit, radius
    )
    reason = f"{source} gives the probability {real:.4g}."
    return _claim(limit, statement, check, reason, limit.problem.has_normal_paths, gap)


def _law(rng: Generator, limit: Limit, statement: Statement) -> Claim:
    probe = draw_probe(rng, limit.problem, limit.algorithm)
    asymptote = limit.asymptote(probe.modes)
    require(asymptote.is_normal)
    _, sd = probe.mean_and_sd(_twin_limit(limit, asymptote))
    stated = (rounded(number, 5) for number in statement.normal(0, sd, is_shifted=rng.random() < 0.3))
    check = statement.check(
        _times(probe.formula, limit, -asymptote.power / 2), "normal({}, {})".format(*stated)
    )
    twin_mean, twin_sd = probe.mean_and_sd(_scaled_far_twin(limit, asymptote))
    places = np.linspace(-5, 5, 1001)
    gap = abs(ndtr((sd * places - twin_mean) / twin_sd) - ndtr(places)).max()
    reason = f"{_THEOREM} gives normal(0, {sd:.5g}), at the distance {abs(statement.miss):.3g}."
    return _claim(limit, statement, check, reason, limit.problem.has_normal_paths, gap)


def _twin_limit(limit: Limit, asymptote: theory.Asymptote) -> Moments:
    if asymptote.variance is not None:
        return centred(asymptote.variance)
    require(not limit.algorithm.decay)
    found = theory.stationary(limit.problem, limit.algorithm)
    assert found, "a step that contracts is stable"
    return centred(found[0])


def _scaled_far_twin(limit: Limit, asymptote: theory.Asymptote) -> Moments:
    _, (end, moments) = limit.far_twin().items()
    return moments.over(end**asymptote.power)


def _stationary_sample(
    rng: Generator, limit: Limit, standard_error: Callable[[NDArray], float], statement: Statement
) -> NDArray:
    problem = replace(limit.problem, start=limit.problem.optimum)
    steps = [theory.forgetting_time(problem, limit.algorithm)]
    return simulate_precisely(
        problem, limit.algorithm, steps, lambda samples: standard_error(samples[0]), statement.tolerance, rng
    )[0]


def _times(formula: str, limit: Limit, power: float) -> str:
    return f"{formula} * {limit.name}^{power:g}" if power else formula


def _claim(
    limit: Limit, statement: Statement, check: Check, reason: str, is_in_scope: bool, twin_gap: float
) -> Claim:
    return Claim(
        limit.problem,
        limit.algorithm,
        {limit.name: limit.axis.formula},
        check | {"as": limit.arrow},
        statement.is_true,
        reason,
        is_in_scope,
        twin_settles=bool(abs(twin_gap) <= statement.tolerance / 2),
        names=limit.names,
    )
