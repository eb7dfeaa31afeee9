"""The size, spread and shape of a sample, in ways that heavy tails and atoms do not upset."""

import numpy as np

from sgdcheck.formula.graph import Array, Mask

TIE = 1e-11
"""Values with a smaller relative difference count as equal, so that rounding cannot split an atom in two."""

GAP, TIES_FOR_EACH_STRAY = 1000.0, 256
"""An atom stands clear of other values by `GAP` times the rounding, but for a few strays."""

_FOR_A_SIZE = 1024
_DRAWS_OF_AN_ATOM = 3
_SHARE_AT_FULL_WEIGHT = 0.9


def typical_size(values: Array) -> Array:
    """The median of |x| along the last axis, without what may be rounding's residue of a 0."""
    sizes = np.abs(values[..., :_FOR_A_SIZE])
    sizes = np.where(np.isfinite(sizes), sizes, 0.0)
    return _median_of(sizes, sizes > TIE * sizes.max(axis=-1, keepdims=True))


def spread(values: Array) -> Array:
    """The median distance between two draws that differ, along the last axis. It is 0 for a constant."""
    with np.errstate(all="ignore"):
        distances = np.abs(np.diff(values))
        differ = np.isfinite(distances) & (distances > TIE * typical_size(values)[..., None])
    return _median_of(distances, differ)


def has_atoms(values: Array) -> bool:
    ordered = np.sort(values[np.isfinite(values)])
    return bool((ordered[_DRAWS_OF_AN_ATOM - 1 :] == ordered[: 1 - _DRAWS_OF_AN_ATOM]).any())


def pulled_in(vectors: Array) -> Array:
    """Columns, with the longest tenth shortened to the longest of the rest, so that second moments exist."""
    with np.errstate(all="ignore"):
        lengths = np.linalg.norm(vectors, axis=0)
        if not (usable := np.isfinite(lengths) & (lengths > 0)).any():
            return np.zeros(vectors.shape)
        longest = np.quantile(lengths[usable], _SHARE_AT_FULL_WEIGHT)
        return np.where(usable, vectors * np.minimum(1.0, longest / lengths), 0.0)


def _median_of(values: Array, counted: Mask) -> Array:
    counts = counted.sum(axis=-1, keepdims=True)
    if not values.shape[-1]:
        return np.zeros(values.shape[:-1])
    middle = np.take_along_axis(np.sort(np.where(counted, values, np.inf)), counts // 2, axis=-1)
    return np.where(counts > 0, middle, 0.0)[..., 0]
