"""Moments at any step, each with its numerical error, and with those that are infinite told apart."""

import math
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from sgdcheck.exact.closure import Means, Recursion
from sgdcheck.exact.collocation import SMALLEST, collocation
from sgdcheck.exact.course import FIRST_BLOCK_AT, RUN_OFF, Course
from sgdcheck.exact.polynomials import CANCELLED, keys_of, widened
from sgdcheck.exact.work import Unsolvable, Work
from sgdcheck.formula.graph import Array, Mask

_EPSILON = float(np.finfo(float).eps)
# Powers have no truncation error, so their two courses are alike, and need more room for chance.
_SAFETY, _SAFETY_OF_POWERS = 4, 64
# A degree and a roughness. Two courses of about the same accuracy often agree by chance.
_FINE, _COARSE = (10, 3e-10), (8, 1e-7)
# Random changes to several coefficients may nearly cancel, so the bounds allow for this many last bits.
_LAST_BITS = 32
_LEAST_ERROR_IN_BLOCKS = 3e-11
_STEPS_TO_SPREAD = 256
_SINGLE_STEPS, _STEPS_THAT_ROUND_ALIKE = 1 << 24, 2048
# Beyond this, powers of 2 are 0 or infinite anyway.
_FAR = 4000


@dataclass(frozen=True)
class Solution:
    """(values ± errors) * 2^exponent, entry by entry."""

    values: Array
    errors: Array
    exponent: int
    lacking: Mask
    """Where a moment that is needed does not exist, so that the value is infinite or undefined."""
    slip: int = 0
    """How far off the exponent may be. It is 0 unless the value is far out of range."""

    def limits(self) -> tuple[Array, Array, Array]:
        """The value and its two limits as ordinary numbers. One that underflows is still not 0."""
        shift = min(max(self.exponent, -_FAR), _FAR)
        value, low, high = (np.ldexp(self.values + side * self.errors, shift) for side in (0, -1, 1))
        high = np.where((high == 0) & (self.values + self.errors > 0), SMALLEST, high)
        return value, np.where((low == 0) & (self.values - self.errors < 0), -SMALLEST, low), high

    def differs_from(self, other: "Solution") -> Mask:
        """By far more than their errors."""
        if self.slip or other.slip:
            return np.full(
                self.values.shape, abs(self.exponent - other.exponent) > 100 * (self.slip + other.slip)
            )
        top = max(self.exponent, other.exponent)
        a, b = (
            np.ldexp([each.values, each.errors], max(each.exponent - top, -_FAR)) for each in (self, other)
        )
        return np.asarray(np.abs(a[0] - b[0]) > 100 * (a[1] + b[1]))

    def log_limits(self) -> tuple[Array, Array, Array] | None:
        """Those of the logarithm, which stays in range where the value does not."""
        if abs(self.exponent) == RUN_OFF or not (self.values > self.errors).all():
            return None
        value, low, high = (
            np.log(self.values + side * self.errors) + self.exponent * math.log(2) for side in (0, -1, 1)
        )
        doubt = _EPSILON * np.abs(value) + float(self.slip)
        return value, low - doubt, high + doubt


