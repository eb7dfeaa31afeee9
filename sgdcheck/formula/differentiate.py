"""Reverse-mode differentiation, as a pass from graph to graph. At a kink it gives a subgradient."""

import numpy as np

from sgdcheck.errors import InputError
from sgdcheck.formula import allowance, build
from sgdcheck.formula.build import add, apply, const, div, mul, where
from sgdcheck.formula.graph import Node, Shape, walk
from sgdcheck.formula.matrix_derivatives import MATRIX_DERIVATIVES
from sgdcheck.formula.ops import ENTRYWISE, Trait, having
from sgdcheck.formula.ops.record import Derivative, Routes, Slopes

_FLAT = {"draw", "lookup", *(name for name, each in ENTRYWISE.items() if each.derivative is Derivative.FLAT)}
_JUMPING = {"draw", "lookup", *having(Trait.JUMPS)}
_SELECTING = {"amin", "amax", "sort", *having(Trait.SELECTS)}
_MULTIPLYING = {name for name, each in ENTRYWISE.items() if isinstance(each.derivative, Slopes)}


def gradient(output: Node, point: Node) -> Node:
    """The derivative of one number by `point`. Draws are held fixed."""
    order = walk([output], lambda node: node.op in _FLAT)
    varying = {point}
    for node in order:
        if node.op not in _FLAT and varying.intersection(node.args):
            varying.add(node)
    pulled = {output: const(np.ones(output.shape))}
    # Below a selection the slope may be infinite on the branch not taken, and 0 * inf must stay 0.
    masked: set[Node] = set()
    for node in reversed(order):
        if node not in pulled or node not in varying or node == point:
            continue
        for position, arg in enumerate(node.args):
            if arg not in varying or (node.op == "where" and position == 0):
                continue
            if node.op == "mul" and position and arg == node.args[0]:
                continue
            share = _pull(node, position, pulled[node])
            if node in masked and node.op in _MULTIPLYING:
                share = _zero_times_anything(pulled[node], share)
            share = _unbroadcast(share, arg.shape)
            pulled[arg] = add(pulled[arg], share) if arg in pulled else share
            if node in masked or node.op in _SELECTING:
                masked.add(arg)
    return pulled.get(point) or const(np.zeros(point.shape))


def may_jump(formula: Node, point: Node) -> bool:
    """Whether a formula may jump as `point` moves. If so, its mean derivative is not that of its mean."""
    varying = {point}
    for node in walk([formula]):
        if varying.intersection(node.args):
            if node.op in _JUMPING:
                return True
            varying.add(node)
    return False


def jacobian(vector: Node, point: Node) -> Node:
    build.require_size((vector.size, point.size))
    entries = build.reshape(vector, (vector.size,))
    rows = (gradient(build.pick(entries, row), point) for row in range(vector.size))
    return build.stack([build.reshape(row, (point.size,)) if len(row.shape) > 1 else row for row in rows])


def _pull(node: Node, position: int, outer: Node) -> Node:
    op, args = node.op, node.args
    if op == "mul" and args[0] == args[1]:
        return mul(mul(2, outer), args[0])
    match ENTRYWISE[op].derivative if op in ENTRYWISE else None:
        case Slopes(by_operand=slopes):
            return mul(outer, slopes[position](apply, node, *args))
        case Routes(by_operand=routes) if route := routes[position]:
            return build.lift(route(apply, outer, *args))
    if op in MATRIX_DERIVATIVES:
        return MATRIX_DERIVATIVES[op](node, position, outer)
    if op == "matmul":
        if position:
            return build.matmul(build.transpose(args[0]), outer)
        return build.matmul(outer, build.transpose(args[1]))
    if op == "arrange":
        return _gather_back(node, position, outer)
    column = build.reshape(outer, (*outer.shape, 1))
    if op == "sum":
        return build.broadcast(column, args[0].shape)
    if op in ("amax", "amin"):
        attains = apply("eq", args[0], build.reshape(node, column.shape))
        return where(attains, div(column, build.reshape(build.reduce_last("sum", attains), column.shape)), 0)
    if op == "eigenvectors":
        raise InputError(
            "eigenvalues, singular values and fractional powers can be differentiated only once. "
            "Give the `hessian` under `known`."
        )
    raise InputError(f"`{op}` cannot be differentiated. Give the `gradient` instead of the `loss`.")


def _zero_times_anything(outer: Node, share: Node) -> Node:
    """Replace only NaN: where `outer` merely passes through 0, the second derivative needs `share`."""
    return where(apply("and", apply("eq", outer, 0), apply("ne", share, share)), 0, share)


def _gather_back(node: Node, position: int, outer: Node) -> Node:
    """For each entry of one source, the sum over the places that it was copied to."""
    source = node.args[position]
    allowance.spend(position / 32 + node.size / allowance.ENTRIES_READ)
    origin = node.attr.ravel() - sum(arg.size for arg in node.args[:position])
    places = np.flatnonzero((origin >= 0) & (origin < source.size))
    places = places[np.argsort(origin[places], kind="stable")]
    entries = origin[places]
    copy_number = np.arange(len(places)) - np.searchsorted(entries, entries)
    width = int(copy_number.max(initial=0)) + 1
    build.require_size((source.size, width))
    index = np.full((source.size, width), outer.size)
    index[entries, copy_number] = places
    return build.reduce_last("sum", build.arrange([outer, const(0)], index.reshape(*source.shape, width)))


def _unbroadcast(share: Node, shape: Shape) -> Node:
    if share.shape == shape:
        return share
    padded = (1,) * (len(share.shape) - len(shape)) + shape
    spread = [axis for axis, length in enumerate(padded) if length != share.shape[axis]]
    index = np.moveaxis(build.positions(share), spread, range(-len(spread), 0))
    return build.reduce_last("sum", build.arrange([share], index.reshape(*shape, -1)))
