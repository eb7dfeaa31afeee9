"""Arrays of sparse polynomials, held as one flat table of terms.

A variable is a state, a draw, or a clock (a function of the step's number, such as a step size). A term's
weight has one value for each scenario of the draws that are tabulated, or a single value for all of them.
"""

import math
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sgdcheck.exact.work import TooLarge, Work
from sgdcheck.formula.graph import Array, Mask, Shape

Indices = NDArray[np.intp]
Factors = NDArray[np.int32]
"""A row for each monomial: its variables in falling order, with repeats, and then zeros."""
Keys = NDArray[np.uint64]

MAX_VARIABLES = 1 << 16
MAX_DEGREE = 64
MAX_NUMBERS = 40_000_000
CANCELLED = 1e-13
"""A sum this small beside its terms is 0: noise that two chains share must cancel exactly."""

_SECONDS_PER_NUMBER, _SECONDS_PER_CALL = 2.5e-8, 1e-4
_ENTRY_WORD = np.uint64(0x9E3779B97F4A7C15)


class Role(IntEnum):
    STATE = 1
    DRAW = 2
    CLOCK = 3


def variables(role: Role, numbers: ArrayLike) -> Factors:
    if np.max(numbers, initial=0) >= MAX_VARIABLES:
        raise TooLarge(f"a step has more than {MAX_VARIABLES:,} states or draws")
    return np.asarray(4 * np.asarray(numbers) + role, np.int32)


def numbers_of(factors: Factors) -> Factors:
    """Each variable's number among those of its role."""
    return factors >> 2


def has_role(factors: Factors, role: Role) -> Mask:
    return np.asarray(factors & 3 == role)


def only(factors: Factors, *roles: Role) -> Factors:
    return ordered(np.where(np.isin(factors & 3, roles), factors, 0))


def ordered(factors: Factors) -> Factors:
    factors = np.sort(factors, axis=1)[:, ::-1]
    return factors[:, : int(factors.any(axis=0).sum())]


def widened(factors: Factors, width: int) -> Factors:
    wide = np.zeros((len(factors), width), np.int32)
    wide[:, : factors.shape[1]] = factors
    return wide


@cache
def words() -> Keys:
    """A random word for each variable. Two monomials have equal sums of them with probability 2^-64."""
    table = np.random.default_rng(0).integers(0, 2**64, 4 * MAX_VARIABLES, dtype=np.uint64)
    table[0] = 0
    return table


def keys_of(factors: Factors, entry: Indices | None = None) -> Keys:
    keys = np.zeros(len(factors), np.uint64) if entry is None else entry.astype(np.uint64) * _ENTRY_WORD
    for column in factors.T:
        keys += words()[column]
    return keys


def runs(starts: Indices, counts: Indices) -> Indices:
    """The ranges [start, start + count), joined."""
    return np.asarray(np.repeat(starts - np.cumsum(counts) + counts, counts) + np.arange(counts.sum()))


@dataclass(frozen=True)
class Polynomials:
    shape: Shape
    entry: Indices
    """For each term, in rising order, the place in the flattened array that it belongs to."""
    factors: Factors
    weights: Array

    @classmethod
    def constant(cls, values: Array) -> "Polynomials":
        """`values` has a last axis over scenarios."""
        weights = values.reshape(-1, values.shape[-1])
        entry = np.flatnonzero((weights != 0).any(axis=1))
        return cls(values.shape[:-1], entry, np.zeros((len(entry), 0), np.int32), weights[entry])

    @classmethod
    def of_variables(cls, names: Factors) -> "Polynomials":
        return cls(names.shape, np.arange(names.size), names.reshape(-1, 1), np.ones((names.size, 1)))

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def degrees(self, role: Role) -> Indices:
        return np.asarray(has_role(self.factors, role).sum(axis=1))

    def keeping(self, terms: Mask | Indices) -> "Polynomials":
        return Polynomials(self.shape, self.entry[terms], self.factors[terms], self.weights[terms])

    def picked(self, index: NDArray[Any]) -> "Polynomials":
        """The entries at these places of the flattened array, in the shape of `index`."""
        counts = np.bincount(self.entry, minlength=self.size)
        starts, wanted = (np.cumsum(counts) - counts)[index.ravel()], counts[index.ravel()]
        require_room(int(wanted.sum()), self)
        terms = runs(starts, wanted)
        entry = np.repeat(np.arange(index.size), wanted)
        return Polynomials(index.shape, entry, self.factors[terms], self.weights[terms])

    def broadcast(self, shape: Shape) -> "Polynomials":
        if shape == self.shape:
            return self
        return self.picked(np.broadcast_to(np.arange(self.size).reshape(self.shape), shape))

    def scaled(self, by: Array) -> "Polynomials":
        """`by` has this shape and a last axis over scenarios. A factor of 0 removes even a NaN."""
        factor = np.broadcast_to(by, (*self.shape, by.shape[-1])).reshape(self.size, -1)[self.entry]
        weights = np.where(factor == 0, 0.0, self.weights * factor)
        return replace(self, weights=weights).keeping((weights != 0).any(axis=1))

    def negated(self) -> "Polynomials":
        return replace(self, weights=-self.weights)


