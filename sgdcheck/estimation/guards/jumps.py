"""The operations that jump: where each does, and what it gives on the jump and on either side.

Each function is written once for arrays and for graphs. Its `f` applies an operation by name.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from sgdcheck.formula.graph import Node
from sgdcheck.formula.ops import COMPARISONS, ENTRYWISE
from sgdcheck.formula.ranges import value_range

Apply = Callable[..., Any]

_JUMPS = {*COMPARISONS, "sign", "floor", "ceil", "mod"}


def on_arrays(op: str, *operands: Any) -> Any:
    return ENTRYWISE[op].numpy(*map(np.asarray, operands))


def is_jump(node: Node) -> bool:
    """Whether the last bit of an operand can decide it. That of x cannot decide `abs(x) >= 0`."""
    if node.op not in ("lt", "le", "gt", "ge"):
        return node.op in _JUMPS and node.args[1:] != node.args[:1]
    first, second = node.args if node.op in ("ge", "lt") else node.args[::-1]
    return not (first.op == "abs" or value_range(first)[0] == 0) or value_range(second)[1] != 0


def offset(f: Apply, op: str, operands: Sequence[Any]) -> Any:
    """How far the first operand is from the nearest place where the operation jumps."""
    if op == "sign":
        return operands[0]
    if op in COMPARISONS:
        return f("sub", *operands)
    if op == "mod":
        return f("sub", operands[0], f("mul", operands[1], _nearest(f, f("div", *operands))))
    return f("sub", operands[0], _nearest(f, operands[0]))


def on_the_jump(f: Apply, op: str, operands: Sequence[Any]) -> Any:
    if op in ("floor", "ceil"):
        return _nearest(f, operands[0])
    return float(op in ("le", "ge", "eq"))


def beside_the_jump(f: Apply, op: str, operands: Sequence[Any], raised: bool) -> Any:
    """The upper or the lower of the values that it takes there."""
    if op in ("floor", "ceil"):
        return f("add", _nearest(f, operands[0]), float(raised - (op == "floor")))
    if op == "mod":
        return f("mul", operands[1], float(raised))
    return 2.0 * raised - 1 if op == "sign" else float(raised)


def _nearest(f: Apply, x: Any) -> Any:
    return f("floor", f("add", x, 0.5))
