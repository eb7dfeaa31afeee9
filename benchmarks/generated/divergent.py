"""False claims that the mean square stays bounded, under a constant step that makes it grow geometrically.

Let t be the least of f(y) / y. In least squares each step multiplies the stiffest mode's mean square by
at least 1 - 2 x + kurtosis x^2, with x = step h t, though most paths may converge. With additive noise, a
path that stays beyond its start is pushed out by the factor x - 1, and some paths do stay there. So a
stiffening bend can diverge although the optimum attracts.
"""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from benchmarks.generated import theory
from benchmarks.generated.chance import pick, require, rounded
from benchmarks.generated.claim import Claim
from benchmarks.generated.draws import SPANS, draw_axis, draw_constant_step
from benchmarks.generated.dynamics import Algorithm, Problem
from benchmarks.generated.estimands import squared_distance
from benchmarks.generated.limits import ManySteps
from benchmarks.generated.statements import Statement
from benchmarks.generated.twin import centred

KINDS = ["bound", "value", "order", "rate"]


def divergent(rng: Generator, problem: Problem, statement: Statement) -> Claim:
    algorithm = draw_constant_step(rng, problem)
    require(algorithm.method != "averaged")
    unstable = _unstable_step(problem, algorithm)
    step = rounded(unstable * rng.uniform(1.05, 1.5), 3)
    limit = ManySteps(problem, replace(algorithm, factor=step), draw_axis(rng, pick(rng, SPANS)))
    estimand = squared_distance(problem, algorithm)
    statement = replace(statement, relation="equals" if statement.kind == "value" else "at_most")
    # The floor that the theory of small steps predicts.
    variance = theory.small_steps(problem, algorithm).variance
    assert variance is not None
    floor = step * variance.sum()
    targets = {"bound": rounded(10 * floor), "value": rounded(floor), "order": "1", "rate": 0}
    check = statement.check(estimand.formula, targets[statement.kind]) | {"as": limit.arrow}
    twin_settles = True  # a twin that explodes has shown its limit too
    if found := theory.stationary(problem, limit.algorithm):
        _, last = limit.far_twin().values()
        gap = estimand.of_normal(last) / estimand.of_normal(centred(found[0])) - 1
        twin_settles = abs(gap) <= statement.tolerance / 2
    reason = f"The mean square grows geometrically under any constant step over {unstable:.4g}."
    grid: dict[str, object] = {"n": limit.axis.formula}
    return Claim(problem, limit.algorithm, grid, check, False, reason, not problem.bend, twin_settles)


def _unstable_step(problem: Problem, algorithm: Algorithm) -> float:
    """Beyond it, the mean square is sure to explode."""
    stiffest = problem.curvatures.argmax()
    h, beta = problem.curvatures[stiffest], algorithm.beta
    if not problem.bend and not problem.covariate:
        return 2 * (1 + beta) / (1 + 2 * algorithm.look_ahead) / h
    require(algorithm.method == "sgd")
    if problem.covariate:
        return 2 / (problem.covariate.kurtosis * h * problem.slopes[0])
    assert problem.bend
    if problem.bend.far_slope < 1:
        return 2 / (h * problem.bend.far_slope)
    # A stiffening bend is odd, and f(y) / y rises with abs(y).
    start = problem.first_error[stiffest]
    require(start)
    return float(2 * start / (h * problem.bend(np.asarray(start))))
