"""Draw `choice(T[s])` by bisection in a table made in advance: the same index from the same uniform.

The formula's own graph sums and compares all the weights in each step. It stays as it is, since it names
the random streams.
"""

import math

import numpy as np

from sgdcheck.formula import build
from sgdcheck.formula.build import add, apply, const, mul
from sgdcheck.formula.evaluate import evaluate
from sgdcheck.formula.graph import MAX_ENTRIES, RECORDINGS, Node, walk

# With fewer outcomes, comparing with all of them is as fast.
_FEWEST_OUTCOMES = 5


def by_bisection(node: Node) -> Node:
    """The faster form of a `choice` whose weights depend on one row of a table alone, or else the node."""
    if node.op != "where" or node.shape:
        return node
    valid, count, otherwise = node.args
    if not (otherwise.is_const and math.isnan(otherwise.attr.item())):
        return node
    if count.op != "sum" or count.args[0].op != "ge":
        return node
    uniform, thresholds = count.args[0].args
    if uniform.size != 1 or thresholds.size < _FEWEST_OUTCOMES - 1:
        return node
    parts = walk([valid, thresholds], lambda part: part.op == "lookup")
    inputs = [part for part in parts if part.op in ("lookup", "draw") or not (part.args or part.is_const)]
    if (
        len(inputs) != 1
        or inputs[0].op != "lookup"
        or any(part.op in RECORDINGS or part.op.endswith("_of") for part in parts)
    ):
        return node
    table, state = inputs[0].args
    states, levels = table.shape[0], thresholds.size.bit_length()
    if state.shape or states * max(1 << levels, *(part.size for part in parts)) > MAX_ENTRIES:
        return node

    is_valid, by_state = evaluate([valid, thresholds], {inputs[0]: np.moveaxis(table.attr, 0, -1)})
    # No number is at least NaN, so the padding is never passed.
    ordered = np.full((states, 1 << levels), math.nan)
    ordered[:, : thresholds.size] = np.sort(by_state.T, axis=1)
    place, level = state, 1 << levels
    while level > 1:
        middle = build.lookup(const(ordered.ravel()[level // 2 - 1 :: level]), place)
        place, level = add(mul(2, place), apply("ge", build.reshape(uniform, ()), middle)), level // 2
    row_starts = np.where(is_valid != 0, np.arange(states) * float(1 << levels), math.nan)
    return build.sub(place, build.lookup(const(row_starts), state))
