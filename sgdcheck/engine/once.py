"""Evaluate graphs outside a step with NumPy, making the draws that happen once per replicate."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from sgdcheck.engine import student
from sgdcheck.engine.samplers import expand
from sgdcheck.engine.streams import BLOCK, Streams, whole_blocks
from sgdcheck.formula.evaluate import Rule, compute, evaluate
from sgdcheck.formula.graph import Array, Node, variable, with_args


def sample(
    nodes: Sequence[Node],
    given: Mapping[Node, Array],
    streams: Streams,
    start: int,
    stop: int,
    rule: Rule = compute,
) -> list[Array]:
    """`evaluate`, with draws for replicates [start, stop) equal to those that a simulation sees."""

    def draw_or_rule(node: Node, operands: Sequence[Array]) -> Array:
        if node.op != "draw":
            return rule(node, operands)
        stand_ins, sampler = _sampler(node)
        parameters = dict(zip(stand_ins, operands, strict=True))
        (drawn,) = evaluate_once([sampler], parameters, streams, range(start, stop))
        for parameter in operands:  # a Bernoulli draw compares with its parameter, which would hide a NaN
            if (undefined := np.isnan(parameter)).any():
                drawn = np.where(undefined, np.nan, drawn)
        return drawn

    return evaluate(nodes, given, draw_or_rule)


@lru_cache(maxsize=256)
def _sampler(draw: Node) -> tuple[tuple[Node, ...], Node]:
    """Placeholders for a draw's parameters, and the draw as a formula of them and of primitive draws."""
    stand_ins = tuple(
        arg if arg.is_const else variable(f"parameter {place}", arg.shape)
        for place, arg in enumerate(draw.args)
    )
    return stand_ins, expand([with_args(draw, stand_ins)])[0]


def evaluate_once(
    nodes: Sequence[Node], given: Mapping[Node, Array], streams: Streams, replicates: range
) -> list[Array]:
    """Evaluate graphs whose draws are primitive."""

    def rule(node: Node, operands: Sequence[Array]) -> Array:
        if node.op != "draw":
            return compute_in_blocks(node, operands)
        from sgdcheck.engine.backends.lanes.arrays import Dealer

        blocks = whole_blocks(replicates.start, replicates.stop)
        drawn = Dealer(node, streams, blocks).draw(1)
        return drawn[:, replicates.start - blocks.start : replicates.stop - blocks.start]

    return evaluate(nodes, given, rule)


def compute_in_blocks(node: Node, operands: Sequence[Array]) -> Array:
    """`compute`, with one BLAS call per block, since BLAS rounds differently for different shapes."""
    if node.op == "t_quantile":
        return student.quantile(node.attr, operands[0])
    if node.op == "matmul":
        a, b = operands
        if a.shape[-1] == 1 and b.shape[-1] % BLOCK == 0:
            return _times_blocks(a[..., 0], b)
        if b.shape[-1] == 1 and a.shape[-1] % BLOCK == 0:
            return _times_blocks(b[..., 0].T, a.swapaxes(0, 1)).swapaxes(0, 1)
    return compute(node, operands)


def _times_blocks(matrix: Array, values: Array) -> Array:
    inner, columns, count = values.shape
    product = np.empty((len(matrix), columns, count))
    blocks = np.ascontiguousarray(values).reshape(inner, -1, BLOCK).swapaxes(0, 1)
    np.matmul(matrix, blocks, out=product.reshape(len(matrix), -1, BLOCK).swapaxes(0, 1))
    return product
