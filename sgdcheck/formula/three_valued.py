"""An evaluation rule under which no operation passes over an undefined value.

NumPy takes `NaN > 0` for false. Here it is NaN, a third truth value, as in Kleene's logic: "false and NaN"
is false and "true or NaN" is true, so `x > 0 and log(x) > 0` is defined for every x.
"""

from collections.abc import Sequence
from functools import lru_cache, reduce

import numpy as np

from sgdcheck.formula.evaluate import compute
from sgdcheck.formula.graph import Array, Node
from sgdcheck.formula.ops import COMPARISONS
from sgdcheck.formula.ranges import is_event

_CONJUNCTIONS, _DISJUNCTIONS = {"and", "mul", "min", "amin"}, {"or", "max", "amax"}
_SWALLOWING = {*COMPARISONS, "and", "or", "not", "where", "pow", "sort"}


def three_valued(node: Node, operands: Sequence[Array]) -> Array:
    values = compute(node, operands)
    if not (swallows_nan(node) or joins_events(node)):
        return values
    missing = [np.isnan(each) for each in (operands[:1] if node.op == "where" else operands)]
    undefined = np.asarray(reduce(np.logical_or, missing))
    if not undefined.any():
        return values
    if node.op == "sort":
        return np.where(undefined.any(axis=-2, keepdims=True), np.nan, values)
    if not joins_events(node):
        return np.where(undefined, np.nan, values)
    decisive = deciding_truth(node)
    decided = reduce(np.logical_or, [(np.abs(each) > 0) if decisive else (each == 0) for each in operands])
    if node.op in ("amin", "amax"):
        decided, undefined = decided.any(axis=-2), np.asarray(undefined.any(axis=-2))
    return np.where(decided, decisive, np.where(undefined, np.nan, values))


def swallows_nan(node: Node) -> bool:
    """Whether NumPy can give a number for it though an operand is NaN. `x != x` is meant to."""
    is_test_for_nan = node.op in ("eq", "ne") and node.args[0] == node.args[1] and not node.args[0].is_const
    return node.op in _SWALLOWING and not is_test_for_nan


def joins_events(node: Node) -> bool:
    """Whether it is an `and` or an `or`, perhaps spelled as a product, `all` or `any`."""
    if node.op in ("and", "or"):
        return True
    is_candidate = node.op in _CONJUNCTIONS or node.op in _DISJUNCTIONS
    return is_candidate and not any(arg.is_const for arg in node.args) and _is_event(node)


def deciding_truth(node: Node) -> float:
    """The value that, in one operand, settles a node which joins events."""
    return float(node.op in _DISJUNCTIONS)


_is_event = lru_cache(maxsize=256)(is_event)
