"""Evaluate a series beyond its grid, for as long as its formulas keep their digits."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from sgdcheck.checks.limits.far import VALUES, limit_of
from sgdcheck.claim.model import Check
from sgdcheck.errors import InputError
from sgdcheck.formula import digits
from sgdcheck.formula.graph import Array, walk_through_states
from sgdcheck.plan.model import Choice, Comparison
from sgdcheck.stats.estimate import Estimate

CompareAt = Callable[[Check, Choice, Mapping[str, float]], Comparison | None]
Evaluate = Callable[[Comparison], Estimate | None]

LAST_STEP = 1e40
DECADES_BEYOND = 14
"""How far an axis other than `n` is followed."""

_LONG_RUN = 1e30
_STRIDE = 2.0
_LEAST_DECADES_BEYOND = 4
_MOST_ERROR = 1e-5
# Beyond this position n - 1 rounds to n. A series that alternates loses its digits before that.
_LAST_COUNTED = 15
_LEAST_JUMP = 1e-3
_SAMPLE_ALPHA = 1e-3
# On one fixed sample, a value varies along the axis by far less than its own sampling error.
_SHARE_THAT_VARIES = 1e-4


@dataclass(frozen=True)
class Followed:
    """The limit lies between `low` and `high`, if the values that led to it were right."""

    low: Array
    high: Array
    doubt: Array
    """How far off those values may be, if they come from a sample."""
    reached: float
    last: list[Comparison]
    """The two points nearest to the limit."""
    jump: Array | float = 0.0
    """For a series that cycles, how far from that the limit of the steps just before lies."""


class Continuation:
    """The points of a series that are not on its grid. With `long_run`, each has all the steps it needs."""

    def __init__(
        self, check: Check, grid: list[Comparison], x: Array, compare_at: CompareAt, long_run: bool = False
    ) -> None:
        self._check, self._grid, self._x, self._compare_at = check, grid, x, compare_at
        self._fixed = {"n": _LONG_RUN} if long_run else {}
        self._sign = -1 if check.limit == "0" else 1
        self._points: dict[float, Comparison | None] = {}
        self._losses: int | None = None
        self.first, self.end = (self._sign * math.log10(each) for each in x[[0, -1]])
        """The grid's ends as positions: logarithms to the base 10 that rise towards the limit."""

    def in_the_long_run(self) -> "Continuation":
        return Continuation(self._check, self._grid, self._x, self._compare_at, long_run=True)

    def value_at(self, position: float) -> float:
        value = float(f"{10 ** (self._sign * position):.15g}")
        return float(round(value)) if self._check.axis == "n" else value

    def at(self, position: float) -> Comparison | None:
        """None where the claim is out of scope, has another shape, or cannot be evaluated."""
        if self._losses is None:
            # A new value, so that what the grid has worked out already is worked out again.
            self._losses = self._planned(self._x[-1] * (1 + 1e-12))[1]
        if position not in self._points:
            point, losses = self._planned(self.value_at(position))
            is_alike = point and sizes_of(point) == sizes_of(self._grid[-1])
            self._points[position] = point if is_alike and losses <= self._losses else None
        return self._points[position]

    def follow(self, evaluate: Evaluate, is_slope: bool, scale: Array) -> Followed | None:
        """For a slope, `evaluate` gives logarithms. An error that is small beside `scale` is harmless."""
        if sizes_of(self._grid[0]) != sizes_of(self._grid[-1]):
            return None
        found: dict[float, Estimate | None] = {}

        def is_known(position: float) -> bool:
            if position not in found:
                estimate = (point := self.at(position)) and evaluate(point)
                found[position] = estimate if estimate and _is_precise(estimate, scale, is_slope) else None
            return found[position] is not None

        furthest = math.log10(LAST_STEP) if self._check.axis == "n" else self.end + DECADES_BEYOND
        window = furthest - _STRIDE * np.arange(VALUES + is_slope)[::-1]
        # Where the step itself changes, its constants may have lost all their digits on the way.
        is_one_path = self._grid[0].site.streams == self._grid[-1].site.streams
        on_the_way = np.arange(self.end + _STRIDE, self.end if is_one_path else window[0], _STRIDE)
        if not all(map(is_known, (*on_the_way, *window))):
            reached = self.end
            for stride in (_STRIDE, _STRIDE / 4):
                while reached + stride < furthest and is_known(reached + stride):
                    reached += stride
            window = reached - min(_STRIDE, (reached - self.first) / VALUES) * np.arange(len(window))[::-1]
            if not all(map(is_known, window)):
                return None
        followed = self._limit(window, [each for position in window if (each := found[position])], is_slope)
        if self._check.axis == "n" and window[-1] < _LAST_COUNTED and not is_slope:
            followed = self._with_neighbour(followed, evaluate)
        has_run_off = (np.isinf(followed.low) & (followed.low == followed.high)).all()
        return followed if has_run_off or window[-1] >= self.end + _LEAST_DECADES_BEYOND else None

    @np.errstate(all="ignore")
    def _with_neighbour(self, followed: Followed, evaluate: Evaluate) -> Followed:
        """Round numbers of steps are all even, so that (-1)^n would seem to have a limit."""
        points = followed.last[-1], self._planned(followed.reached - 1)[0]
        here, before = (point and evaluate(point) for point in points)
        if not (here and before):
            return followed
        jump = before.value - here.value
        # A value that is still on its way, as 0.9^n is, changes by less than its limit's interval is wide.
        unclear = _error(here) + _error(before) + followed.high - followed.low
        is_clear = np.abs(jump) > 10 * unclear + _LEAST_JUMP * np.abs(here.value)
        return replace(followed, jump=np.where(is_clear, jump, 0.0))

    @np.errstate(all="ignore")
    def _limit(self, window: Array, estimates: list[Estimate], is_slope: bool) -> Followed:
        values = np.array([each.value for each in estimates])
        errors = np.array([_error(each) for each in estimates]).max(axis=0)
        is_sampled = any(each.replicates or not each.is_solved for each in estimates)
        t = window + max(1 - window[0], 0.0)
        if is_slope:
            steps = np.diff(np.log([self.value_at(each) for each in window])).reshape(-1, *[1] * errors.ndim)
            rises = np.where(values[1:] == np.inf, np.inf, np.diff(values, axis=0))
            values, errors, t = rises / steps, 2 * errors / np.abs(steps).min(), (t[1:] + t[:-1]) / 2
        doubt = errors * is_sampled
        low, high = limit_of(t, values, errors * (_SHARE_THAT_VARIES if is_sampled else 1), is_slope)
        last = [point for position in window[-2:] if (point := self.at(position))]
        return Followed(low, high, doubt, self.value_at(window[-1]), last)

    def _planned(self, value: float) -> tuple[Comparison | None, int]:
        assert self._check.axis
        with digits.watching() as losses:
            try:
                changes = {**self._fixed, self._check.axis: value}
                return self._compare_at(self._check, self._grid[-1].choice, changes), len(losses)
            except InputError:
                return None, len(losses)


def sizes_of(point: Comparison) -> tuple[tuple[int, ...], int]:
    """An axis that sets a dimension or a batch cannot be followed."""
    nodes = walk_through_states([point.of, point.target])
    return point.of.shape, sum(node.size for node in nodes if node.op in ("state", "draw"))


@np.errstate(all="ignore")
def _error(estimate: Estimate) -> Array:
    low, high = estimate.interval(_SAMPLE_ALPHA)
    return np.where(low == high, 0.0, np.maximum(high - estimate.value, estimate.value - low))


def _is_precise(estimate: Estimate, scale: Array, is_logarithm: bool) -> bool:
    value, error = estimate.value, _error(estimate)
    if np.isnan(value).any() or not np.isfinite(error).all() or (is_logarithm and (value == -np.inf).any()):
        return False
    if estimate.replicates or not estimate.is_solved:
        return bool((error < 0.5).all()) or not is_logarithm
    return bool((error <= _MOST_ERROR * np.maximum(np.abs(value), scale)).all())
