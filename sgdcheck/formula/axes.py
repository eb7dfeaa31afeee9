"""Work along one axis of an array, which is moved to the end for the purpose."""

import math

import numpy as np

from sgdcheck.errors import InputError
from sgdcheck.formula import build
from sgdcheck.formula.build import apply, const, describe
from sgdcheck.formula.graph import IN_STEP, Node
from sgdcheck.formula.values import whole


def axis_number(x: Node, axis: Node) -> int:
    which = whole(axis, "`axis`", least=-max(len(x.shape), 1))
    if which >= len(x.shape) or not x.shape:
        raise InputError(f"{describe(x.shape)} has no axis {which}.")
    return which % len(x.shape)


def to_last(x: Node, axis: Node | None) -> Node:
    """With no axis, all entries in one vector."""
    if axis is None:
        return build.reshape(x, (x.size,))
    return build.move_axis(x, axis_number(x, axis), -1)


def from_last(rows: Node, x: Node, axis: Node | None) -> Node:
    """Undo `to_last(x, axis)`."""
    return build.reshape(rows, x.shape) if axis is None else build.move_axis(rows, -1, axis_number(x, axis))


def reduce_along(op: str, x: Node, axis: Node | None = None) -> Node:
    return build.reduce_last(op, to_last(x, axis))


def as_column(x: Node) -> Node:
    return build.reshape(x, (*x.shape, 1))


def running_sums(rows: Node) -> Node:
    if rows.is_const:
        with np.errstate(all="ignore"):
            return const(np.cumsum(rows.attr, axis=-1))
    # Shifts that double. A triangular matrix would cost more, and spread a NaN to the sums before it.
    length, places = rows.shape[-1], build.positions(rows) + 1
    for doublings in range((length - 1).bit_length()):
        shifted = np.where(np.arange(length) < 1 << doublings, 0, places - (1 << doublings))
        rows = build.add(rows, build.arrange([const(0), rows], shifted))
    return rows


def sorted_rows(rows: Node) -> Node:
    ordered = build.make("sort", [rows], rows.shape)
    if not rows.reads & IN_STEP:
        return ordered
    # NumPy puts a NaN last, and a step has no third truth value to notice it by.
    return undefined_with(build.pick(ordered, np.s_[..., -1:]), ordered)


def undefined_with(witness: Node, value: Node) -> Node:
    """`value`, or NaN where `witness` is NaN."""
    return build.where(apply("eq", witness, witness), value, math.nan)
