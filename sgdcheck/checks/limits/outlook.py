"""An interval for a limit, from one of three sources: the solver, the linearised twin, or the trend alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

import numpy as np

from sgdcheck.checks.band import Band, verdicts_from
from sgdcheck.checks.limits.following import Followed
from sgdcheck.checks.limits.trend import BEYOND_DOUBT, SIGNIFICANT, Thirds, Trend
from sgdcheck.checks.question import Levels
from sgdcheck.formula.graph import Array
from sgdcheck.stats.estimate import Estimate, Limits

Ends = Callable[[float], Limits]

# Beyond this factor from the twin, paths are not where the linearisation holds.
_FAR, _NEAR = np.log(30), np.log(3)
_ZERO = 1e-9


class Span(Estimate):
    """An interval with no single best value in it."""

    method = "limit"

    def __init__(self, ends: Ends, like: Estimate) -> None:
        super().__init__(like.value, like.replicates)
        self._ends, self.is_solved = ends, not like.replicates

    def _interval(self, alpha: float) -> Limits:
        return self._ends(alpha)


@dataclass(frozen=True)
class Outlook:
    basis: Literal["exact", "twin", "trend"]
    reached: float
    supporting: Estimate
    refuting: Estimate
    """The same interval, but where it rests on a trend it allows for a slow or hidden approach too."""
    at_best: Callable[[bool], Limits]
    """What the interval will hold however many replicates there are. True asks for the refuting one."""
    knows_the_start: bool = False
    """Whether the interval allows for all that the start can still do."""
    stays_noisy: bool = False
    """Whether the twin's paths keep their spread, so that the real ones may yet leave for another basin."""

    def verdicts(self, band: Band, levels: Levels) -> np.ndarray:
        return verdicts_from(
            band.contains(self.supporting, levels.support), band.excludes(self.refuting, levels.refute)
        )

    def within(self, least: float, most: float) -> "Outlook":
        """A limit cannot leave the quantity's range, such as 0 to 1 for a probability."""

        def clipped(ends: Limits) -> Limits:
            return np.clip(ends[0], least, most), np.clip(ends[1], least, most)

        supporting, refuting = (
            Span(partial(lambda span, alpha: clipped(span.interval(alpha)), each), each)
            for each in (self.supporting, self.refuting)
        )
        return replace(
            self, supporting=supporting, refuting=refuting, at_best=lambda slow: clipped(self.at_best(slow))
        )

    def is_hopeless(self, band: Band) -> bool:
        """Whether more replicates can refute no entry, and cannot support them all."""
        if not self.supporting.replicates:
            return True
        (low, high), (least, most) = self.at_best(False), self.at_best(True)
        unrefutable = (least <= band.high) & (most >= band.low)
        return bool(unrefutable.all() and ((low < band.low) | (high > band.high)).any())


def solved(followed: Followed, last: Estimate, size: Array) -> Outlook:
    """`size` is that of the values on the grid. A limit that is 0 to nine digits of it is 0."""
    is_zero = (followed.low <= 0) & (followed.high >= 0) & (followed.high - followed.low <= _ZERO * size)
    ends = np.where(is_zero, 0.0, followed.low), np.where(is_zero, 0.0, followed.high)
    span = Span(lambda _: ends, last)
    span.replicates, span.is_solved = 0, True
    return Outlook("exact", followed.reached, span, span, lambda _: ends, knows_the_start=True)


def extrapolated(trend: Trend, reached: float) -> Outlook:
    likely = Span(partial(trend.limit, slow=False), trend.last)
    cautious = Span(partial(trend.limit, slow=True, hidden=True), trend.last)
    return Outlook("trend", reached, likely, cautious, trend.at_best)


def unknown(trend: Trend, reached: float) -> Outlook:
    ends = np.full(trend.last.value.shape, -np.inf), np.full(trend.last.value.shape, np.inf)
    span = Span(lambda _: ends, trend.last)
    return Outlook("trend", reached, span, span, lambda _: ends)


@dataclass(frozen=True)
class Foreseen:
    """What the twin says of a series."""

    values: Array
    """At the points that the thirds use."""
    limit: Followed
    is_exact: bool
    shrinks: bool
    """Whether its paths close in on the optimum, so that in the end the real step is linear too."""


