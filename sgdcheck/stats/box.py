"""The values that a formula can take while each input stays between two limits.

This turns confidence intervals for the inputs into one for the formula. If E x lies in [1, 2] and E y in
[4, 5], then E x / E y lies in [1/5, 2/4].
"""

from collections.abc import Mapping, Sequence

import numpy as np

from sgdcheck.formula.evaluate import compute, evaluate
from sgdcheck.formula.graph import Array, Node, walk
from sgdcheck.formula.ops import ENTRYWISE, REDUCTIONS, WHOLE_ARRAY, Trait, having
from sgdcheck.formula.ops.record import Enclosure
from sgdcheck.formula.ranges import entrywise_limits
from sgdcheck.stats.estimate import Limits

_RISING = {"arrange", *REDUCTIONS}
_MONOTONE = {*_RISING, *having(Trait.MONOTONE)}
_OUTER = np.array([-np.inf, np.inf])


def enclose(root: Node, limits: Mapping[Node, Limits]) -> Limits:
    """Exact if each input is read once. For matrix functions such as `expm`, to first order."""
    (ends,) = evaluate([root], {node: np.stack(pair, axis=-1) for node, pair in limits.items()}, _rule)
    return ends[..., 0], ends[..., -1]


def inputs_read(root: Node, inputs: Sequence[Node]) -> int:
    """At most how many entries of the inputs one entry of the root depends on."""

    def count(node: Node, operands: Sequence[Array]) -> Array:
        if node.is_const:
            return np.zeros((*node.shape, 1))
        if node.op in ("arrange", "sum"):
            return compute(node, operands)
        distinct = dict(zip(node.args, operands, strict=True)).values()
        if node.op in ENTRYWISE:
            return np.broadcast_to(sum(distinct), (*node.shape, 1))
        return np.full((*node.shape, 1), sum(operand.sum() for operand in distinct))

    (counts,) = evaluate([root], {node: np.ones((*node.shape, 1)) for node in inputs}, count)
    return int(min(counts.max(), sum(node.size for node in inputs)))


def may_turn(root: Node, inputs: Sequence[Node]) -> bool:
    """False only if the root is plainly monotone in each input."""
    nodes = [node for node in walk([root], lambda node: node in inputs) if node not in inputs]
    return not all(node.is_const or _is_monotone(node) for node in nodes)


def _is_monotone(node: Node) -> bool:
    if node.op in ("mul", "div", "pow"):
        first, second = node.args
        if node.op == "pow":
            return second.is_const and bool((second.attr % 2 != 0).all())
        return second.is_const or (first.is_const and node.op == "mul")
    return node.op in _MONOTONE


def _rule(node: Node, operands: Sequence[Array]) -> Array:
    if all(operand.shape[-1] == 1 for operand in operands):
        return compute(node, operands)
    ends = _ends(node, [np.broadcast_to(operand, (*operand.shape[:-1], 2)) for operand in operands])
    return np.where(np.isnan(ends), _OUTER, ends)


def _ends(node: Node, operands: Sequence[Array]) -> Array:
    if node.op in ENTRYWISE:
        limits = entrywise_limits(node, [(x[..., 0], x[..., 1]) for x in operands])
        return np.stack(np.broadcast_arrays(*limits), axis=-1)
    enclosure = WHOLE_ARRAY[node.op].enclosure if node.op in WHOLE_ARRAY else None
    if node.op in _RISING or enclosure is Enclosure.RISING:
        return compute(node, operands)
    if node.op == "matmul" or enclosure is Enclosure.WEYL:
        return _around_middle(node, operands)
    return _one_at_a_time(node, operands, is_inverse=enclosure is Enclosure.NEUMANN)


def _around_middle(node: Node, operands: Sequence[Array]) -> Array:
    middles = [x.mean(axis=-1, keepdims=True) for x in operands]
    radii = [np.diff(x, axis=-1) / 2 for x in operands]
    if node.op == "matmul":
        sizes = [np.abs(middle) for middle in middles]
        reach = compute(node, [sizes[0] + radii[0], radii[1]]) + compute(node, [radii[0], sizes[1]])
        return np.asarray(compute(node, middles) + reach * np.array([-1.0, 1.0]))
    change = np.linalg.norm(radii[0][..., 0], 2) if np.isfinite(radii[0]).all() else np.inf
    return np.asarray(
        np.clip(compute(node, middles) + change * np.array([-1.0, 1.0]), *WHOLE_ARRAY[node.op].image)
    )


def _one_at_a_time(node: Node, operands: Sequence[Array], is_inverse: bool) -> Array:
    middles = [x.mean(axis=-1, keepdims=True) for x in operands]
    centre = compute(node, middles)
    reach = np.zeros_like(centre)
    for position, ends in enumerate(operands):
        radius = np.diff(ends, axis=-1).ravel() / 2
        if radius.any():
            moves = np.diag(radius)[:, radius != 0].reshape(*ends.shape[:-1], -1)
            moved = (
                [*middles[:position], middles[position] + s * moves, *middles[position + 1 :]]
                for s in (1, -1)
            )
            changes = [np.abs(compute(node, each) - centre) for each in moved]
            reach = reach + np.maximum(*changes).sum(axis=-1, keepdims=True)
    if is_inverse:
        reach = reach * _neumann_factor(operands[0])
    return np.asarray(centre + reach * np.array([-1.0, 1.0]))


def _neumann_factor(matrix: Array) -> float:
    """What the terms beyond the first add to a change in the inverse; infinite if it may not exist."""
    try:
        growth = np.abs(np.linalg.inv(matrix.mean(axis=-1))) @ (matrix[..., 1] - matrix[..., 0]) / 2
        radius = float(np.abs(np.linalg.eigvals(growth)).max())
    except np.linalg.LinAlgError:
        return np.inf
    return 1 / (1 - radius) if radius < 1 else np.inf
