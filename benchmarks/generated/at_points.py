"""Claims about fixed numbers of steps. The moments give the truth where they can, or else a simulation."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from benchmarks.generated.chance import pick, require, rounded
from benchmarks.generated.claim import Claim
from benchmarks.generated.draws import SHORT_SPANS, SPANS, draw_algorithm, draw_axis
from benchmarks.generated.dynamics import Algorithm, Problem
from benchmarks.generated.estimands import (
    can_be_sampled,
    draw_estimand,
    draw_probe,
    is_solvable,
    relative_error,
)
from benchmarks.generated.paths import simulate_precisely
from benchmarks.generated.sampled_events import chance_error, sampled_radius
from benchmarks.generated.statements import LEVELS, Statement
from benchmarks.generated.twin import twin_moments


def at_points(rng: Generator, problem: Problem, statement: Statement) -> Claim:
    build = {"coverage": _coverage, "law": _law}.get(statement.kind, _estimand)
    return build(rng, problem, draw_algorithm(rng, problem), statement)


def _estimand(rng: Generator, problem: Problem, algorithm: Algorithm, statement: Statement) -> Claim:
    estimand = draw_estimand(rng, problem, algorithm, statement.is_slope)
    is_exact = is_solvable(estimand, problem)
    axis = draw_axis(rng, pick(rng, SPANS if is_exact else SHORT_SPANS))
    steps = axis.steps
    logs = np.log(steps) - np.log(steps).mean()
    slope_weights = logs / (logs @ logs)

    def standard_error(samples: list[NDArray]) -> float:
        each = np.array([relative_error(estimand, errors) for errors in samples])
        # The sum holds however the points are correlated.
        return float(abs(slope_weights) @ each if statement.is_slope else each.max())

    if is_exact:
        values = np.array([estimand.of_normal(each) for each in twin_moments(problem, algorithm, steps)])
    else:
        require(can_be_sampled(estimand, problem))
        samples = simulate_precisely(problem, algorithm, steps, standard_error, statement.tolerance, rng)
        values = np.array([estimand.of_sample(errors)[0] for errors in samples])
    require(np.all((values > 0) & np.isfinite(values)))
    slope = slope_weights @ np.log(values)
    grid: dict[str, object] = {"n": axis.formula}
    if statement.is_slope:
        check = statement.check(estimand.formula, statement.exponent(slope, "n")) | {"as": "n"}
    elif statement.kind == "bound":
        power = round(float(slope), 1)
        ratios = values / steps**power
        tightest = ratios.max() if statement.relation == "at_most" else ratios.min()
        check = statement.check(estimand.formula, f"{statement.value(tightest)} * n^{power}")
    else:
        grid = _cases(steps, V=[statement.value(value) for value in values])
        check = statement.check(estimand.formula, "V")
    listed = ", ".join(f"{value:.4g} at n = {n}" for n, value in zip(steps, values, strict=True))
    fitted = f" The fitted slope is {slope:.4g}." if statement.is_slope else ""
    reason = f"{_source(is_exact)} gives {listed}.{fitted} {statement.remark}"
    return Claim(problem, algorithm, grid, check, statement.is_true, reason, is_exact)


def _coverage(rng: Generator, problem: Problem, algorithm: Algorithm, statement: Statement) -> Claim:
    probe, is_exact = draw_probe(rng, problem, algorithm), problem.has_normal_paths
    steps = draw_axis(rng, pick(rng, SPANS if is_exact else SHORT_SPANS)).steps
    real, stated = statement.chances(pick(rng, LEVELS))
    if is_exact:
        radii = [probe.radius_holding(each, real) for each in twin_moments(problem, algorithm, steps)]
    else:
        samples = simulate_precisely(
            problem,
            algorithm,
            steps,
            lambda samples: max(chance_error(probe, errors, real) for errors in samples),
            statement.tolerance,
            rng,
        )
        radii = [sampled_radius(probe, errors, real) for errors in samples]
    grid = _cases(steps, radius=[rounded(radius, 12) for radius in radii])
    check = statement.check(f"abs({probe.formula}) <= radius", stated)
    reason = f"{_source(is_exact)} gives the probability {real:.4g} at each point. {statement.remark}"
    return Claim(problem, algorithm, grid, check, statement.is_true, reason, is_exact)


def _law(rng: Generator, problem: Problem, algorithm: Algorithm, statement: Statement) -> Claim:
    require(problem.has_normal_paths)
    probe, is_shifted = draw_probe(rng, problem, algorithm), rng.random() < 0.5
    steps = draw_axis(rng, pick(rng, SPANS)).steps
    laws = [
        statement.normal(*probe.mean_and_sd(each), is_shifted)
        for each in twin_moments(problem, algorithm, steps)
    ]
    grid = _cases(steps, M=[mean for mean, _ in laws], S=[sd for _, sd in laws])
    check = statement.check(probe.formula, "normal(M, S)")
    reason = f"The state is normal, with the mean and variance of the moments' recursion. {statement.remark}"
    return Claim(problem, algorithm, grid, check, statement.is_true, reason, True)


def _cases(steps: NDArray, **columns: list[float]) -> dict[str, object]:
    rows = zip(steps.tolist(), *columns.values(), strict=True)
    return {"case": [dict(zip(["n", *columns], row, strict=True)) for row in rows]}


def _source(is_exact: bool) -> str:
    return "The recursion of the moments" if is_exact else "An independent simulation"
