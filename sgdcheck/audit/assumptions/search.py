"""Attack an assumption between the points that paths visit.

A population of points climbs on one fixed sample. The best are then measured afresh, exactly where the
gradient is a polynomial in its draws, so that the luck which chose them cannot break an assumption.
"""

from contextlib import suppress

import numpy as np

from sgdcheck.audit.assumptions.gradients import ExactMeans, Expectations, Gradients, NoExactMean, SampleMeans
from sgdcheck.audit.assumptions.measures import Measure, WorstFound
from sgdcheck.formula.graph import Array

_POINTS, _POINTS_PER_SAMPLE, _SAMPLES = 32, 2048, 128
_MOST_NUMBERS = 1 << 20
_HALVINGS, _ROUNDS, _FINALISTS = 10, 12, 3
_BATCHES, _BATCH, _FRESH = 16, 4096, 1 << 22
# Student's t with 15 degrees of freedom passes this once in 500,000 times.
_ERRORS = 7
_SHORTEST = 1e-5


@np.errstate(all="ignore")
def searched(measure: Measure, gradients: Gradients, visited: Array) -> WorstFound | None:
    """None if the measure is defined nowhere that was tried."""
    rng = np.random.default_rng(gradients.streams.seed)
    room = max(_MOST_NUMBERS // gradients.widest, 8)
    count = min(_POINTS_PER_SAMPLE, room) if measure.per_sample else min(_POINTS, room // 2)
    means = SampleMeans(gradients, 1 if measure.per_sample else min(_SAMPLES, room // count))
    climb = _Climb(measure, means, visited, count, rng)
    for _ in range(0 if measure.at_point else _HALVINGS):
        climb.halve()
    for _ in range(_ROUNDS):
        climb.move()
        if not measure.at_point:
            climb.turn()
    best = [each for each in np.argsort(-climb.scores)[:_FINALISTS] if climb.scores[each] > -np.inf]
    scale = float(np.median(np.abs(climb.scores[climb.scores > -np.inf]))) if best else 0.0
    found = []
    for each in best:
        x, y = climb.x[:, [each]], climb.y[:, [each]]
        value, doubt = (
            (measure.sign * float(climb.scores[each]), 0.0)
            if measure.per_sample
            else _measured(measure, gradients, x, y, min(_BATCH, max(room // _BATCHES, 8)))
        )
        rounding = measure.slack * min(abs(value), 1e300) + 1e-7 * (climb.steepest or min(scale, 1.0))
        if not np.isnan(value + doubt):
            found.append(
                WorstFound(value, doubt + rounding, (x[:, 0],) if measure.at_point else (x[:, 0], y[:, 0]))
            )
    return max(found, key=lambda each: measure.sign * each.value - each.doubt, default=None)


def _measured(measure: Measure, gradients: Gradients, x: Array, y: Array, batch: int) -> tuple[float, float]:
    with suppress(NoExactMean):
        return float(measure.value(ExactMeans(gradients), x, y)[0]), 0.0
    value = float(measure.value(SampleMeans(gradients, _BATCHES * batch, _FRESH), x, y)[0])
    parts = measure.value(SampleMeans(gradients, batch, _FRESH), x.repeat(_BATCHES, 1), y.repeat(_BATCHES, 1))
    doubt = float(_ERRORS * parts.std(ddof=1) / np.sqrt(_BATCHES) + abs(parts.mean() - value))
    # A heavy tail makes that doubt enormous, but its batches mostly fall short of the truth.
    return value, min(doubt, 1.05 * (value - parts.min())) if measure.is_mean_square else doubt


class _Climb:
    """Each column is a point x or a pair x, y. It keeps only the proposals that are worse than itself."""

    def __init__(
        self, measure: Measure, means: Expectations, visited: Array, count: int, rng: np.random.Generator
    ) -> None:
        self._measure, self._means, self._visited, self._count, self._rng = (
            measure,
            means,
            visited,
            count,
            rng,
        )
        self._middle = visited.mean(axis=1, keepdims=True)
        spread = np.linalg.norm(visited - np.median(visited, axis=1, keepdims=True), axis=0)
        self._outermost = visited[:, np.argsort(-spread)[: max(count // 4, 1)]]
        self._shortest = _SHORTEST * max(float(np.median(spread)), float(np.median(np.abs(visited))), 1e-3)
        self.x, self.y, self.scores = self._drawn(), self._drawn(), np.full(count, -np.inf)
        self._changes = np.zeros_like(self.x)
        self.steepest = 0.0
        """The typical rate of the gradient's change, which sets the size of rounding errors."""
        self._propose(self.x, self.y)

    def halve(self) -> None:
        """One half of a secant is at least as bad as the whole, so this closes in on a kink."""
        x, y = self.x, self.y
        self._propose(x, (x + y) / 2)
        self._propose((x + y) / 2, y)

    def move(self) -> None:
        """Towards a visited point, or for half of them from the best towards one, by any share of the way."""
        leader = self.x[:, [np.argmax(self.scores)]]
        start = np.where(self._rng.random(self._count) < 0.5, leader, self.x)
        share = np.minimum(10 ** self._rng.uniform(-2.5, 0.3, self._count), 1.0)
        x = start + share * (self._drawn() - start)
        self._propose(x, self._inward(x, self.y - self.x))

    def turn(self) -> None:
        """A step of the power method, which for the least curvature is shifted by a random amount."""
        offset = self.y - self.x
        length = np.linalg.norm(offset, axis=0)
        direction = self._changes
        if self._measure.is_floor:
            across = self._changes - offset * (self._changes * offset).sum(axis=0) / length**2
            size = length * 10 ** self._rng.uniform(-2, 0.5, self._count)
            direction = offset - size * across / np.linalg.norm(across, axis=0)
        self._propose(self.x, self._inward(self.x, length * direction / np.linalg.norm(direction, axis=0)))

    def _inward(self, x: Array, offset: Array) -> Array:
        """A partner for x, on the side that does not leave the region."""
        return x + np.where((offset * (self._middle - x)).sum(axis=0) < 0, -offset, offset)

    def _drawn(self) -> Array:
        inner, outer = (
            each[:, self._rng.integers(each.shape[1], size=self._count)]
            for each in (self._visited, self._outermost)
        )
        return np.where(self._rng.random(self._count) < 0.25, outer, inner)

    def _propose(self, x: Array, y: Array) -> None:
        measure, changes = self._measure, self._changes
        y = np.where(np.isfinite(y), y, self.y)
        if measure.at_point:
            values = measure.at_point(self._means, x)
        else:
            aside = self._rng.normal(size=x.shape)
            aside *= 2 * self._shortest / np.linalg.norm(aside, axis=0)
            y = np.where(np.linalg.norm(y - x, axis=0) < self._shortest, self._inward(x, aside), y)
            values, changes = measure.secant(self._means, x, y)
            rates = np.linalg.norm(changes, axis=0) / np.linalg.norm(y - x, axis=0)
            self.steepest = self.steepest or float(np.nan_to_num(rates, posinf=0.0).mean())
        is_worse = measure.sign * values > self.scores
        self.x, self.y, self._changes = (
            np.where(is_worse, new, old) for new, old in ((x, self.x), (y, self.y), (changes, self._changes))
        )
        self.scores = np.where(is_worse, measure.sign * values, self.scores)
