"""The derivatives of sorting and linear algebra, given a node, an operand's place and the slope above."""

from collections.abc import Callable

import numpy as np

from sgdcheck.formula import build
from sgdcheck.formula.axes import as_column
from sgdcheck.formula.build import add, apply, const, div, matmul, mul, power, sub, transpose, where
from sgdcheck.formula.graph import Node

# Eigenvalues closer than this share count as equal: their divided difference would be mostly rounding.
_CLOSE = 1e-6


def _sort(node: Node, _: int, outer: Node) -> Node:
    """Each entry takes the slope of its rank. Equal ones are ranked in their own order."""
    (x,) = node.args
    length = x.shape[-1]
    row_shape = (*x.shape[:-1], 1, length)
    build.require_size((*x.shape, length))
    own, other = as_column(x), build.reshape(x, row_shape)
    precedes = where(const(np.tri(length, k=-1)), apply("le", other, own), apply("lt", other, own))
    is_rank = apply("eq", as_column(build.reduce_last("sum", precedes)), const(np.arange(length)))
    return build.reduce_last("sum", where(is_rank, build.reshape(outer, row_shape), 0))


def _inv(node: Node, _: int, outer: Node) -> Node:
    return apply("neg", matmul(matmul(transpose(node), outer), transpose(node)))


def _solve(node: Node, position: int, outer: Node) -> Node:
    by_right_side = build.make("solve", [transpose(node.args[0]), outer], outer.shape)
    return by_right_side if position else apply("neg", matmul(by_right_side, transpose(node)))


def _with_eigenvalues(symmetric: Node, values: Node) -> Node:
    vectors = build.make("eigenvectors", [symmetric], symmetric.shape)
    return matmul(mul(vectors, values), transpose(vectors))


def _eigvalsh(node: Node, _: int, outer: Node) -> Node:
    return _with_eigenvalues(node.args[0], outer)


def _by_singular_values(x: Node, slopes: Node) -> Node:
    """U diag(slopes) V.T"""
    factor = build.make("polar", [x], x.shape)
    if slopes.is_const and build.is_all(slopes, slopes.attr[0]):
        return mul(slopes.attr[0], factor)
    rising = build.pick(slopes, np.s_[::-1])
    if x.shape[0] < x.shape[1]:
        return matmul(_with_eigenvalues(matmul(x, transpose(factor)), rising), factor)
    return matmul(factor, _with_eigenvalues(matmul(transpose(factor), x), rising))


def _svdvals(node: Node, _: int, outer: Node) -> Node:
    return _by_singular_values(node.args[0], outer)


def _spectral_norm(node: Node, _: int, outer: Node) -> Node:
    (x,) = node.args
    return mul(outer, _by_singular_values(x, const(np.arange(min(x.shape)) == 0)))


def _by_power(symmetric: Node, exponent: float, outer: Node) -> Node:
    """Daleckii and Krein's formula: in the eigenbasis, each entry is scaled by a divided difference."""
    vectors = build.make("eigenvectors", [symmetric], symmetric.shape)
    right = build.make("eigvalsh", [symmetric], symmetric.shape[:1])
    left = as_column(right)
    gap, middle = sub(left, right), mul(0.5, add(left, right))
    differences = where(
        apply("le", apply("abs", gap), mul(_CLOSE, middle)),
        mul(exponent, power(middle, exponent - 1)),
        div(sub(power(left, exponent), power(right, exponent)), gap),
    )
    rotated = matmul(matmul(transpose(vectors), mul(0.5, add(outer, transpose(outer)))), vectors)
    return matmul(matmul(vectors, mul(differences, rotated)), transpose(vectors))


def _definite_power(node: Node, _: int, outer: Node) -> Node:
    return _by_power(node.args[0], node.args[1].attr.item(), outer)


def _polar(node: Node, _: int, outer: Node) -> Node:
    """From polar(X) = X (X.T X)^(-1/2), which needs full rank, as the derivative itself does."""
    is_wide = node.shape[0] < node.shape[1]
    x, above = (transpose(each) if is_wide else each for each in (node.args[0], outer))
    gram = matmul(transpose(x), x)
    direct = matmul(above, build.make("definite_power", [gram, const(-0.5)], gram.shape))
    slope = add(direct, mul(2, matmul(x, _by_power(gram, -0.5, matmul(transpose(x), above)))))
    return transpose(slope) if is_wide else slope


MATRIX_DERIVATIVES: dict[str, Callable[[Node, int, Node], Node]] = {
    "sort": _sort,
    "inv": _inv,
    "solve": _solve,
    "eigvalsh": _eigvalsh,
    "svdvals": _svdvals,
    "spectral_norm": _spectral_norm,
    "definite_power": _definite_power,
    "polar": _polar,
}
