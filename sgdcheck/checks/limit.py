"""The rule for a limit. It reads three numbers, one for each third of the logarithmic axis."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from sgdcheck.checks.band import Band, EntryMask, Placement, one_sided, place, verdicts_from
from sgdcheck.checks.question import Levels, overall
from sgdcheck.checks.wording import figures, what_would_settle
from sgdcheck.formula.graph import Array
from sgdcheck.results import Decision
from sgdcheck.stats.estimate import Doubt, Estimate

_FIRST, _MIDDLE, _LAST = np.eye(3)
_DRIFT = _LAST - _MIDDLE
# A drift that shrinks by a fifth or more from one third to the next has at most this many left to go.
_DRIFTS_TO_COME = 4
_SIGNIFICANT = 0.01
# Giving up is final, so it takes far stronger evidence than withholding a verdict for one look.
_BEYOND_DOUBT = 1e-6
_NEGLIGIBLE = 1e-9


def cuts(x: Array) -> list[int]:
    """The positions nearest to the ends of the thirds, from 0. With four or more points they all differ."""
    progress = np.log(x / x[0]) / np.log(x[-1] / x[0])
    last = len(x) - 1
    first, second = (int(np.argmin(np.abs(progress - share) + 1e-9 * progress)) for share in (1 / 3, 2 / 3))
    second = min(max(second, 2), last - 1)
    return [0, max(min(max(first, 1), second - 1), 0), second, last]


def too_short(x: Array, fewest: int, axis: str | None) -> str | None:
    decades = abs(np.log10(x[-1] / x[0]))
    if decades >= 2 - 1e-9 and len(x) >= fewest:
        return None
    return (
        f"A limit needs {fewest} or more values of `{axis}` that span two decades, and the grid has {len(x)} "
        f"that span {decades:.2g}. Extend the grid."
    )


def _is_unsettled(values: list[float], side: int, gap: float) -> bool:
    """Whether the size of a drift bars a refutation, though the last third will not soon close the gap."""
    first, middle, last = values
    closing = side * (middle - last)
    return _DRIFTS_TO_COME * closing < gap <= _DRIFTS_TO_COME * max(abs(middle - first), abs(closing))


class LimitRule:
    def __init__(self, combine: Callable[[Array], Estimate], band: Band, levels: Levels) -> None:
        """`combine` gives the estimate of a weighted sum of the three numbers."""
        self.band = band
        self.thirds = [combine(third) for third in (_FIRST, _MIDDLE, _LAST)]
        self.last = self.thirds[-1]
        self._next = combine(_LAST + _DRIFT)
        self._ends = [combine(_LAST + sign * _DRIFTS_TO_COME * _DRIFT) for sign in (1, -1)]
        self._drift, self._change = combine(_DRIFT), combine(_DRIFT - _MIDDLE + _FIRST)
        self._speeding, self._escaping = self._acceleration(_SIGNIFICANT)
        # Over the whole axis a steady drift is twice as large, and so plainer to see.
        self._headings = [self._sign(each, _SIGNIFICANT) for each in (self._drift, combine(_LAST - _FIRST))]
        self._saturated = Doubt.SATURATED in self.last.doubts
        shown = place(self.last, band, levels)
        verdicts = verdicts_from(self._supported(levels.support), self._refuted(levels.refute))
        self.placed = Placement(verdicts, shown.low, shown.high)

    @np.errstate(all="ignore")
    def shows(self, alpha: float) -> Decision:
        return overall(verdicts_from(self._supported(alpha), self._refuted(alpha)).flat)

    def settled(self) -> bool:
        """Whether it is clear that neither verdict will come, for some entry, and no refutation for any."""
        alpha, band = _BEYOND_DOUBT, self.band
        speeding, escaping = self._acceleration(alpha)
        sides = [band.side(*end.interval(alpha)) for end in self._ends]
        inside = [band.holds(*end.interval(alpha)) for end in (*self._ends, self.last)]
        unrefutable = speeding | self._saturated | np.any(inside, axis=0) | (sides[0] * sides[1] < 0)
        outside = (band.side(*self.last.interval(alpha)) != 0) | (band.side(*self._next.interval(alpha)) != 0)
        return not self.last.replicates or bool(unrefutable.all() and (outside | escaping).any())

    def obstacle(self, index: tuple[int, ...], noun: str) -> str:
        """Why an entry is undecided, and what would settle it."""
        values = [float(third.value[index]) for third in self.thirds]
        low, high = float(self.placed.low[index]), float(self.placed.high[index])
        first, middle, last = figures(*values)
        course = f"over the thirds of the axis {noun} is {first}, {middle} and {last}"
        if not np.isfinite(values).all():
            return f"No trend can be read from that: {course}. Keep to points where it is finite."
        if self._saturated:
            return "A distance this near 1 is saturated, and its flatness says nothing. Extend the axis."
        if self._speeding[index]:
            return f"It is still converging, and the drift is speeding up: {course}. Extend the axis."
        room = float(self.band.room(self.last.value)[index])
        if not np.isfinite(high - low):
            return what_would_settle(self.last, values[-1], low, high, room)
        side = int(self.band.side(self.placed.low, self.placed.high)[index])
        if side and any(heading[index] for heading in self._headings) and _is_unsettled(values, side, -room):
            return (
                f"It is still converging: {course}. It ends outside what the claim allows, but has moved too "
                "much on the way to rule out a return. Start the axis later, or extend it."
            )
        if self.settled() or side or room > high - low:
            return f"It is still converging: {course}. {self._more_axis(values, room)}"
        return what_would_settle(self.last, values[-1], low, high, room)

    def _more_axis(self, values: list[float], room: float) -> str:
        drift = abs(values[2] - values[1])
        thirds = int(np.ceil(max(-room, 0.0) / drift)) + 1 if drift > 0 and np.isfinite(room / drift) else 1
        if thirds > _DRIFTS_TO_COME + 1:
            return "More replicates would show whether so small a drift is real."
        return f"At this pace the logarithmic axis must grow by {thirds} of its thirds, or more."

    def _acceleration(self, alpha: float) -> tuple[EntryMask, EntryMask]:
        """Where the drift is speeding up, and where it also heads for an edge, which threatens support."""
        drift, change = self._sign(self._drift, alpha), self._sign(self._change, alpha)
        speeding = (drift != 0) & (drift == change)
        return speeding, speeding & np.isfinite(np.where(drift > 0, self.band.high, self.band.low))

    def _sign(self, estimate: Estimate, alpha: float) -> NDArray[np.int_]:
        low, high = estimate.interval(alpha)
        floor = _NEGLIGIBLE * np.fmax(self.band.scale, np.abs(self.last.value))
        return np.asarray(1 * (low > floor) - 1 * (high < -floor))

    def _supported(self, alpha: float) -> EntryMask:
        value, (low, high) = self._next.value, one_sided(self._next, alpha)
        falls, rises = (np.any(np.equal(self._headings, sign), axis=0) for sign in (-1, 1))
        stays = self.band.holds(np.where(falls, low, value), np.where(rises, high, value))
        return np.asarray(
            self.band.contains(self.last, alpha) & stays & ~self._escaping & (not self._saturated)
        )

    def _refuted(self, alpha: float) -> EntryMask:
        band, (first, middle, last) = self.band, (third.value for third in self.thirds)
        by_earlier_drift = (last + sign * _DRIFTS_TO_COME * (middle - first) for sign in (1, -1))
        sides = [band.side(*band.for_refuting(end, alpha)) for end in self._ends]
        sides += [band.side(end, end) for end in by_earlier_drift]
        return np.asarray(
            (np.abs(np.sum(sides, axis=0)) == len(sides)) & ~self._speeding & (not self._saturated)
        )
