"""Extrapolate three estimates, one for each third of a logarithmic axis.

If each drift is r times the one before, then r / (1 - r) times the last drift D is still to come, and at
least one more D is allowed for. For 1.4, 1.2 and 1.1, r is 0.5, and the limit lies between 1.1 and 1.0.
With r ≥ 1 it could be anywhere in that direction.

Before a claim is refuted, it gets the benefit of a slow approach. One like 1 / log n has (1 + r) / (1 - r)
times D to come, so the example's limit may be as low as 0.8. If r at its upper confidence limit leaves more
to come than that, that counts.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from sgdcheck.formula.graph import Array
from sgdcheck.stats.combination import combine, slope_weights
from sgdcheck.stats.estimate import Estimate, Limits

SIGNIFICANT = 0.01
# Giving up on more replicates is final, so it takes far stronger evidence than withholding one verdict.
BEYOND_DOUBT = 1e-5
HIDDEN_DRIFTS = 4
"""A drift that is lost in the noise has no ratio. This many are to come if it shrinks by a fifth."""

_FIRST, _MIDDLE, LAST = np.eye(3)
_DRIFT, _EARLIER_DRIFT = LAST - _MIDDLE, _MIDDLE - _FIRST
_RATIOS = (0.1, 0.3, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95)
_RATIO_ALPHA = 0.2
_NEGLIGIBLE = 1e-9


def cuts(x: Array) -> list[int]:
    """The positions nearest to the ends of the thirds, from 0. With four or more points they all differ."""
    progress = np.log(x / x[0]) / np.log(x[-1] / x[0])
    last = len(x) - 1
    first, second = (int(np.argmin(np.abs(progress - share) + 1e-9 * progress)) for share in (1 / 3, 2 / 3))
    second = min(max(second, 2), last - 1)
    return [0, max(min(max(first, 1), second - 1), 0), second, last]


class Thirds:
    """How the three numbers come from the points: as the slope over each third, or the value at its end."""

    def __init__(self, x: Array, is_slope: bool) -> None:
        ends, logs = cuts(x), np.log(x)
        weights = np.zeros((3, len(x)))
        for row, first, last in zip(weights, ends, ends[1:], strict=False):
            if is_slope:
                row[first : last + 1] = slope_weights(logs[first : last + 1])
            else:
                row[last] = 1
        self.used: list[int] = list(range(len(x))) if is_slope else ends[1:]
        self.weights, self.is_slope = weights[:, self.used], is_slope
        centres = (logs[ends[:-1]] + logs[ends[1:]]) / 2 if is_slope else logs[ends[1:]]
        self.stretch = float((centres[2] - centres[1]) / (centres[1] - centres[0]))
        """The ratio of the two drifts of a straight line."""


class Trend:
    def __init__(
        self, thirds: Thirds, estimates: Sequence[Estimate], logs: bool, less: Array | None = None
    ) -> None:
        """`estimates` are those of the points that `thirds` uses. `less` is taken off the three numbers."""
        self._thirds, self._estimates, self._logs = thirds, estimates, logs
        self._less = np.zeros((3, *estimates[0].value.shape)) if less is None else less
        self._sums: dict[bytes, Estimate] = {}
        self.last = self._sum(LAST)
        self.values = np.array([self._sum(each).value for each in np.eye(3)]) - self._less
        self._floor = _NEGLIGIBLE * np.maximum(np.abs(self.last.value), 1.0 * logs)

    @cached_property
    def heading(self) -> NDArray[np.int_]:
        """The sign of the drift where it is significant. Over two thirds a steady one is plainer to see."""
        recent, overall = (self._sign(each, SIGNIFICANT) for each in (_DRIFT, LAST - _FIRST))
        return np.where(recent != 0, recent, overall)

    def now(self, alpha: float) -> Limits:
        return self._interval(LAST, alpha)

    def limit(self, alpha: float, slow: bool, hidden: bool = False) -> Limits:
        """`slow` allows for a slow approach, and `hidden` for a drift that the noise may hide."""
        to_come, heading = self._to_come(slow), self.heading
        low, high = self._ahead(to_come, alpha)
        low = np.where(heading < 0, low, np.where(heading, np.inf, self.values[2] + self._drift))
        high = np.where(heading > 0, high, np.where(heading, -np.inf, self.values[2] + self._drift))
        if hidden:
            is_hidden = self._sign(_DRIFT, SIGNIFICANT) == 0
            least, most = self._interval(LAST + HIDDEN_DRIFTS * _DRIFT, alpha)
            low, high = (
                np.where(is_hidden, np.fmin(low, least), low),
                np.where(is_hidden, np.fmax(high, most), high),
            )
        least, most = self.now(alpha)
        is_finite = np.isfinite(self.values).all(axis=0)
        return np.where(is_finite, np.minimum(low, least), -np.inf), np.where(
            is_finite, np.maximum(high, most), np.inf
        )

    def at_best(self, slow: bool) -> Limits:
        """What `limit` will hold however many replicates there are. It is empty where low exceeds high."""
        heading = self._sign(_DRIFT, BEYOND_DOUBT)
        to_come = np.ones(heading.shape)
        for ratio in (*_RATIOS, 1.0):
            is_slower = self._sign(self._excess(ratio), BEYOND_DOUBT) * heading > 0
            to_come = np.where(is_slower, _drifts_left(ratio, slow), to_come)
        (least, most), (low, high) = self.now(BEYOND_DOUBT), self._ahead(to_come, BEYOND_DOUBT)
        low, high = np.where(np.isinf(to_come), heading * np.inf, [low, high])
        return np.where(heading < 0, np.minimum(most, high), most), np.where(
            heading > 0, np.maximum(least, low), least
        )

    @property
    def _drift(self) -> Array:
        return np.asarray(self.values[2] - self.values[1])

    def _to_come(self, slow: bool) -> Array:
        """In last drifts. A value may rise steadily for ever, as log n does, so it must be surely slowing."""
        earlier, most = self._thirds.stretch * (self.values[1] - self.values[0]), self._most_to_come
        is_slowing = (np.isfinite(most) | self._thirds.is_slope) & (self.heading * earlier > 0)
        likely = np.where(self.heading == 0, 1.0, np.where(is_slowing, np.inf, most))
        for ratio in _RATIOS:
            is_within = is_slowing & (self.heading * (self._drift - ratio * earlier) <= self._floor)
            likely = np.where(is_within, np.minimum(likely, _drifts_left(ratio, slow)), likely)
        return np.maximum(likely, most) if slow else likely

    @cached_property
    def _most_to_come(self) -> Array:
        """For the largest ratio that the estimates allow."""
        to_come = np.where(self.heading != 0, np.inf, 1.0)
        has_turned = self.heading * (self.values[1] - self.values[0]) < 0
        for ratio in _RATIOS:
            if not np.isinf(to_come).any():
                break
            onward = self._sign(self._excess(ratio), _RATIO_ALPHA) * self.heading < 0
            back = has_turned.any() and self._sign(self._excess(-ratio), _RATIO_ALPHA) * self.heading < 0
            found = np.maximum(_drifts_left(ratio, slow=False), HIDDEN_DRIFTS * has_turned)
            to_come = np.where(np.isinf(to_come) & np.where(has_turned, back, onward), found, to_come)
        return to_come

    def _excess(self, ratio: float) -> Array:
        return np.asarray(_DRIFT - ratio * self._thirds.stretch * _EARLIER_DRIFT)

    def _ahead(self, to_come: Array, alpha: float) -> Limits:
        low, high = np.full(to_come.shape, -np.inf), np.full(to_come.shape, np.inf)
        for count in np.unique(to_come[np.isfinite(to_come)]):
            least, most = self._interval(LAST + count * _DRIFT, alpha)
            low, high = np.where(to_come == count, least, low), np.where(to_come == count, most, high)
        return low, high

    def _sign(self, mix: Array, alpha: float) -> NDArray[np.int_]:
        low, high = self._interval(mix, alpha)
        return np.asarray(1 * (low > self._floor) - 1 * (high < -self._floor))

    def _interval(self, mix: Array, alpha: float) -> Limits:
        low, high = self._sum(mix).interval(alpha)
        less = np.tensordot(mix, self._less, 1)
        return low - less, high - less

    def _sum(self, mix: Array) -> Estimate:
        if (key := mix.tobytes()) not in self._sums:
            self._sums[key] = combine(mix @ self._thirds.weights, self._estimates, self._logs)
        return self._sums[key]


def _drifts_left(ratio: float, slow: bool) -> float:
    return max((slow + ratio) / (1 - ratio), 1.0) if ratio < 1 else np.inf
