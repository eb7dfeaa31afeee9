"""`x[...]` as in NumPy, where any index may be known only when the formula runs."""

import math
from collections.abc import Sequence

import numpy as np

from sgdcheck.errors import InputError
from sgdcheck.formula import build
from sgdcheck.formula.build import const, describe
from sgdcheck.formula.graph import Node, Shape

Key = Node | slice | None
_Fixed = slice | np.ndarray[Shape, np.dtype[np.intp]]


def subscript(table: Node, keys: Sequence[Key]) -> Node:
    if (count := sum(key is not None for key in keys)) > len(table.shape):
        raise InputError(f"shape mismatch: {describe(table.shape)} cannot take {count} index(es).")
    if _is_workers_table(table) and keys and isinstance(keys[0], Node) and not keys[0].is_const:
        return subscript(table.args[0], [table.args[1], *keys])  # one read, and no search through the rows
    shape = list(table.shape)
    for axis, key in enumerate(keys):
        if key is None:
            shape.insert(axis, 1)
    build.require_size(tuple(shape))
    table = build.reshape(table, tuple(shape))
    parts = [slice(None) if key is None else key for key in keys]
    varying = [axis for axis, part in enumerate(parts) if isinstance(part, Node) and not part.is_const]
    if not varying:
        return _fixed(table, parts)
    row, *rest = parts
    if varying == [0] and isinstance(row, Node):
        # Unlike in NumPy, a fixed list after a list of random rows applies to each of them.
        return _fixed(build.lookup(table, row), [*[slice(None)] * len(row.shape), *rest])
    return _varying(table, parts)


def checked_index(indices: Sequence[Node], lengths: Shape) -> Node:
    """The place among several axes, flattened. It is NaN if any index is out of its own range."""
    _listed_shape([index.shape for index in indices])
    place = const(0)
    for index, length in zip(indices, lengths, strict=True):
        if index.is_const:
            checked = const(build.fixed_index(index, length) % length)
        else:
            checked = build.lookup(const(np.arange(length)), index)
        place = build.add(build.mul(place, length), checked)
    return place


def _is_workers_table(table: Node) -> bool:
    return table.op == "lookup" and table.args[0].is_const and table.args[1].op == "worker"


def _varying(table: Node, parts: Sequence[Node | slice]) -> Node:
    table = _fixed(table, [part if isinstance(part, slice) else slice(None) for part in parts])
    indices = {axis: part for axis, part in enumerate(parts) if isinstance(part, Node)}
    indexed = list(indices)
    lengths = tuple(table.shape[axis] for axis in indexed)
    in_front = np.moveaxis(build.positions(table), indexed, range(len(indexed)))
    rows = build.arrange([table], in_front.reshape(math.prod(lengths), *in_front.shape[len(indexed) :]))
    place = checked_index(list(indices.values()), lengths)
    picked = build.lookup(rows, place)
    # As in NumPy, the indices' own axes stay in front only if a slice stands between them.
    first = indexed[0] if indexed[-1] - indexed[0] < len(indexed) else 0
    own = np.arange(len(place.shape))
    return build.arrange([picked], np.moveaxis(build.positions(picked), own.tolist(), (own + first).tolist()))


def _fixed(table: Node, parts: Sequence[Node | slice]) -> Node:
    key = tuple(
        part if isinstance(part, slice) else build.fixed_index(part, length)
        for part, length in zip(parts, table.shape, strict=False)
    )
    build.require_size(_picked_lengths(table.shape, key))
    picked = build.positions(table)[key]
    if not picked.size:
        raise InputError(f"this slice of {describe(table.shape)} is empty.")
    return build.arrange([table], picked)


def _picked_lengths(shape: Shape, key: tuple[_Fixed, ...]) -> Shape:
    """The lengths of an indexed array's axes, in some order, found without building it."""
    listed = _listed_shape([part.shape for part in key if not isinstance(part, slice)])
    sliced = (len(range(n)[part]) for part, n in zip(key, shape, strict=False) if isinstance(part, slice))
    return (*listed, *sliced, *shape[len(key) :])


def _listed_shape(shapes: Sequence[Shape]) -> Shape:
    try:
        return np.broadcast_shapes(*shapes)
    except ValueError:
        raise InputError("shape mismatch: two lists of indices must be equally long.") from None
