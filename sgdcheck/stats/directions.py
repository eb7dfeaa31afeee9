"""The ways to turn a vector into a number, so that two laws of vectors can be compared as laws of numbers."""

from dataclasses import dataclass
from itertools import combinations, islice

import numpy as np

from sgdcheck.formula.graph import Array

_MOST_PAIRS = 6
_MOST_TERMS_NAMED = 4


@dataclass(frozen=True, eq=False)
class Direction:
    """A projection or, without `weights`, the length of `matrix` @ (x − `centre`)."""

    name: str
    weights: Array | None
    centre: Array | None = None
    matrix: Array | None = None
    """A vector stands for a diagonal matrix."""

    def of(self, vectors: Array) -> Array:
        with np.errstate(all="ignore"):
            if self.weights is None:
                moved = self._stretched(vectors if self.centre is None else vectors - self.centre[:, None])
                numbers = np.sqrt(np.einsum("ir,ir->r", moved, moved))
            else:
                used = np.flatnonzero(self.weights)
                numbers = self.weights[used] @ (vectors if len(used) == len(vectors) else vectors[used])
        return np.where(np.isnan(numbers), np.inf, numbers)

    def error(self, of_entries: Array) -> float:
        """How far the number can move if each entry is off by so much."""
        if self.weights is not None:
            return float(np.abs(self.weights) @ of_entries)
        if self.matrix is None or self.matrix.ndim == 1:
            return float(np.abs(self._stretched(of_entries[:, None])).sum())
        return float((np.abs(self.matrix) @ of_entries).sum())

    def _stretched(self, vectors: Array) -> Array:
        if self.matrix is None:
            return vectors
        return self.matrix @ vectors if self.matrix.ndim == 2 else self.matrix[:, None] * vectors


def coordinates(size: int) -> list[Direction]:
    return [Direction(f"x[{i}]" if size > 1 else "x", unit) for i, unit in enumerate(np.eye(size))]


def mixtures(size: int) -> list[Direction]:
    """The sums and differences of up to six pairs, and the plain and alternating sums of all entries."""
    unit = np.eye(min(size, _MOST_PAIRS + 1), size)
    pairs = sorted(combinations(range(len(unit)), 2), key=lambda pair: pair[1] - pair[0])
    found = []
    for i, j in islice(pairs, _MOST_PAIRS):
        found += [
            Direction(f"x[{i}] + x[{j}]", unit[i] + unit[j]),
            Direction(f"x[{i}] - x[{j}]", unit[i] - unit[j]),
        ]
    if size > 2:
        found += [
            Direction("the sum", np.ones(size)),
            Direction("the alternating sum", np.resize(np.array([1.0, -1.0]), size)),
        ]
    return found


def projection(weights: Array, scales: Array, otherwise: str) -> Direction:
    """Named by its terms, as in `x[0] - 30 x[1]`, if few of them matter at these `scales` of the entries."""
    shares = np.abs(weights) * scales
    first, *others = np.flatnonzero(shares >= 0.02 * shares.max())
    weights = np.asarray(weights / weights[first])
    if len(others) >= _MOST_TERMS_NAMED:
        return Direction(otherwise, weights)
    terms = (f" {'-' if weights[i] < 0 else '+'} {abs(weights[i]):.3g} x[{i}]" for i in others)
    return Direction(f"x[{first}]" + "".join(terms).replace(" 1 x", " x"), weights)
