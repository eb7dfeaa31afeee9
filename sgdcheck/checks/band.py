"""The acceptable values, and where an estimate's interval lies beside them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sgdcheck.checks.question import Levels, overall
from sgdcheck.formula.graph import Array
from sgdcheck.results import Decision, Relation
from sgdcheck.stats.estimate import Doubt, Estimate, Limits

EntryMask = NDArray[np.bool_]
"""True or false for each entry of `of`."""

ROUNDING = 1e-12
# A computed value that agrees with an edge to this many digits, and may differ by rounding, equals it.
_AGREEMENT = 1e-6


def one_sided(estimate: Estimate, alpha: float) -> Limits:
    """Limits that each err with probability `alpha`. A false value lies beyond one edge, so one must err."""
    return estimate.interval(min(2 * alpha, 1.0))


@dataclass(frozen=True)
class Band:
    low: Array
    high: Array
    scale: Array
    """The size of the numbers that the edges were computed from."""

    @classmethod
    def around(
        cls, target: ArrayLike, relation: Relation, tolerance: ArrayLike, scale: ArrayLike = 0
    ) -> "Band":
        target, tolerance = np.broadcast_arrays(np.asarray(target, float), np.asarray(tolerance, float))
        tolerance = np.where(np.isfinite(target), tolerance, 0.0)
        low = np.where(relation == "at_most", -np.inf, target - tolerance)
        high = np.where(relation == "at_least", np.inf, target + tolerance)
        size = np.fmax(np.abs(target), scale)
        return cls(np.fmax(low, -np.inf), np.fmin(high, np.inf), np.where(np.isfinite(size), size, 0.0))

    def holds(self, low: Array, high: Array) -> EntryMask:
        slack = ROUNDING * self.scale
        return np.asarray((low >= self.low - slack) & (high <= self.high + slack))

    def side(self, low: Array, high: Array) -> NDArray[np.int_]:
        """1 where an interval lies wholly above the band, -1 where below, and otherwise 0."""
        slack = ROUNDING * self.scale
        return np.asarray(1 * (low > self.high + slack) - 1 * (high < self.low - slack))

    def for_refuting(self, estimate: Estimate, alpha: float) -> Limits:
        """A band with one edge can be missed on one side only, so that side has all of `alpha`."""
        has_two_edges = (np.isfinite(self.low) & np.isfinite(self.high)).any()
        return estimate.interval(alpha) if has_two_edges else one_sided(estimate, alpha)

    @np.errstate(invalid="ignore")
    def contains(self, estimate: Estimate, alpha: float) -> EntryMask:
        low, high = one_sided(estimate, alpha)
        inside = self.holds(low, high)
        if estimate.replicates:
            return inside
        precise = (high - low <= _AGREEMENT * self.scale) | (self.scale == 0)
        return np.asarray(inside | (precise & (self.side(low, high) == 0) & np.isfinite(high - low)))

    def excludes(self, estimate: Estimate, alpha: float) -> EntryMask:
        # Whatever its sign, a diverged run is an unboundedly large error.
        too_large = (estimate.value == np.inf) | ((estimate.value == -np.inf) & np.isfinite(self.low))
        exploded = (Doubt.NO_SIGN in estimate.doubts) & too_large & np.isfinite(self.high)
        return np.asarray((self.side(*self.for_refuting(estimate, alpha)) != 0) | exploded)

    def room(self, value: Array) -> Array:
        """How far inside a value lies; negative outside."""
        return np.asarray(np.fmin(value - self.low, self.high - value))

    def shown(self, index: tuple[int, ...]) -> tuple[float, float]:
        return float(self.low[index]), float(self.high[index])


@dataclass(frozen=True)
class Placement:
    """Each entry's verdict, with the widest of the look's two intervals that gives it."""

    verdicts: NDArray[np.str_]
    low: Array
    high: Array

    def verdict(self, index: tuple[int, ...]) -> Decision:
        return overall([self.verdicts.item(index)])


def place(estimate: Estimate, band: Band, levels: Levels) -> Placement:
    wide, narrow = band.for_refuting(estimate, levels.refute), one_sided(estimate, levels.support)
    inside = band.contains(estimate, levels.support)
    verdicts = verdicts_from(inside, band.excludes(estimate, levels.refute))
    needs_narrow = inside & ~band.holds(*wide)
    return Placement(verdicts, *(np.where(needs_narrow, a, b) for a, b in zip(narrow, wide, strict=True)))


def verdicts_from(supported: EntryMask, refuted: EntryMask) -> NDArray[np.str_]:
    return np.where(refuted, "refuted", np.where(supported, "supported", "inconclusive"))


def verdict_at(estimate: Estimate, band: Band, alpha: float) -> Decision:
    return overall(verdicts_from(band.contains(estimate, alpha), band.excludes(estimate, alpha)).flat)
