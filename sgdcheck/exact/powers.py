"""Powers of I + Q that keep the digits of a small Q: 1 - 1e-20 is held as 1 and -1e-20."""

import math
from dataclasses import dataclass

import numpy as np

from sgdcheck.exact.work import Unsolvable
from sgdcheck.formula.graph import Array

RESCALED_FROM = 300
"""Numbers beyond 2 to this power, either way, are held with a separate exponent."""


@dataclass(frozen=True)
class Power:
    """The matrix (diag(ones) + rest) * 2^exponent, where `ones` holds 1 for each diagonal entry near 1."""

    ones: Array
    rest: Array
    exponent: int

    @classmethod
    def of_step(cls, change: Array) -> "Power":
        return _tidy(np.ones(len(change)), change, 0)

    def then(self, later: "Power") -> "Power":
        rest = later.ones[:, None] * self.rest + later.rest * self.ones + later.rest @ self.rest
        return _tidy(self.ones * later.ones, rest, self.exponent + later.exponent)

    def applied_to(self, values: Array) -> Array:
        return np.asarray(self.ones * values + self.rest @ values)


def _tidy(ones: Array, rest: Array, exponent: int) -> Power:
    if not np.isfinite(rest).all():
        raise Unsolvable("a coefficient is undefined in some step")
    size = math.frexp(float(max(np.abs(rest).max(), ones.max())))[1]
    if exponent == 0 and abs(size) < RESCALED_FROM:
        kept = ones * (np.abs(rest.diagonal()) <= 0.5)
        return Power(kept, rest + np.diag(ones - kept), 0)
    return Power(0 * ones, np.ldexp(rest + np.diag(ones), -size), exponent + size)
