"""Draw `choice(T[s])` from tables made in advance: the same index from the same uniform.

Chen and Asau's guide table leads from the uniform's leading digits to a short stretch of running sums, which
is then bisected. The formula's own graph sums and compares all the weights in each step. It stays as
it is, since it names the random streams.
"""

import math

import numpy as np
from numpy.typing import NDArray

from sgdcheck.formula import build
from sgdcheck.formula.build import add, apply, const, mul
from sgdcheck.formula.evaluate import evaluate
from sgdcheck.formula.graph import MAX_ENTRIES, RECORDINGS, Array, Node, walk

# With fewer outcomes, comparing with all of them is as fast.
_FEWEST_OUTCOMES = 5
_LARGEST_GUIDE = 1 << 14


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
    if uniform.size != 1 or not _is_uniform(uniform) or thresholds.size < _FEWEST_OUTCOMES - 1:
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
    states = table.shape[0]
    if state.shape or states * max(2 * thresholds.size, *(part.size for part in parts)) > MAX_ENTRIES:
        return node

    is_valid, by_state = evaluate([valid, thresholds], {inputs[0]: np.moveaxis(table.attr, 0, -1)})
    return _searched(np.sort(by_state.T, axis=1), is_valid != 0, state, build.reshape(uniform, ()))


def _searched(ordered: Array, is_valid: NDArray[np.bool_], state: Node, uniform: Node) -> Node:
    """How many entries of the row `state` are at most `uniform`."""
    states, length = ordered.shape
    guide = _guide(ordered)
    cells, span = guide.shape[1] - 1, 1 << _halvings(guide)
    # No number is at least NaN, so the padding is never passed.
    padded = np.pad(ordered, ((0, 0), (0, span)), constant_values=math.nan)
    rows = np.arange(states, dtype=np.float64)

    row = build.lookup(const(np.where(is_valid, rows, math.nan)), state)
    cell = add(mul(row, cells), apply("floor", mul(uniform, cells)))
    place = build.lookup(const((guide[:, :-1] + rows[:, None] * (length + span)).ravel()), cell)
    while (span := span // 2) >= 1:
        passed = apply("ge", uniform, build.lookup(const(padded.ravel()), add(place, span - 1)))
        place = add(place, mul(passed, span))
    return build.sub(place, mul(row, padded.shape[1]))


def _guide(ordered: Array) -> NDArray[np.intp]:
    """For each row, how many entries are at most each edge of some equal cells of [0, 1].

    More cells take more of the cache, so they are the fewest that leave the shortest bisection.
    """
    states = len(ordered)
    cells = 1 << max((_LARGEST_GUIDE // states).bit_length() - 1, 0)
    first_edge = np.where(ordered < 1, np.ceil(ordered.clip(0, 1) * cells), cells + 1).astype(np.intp)
    places = first_edge + np.arange(states)[:, None] * (cells + 2)
    counts = np.bincount(places.ravel(), minlength=states * (cells + 2)).reshape(states, -1)
    finest = counts[:, :-1].cumsum(axis=1)
    return min((finest[:, :: cells >> level] for level in range(cells.bit_length())), key=_halvings)


def _halvings(guide: NDArray[np.intp]) -> int:
    """Those that the fullest cell needs."""
    return int(np.diff(guide).max()).bit_length()


def _is_uniform(node: Node) -> bool:
    while node.op == "arrange" and len(node.args) == 1:
        (node,) = node.args
    return node.op == "draw" and node.attr.law == "uniform" and not node.attr.cards
