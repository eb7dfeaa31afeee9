"""Claims about a limit. A theorem gives the truth, or else a simulation of the stationary law."""

from collections.abc import Callable
from dataclasses import replace

from numpy.random import Generator
from numpy.typing import NDArray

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
from benchmarks.generated.settling import FarTwin
from benchmarks.generated.statements import LEVELS, Check, Statement
from benchmarks.generated.twin import centred

_SIMULATION = "An independent simulation of the stationary law"


def in_the_limit(rng: Generator, limit: Limit, statement: Statement) -> Claim:
    build = {"rate": _slope, "order": _slope, "coverage": _coverage, "law": _law}.get(statement.kind, _value)
    return build(rng, limit, statement)


def _slope(rng: Generator, limit: Limit, statement: Statement) -> Claim:
    estimand = draw_estimand(rng, limit.problem, limit.algorithm, must_be_positive=True)
    asymptote = limit.asymptote(estimand.modes)
    exponent = asymptote.power * estimand.degree / 2
    check = statement.check(estimand.formula, statement.exponent(exponent, limit.name))
    reason = f"{asymptote.basis} gives the exponent {exponent:.4g}."
    settles = FarTwin.of(limit, asymptote).slope_settles(estimand, statement.tolerance)
    return _claim(limit, statement, check, reason, is_solvable(estimand, limit.problem), settles)


def _value(rng: Generator, limit: Limit, statement: Statement) -> Claim:
    estimand = draw_estimand(rng, limit.problem, limit.algorithm, must_be_positive=False)
    asymptote = limit.asymptote(estimand.modes)
    if asymptote.variance is not None and (asymptote.is_normal or is_moment(estimand)):
        source, value = asymptote.basis, estimand.of_normal(centred(asymptote.variance))
    else:
        require(can_be_sampled(estimand, limit.problem))
        errors = _stationary_sample(rng, limit, lambda errors: relative_error(estimand, errors), statement)
        source, value = _SIMULATION, estimand.of_sample(errors)[0]
    power, target = asymptote.power * estimand.degree / 2, statement.value(value)
    if statement.kind == "value" and rng.random() < 0.3:
        check = statement.check(estimand.formula, _times(str(target), limit, power))
    else:
        check = statement.check(_times(estimand.formula, limit, -power), target)
    settles = FarTwin.of(limit, asymptote).value_settles(estimand, statement.tolerance)
    reason = f"{source} gives {_times(f'{value:.4g}', limit, power)}."
    return _claim(limit, statement, check, reason, is_solvable(estimand, limit.problem), settles)


def _coverage(rng: Generator, limit: Limit, statement: Statement) -> Claim:
    probe = draw_probe(rng, limit.problem, limit.algorithm)
    asymptote = limit.asymptote(probe.modes)
    real, stated = statement.chances(pick(rng, LEVELS))
    if asymptote.variance is not None and asymptote.is_normal:
        source, radius = asymptote.basis, rounded(probe.radius_holding(centred(asymptote.variance), real), 5)
    else:
        errors = _stationary_sample(rng, limit, lambda errors: chance_error(probe, errors, real), statement)
        source, radius = _SIMULATION, sampled_radius(probe, errors, real)
    check = statement.check(
        f"abs({probe.formula}) <= {_times(str(radius), limit, asymptote.power / 2)}", stated
    )
    settles = FarTwin.of(limit, asymptote).chance_settles(probe, radius, statement.tolerance)
    reason = f"{source} gives the probability {real:.4g}."
    return _claim(limit, statement, check, reason, limit.problem.has_normal_paths, settles)


def _law(rng: Generator, limit: Limit, statement: Statement) -> Claim:
    probe = draw_probe(rng, limit.problem, limit.algorithm)
    asymptote = limit.asymptote(probe.modes)
    require(asymptote.is_normal)
    assert asymptote.variance is not None
    _, sd = probe.mean_and_sd(centred(asymptote.variance))
    stated = (rounded(number, 5) for number in statement.normal(0, sd, is_shifted=rng.random() < 0.3))
    check = statement.check(
        _times(probe.formula, limit, -asymptote.power / 2), "normal({}, {})".format(*stated)
    )
    settles = FarTwin.of(limit, asymptote).law_settles(probe, statement.tolerance)
    reason = f"{asymptote.basis} gives normal(0, {sd:.5g})."
    return _claim(limit, statement, check, reason, limit.problem.has_normal_paths, settles)


def _stationary_sample(
    rng: Generator, limit: Limit, standard_error: Callable[[NDArray], float], statement: Statement
) -> NDArray:
    require(not limit.algorithm.decay)
    problem = replace(limit.problem, start=limit.problem.optimum)
    steps = [theory.forgetting_time(problem, limit.algorithm)]
    return simulate_precisely(
        problem, limit.algorithm, steps, lambda samples: standard_error(samples[0]), statement.tolerance, rng
    )[0]


def _times(formula: str, limit: Limit, power: float) -> str:
    return f"{formula} * {limit.name}^{power:g}" if power else formula


def _claim(
    limit: Limit, statement: Statement, check: Check, reason: str, is_in_scope: bool, twin_settles: bool
) -> Claim:
    return Claim(
        limit.problem,
        limit.algorithm,
        {limit.name: limit.axis.formula},
        check | {"as": limit.arrow},
        statement.is_true,
        f"{reason} {statement.remark} {theory.NOTATION}",
        is_in_scope,
        twin_settles=twin_settles,
        names=limit.names,
    )