class Correction:
    """The real series less the twin's, which is their ratio's logarithm where both are positive sizes.

    If the paths close in on the optimum, the limit is the twin's, give or take that residual: between the
    twin's 2.0 and 2.0 * 1.04, if the last real value is 4% above the twin's. Otherwise the residual stays,
    and the interval reaches from the last value to where the twin's remaining drift would take it.
    """

    def __init__(
        self, twin: Foreseen, trend: Trend, thirds: Thirds, estimates: Sequence[Estimate], shape: str
    ) -> None:
        """`shape` is "slope", "size" or "number"."""
        is_positive = (twin.values > 0).all() and all((each.value > 0).all() for each in estimates)
        self._by_ratio = shape == "size" and bool(is_positive)
        logs = shape == "slope" or self._by_ratio
        self._theirs = np.tensordot(thirds.weights, np.log(twin.values) if logs else twin.values, 1)
        self._twin, self._trend = twin, trend
        self._residual = Trend(thirds, estimates, logs, less=self._theirs)

    @property
    def differs(self) -> bool:
        low, high = self._residual.now(SIGNIFICANT)
        return bool(((low > 0) | (high < 0)).any())

    def outlook(self, reached: float) -> Outlook:
        is_own = self._twin.is_exact or self._twin.shrinks
        ends = self._near_the_twins if is_own else self._drifted

        def interval(alpha: float, slow: bool) -> Limits:
            return ends(lambda trend: trend.limit(alpha, slow), self._residual.now(alpha))

        def at_best(slow: bool) -> Limits:
            low, high = self._residual.now(BEYOND_DOUBT)
            return ends(lambda trend: trend.at_best(slow), (high, low))

        supporting, refuting = (
            Span(partial(interval, slow=slow), self._trend.last) for slow in (False, True)
        )
        return Outlook(
            "twin", reached, supporting, refuting, at_best, knows_the_start=is_own, stays_noisy=not is_own
        )

    @np.errstate(all="ignore")
    def _drifted(self, ahead: Callable[[Trend], Limits], residual: Limits) -> Limits:
        (low, high), limit = ahead(self._trend), self._twin.limit
        return np.fmin(low, self._moved(limit.low, residual[0])), np.fmax(
            high, self._moved(limit.high, residual[1])
        )

    @np.errstate(all="ignore")
    def _near_the_twins(self, ahead: Callable[[Trend], Limits], residual: Limits) -> Limits:
        limit, now = self._twin.limit, self._residual.values[2]
        below, above = self._residual.now(SIGNIFICANT)
        heading = self._residual.heading * (not self._twin.is_exact)
        is_growing = ((heading > 0) & (below > 0)) | ((heading < 0) & (above < 0))
        least, most = np.where(is_growing, ahead(self._residual), residual) if is_growing.any() else residual
        is_adrift = is_growing & np.isinf(most - least)
        if self._by_ratio and not self._twin.is_exact:
            is_adrift = is_adrift | (np.abs(now) > _FAR)
        least, most = np.where(is_adrift, residual, (least, most))
        low = np.minimum(self._moved(limit.low, least), limit.low + limit.doubt)
        high = np.maximum(self._moved(limit.high, most), limit.high - limit.doubt)
        runs_off = np.isinf(limit.low) & (limit.low == limit.high)
        low, high = np.where(runs_off, limit.low, (low, high))
        if not self._twin.is_exact:
            is_adrift = is_adrift | (runs_off & ~(np.abs(now) < self._allowed()))
        if not is_adrift.any():
            return low, high
        own_low, own_high = ahead(self._trend)
        return np.where(is_adrift, np.minimum(low, own_low), low), np.where(
            is_adrift, np.maximum(high, own_high), high
        )

    def _allowed(self) -> Array | float:
        """The residual within which the real series still runs off with the twin's."""
        return _NEAR if self._by_ratio else np.asarray(0.25 * np.abs(self._theirs[2]))

    def _moved(self, value: Array, residual: Array) -> Array:
        return np.asarray(value * np.exp(residual) if self._by_ratio else value + residual)