def require_room(terms: int, *like: Polynomials) -> None:
    width = sum(each.factors.shape[1] for each in like) / 2 + max(each.weights.shape[1] for each in like)
    if terms * (width + 2) > MAX_NUMBERS:
        raise TooLarge("the step has too many terms when it is multiplied out")


def joined(parts: list[Polynomials]) -> Polynomials:
    """The flattened arrays, one after the other."""
    offsets = np.cumsum([0, *(part.size for part in parts)])
    width = max(part.factors.shape[1] for part in parts)
    scenarios = max(part.weights.shape[1] for part in parts)
    return Polynomials(
        (int(offsets[-1]),),
        np.concatenate([part.entry + offset for part, offset in zip(parts, offsets, strict=False)]),
        np.concatenate([widened(part.factors, width) for part in parts]),
        np.concatenate([np.broadcast_to(part.weights, (len(part.entry), scenarios)) for part in parts]),
    )


def like_terms(keys: Keys) -> tuple[Indices, Indices]:
    """An order in which equal keys are neighbours, and where in it each run of them starts."""
    order = np.argsort(keys, kind="stable")
    is_first = np.ones(len(keys), bool)
    is_first[1:] = np.diff(keys[order]) != 0
    return order, np.flatnonzero(is_first)


def collected(terms: Polynomials, work: Work) -> Polynomials:
    """Like terms added up. The terms may come in any order."""
    work.spend(_SECONDS_PER_CALL + _SECONDS_PER_NUMBER * (2 * terms.factors.size + terms.weights.size / 2))
    if not len(terms.entry):
        return terms
    order, starts = like_terms(keys_of(terms.factors, terms.entry))
    weights = terms.weights[order]
    sums = np.add.reduceat(weights, starts)
    sums[np.abs(sums) < CANCELLED * np.add.reduceat(np.abs(weights), starts)] = 0.0
    first = order[starts]
    kept = np.flatnonzero((sums != 0).any(axis=1))
    kept = kept[np.argsort(terms.entry[first[kept]], kind="stable")]
    return Polynomials(terms.shape, terms.entry[first[kept]], ordered(terms.factors[first[kept]]), sums[kept])


def plus(a: Polynomials, b: Polynomials, work: Work) -> Polynomials:
    shape = np.broadcast_shapes(a.shape, b.shape)
    both = joined([a.broadcast(shape), b.broadcast(shape)])
    return collected(replace(both, shape=shape, entry=both.entry % math.prod(shape)), work)


def summed(terms: Polynomials, work: Work) -> Polynomials:
    """Over the last axis."""
    return collected(replace(terms, shape=terms.shape[:-1], entry=terms.entry // terms.shape[-1]), work)


def paired(a: Polynomials, b: Polynomials, a_keys: NDArray[Any], b_keys: NDArray[Any]) -> Polynomials:
    """The product of each term of `a` with each term of `b` that has its key, not yet collected."""
    order = np.argsort(b_keys, kind="stable")
    starts, stops = (np.searchsorted(b_keys[order], a_keys, side) for side in ("left", "right"))
    require_room(int((stops - starts).sum()), a, b)
    if a.factors.shape[1] + b.factors.shape[1] > MAX_DEGREE:
        raise TooLarge(f"a polynomial's degree is over {MAX_DEGREE}")
    left, right = np.repeat(np.arange(len(a_keys)), stops - starts), order[runs(starts, stops - starts)]
    factors = np.concatenate([a.factors[left], b.factors[right]], axis=1)
    return Polynomials(a.shape, a.entry[left], factors, a.weights[left] * b.weights[right])


def times(a: Polynomials, b: Polynomials, work: Work) -> Polynomials:
    shape = np.broadcast_shapes(a.shape, b.shape)
    a, b = a.broadcast(shape), b.broadcast(shape)
    return collected(paired(a, b, a.entry, b.entry), work)


def mapped(matrix: Array, vector: Polynomials, work: Work) -> Polynomials:
    """matrix @ vector."""
    rows, columns = np.nonzero(matrix)
    terms = vector.picked(columns).scaled(matrix[rows, columns, None])
    return collected(replace(terms, shape=(len(matrix),), entry=rows[terms.entry]), work)
