"""Powers of I + Q that keep the digits of a small Q: 1 - 1e-20 is held as 1 and -1e-20."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from sgdcheck.exact.work import Unsolvable
from sgdcheck.formula.graph import Array

RESCALED_FROM = 300
"""Numbers beyond 2 to this power, either way, are held with a separate exponent."""


@dataclass(frozen=True)
class Power:
    """The matrix (diag(ones) + rest) * 2^exponent, where `ones` holds 1 for each diagonal entry near 1."""

    ones: Array
    rest: Array | sparse.csr_array
    exponent: int

    @classmethod
    def of_step(cls, change: Array | sparse.csr_array) -> "Power":
        return _tidy(np.ones(change.shape[0]), change, 0)

    def then(self, later: "Power") -> "Power":
        rest = self.rest * later.ones[:, None] + later.rest * self.ones + later.rest @ self.rest
        return _tidy(self.ones * later.ones, rest, self.exponent + later.exponent)

    def applied_to(self, values: Array) -> Array:
        return np.asarray(self.ones * values + self.rest @ values)


def sparse_products(pattern: sparse.csr_array) -> float | None:
    """The multiplications in squaring any power of such a matrix. None if the powers fill up."""
    count, known = pattern.shape[0], 0
    reach = sparse.csr_array(pattern + sparse.eye_array(count), dtype=bool)
    while (products := float(reach.sum(axis=0) @ reach.sum(axis=1))) < count**3 / 400:
        if reach.nnz == known:
            return products
        known, reach = reach.nnz, reach @ reach
    return None


def _tidy(ones: Array, rest: Array | sparse.csr_array, exponent: int) -> Power:
    diagonal = np.diag if isinstance(rest, np.ndarray) else sparse.diags_array
    if not math.isfinite(largest := float(abs(rest).max())):
        raise Unsolvable("a coefficient is undefined in some step")
    size = math.frexp(max(largest, ones.max()))[1]
    if exponent == 0 and abs(size) < RESCALED_FROM:
        kept = ones * (np.abs(rest.diagonal()) <= 0.5)
        return Power(kept, rest + diagonal(ones - kept), 0)
    # In two halves, since 2^-size itself may be out of range.
    scaled = (rest + diagonal(ones)) * 2.0 ** -(size // 2) * 2.0 ** (size // 2 - size)
    return Power(0 * ones, scaled, exponent + size)
