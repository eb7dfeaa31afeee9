"""What a check measures: its formula, its value under a normal law, and its estimate from a sample.

A moment needs only the means and variances, so its `of_normal` holds for any law.
"""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy.optimize import brentq
from scipy.special import ndtr, ndtri

from benchmarks.generated.chance import pick
from benchmarks.generated.dynamics import Algorithm, Problem
from benchmarks.generated.paths import STANDARD_ERRORS
from benchmarks.generated.twin import Moments

Estimate = tuple[float, float]
"""A value and its standard error."""


@dataclass(frozen=True)
class Probe:
    """One number that is linear in the error. Either it is a mode, or the modes are uncorrelated."""

    formula: str
    weights: NDArray

    @property
    def modes(self) -> NDArray:
        return self.weights != 0

    def mean_and_sd(self, moments: Moments) -> tuple[float, float]:
        return float(self.weights @ moments.mean), float(np.sqrt(self.weights**2 @ moments.variance))

    def chance_within(self, moments: Moments, radius: float) -> float:
        mean, sd = self.mean_and_sd(moments)
        return float(ndtr((radius - mean) / sd) - ndtr((-radius - mean) / sd))

    def radius_holding(self, moments: Moments, chance: float) -> float:
        mean, sd = self.mean_and_sd(moments)
        widest = abs(mean) + 10 * sd
        return widest * brentq(lambda share: self.chance_within(moments, share * widest) - chance, 0, 1)


@dataclass(frozen=True)
class SumOfSquares:
    formula: str
    weights: NDArray
    degree: ClassVar = 2

    @property
    def modes(self) -> NDArray:
        return self.weights != 0

    def of_normal(self, moments: Moments) -> float:
        return float(self.weights @ (moments.mean**2 + moments.variance))

    def of_sample(self, errors: NDArray) -> Estimate:
        return _mean(errors**2 @ self.weights)


@dataclass(frozen=True)
class OfProbe:
    probe: Probe
    template: ClassVar[str]

    @property
    def formula(self) -> str:
        return self.template.format(self.probe.formula)

    @property
    def modes(self) -> NDArray:
        return self.probe.modes


class MeanSquare(OfProbe):
    template, degree = "E({}^2)", 2

    def of_normal(self, moments: Moments) -> float:
        mean, sd = self.probe.mean_and_sd(moments)
        return mean**2 + sd**2

    def of_sample(self, errors: NDArray) -> Estimate:
        return _mean((errors @ self.probe.weights) ** 2)


class Variance(OfProbe):
    template, degree = "Var({})", 2

    def of_normal(self, moments: Moments) -> float:
        return self.probe.mean_and_sd(moments)[1] ** 2

    def of_sample(self, errors: NDArray) -> Estimate:
        values = errors @ self.probe.weights
        return _mean((values - values.mean()) ** 2)


class MedianSize(OfProbe):
    template, degree = "median(abs({}))", 1

    def of_normal(self, moments: Moments) -> float:
        return self.probe.radius_holding(moments, 0.5)

    def of_sample(self, errors: NDArray) -> Estimate:
        return _quantile(abs(errors @ self.probe.weights), 0.5)


class UpperDecile(OfProbe):
    template, degree = "quantile({}, 0.9)", 1

    def of_normal(self, moments: Moments) -> float:
        mean, sd = self.probe.mean_and_sd(moments)
        return float(mean + ndtri(0.9) * sd)

    def of_sample(self, errors: NDArray) -> Estimate:
        return _quantile(errors @ self.probe.weights, 0.9)


Estimand = SumOfSquares | MeanSquare | Variance | MedianSize | UpperDecile


def draw_probe(rng: Generator, problem: Problem, algorithm: Algorithm) -> Probe:
    entry = int(rng.integers(problem.dimension))
    if problem.covariate and problem.rotation is not None:
        return Probe(f"(Q.T @ ({algorithm.error}))[{entry}]", np.eye(problem.dimension)[entry])
    return Probe(f"({algorithm.error})[{entry}]", problem.axes[entry])


def draw_estimand(rng: Generator, problem: Problem, algorithm: Algorithm, must_be_positive: bool) -> Estimand:
    probe, error = draw_probe(rng, problem, algorithm), algorithm.error
    loss = SumOfSquares(f"E(({error}) @ H @ ({error})) / 2", problem.curvatures / 2)
    distance = squared_distance(problem, algorithm)
    options: list[Estimand] = [
        distance,
        distance,
        loss,
        MeanSquare(probe),
        Variance(probe),
        MedianSize(probe),
    ]
    return pick(rng, options if must_be_positive else [*options, UpperDecile(probe)])


def squared_distance(problem: Problem, algorithm: Algorithm) -> SumOfSquares:
    return SumOfSquares(f"E(norm({algorithm.error})^2)", np.ones(problem.dimension))


def is_moment(estimand: Estimand) -> bool:
    return estimand.degree == 2


def is_solvable(estimand: Estimand, problem: Problem) -> bool:
    """Whether the moments of an affine step fix the value."""
    return problem.has_normal_paths or (is_moment(estimand) and not problem.bend)


def can_be_sampled(estimand: Estimand, problem: Problem) -> bool:
    """Under heavy tails or multiplicative noise, paths too rare to be seen may carry a mean square."""
    return not is_moment(estimand) or (problem.noise.tail_index > 4 and not problem.covariate)


def relative_error(estimand: Estimand, errors: NDArray) -> float:
    value, standard_error = estimand.of_sample(errors)
    return standard_error / value if value > 0 else np.inf


def _mean(values: NDArray) -> Estimate:
    return float(values.mean()), float(values.std() / np.sqrt(len(values)))


def _quantile(values: NDArray, level: float) -> Estimate:
    # Order statistics this far apart also show a gap between atoms.
    reach = STANDARD_ERRORS * np.sqrt(level * (1 - level) / len(values))
    low, middle, high = np.quantile(values, [level - reach, level, level + reach])
    return float(middle), float(max(high - middle, middle - low) / STANDARD_ERRORS)
