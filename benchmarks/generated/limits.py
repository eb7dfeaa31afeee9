"""The two limits that claims speak of, each with a grid, an asymptote, and the twin far beyond the grid."""

from dataclasses import dataclass, field, replace

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy.optimize import brentq

from benchmarks.generated import theory
from benchmarks.generated.chance import log_uniform, pick, require, rounded
from benchmarks.generated.draws import LONGEST_RUN, SPANS, Axis, draw_algorithm, draw_axis, draw_constant_step
from benchmarks.generated.dynamics import Algorithm, Problem
from benchmarks.generated.twin import FAR, Moments, twin_moments

_NEARLY_FAR = FAR * 9 // 10


@dataclass(frozen=True)
class ManySteps:
    problem: Problem
    algorithm: Algorithm
    axis: Axis
    name: str = "n"
    arrow: str = "n -> inf"
    names: dict[str, object] = field(default_factory=dict)

    @classmethod
    def draw(cls, rng: Generator, problem: Problem) -> "ManySteps":
        return cls(problem, draw_algorithm(rng, problem), draw_axis(rng, pick(rng, SPANS)))

    def asymptote(self, modes: NDArray) -> theory.Asymptote:
        return theory.many_steps(self.problem, self.algorithm, modes)

    def far_twin(self) -> dict[float, Moments]:
        """By the axis's value: a little before a million steps, and at a million."""
        steps = [_NEARLY_FAR, FAR]
        return dict(zip(steps, twin_moments(self.problem, self.algorithm, steps), strict=True))


@dataclass(frozen=True)
class SmallSteps:
    """A run takes patience * log(1 / p) / p steps, where p = gamma h / (1 - beta) for the flattest mode.

    That leaves gamma^(2 patience) of the start's square, which is small beside the variance.
    """

    problem: Problem
    algorithm: Algorithm
    axis: Axis
    patience: float
    name: str = "gamma"
    arrow: str = "gamma -> 0"

    @classmethod
    def draw(cls, rng: Generator, problem: Problem) -> "SmallSteps":
        algorithm = draw_constant_step(rng, problem)
        largest = rounded(log_uniform(rng, 0.2, 0.6) * (1 - algorithm.beta) / problem.stiffness, 1)
        axis = draw_axis(rng, (largest, rounded(largest / 100)))
        limit = cls(problem, algorithm, axis, pick(rng, [1, 1.5, 2, 3]))
        require(limit.steps(axis.first) >= 2 and limit.steps(axis.last) <= LONGEST_RUN)
        return limit

    @property
    def curvature(self) -> float:
        return rounded(self.problem.curvatures.min() / (1 - self.algorithm.beta), 6)

    @property
    def names(self) -> dict[str, object]:
        return {"pull": f"{self.curvature} * gamma", "n": f"{self.patience} * log(1 / pull) / pull"}

    def steps(self, gamma: float) -> float:
        pull = self.curvature * gamma
        return float(self.patience * np.log(1 / pull) / pull)

    def asymptote(self, modes: NDArray) -> theory.Asymptote:
        return theory.small_steps(self.problem, self.algorithm)

    def far_twin(self) -> dict[float, Moments]:
        return dict(self._twin_after(steps) for steps in (_NEARLY_FAR, FAR))

    def _twin_after(self, steps: int) -> tuple[float, Moments]:
        gamma = brentq(lambda gamma: self.steps(gamma) - steps, 1e-12, self.axis.last, xtol=1e-18)
        return gamma, twin_moments(self.problem, replace(self.algorithm, factor=gamma), [steps])[0]


Limit = ManySteps | SmallSteps
