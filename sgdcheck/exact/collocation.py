"""Many steps of m(k) = m(k-1) + Q(k) m(k-1) at once, where Q varies slowly.

Over a block of steps m is taken for a polynomial in k, which must obey the recursion at Radau's points.
That is one linear system, however long the block is. Modes that die within the block do no harm, so a block
can be half as long as the run so far, and n = 1e40 takes about 250 of them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.polynomial import legendre
from scipy import sparse
from scipy.sparse.linalg import LinearOperator, gmres, splu

from sgdcheck.formula.graph import Array

SMALLEST = 2.0**-1000
# A moment that is this small beside what flows into it is mere cancellation, and need not be smooth.
_NOISE = 1e-3
_MOST_ITERATIONS = 30


@dataclass(frozen=True)
class Stacked:
    """Q at each point, as its clocks times some fixed matrices, where it is too large to factorise."""

    matrices: Array | sparse.csr_array
    """One below the other."""
    clocks: Array
    last: Array | sparse.csr_array
    """Q at the last point."""

    def times(self, moments: Array) -> Array:
        """`moments` has a row for each point, or one for all."""
        parts = (self.matrices @ moments.T).reshape(self.clocks.shape[1], -1, len(moments))
        return np.asarray((parts * self.clocks.T[:, None]).sum(axis=0).T)


class Collocation:
    def __init__(self, degree: int, roughness: float) -> None:
        radau = legendre.legroots([*[0] * (degree - 1), -1, 1])
        points = np.concatenate([[-1.0], np.sort(radau)])
        self.degree, self.roughness = degree, roughness
        """The most roughness that a block may have."""
        self.points: Array = (points[1:] + 1) / 2
        """In (0, 1], the last being 1."""
        self._to_series = np.linalg.inv(legendre.legvander(points, degree))
        slopes = 2 * legendre.legvander(points, degree - 1) @ legendre.legder(self._to_series)
        taylor = [slopes]
        for order in range(2, degree + 1):
            taylor.append(taylor[-1] @ slopes / order)
        self._taylor = np.array(taylor)[:, 1:, 1:]

    def advance(
        self, start: Array, changes: Array | Sequence[sparse.csr_array] | Stacked, length: float, floor: float
    ) -> tuple[Array, float]:
        """m after `length` steps, and how far it is from a polynomial of lower degree, in relative terms.

        `changes` holds Q at each of the points. A moment under `floor` need not be smooth.
        """
        # length * (m(k + 1) - m(k)), from the values at the points.
        difference = np.tensordot(length ** -np.arange(self.degree, dtype=float), self._taylor, 1)
        if isinstance(changes, Stacked):
            scale = _natural_sizes(start, changes.last, length)
            pushes = length * changes.times(start[None]) / scale
            moves = _iterate(difference, changes, scale, length, pushes)
        else:
            scale = _natural_sizes(start, changes[-1], length)
            pushes = np.array([length * (each @ start) / scale for each in changes])
            solve = _solve_dense if isinstance(changes, np.ndarray) else _solve_sparse
            moves = solve(difference, changes, scale, length, pushes.ravel()).reshape(pushes.shape)
        values = start / scale + moves
        size = np.maximum(
            np.abs(values).max(axis=0), np.maximum(_NOISE, max(SMALLEST / self.roughness, floor) / scale)
        )
        roughness = np.abs(self._to_series[-1, 1:] @ moves) / np.maximum(size, np.abs(start) / scale)
        end = values[-1] * scale
        return np.where(np.abs(end) < SMALLEST, 0.0, end), float(roughness.max())


collocation = cache(Collocation)


def _natural_sizes(moments: Array, change: Array | sparse.csr_array, length: float) -> Array:
    """Moments differ by hundreds of orders of magnitude, so each is solved for in its own unit."""
    flows, sizes = abs(change), np.abs(moments)
    outflow = flows.diagonal() + 1 / length
    for _ in range(2):
        sizes = np.maximum(np.abs(moments), flows @ sizes / outflow)
    return np.maximum(sizes, SMALLEST)


def _solve_dense(
    difference: Array, changes: Array | Sequence[sparse.csr_array], scale: Array, length: float, pushes: Array
) -> Array:
    points, count = len(difference), len(scale)
    system = difference[:, None, :, None] * np.eye(count)[None, :, None, :]
    system[np.arange(points), :, np.arange(points)] -= np.asarray(changes) * scale / scale[:, None] * length
    system = system.reshape(points * count, -1)
    rows = np.abs(system).max(axis=1)
    return np.asarray(np.linalg.solve(system / rows[:, None], pushes / rows), float)


def _iterate(difference: Array, changes: Stacked, scale: Array, length: float, pushes: Array) -> Array:
    """Each moment is solved for as if it were alone, and GMRES adds what they do to each other."""
    count = len(scale)
    diagonals = [changes.matrices.diagonal(-count * each) for each in range(changes.clocks.shape[1])]
    own = length * (changes.clocks @ np.array(diagonals)).T
    inverses = np.linalg.inv(difference - own[:, :, None] * np.eye(len(difference)))

    def alone(sides: Array) -> Array:
        return np.asarray(np.einsum("mpq,qm->pm", inverses, sides).ravel())

    def left_side(flat: Array) -> Array:
        moves = flat.reshape(pushes.shape)
        return alone(difference @ moves - length * changes.times(moves * scale) / scale)

    system = LinearOperator((pushes.size,) * 2, left_side, dtype=float)
    moves, has_failed = gmres(
        system, alone(pushes), rtol=1e-13, atol=1e-13, restart=_MOST_ITERATIONS, maxiter=1
    )
    if has_failed:
        raise np.linalg.LinAlgError
    return np.asarray(moves.reshape(pushes.shape))


def _solve_sparse(
    difference: Array, changes: Array | Sequence[sparse.csr_array], scale: Array, length: float, pushes: Array
) -> Array:
    flows = sparse.block_diag(changes, format="coo")
    units = np.tile(scale, len(difference))
    flows.data = flows.data * units[flows.col] / units[flows.row] * length
    system = sparse.csr_array(sparse.kron(difference, sparse.eye_array(len(scale))) - flows)
    rows = abs(system).max(axis=1).toarray().ravel()
    try:
        return np.asarray(splu(sparse.csc_array(sparse.diags_array(1 / rows) @ system)).solve(pushes / rows))
    except RuntimeError as singular:
        raise np.linalg.LinAlgError from singular
