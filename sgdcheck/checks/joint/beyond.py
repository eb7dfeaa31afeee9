"""Search for the worst ratio far beyond the grid, in nested boxes, and judge how it grows from box to box.

The worst case often lies on a ridge such as n = 1 / mu², which no fixed direction follows. So each box is
searched: its long edges are scanned, and the best points are then improved along each axis and diagonal.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise, product

import numpy as np

from sgdcheck.checks.joint.growth import Growth, growth
from sgdcheck.checks.joint.ratios import Ratio, Spot, oriented, quotient, spot_of, values_at
from sgdcheck.checks.limits.following import LAST_STEP, CompareAt, sizes_of
from sgdcheck.claim.model import Check
from sgdcheck.errors import InputError
from sgdcheck.formula import build, digits
from sgdcheck.formula.graph import Node
from sgdcheck.plan.model import Comparison, Site
from sgdcheck.stats.estimate import Estimate

Source = Callable[[Site, Node], Estimate | None]

_DECADES, _LEAST_DECADES = 8, 3
_BOXES, _STRIDE = 4, 2.0
_SCAN, _STEPS = 3.0, (1.0, 0.5, 0.25)
_MOST_POINTS = 1200
_MOST_ERROR = 0.02
# Gains under 1% are not climbed after, and a ratio within 25% of the worst is as good as it.
_GAIN, _NEARLY = 0.01, math.log(1.25)


@dataclass(frozen=True)
class Summit:
    """The worst ratio that a survey found, and how it grows."""

    growth: Growth
    worst: Ratio
    spot: Spot
    direction: list[int]
    """The axes on which that spot must lie beyond the grid."""
    far: Ratio | None
    """At the corner where every followed axis is nearest to its limit."""
    creeps: bool
    """Whether the worst ratio rises from box to box without easing, however slowly."""


class Surveyor:
    """The ratio on and beyond some grid points, whose graphs all have one size."""

    def __init__(
        self, check: Check, grid: Sequence[Comparison], compare_at: CompareAt, source: Source
    ) -> None:
        self._check, self._compare_at, self._source = check, compare_at, source
        spots = {spot_of(check, each.at): each for each in grid}
        self._first, self._end = (tuple(map(pick, zip(*spots, strict=True))) for pick in (min, max))
        self._corner = max(spots, key=sum)
        self._base = spots[self._corner]
        self._sizes = sizes_of(self._base)
        self._known = {spot: ratio for spot, each in spots.items() if (ratio := self._ratio(each))}
        self._on_grid = max((each.value for each in self._known.values()), default=-math.inf)
        self._unknown: set[Spot] = set(spots) - set(self._known)
        self._out_of_scope: set[Spot] = set()
        with digits.watching(coarse=True) as losses:
            # New values, so that what the grid has worked out already is worked out again.
            self._planned({name: x * (1 + 1e-12) for name, x in values_at(check, self._corner).items()})
        self._losses = len(losses)

    def reach(self, axes: Sequence[int]) -> dict[int, float]:
        """How far each of these axes can be followed. One that stops too near the grid is left out."""
        if not self._known:
            return {}
        reached: dict[int, float] = {}
        names = [name for name, _ in self._check.joint]
        for axis in sorted(axes, key=lambda axis: names[axis] != "n"):
            end = self._end[axis]
            is_steps = self._check.joint[axis] == ("n", "inf")
            furthest = math.log10(LAST_STEP) if is_steps else end + _DECADES
            for place in np.arange(furthest, end + _LEAST_DECADES - 1e-9, -4 if is_steps else -1).tolist():
                spot = _moved(self._corner, axis, place)
                self._at(spot)
                if spot not in self._unknown:
                    reached[axis] = place
                    break
                self._unknown.remove(spot)
        return self._together(reached)

    def _together(self, reached: dict[int, float]) -> dict[int, float]:
        """A product such as gamma * mu loses its digits sooner than either factor does."""
        while True:
            corner = tuple(reached.get(axis, place) for axis, place in enumerate(self._corner))
            self._at(corner)
            nearer = {
                axis: place - 1
                for axis, place in reached.items()
                if place - 1 >= self._end[axis] + _LEAST_DECADES - 1e-9 and self._check.joint[axis][0] != "n"
            }
            if corner not in self._unknown or not nearer:
                return reached
            self._unknown.remove(corner)
            reached = reached | nearer

    def survey(self, reach: dict[int, float], tolerance: float) -> Summit | None:
        """None if too little is known of the largest box."""
        axes = sorted(reach, key=lambda axis: self._first[axis] - reach[axis])
        stride = min(_STRIDE, *((reach[axis] - self._end[axis]) / (_BOXES - 1) for axis in axes))
        boxes = [
            tuple(reach[axis] - back * stride if axis in reach else end for axis, end in enumerate(self._end))
            for back in reversed(range(_BOXES))
        ]
        self._explore(boxes[-1], axes)
        for inner, outer in zip(boxes[-2::-1], boxes[::-1], strict=False):
            top = self._best(outer)
            if self._at(top) > self._at(self._best(inner)) + _GAIN:
                self._climb(tuple(map(min, top, inner)), inner, axes)
                self._climb(self._best(inner), inner, axes)
        if len(self._unknown) > len(self._known):
            return None
        worsts = [self._known[self._best(box)] for box in boxes]
        found = growth([stride * each for each in range(_BOXES)], worsts, tolerance)
        if worsts[-1].low == math.inf:
            found = Growth("refuted", Ratio(math.inf, math.inf, math.inf))
        spot = self._drawn_back(self._best(boxes[-1]), axes)
        if found.verdict == "supported" and self._may_rise_unseen(spot, boxes[-1], axes):
            return None
        direction = [axis for axis in sorted(axes) if spot[axis] > self._end[axis]]
        rises = [after.value - before.value for before, after in pairwise(worsts)]
        creeps = min(rises) > 2 * _GAIN and rises[-1] > rises[-2] / 2
        far = self._known.get(boxes[-1])
        return Summit(replace(found, is_settled=True), self._known[spot], spot, direction, far, creeps)

    def _explore(self, box: Spot, axes: list[int]) -> None:
        longest, *others = axes
        starts = [self._best(box)]
        for ends in product(*((self._first[axis], box[axis]) for axis in others)):
            corner = tuple(dict(zip(others, ends, strict=True)).get(i, x) for i, x in enumerate(box))
            starts.append(self._refined(self._scanned(corner, longest, box), box, [((longest, 1),)]))
        for start in sorted(starts, key=self._at)[-2:]:
            self._climb(start, box, axes)

    def _climb(self, spot: Spot, box: Spot, axes: list[int]) -> None:
        for axis in axes:
            spot = self._scanned(spot, axis, box)
        moves: list[tuple[tuple[int, int], ...]] = [((axis, 1),) for axis in axes]
        moves += [((a, 1), (b, sign)) for a, b in combinations(axes, 2) for sign in (1, -1)]
        self._refined(spot, box, moves)

    def _scanned(self, spot: Spot, axis: int, box: Spot) -> Spot:
        places = [*np.arange(self._first[axis], box[axis], _SCAN).tolist(), box[axis]]
        best = max((_moved(spot, axis, place) for place in places), key=self._at)
        return best if self._at(best) > self._at(spot) + _GAIN else spot

    def _refined(self, spot: Spot, box: Spot, moves: Sequence[Sequence[tuple[int, int]]]) -> Spot:
        for step in _STEPS:
            while True:
                near = [self._shifted(spot, move, sign * step, box) for move in moves for sign in (1, -1)]
                best = max(near, key=self._at)
                if not self._at(best) > self._at(spot) + _GAIN:
                    break
                spot = best
            if all(abs(self._at(each) - self._at(spot)) < _GAIN for each in near):
                break
        return spot

    def _shifted(self, spot: Spot, move: Sequence[tuple[int, int]], step: float, box: Spot) -> Spot:
        for axis, sign in move:
            spot = _moved(spot, axis, min(max(spot[axis] + sign * step, self._first[axis]), box[axis]))
        return spot

    def _best(self, box: Spot) -> Spot:
        inside = (s for s in self._known if all(a <= b + 1e-9 for a, b in zip(s, box, strict=True)))
        return max(inside, key=lambda spot: (self._at(spot), -sum(spot)))

    def _drawn_back(self, spot: Spot, axes: list[int]) -> Spot:
        """The nearest spot that is about as bad, so that an axis which does not matter is not blamed."""
        floor = self._at(spot) - _GAIN
        spot = min((each for each in self._known if self._at(each) >= floor), key=sum)
        for axis in reversed(axes):
            nearer = [self._end[axis], self._first[axis]] if spot[axis] > self._end[axis] else []
            spot = next((s for x in nearer if self._at(s := _moved(spot, axis, x)) >= floor - _NEARLY), spot)
        return spot

    def _may_rise_unseen(self, spot: Spot, box: Spot, axes: list[int]) -> bool:
        """Whether the worst ratio, having risen beyond the grid, stops where the values do."""
        if self._at(spot) <= self._on_grid + _NEARLY:
            return False
        inward = self._shifted(spot, [(axis, 1) for axis in axes if spot[axis] > self._end[axis]], -1.0, box)
        is_level = abs(self._at(inward) - self._at(spot)) < _NEARLY
        return not is_level and any(np.abs(np.subtract(each, spot)).max() <= 1 for each in self._unknown)

    def _at(self, spot: Spot) -> float:
        """The logarithm of the ratio, and -inf where there is none."""
        if not (spot in self._known or spot in self._unknown or spot in self._out_of_scope):
            self._evaluate(spot)
        return self._known[spot].value if spot in self._known else -math.inf

    def _evaluate(self, spot: Spot) -> None:
        if len(self._known) + len(self._unknown) >= _MOST_POINTS:
            self._unknown.add(spot)
            return
        with digits.watching(coarse=True) as losses:
            point = self._planned(values_at(self._check, spot))
        if point is None:
            self._out_of_scope.add(spot)
            return
        if (
            isinstance(point, Comparison)
            and len(losses) <= self._losses
            and sizes_of(point) == self._sizes
            and (ratio := self._ratio(point))
        ):
            self._known[spot] = ratio
        else:
            self._unknown.add(spot)

    def _planned(self, values: dict[str, float]) -> Comparison | InputError | None:
        try:
            return self._compare_at(self._check, self._base.choice, values)
        except InputError as error:
            return error

    @np.errstate(all="ignore")
    def _ratio(self, point: Comparison) -> Ratio | None:
        try:
            found = self._source(point.site, build.apply("log", quotient(point)))
        except InputError:
            return None
        if found is None or np.isnan(found.value).any():
            return None
        ratio = oriented(self._check.relation, found.value, *found.interval(1e-3))
        # A ratio that is surely negligible, or surely enormous, needs no digits.
        is_precise = ratio.high - ratio.low <= _MOST_ERROR * max(1, abs(ratio.value) / 100) < math.inf
        return ratio if is_precise or ratio.high < -50 or ratio.low == math.inf else None


def _moved(spot: Spot, axis: int, place: float) -> Spot:
    return (*spot[:axis], place, *spot[axis + 1 :])
