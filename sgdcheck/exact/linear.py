"""Polynomials that are affine in the states, as matrices and in other coordinates."""

from dataclasses import replace

import numpy as np

from sgdcheck.exact.closure import distinct
from sgdcheck.exact.polynomials import (
    Factors,
    Polynomials,
    Role,
    collected,
    mapped,
    numbers_of,
    only,
    ordered,
    paired,
    plus,
    variables,
)
from sgdcheck.exact.work import Work
from sgdcheck.formula.graph import Array

_MOST_ENTRIES = 2_000_000


def as_matrices(terms: Polynomials, size: int) -> tuple[Factors, Array]:
    """Each product of draws and clocks, with its matrix in each scenario; none if there are too many."""
    linear = terms.keeping(terms.degrees(Role.STATE) == 1)
    if (linear.weights == linear.weights[:, :1]).all():
        linear = replace(linear, weights=linear.weights[:, :1])
    others, which = distinct(only(linear.factors, Role.DRAW, Role.CLOCK))
    shape = (len(others), linear.weights.shape[1], terms.size, size)
    if not len(others) or np.prod(shape, dtype=float) > _MOST_ENTRIES:
        return others[:0], np.zeros((0, 1, terms.size, size))
    matrices = np.zeros(shape)
    matrices[which, :, linear.entry, numbers_of(only(linear.factors, Role.STATE)[:, 0])] = linear.weights
    return others, matrices


def from_matrices(others: Factors, matrices: Array) -> Polynomials:
    """For a single scenario."""
    row, which, column = np.nonzero(matrices.swapaxes(0, 1))
    factors = ordered(np.column_stack([others[which], variables(Role.STATE, column)]))
    return Polynomials(matrices.shape[1:2], row, factors, matrices[which, row, column, None])


def of_states(matrix: Array) -> Polynomials:
    """matrix @ the states."""
    return from_matrices(np.zeros((1, 0), np.int32), matrix[None])


def in_basis(step: Polynomials, basis: Array, inverse: Array, work: Work) -> Polynomials:
    """The step of basis @ the states."""
    is_linear = step.degrees(Role.STATE) == 1
    linear = step.keeping(is_linear)
    old = of_states(inverse).picked(numbers_of(only(linear.factors, Role.STATE).sum(axis=1)))
    slopes = replace(linear, factors=only(linear.factors, Role.DRAW, Role.CLOCK))
    moved = collected(paired(slopes, old, np.arange(len(slopes.entry)), old.entry), work)
    return mapped(basis, plus(moved, step.keeping(~is_linear), work), work)
