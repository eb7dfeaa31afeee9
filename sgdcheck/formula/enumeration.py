"""Means over one `index` draw, such as the row of a data set, taken over all its values in turn."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from sgdcheck.formula import build
from sgdcheck.formula.estimands import ESTIMANDS
from sgdcheck.formula.evaluate import evaluate
from sgdcheck.formula.graph import ESTIMAND, IN_STEP, PATH, Array, Node, outermost, walk
from sgdcheck.formula.three_valued import three_valued

_NUMBERS_AT_ONCE = 1 << 18


@np.errstate(all="ignore")
def enumerated(formulas: Sequence[Node], most: int) -> list[Node]:
    """The formulas, with a constant for each finite mean over a draw of at most `most` values."""
    by_index: defaultdict[Node, list[Node]] = defaultdict(list)
    for mean in outermost(formulas, ESTIMANDS):
        if mean.op == "mean_of" and (index := _only_index(mean.args[0])) and _count(index) <= most:
            by_index[index].append(mean)
    found = {
        mean: build.const(value)
        for index, means in by_index.items()
        for mean, value in zip(means, _means([each.args[0] for each in means], index), strict=True)
        if np.isfinite(value).all()
    }
    return build.substitute(formulas, found) if found else list(formulas)


def _only_index(operand: Node) -> Node | None:
    """The one number that the operand is a function of, if it is drawn by `index`."""
    draws = [node for node in walk([operand]) if node.op == "draw"]
    if len(draws) != 1 or operand.reads & (IN_STEP | PATH | ESTIMAND):
        return None
    (draw,) = draws
    return draw if draw.attr.law == "index" and draw.size == 1 else None


def _count(index: Node) -> int:
    return int(index.args[0].attr.item())


def _means(operands: Sequence[Node], index: Node) -> list[Array]:
    """All in one pass, since they mostly share the rows and the gradients on them."""
    count = _count(index)
    stride = max(_NUMBERS_AT_ONCE // max(node.size for node in walk(operands) if not node.is_const), 1)
    totals = [np.zeros(operand.shape) for operand in operands]
    for start in range(0, count, stride):
        values = np.arange(start, min(start + stride, count), dtype=np.float64).reshape(*index.shape, -1)
        for total, part in zip(totals, evaluate(operands, {index: values}, _contiguous), strict=True):
            total += part.sum(axis=-1)
    return [total / count for total in totals]


def _contiguous(node: Node, operands: Sequence[Array]) -> Array:
    """Rows that are looked up come out transposed, which would slow every later operation."""
    return np.ascontiguousarray(three_valued(node, operands))
