"""Coordinates in which a dense step falls apart into its eigenmodes.

The second moments of 64 coupled numbers obey a dense recursion with 2,080 unknowns. Along the eigenvectors
each of them reads only itself, or the few moments of its own modes.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import linalg

from sgdcheck.exact.closure import Means
from sgdcheck.exact.moments import Solution
from sgdcheck.exact.polynomials import Role, numbers_of, ordered, variables, widened
from sgdcheck.exact.work import TooLarge
from sgdcheck.formula.graph import Array, Mask

_EPSILON = float(np.finfo(float).eps)
_FEWEST_DIMENSIONS = 8
_MOST_ERROR = 1e-8


@dataclass(frozen=True)
class Modes:
    basis: Array
    inverse: Array
    steps: Array
    """basis @ step @ inverse, with exact zeros where the modes do not meet."""
    error: float
    """How far off their entries may be, in relative terms."""


def modes_of(steps: Array, dimension: int, is_first_plain: bool) -> Modes | None:
    """The same axes for each of some vectors that the matrices act on. None if nothing is gained.

    With `is_first_plain`, the first matrix is the one that no draw or clock multiplies.
    """
    if dimension < _FEWEST_DIMENSIONS:
        return None
    vectors, identity = steps.shape[-1] // dimension, np.eye(dimension)
    changes = steps.copy()
    changes[0] -= is_first_plain * np.eye(vectors * dimension)
    blocks = changes.reshape(-1, vectors, dimension, vectors, dimension).swapaxes(2, 3)
    # A multiple of the identity, such as momentum's, must come through without any rounding.
    is_full = (blocks != blocks[..., :1, :1] * identity).any(axis=(-1, -2))
    full = blocks[is_full]
    if np.count_nonzero(full) <= 3 * len(full) * dimension:
        return None
    sizes = np.linalg.norm(full, axis=(1, 2), keepdims=True)
    axes = _axes(np.tensordot(np.random.default_rng(0).uniform(1, 2, len(full)), full / sizes, 1))
    if not (rounding := _EPSILON * np.linalg.cond(axes)) < _MOST_ERROR:
        return None
    basis = np.linalg.inv(axes)
    turned = basis @ full @ axes
    turned[np.abs(turned) < 16 * rounding * sizes] = 0.0
    # What counts for a mode is its rate of decay or, without one, the speed at which it turns.
    shares = np.abs(turned) / sizes
    rates = np.where((decay := shares.diagonal(axis1=1, axis2=2)) != 0, decay, shares.max(axis=2))
    error = rounding / rates[rates != 0].min(initial=1.0)
    if error > _MOST_ERROR or 2 * np.count_nonzero(turned) > np.count_nonzero(full):
        return None
    blocks[is_full] = turned
    changes[0] += is_first_plain * np.eye(vectors * dimension)
    whole = [linalg.block_diag(*[each] * vectors) for each in (basis, axes)]
    return Modes(whole[0], whole[1], changes, float(error))


def turned_back(means: Means, size: int, inverse: Array, solve: Callable[[Means, int], Solution]) -> Solution:
    """Quadratics in x = inverse @ y, by way of the matrix E yyᵀ. Multiplied out, E xxᵀ has d⁴ terms."""
    if means.factors.shape[1] > 2:
        raise TooLarge("the step has too many terms when it is multiplied out")
    # The number 1 comes first, as a state of its own.
    pairs = widened(means.factors, 2)
    turn, pairs = linalg.block_diag(1.0, inverse), np.where(pairs == 0, 0, numbers_of(pairs) + 1)
    wanted = np.zeros(turn.shape)
    wanted[tuple(pairs.T)] = 1.0
    rows, columns = np.nonzero(np.tril((turn != 0).T @ (wanted + wanted.T) @ (turn != 0)))
    names = np.append(0, variables(Role.STATE, np.arange(len(inverse)))).astype(np.int32)
    ones = np.ones(len(rows))
    own = solve(
        Means(np.arange(len(rows)), ordered(names[np.column_stack([rows, columns])]), ones, ones), len(rows)
    )

    def total(weights: Array, by: Array, moments: Array | Mask) -> Array:
        matrix = np.zeros(turn.shape)
        matrix[rows, columns] = matrix[columns, rows] = moments
        return np.bincount(means.entry, weights * (by @ matrix @ by.T)[tuple(pairs.T)], size).astype(float)

    weights, sizes = np.nan_to_num(means.values), np.nan_to_num(means.sizes)
    lacking = total(np.ones(len(weights)), np.abs(turn), own.lacking) > 0
    lacking[means.entry[np.isnan(means.values)]] = True
    values, errors = total(weights, turn, own.values), total(sizes, np.abs(turn), own.errors)
    return Solution(values, errors, own.exponent, lacking, own.slip)


def _axes(matrix: Array) -> Array:
    """Real eigenvectors, and the planes in which the matrix turns."""
    if np.allclose(matrix, matrix.T, rtol=0, atol=4 * _EPSILON):
        return np.asarray(np.linalg.eigh(matrix)[1])
    return np.asarray(linalg.cdf2rdf(*np.linalg.eig(matrix))[1])
