"""What a tolerance in percent is a percentage of.

It is the size of the target's entry. For an entry that is 0 that would leave no room at all, so another size
stands in: √|Tᵢᵢ Tⱼⱼ| in a square matrix, and otherwise the largest entry. So 5% of diag(4, 100) allows ± 1
off the diagonal, which is a correlation of ± 0.05.
"""

import numpy as np

from sgdcheck.formula import build
from sgdcheck.formula.graph import Array, Node

# What is left of a zero after solving a linear system.
_ROUNDED_ZERO = 1e-14


def hundred_percent(target: Node, value: Array) -> Node:
    """`value` is the target's, and tells which entries are 0."""
    size = build.apply("abs", target)
    if value.size == 1 or not np.isfinite(value).all():
        return size
    stand_in = _stand_in(build.const(np.abs(value)), value)
    is_zero = np.abs(value) <= _ROUNDED_ZERO * stand_in.attr
    return build.where(build.const(1.0 * is_zero), _stand_in(size, value), size) if is_zero.any() else size


def _stand_in(size: Node, value: Array) -> Node:
    if not (value.ndim == 2 and value.shape[0] == value.shape[1] and value.diagonal().all()):
        return build.reduce_all("amax", size)
    diagonal = build.positions(size).diagonal()
    rows, columns = (
        build.apply("sqrt", build.arrange([size], each)) for each in np.meshgrid(diagonal, diagonal)
    )
    return build.mul(rows, columns)
