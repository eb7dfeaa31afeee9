"""Compare a confidence interval with the band of values that a claim allows.

For a target t and a tolerance ε, the band is

    equals: [t - ε, t + ε]      at_most: (-∞, t + ε]      at_least: [t - ε, ∞)

An interval inside the band supports the claim, and one that misses the band refutes it. For example,
`equals: 1` with `tolerance: 0.1` allows [0.9, 1.1]. Then [0.95, 1.05] supports, [1.2, 1.3] refutes, and
[1.05, 1.15] is inconclusive. Every array here has one value for each entry of `of`.
"""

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
SOLVED_EQUAL = 1e-9
"""A solved value within this share of an edge equals it."""
# A computed value that agrees with an edge to this many digits, and may differ by rounding, equals it.
_AGREEMENT = 1e-6


def one_sided(estimate: Estimate, alpha: float) -> Limits:
    """An interval whose two ends are each wrong with probability `alpha`: the usual one at level 1 - 2 alpha.

    That is enough for support. A true value outside the band lies beyond just one edge, so only the end on
    that side can mislead. With alpha = 0.05, a normal mean gets ± 1.64 standard errors, and not ± 1.96.
    """
    return estimate.interval(min(2 * alpha, 1.0))


@dataclass(frozen=True)
class Band:
    """The values from `low` to `high`, which the claim allows. An open side is infinite."""

    low: Array
    high: Array
    scale: Array
    """The size of the numbers behind the edges. Each edge gives way by `ROUNDING` times this."""

    @classmethod
    def around(
        cls, target: ArrayLike, relation: Relation, tolerance: ArrayLike, scale: ArrayLike = 0
    ) -> "Band":
        """The band of a relation. `at_most` with target 2 and tolerance 0.1 gives (-∞, 2.1]."""
        target, tolerance = np.broadcast_arrays(np.asarray(target, float), np.asarray(tolerance, float))
        tolerance = np.where(np.isfinite(target), tolerance, 0.0)
        low = np.where(relation == "at_most", -np.inf, target - tolerance)
        high = np.where(relation == "at_least", np.inf, target + tolerance)
        size = np.fmax(np.abs(target), scale)
        return cls(np.fmax(low, -np.inf), np.fmin(high, np.inf), np.where(np.isfinite(size), size, 0.0))

    def holds(self, low: Array, high: Array, rounding: float = ROUNDING) -> EntryMask:
        """Whether the interval from `low` to `high` lies inside the band, up to rounding."""
        slack = rounding * self.scale
        return np.asarray((low >= self.low - slack) & (high <= self.high + slack))

    def side(self, low: Array, high: Array, rounding: float = ROUNDING) -> NDArray[np.int_]:
        """1 where an interval lies wholly above the band, -1 where below, and otherwise 0."""
        slack = rounding * self.scale
        return np.asarray(1 * (low > self.high + slack) - 1 * (high < self.low - slack))

    def for_refuting(self, estimate: Estimate, alpha: float) -> Limits:
        """The interval that must miss the band for a refutation with error rate `alpha`.

        A band with two edges can be missed on either side, so each end gets alpha / 2. With one edge, the end
        that faces it gets all of alpha.
        """
        has_two_edges = (np.isfinite(self.low) & np.isfinite(self.high)).any()
        return estimate.interval(alpha) if has_two_edges else one_sided(estimate, alpha)

    @np.errstate(invalid="ignore")
    def contains(self, estimate: Estimate, alpha: float) -> EntryMask:
        """Where the estimate supports the claim, with error rate `alpha`.

        A value computed without replicates has an interval only for rounding. It may straddle an edge if it
        is narrow, so that 0.1 + 0.2 ≤ 0.3 is supported. A solved one may do so only at an edge of 0.
        """
        low, high = one_sided(estimate, alpha)
        inside = self.holds(low, high, _rounding(estimate))
        if estimate.replicates:
            return inside
        precise = (high - low <= _AGREEMENT * self.scale) | (self.scale == 0)
        if estimate.is_solved:
            precise = (high - low <= SOLVED_EQUAL) & (self.scale == 0)
        return np.asarray(inside | (precise & (self.side(low, high) == 0) & np.isfinite(high - low)))

    def excludes(self, estimate: Estimate, alpha: float) -> EntryMask:
        """Where the estimate refutes the claim, with error rate `alpha`."""
        # Whatever its sign, a diverged run is an unboundedly large error.
        too_large = (estimate.value == np.inf) | ((estimate.value == -np.inf) & np.isfinite(self.low))
        exploded = (Doubt.NO_SIGN in estimate.doubts) & too_large & np.isfinite(self.high)
        low, high = self.for_refuting(estimate, alpha)
        return np.asarray((self.side(low, high, _rounding(estimate)) != 0) | exploded)

    def room(self, value: Array) -> Array:
        """min(value - low, high - value). In [0.9, 1.1] the value 1.08 has room 0.02, and 1.3 has -0.2."""
        return np.asarray(np.fmin(value - self.low, self.high - value))

    def shown(self, index: tuple[int, ...]) -> tuple[float, float]:
        """The two edges for one entry."""
        return float(self.low[index]), float(self.high[index])


def _rounding(estimate: Estimate) -> float:
    return SOLVED_EQUAL if estimate.is_solved and not estimate.replicates else ROUNDING


@dataclass(frozen=True)
class Placement:
    """Each entry's verdict, and the interval to report with it."""

    verdicts: NDArray[np.str_]
    low: Array
    high: Array

    def verdict(self, index: tuple[int, ...]) -> Decision:
        return overall([self.verdicts.item(index)])


def place(estimate: Estimate, band: Band, levels: Levels) -> Placement:
    """Judge each entry, and choose the interval to report.

    Refuting uses a wider interval than supporting, since all entries share its error rate. The wide one is
    reported, unless only the narrow one fits in the band. For the band (-∞, 1], a wide [0.78, 1.02] and a
    narrow [0.82, 0.98], the verdict is supported and the narrow one is reported.
    """
    wide, narrow = band.for_refuting(estimate, levels.refute), one_sided(estimate, levels.support)
    inside = band.contains(estimate, levels.support)
    verdicts = verdicts_from(inside, band.excludes(estimate, levels.refute))
    needs_narrow = inside & ~band.holds(*wide)
    return Placement(verdicts, *(np.where(needs_narrow, a, b) for a, b in zip(narrow, wide, strict=True)))


def verdicts_from(supported: EntryMask, refuted: EntryMask) -> NDArray[np.str_]:
    return np.where(refuted, "refuted", np.where(supported, "supported", "inconclusive"))


def verdict_at(estimate: Estimate, band: Band, alpha: float) -> Decision:
    """The verdict on all entries together, if each interval had the error rate `alpha`."""
    return overall(verdicts_from(band.contains(estimate, alpha), band.excludes(estimate, alpha)).flat)
