"""Columns that are constant, or that others determine."""

import numpy as np
from scipy.linalg import cho_solve, lapack

from sgdcheck.data.design import Design
from sgdcheck.data.terms import quoted
from sgdcheck.errors import InputError
from sgdcheck.formula.graph import Array

LARGEST = 1e100
# The share of a column's variance that the others must leave unexplained.
LEAST_UNEXPLAINED = 1e-11

_ROUNDING = 4 * np.finfo(np.float64).eps
_BLOCK_ROWS = 4096


def require_spread(values: Array, name: str, is_response: bool) -> None:
    low, high = float(values.min()), float(values.max())
    size = max(abs(low), abs(high))
    if high - low <= _ROUNDING * size:
        fix = (
            "There is nothing to fit." if is_response else "Remove it: a formula has an intercept by default."
        )
        raise InputError(f"column `{name}` is constant, {low:g} in every row. {fix}")
    if not 1 / LARGEST < size < LARGEST:
        raise InputError(
            f"column `{name}` has the size {size:g}, outside {1 / LARGEST:g} to {LARGEST:g}. Rescale it."
        )


def centres(design: Design) -> Array:
    """What can be taken from each column without changing the model."""
    centre = np.zeros(len(design.names))
    if design.has_intercept:
        centre[1:] = design.X[:, 1:].mean(axis=0)
    return centre


def gram(X: Array, centre: Array) -> Array:
    """Centred before it is multiplied, since a large offset would cancel afterwards."""
    total = np.zeros((X.shape[1], X.shape[1]))
    for start in range(0, len(X), _BLOCK_ROWS):
        block = X[start : start + _BLOCK_ROWS] - centre
        total += block.T @ block
    return total / len(X)


def refuse_collinear(design: Design) -> None:
    products = gram(design.X, centres(design))
    scale = np.sqrt(np.diag(products))
    cosines = products / np.outer(scale, scale)
    factor, failed = lapack.dpotrf(cosines, lower=True)
    unexplained = np.diag(factor) ** 2
    if failed:
        unexplained[failed - 1] = 0
    if unexplained.min() > LEAST_UNEXPLAINED:
        return
    column = int(np.argmax(unexplained <= LEAST_UNEXPLAINED))
    weights = np.abs(
        cho_solve((np.linalg.cholesky(cosines[:column, :column]), True), cosines[:column, column])
    )
    others = quoted(design.names[j] for j in np.flatnonzero(weights > 1e-5 * weights.max()))
    raise InputError(
        f"column `{design.names[column]}` is collinear with {others}, so their coefficients cannot be "
        "told apart. Remove one of them from the formula."
    )