class Moments:
    """The error is read from a second course, with coarser blocks and with every coefficient rounded anew."""

    def __init__(self, recursion: Recursion, work: Work, error: float = 0.0) -> None:
        """`error` is what a change of coordinates has added to the coefficients, in relative terms."""
        self._recursion = recursion
        self._is_missing = np.isnan(recursion.values)
        changes, sizes, start = (
            np.nan_to_num(each, nan=0.0) for each in (recursion.values, recursion.sizes, recursion.start)
        )
        self._links = sparse.csr_array(
            (np.ones(len(changes)), (recursion.rows, recursion.columns)), shape=(len(start),) * 2
        )
        self._may_be_nonzero = self._reached_from(recursion.start != 0)
        # An unstable mode that nothing excites would still set the scale of a matrix's powers.
        changes, sizes = (each * self._may_be_nonzero[recursion.columns] for each in (changes, sizes))
        random = np.random.default_rng(0)
        self._safety = _SAFETY_OF_POWERS if recursion.schedule.period else _SAFETY
        nudge = _EPSILON * max(_LAST_BITS / self._safety, 1)

        def rounding(count: int) -> Array:
            return np.asarray(nudge * random.uniform(1, 3, count) * random.choice([-1, 1], count))

        self.course = Course(recursion, changes, start, collocation(*_FINE), work)
        added = 4 * error / _EPSILON / _LAST_BITS
        sizes = sizes + np.abs(changes) * added
        moved = start * (1 + rounding(len(start)) * (1 + added))
        self._second = Course(
            recursion, changes + sizes * rounding(len(sizes)), moved, collocation(*_COARSE), work
        )
        self.lacks_any = bool(self._is_missing.any() or np.isnan(recursion.start).any())
        self._lacking = [np.isnan(recursion.start)]

    def holds(self, keys: list[int]) -> bool:
        return all(key in self._recursion.places for key in keys)

    def of(self, means: Means, size: int, n: int) -> Solution:
        """The value after n steps of `size` polynomials in the states."""
        places = np.array([self._recursion.places[key] for key in keys_of(means.factors).tolist()], np.intp)
        first, second = self.course.at(n), self._second.at(n)
        moments = first.values[places]
        gap = second.exponent - first.exponent
        if min(abs(first.exponent), abs(second.exponent)) > _FAR and abs(gap) > 1:
            # So far out of range, the moments' proportions are known better than their common size.
            others = second.values[places] * _ratio(first.values, second.values)
            found = self._read(means, size, n, places, moments, others, first.exponent)
            if self._safety * abs(gap) < abs(first.exponent) - _FAR:
                return replace(found, slip=self._safety * abs(gap) + _FAR)
            if first.exponent < 0 and second.exponent < 0:
                return replace(found, exponent=-RUN_OFF)
            if RUN_OFF in (first.exponent, second.exponent) and min(first.exponent, second.exponent) > 0:
                return replace(found, exponent=RUN_OFF)
            raise Unsolvable("rounding decides whether the moments explode")
        others = np.ldexp(second.values[places], min(max(gap, -_FAR), _FAR))
        # Where a square depends this much on rounding, the two courses may be wrong together.
        pairs = widened(means.factors, means.factors.shape[1] + means.factors.shape[1] % 2)
        is_square = (pairs[:, ::2] == pairs[:, 1::2]).all(axis=1)
        is_lost = is_square & (np.abs(moments - others) > np.abs(moments) / 4 + SMALLEST**0.8)
        if self.lacks_any:
            is_lost &= ~self._lacking_at(n)[places]
        if first.exponent == 0 and is_lost.any():
            raise Unsolvable("the moments are lost in rounding")
        return self._read(means, size, n, places, moments, others, first.exponent)

    def _read(
        self,
        means: Means,
        size: int,
        n: int,
        places: np.ndarray,
        moments: Array,
        others: Array,
        exponent: int,
    ) -> Solution:
        def total(terms: Array | Mask) -> Array:
            return np.bincount(means.entry, terms, size).astype(float)

        weights = np.nan_to_num(means.values, nan=0.0)
        unsure = self._safety * np.abs(moments - others) + SMALLEST * self._may_be_nonzero[places]
        if self._recursion.schedule.period is None and n > FIRST_BLOCK_AT:
            # The two courses may agree by chance more closely than a block is accurate.
            unsure = unsure + _LEAST_ERROR_IN_BLOCKS * np.abs(moments)
        # Both courses round alike in their single steps.
        rounding = (
            (16 + min(n, _STEPS_THAT_ROUND_ALIKE) + min(n, _SINGLE_STEPS) ** 0.5)
            * _EPSILON
            * np.nan_to_num(means.sizes, nan=0.0)
            * np.abs(moments)
        )
        lacking = np.isnan(means.values) & self._may_be_nonzero[places]
        if self.lacks_any:
            lacking |= self._lacking_at(n)[places]
        return Solution(
            total(weights * moments), total(np.abs(weights) * unsure + rounding), exponent, total(lacking) > 0
        )

    def _reached_from(self, reached: Mask) -> Mask:
        while ((more := reached | (self._links @ reached.astype(float) > 0)) != reached).any():
            reached = more
        return reached

    def _lacking_at(self, n: int) -> Mask:
        """A missing moment of a draw spoils a row once the moment that it multiplies is not 0."""
        recursion, missing = self._recursion, self._is_missing
        while (step := len(self._lacking)) <= min(n, _STEPS_TO_SPREAD) and not self._has_spread(step):
            lacking, clocks = self._lacking[-1], recursion.schedule.at(np.array([float(step)]))[0]
            is_live = lacking | (self.course.at(step - 1).values != 0)
            fresh = recursion.rows[missing & (clocks[recursion.products] != 0) & is_live[recursion.columns]]
            passed_on = (
                np.abs(self.course.change_at(step)[:, lacking] + np.eye(len(lacking))[:, lacking]) > CANCELLED
            )
            self._lacking.append(passed_on.any(axis=1) | np.isin(np.arange(len(lacking)), fresh))
        if n >= len(self._lacking) and not self._has_spread(len(self._lacking)):
            raise Unsolvable("a draw lacks a moment, and it is not clear when that matters")
        return self._lacking[min(n, len(self._lacking) - 1)]

    def _has_spread(self, step: int) -> bool:
        """Whether every moment that a missing one can reach has been lacking for some steps."""
        recursion = self._recursion
        sources = np.zeros(len(recursion.start), bool)
        sources[recursion.rows[self._is_missing & self._may_be_nonzero[recursion.columns]]] = True
        final = self._reached_from(sources | self._lacking[-1])
        return step > 3 and all((each == final).all() for each in self._lacking[-3:])


def _ratio(a: Array, b: Array) -> float:
    return float(np.abs(a).max() / np.abs(b).max())
