"""Probabilities, quantiles and distances of normal laws whose mean and deviation are known up to rounding.

Each is evaluated at the four corners of those two intervals, which bounds its own error.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy.special import erf, ndtr, ndtri

from sgdcheck.formula.graph import Array
from sgdcheck.interrupts import held
from sgdcheck.results import LawCurves
from sgdcheck.stats.estimate import Solved

Rising = Callable[[Array], Array]

_ROUNDING = 1e-13
_SMALLEST = 1e-300
# Beyond this many deviations from 0, a normal number has the sign of its mean.
_ONE_SIGN = 40
_LEVELS = np.linspace(0.005, 0.995, 100)


@dataclass(frozen=True)
class Normals:
    mean: Solved
    deviation: Solved

    def corners(self) -> Iterator[tuple[Array, Array]]:
        """The best values come first."""
        yield self.mean.value, self.deviation.value
        yield from product((self.mean.low, self.mean.high), (self.deviation.low, self.deviation.high))


def probability(law: Normals, edge: Array, of_size: bool, is_below: bool) -> Solved:
    """That X, or |X|, lies below the edge, or above it."""

    def at(mean: Array, deviation: Array) -> Array:
        if not of_size:
            return np.asarray(ndtr((edge - mean) / deviation * (1 if is_below else -1)))
        upper, lower = ((side * np.maximum(edge, 0.0) - np.abs(mean)) / deviation for side in (1, -1))
        if not is_below:
            return np.asarray(ndtr(-upper) + ndtr(lower))
        near_centre = (erf(upper / 2**0.5) - erf(lower / 2**0.5)) / 2
        return np.asarray(np.where(upper > 0, near_centre, ndtr(upper) - ndtr(lower)))

    found = _over_corners([at(*corner) for corner in law.corners()])
    return Solved(found.value, found.low, np.clip(found.high, _SMALLEST, 1.0))


def quantile(law: Normals, level: float, of_size: bool, then: Rising) -> Solved:
    def at(mean: Array, deviation: Array) -> Array:
        if not of_size:
            return np.asarray(mean + deviation * ndtri(level))
        with held():  # slow to import
            from scipy.stats import foldnorm

        shift = np.abs(mean) / deviation
        near = foldnorm.ppf(level, np.minimum(shift, _ONE_SIGN))
        return then(deviation * np.where(shift < _ONE_SIGN, near, shift + ndtri(level)))

    return _over_corners([at(*corner) for corner in law.corners()])


def mean_size(law: Normals, then: Rising) -> Solved:
    """E |X|, for a `then` that only scales."""

    def at(mean: Array, deviation: Array) -> Array:
        shift = np.abs(mean) / deviation
        return then(
            deviation * np.sqrt(2 / np.pi) * np.exp(-(shift**2) / 2) + np.abs(mean) * erf(shift / 2**0.5)
        )

    return _over_corners([at(*corner) for corner in law.corners()])


def wasserstein(x: Normals, y: Normals) -> Solved:
    """Of order 2: the distance between the two laws' means and deviations, as points of a plane."""
    pairs = ((x.mean, y.mean), (x.deviation, y.deviation))
    value = np.hypot(*(a.value - b.value for a, b in pairs))
    error = sum(each.high - each.low + _ROUNDING * np.abs(each.value) for pair in pairs for each in pair)
    return Solved(value, np.maximum(value - error, 0.0), value + error)


class NormalDistance(Solved):
    """The Kolmogorov distance between two normal numbers, or its one-sided part for a stochastic order."""

    def __init__(self, observed: Normals, claimed: Normals, relation: str) -> None:
        self._laws = [(law.mean.value.item(), law.deviation.value.item()) for law in (observed, claimed)]
        gaps = [
            _gap(((mean - other) / unit).item(), (deviation / unit).item(), relation)
            for (mean, deviation), (other, unit) in product(observed.corners(), claimed.corners())
        ]
        low, high = max(min(gaps) - _ROUNDING, 0.0), min(max(gaps) + _ROUNDING, 1.0)
        super().__init__(np.array(gaps[0]), np.array(low), np.array(high))

    def curves(self, alpha: float) -> LawCurves:
        ours, theirs = (mean + deviation * ndtri(_LEVELS) for mean, deviation in self._laws)
        x = np.unique(np.concatenate([ours[::2], theirs[1::2]]))
        observed, claimed = (ndtr((x - mean) / deviation) for mean, deviation in self._laws)
        return LawCurves(
            direction="x",
            x=x.tolist(),
            difference=(observed - claimed).tolist(),
            band=0.0,
            observed_quantiles=ours.tolist(),
            claimed_quantiles=theirs.tolist(),
        )


def _gap(mean: float, deviation: float, relation: str) -> float:
    """Between N(mean, deviation²) and N(0, 1). It is largest where their densities cross."""
    if deviation > 1:  # the narrower law's own scale resolves the crossings
        mirrored = {"at_most": "at_least", "at_least": "at_most"}.get(relation, relation)
        return _gap(-mean / deviation, 1 / deviation, mirrored)
    if abs(mean) > 2 * _ONE_SIGN:
        mean = np.sign(mean) * 2 * _ONE_SIGN
    deviation = max(deviation, _SMALLEST)
    z = np.roots([deviation**2 - 1, 2 * mean * deviation, mean**2 - 2 * np.log(deviation)]).real
    differences = ndtr(z) - ndtr(mean + deviation * z)
    above = 0.0 if relation == "at_most" else differences.max(initial=0.0)
    return float(max(above, 0.0 if relation == "at_least" else -differences.min(initial=0.0)))


def _over_corners(values: list[Array]) -> Solved:
    slack = _ROUNDING * np.abs(values[0])
    return Solved(values[0], np.min(values, axis=0) - slack, np.max(values, axis=0) + slack)
