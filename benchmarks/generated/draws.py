"""Draw problems, algorithms and grids."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from benchmarks.generated.bends import Bend, Shape
from benchmarks.generated.chance import log_uniform, pick, require, rounded
from benchmarks.generated.dynamics import Algorithm, Method, Problem
from benchmarks.generated.noises import NORMAL, RADEMACHER, SKEWED, UNIFORM, student

LEAST_BENDING = 0.3
LONGEST_RUN = 10_000
SPANS = [(10, 1000), (30, 3000), (3, 3000), (100, LONGEST_RUN), (10, LONGEST_RUN)]
SHORT_SPANS = [(2, 200), (3, 300), (5, 500), (10, 1000)]

_CONDITION_NUMBERS = [2, 3, 5, 10, 30, 100, 1000, 10_000]
_METHODS: list[Method] = ["sgd", "sgd", "averaged", "averaged", "momentum", "nesterov"]
_SHAPES: list[Shape] = ["tanh", "algebraic", "logistic"]


@dataclass(frozen=True)
class Axis:
    first: float
    last: float
    points: int

    @property
    def formula(self) -> str:
        return f"geomspace({self.first}, {self.last}, {self.points})"

    @property
    def steps(self) -> NDArray:
        return np.rint(np.geomspace(self.first, self.last, self.points)).astype(np.int64)


def draw_axis(rng: Generator, span: tuple[float, float]) -> Axis:
    return Axis(*span, pick(rng, [5, 6, 7]))


def draw_problem(rng: Generator, is_bent: bool) -> Problem:
    dimension = pick(rng, [1, 1, 2, 2, 3, 4])
    optimum = rng.uniform(-3, 3, dimension).round(1) if rng.random() < 0.5 else np.zeros(dimension)
    # At the optimum a bend changes nothing, so a bent problem never starts there.
    distances = [log_uniform(rng, 0.5, 2), log_uniform(rng, 5, 50)] + ([] if is_bent else [0.0])
    distance, direction = pick(rng, distances), rng.standard_normal(dimension)
    is_rotated = dimension > 1 and rng.random() < 0.5
    problem = Problem(
        curvatures=_curvatures(rng, dimension),
        rotation=np.linalg.qr(rng.standard_normal((dimension, dimension)))[0] if is_rotated else None,
        optimum=optimum,
        start=(optimum + distance * direction / np.linalg.norm(direction)).round(2),
        noise=pick(rng, [NORMAL, NORMAL, UNIFORM, RADEMACHER, SKEWED, student(pick(rng, [3, 5, 9]))]),
        noise_size=log_uniform(rng, 0.2, 3),
        covariate=pick(rng, [NORMAL, UNIFORM]) if rng.random() < 0.25 else None,
    )
    if is_bent:
        problem = replace(problem, bend=_bend(rng, distance))
        require(problem.bending >= LEAST_BENDING)
    return problem


def draw_constant_step(rng: Generator, problem: Problem) -> Algorithm:
    method = pick(rng, _METHODS)
    beta = pick(rng, [0.5, 0.8, 0.9]) if method in ("momentum", "nesterov") else 0
    # Only on a quadratic is momentum sure to be stable with the steps that suit SGD.
    damping = 1 - beta if problem.bend or problem.covariate or rng.random() < 0.5 else 1
    return Algorithm(method, rounded(log_uniform(rng, 0.03, 0.95) * damping / problem.stiffness), beta=beta)


def draw_algorithm(rng: Generator, problem: Problem) -> Algorithm:
    constant = draw_constant_step(rng, problem)
    schedule = pick(rng, ["constant", "power", "power", "harmonic"])
    if schedule == "constant":
        return constant
    if schedule == "power":
        decay = pick(rng, [0.55, 0.6, 0.7, 0.75, 0.8] + ([] if constant.method == "averaged" else [0.4, 0.5]))
        offset = pick(rng, [0, 0, 10, 100])
        return replace(
            constant, factor=rounded(constant.factor * (1 + offset) ** decay), decay=decay, offset=offset
        )
    pull = rng.uniform(0.15, 0.4) if rng.random() < 0.3 else log_uniform(rng, 0.7, 3)
    factor = rounded(pull * (1 - constant.beta) / problem.curvatures.min())
    # An offset keeps the first steps stable. A few that overshoot are tolerated.
    overshoot = factor * problem.stiffness / (1 - constant.beta)
    offset = 0 if overshoot < 4 and rng.random() < 0.7 else int(np.ceil(rounded(overshoot)))
    return replace(constant, factor=factor, decay=1, offset=offset)


def _curvatures(rng: Generator, dimension: int) -> NDArray:
    top, condition = log_uniform(rng, 0.1, 10), pick(rng, _CONDITION_NUMBERS)
    depths = [0, 1, *rng.random(2)][:dimension]
    return rng.permutation([rounded(top / condition**depth, 3) for depth in depths])


def _bend(rng: Generator, distance: float) -> Bend:
    shape = pick(rng, _SHAPES)
    # A logistic bend that stiffened would lose its convexity.
    stiffens = shape != "logistic" and rng.random() < 0.5
    far_slope = rng.uniform(1.6, 3) if stiffens else rng.uniform(0.2, 0.5)
    return Bend(shape, rounded(far_slope), rounded(distance / rng.uniform(1.5, 6)))
