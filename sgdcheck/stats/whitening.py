"""Directions that are chosen for a target's own shape, so that unequal scales hide no difference.

If x[1] is 30 times as small as x[0], then x[0] ± x[1] is nearly x[0], and shows nothing of their dependence.
The same sum and difference of the whitened entries are x[0] ± 30 x[1].
"""

from functools import cached_property

import numpy as np

from sgdcheck.formula.graph import Array
from sgdcheck.stats.directions import Direction, mixtures, projection
from sgdcheck.stats.spread import pulled_in, spread

MOST_DECORRELATED = 128
"""A longer vector only has its entries brought to one scale."""

_DRAWS_FOR_EACH_ENTRY = 2
_DRAWS_COMPARED = 1024
_MOST_AXES = 12
_PARALLEL = 0.999
_POWER_ITERATIONS = 20
# The root of a singular covariance is off by about 1e-8 of its largest entry, in every direction.
_OF_A_ROOT = 1e-7
_LEAST_BLUR, _MOST_BLUR = 1e-6, 1e-3


class Whitening:
    """The shape of a law of vectors, from a pilot sample. Its directions are tested on other draws."""

    def __init__(self, pilot: Array) -> None:
        self._scales = spread(pilot)
        self._per_scale = np.divide(1.0, self._scales, out=np.zeros(len(pilot)), where=self._scales > 0)
        self._pilot = pilot[:, np.isfinite(pilot).all(axis=0)]
        self._centre = np.median(self._pilot, axis=1) if self._pilot.size else np.zeros(len(pilot))
        self._is_usable = bool(self._pilot.size and np.count_nonzero(self._scales) > 1)
        self._matrix = self._per_scale
        """Whitens. A vector stands for a diagonal matrix."""
        self._null = self._axes = np.zeros((0, len(pilot)))
        """Rows of weights: along which the law does not vary, and its other principal axes."""
        most = min(MOST_DECORRELATED, self._pilot.shape[1] // _DRAWS_FOR_EACH_ENTRY)
        if self._is_usable and len(pilot) <= most:
            self._decorrelate()

    def directions(self, known: list[Direction]) -> list[Direction]:
        """Those that the target alone suggests, without any that repeat one of `known`."""
        if not self._is_usable:
            return []
        size = len(self._scales)
        mixed = [each.weights for each in mixtures(size) if each.weights is not None]
        rows = [self._on_entries(each) for each in (*mixed, *np.eye(min(size, _MOST_AXES), size))]
        rows += [*self._axes[:1], *self._axes[-1:]]
        found = [self._named(each, "a whitened direction") for each in self._new(rows, known)]
        # One generic mixture of the null directions moves if any of them does.
        null = [*self._null[:_MOST_AXES], np.sqrt(np.arange(len(self._null)) + np.pi) @ self._null]
        if len(self._null):
            null = null[: -1 if len(self._null) <= _MOST_AXES else None]
            found += [self._named(each, "a direction in which the target is constant") for each in null]
        return [*found, Direction("the whitened radius", None, self._centre, self._matrix)]

    def fitted(self, sample: Array) -> list[Direction]:
        """Along which this sample seems to differ most from the target, in its centre and in its spread."""
        sample = sample[:, np.isfinite(sample).all(axis=0)]
        if not self._is_usable or sample.shape[1] < 2:
            return []
        ours, theirs = (self._whitened(self._matrix, each) for each in (sample, self._pilot))
        shift = pulled_in(ours).mean(axis=1) - pulled_in(theirs).mean(axis=1)
        ours = _centred(ours)
        if self._matrix.ndim == 1:
            extremes = [_longest_axis(ours), _longest_axis(_centred(theirs))]
        else:
            # The rows of the matrix span only the directions in which the target varies.
            span = np.linalg.svd(self._matrix * self._scales)[0][:, : len(self._axes)]
            extremes = list((span @ np.linalg.eigh(span.T @ ours @ ours.T @ span)[1]).T[[0, -1]])
        rows = [self._on_entries(each) for each in (shift, *extremes)]
        if len(self._null) > 1:
            rows.append(_longest_axis(pulled_in(self._whitened(self._null, sample))) @ self._null)
        return [self._named(each, "a fitted direction") for each in rows if self.scale_of(each) > 0]

    def scale_of(self, weights: Array) -> float:
        """The spread that a projection would have if the entries were independent."""
        return float(np.hypot.reduce(weights * self._scales, initial=0.0))

    def deviation(self, direction: Direction) -> float:
        """The law's spread along one of its directions. Atoms that are slightly smeared do not shrink it."""
        if direction.weights is None:
            return 1.0
        differences = (direction.weights * self._scales) @ self._differences
        return float(np.hypot.reduce(differences, initial=0.0) / np.sqrt(2 * len(differences)))

    def blur(self, weights: Array) -> float:
        """The spread under which a projection of the law counts as constant."""
        scale = self.scale_of(weights)
        of_a_root = _OF_A_ROOT * self._scales.max() * np.hypot.reduce(weights, initial=0.0)
        return float(np.clip(of_a_root, _LEAST_BLUR * scale, _MOST_BLUR * scale))

    @cached_property
    def _differences(self) -> Array:
        """Between draws, with the entries on one scale."""
        return pulled_in(self._per_scale[:, None] * np.diff(self._pilot[:, :_DRAWS_COMPARED]))

    def _decorrelate(self) -> None:
        varying = np.diag(self._per_scale)[self._scales > 0]
        # Differences of draws lie in the subspace of a singular law, as the entries' medians need not.
        steps = pulled_in(varying @ np.diff(self._pilot))
        axes, sizes, _ = np.linalg.svd(np.linalg.qr(steps.T).R.T, full_matrices=False)
        rows, sizes = axes.T @ varying, sizes / np.sqrt(steps.shape[1])
        is_kept = sizes > np.array([self.blur(row) for row in rows])
        self._null, self._axes = rows[~is_kept], rows[is_kept]
        self._is_usable = bool(is_kept.any())
        self._matrix = np.zeros((len(self._scales),) * 2)
        self._matrix[self._scales > 0] = (axes[:, is_kept] / sizes[is_kept]) @ self._axes

    def _whitened(self, matrix: Array, sample: Array) -> Array:
        with np.errstate(all="ignore"):
            moved = sample - self._centre[:, None]
            return matrix @ moved if matrix.ndim == 2 else matrix[:, None] * moved

    def _on_entries(self, whitened: Array) -> Array:
        return whitened @ self._matrix if self._matrix.ndim == 2 else whitened * self._matrix

    def _new(self, rows: list[Array], known: list[Direction]) -> list[Array]:
        """Two projections are as good as one if the pilot shows them to be almost perfectly correlated."""

        def unit(weights: Array) -> Array:
            values = (weights * self._scales) @ self._differences
            return np.asarray(values / (np.linalg.norm(values) or 1.0))

        near = known[:_MOST_AXES] + known[max(len(self._scales), _MOST_AXES) :]
        seen = [unit(each.weights) for each in near if each.weights is not None]
        found = []
        for row in rows:
            if (values := unit(row)).any() and np.abs(np.array(seen) @ values).max() < _PARALLEL:
                seen.append(values)
                found.append(row)
        return found

    def _named(self, weights: Array, otherwise: str) -> Direction:
        return projection(weights, self._scales, otherwise)


def _centred(vectors: Array) -> Array:
    return pulled_in(vectors - np.median(vectors, axis=1, keepdims=True))


def _longest_axis(vectors: Array) -> Array:
    vectors = vectors / (np.abs(vectors).max() or 1.0)
    axis = vectors[:, np.argmax(np.linalg.norm(vectors, axis=0))]
    for _ in range(_POWER_ITERATIONS):
        axis = vectors @ (axis @ vectors)
        axis = axis / (np.linalg.norm(axis) or 1.0)
    return axis
