"""What computing one node costs for one replicate. Every forecast, budget and limit on work sums these.

The figures for single operations are in their records. They come from the graph and never from a clock, so
a claim stops at the same look on every machine.
"""

from sgdcheck.formula.graph import Node
from sgdcheck.formula.ops import ENTRYWISE, REDUCTIONS, WHOLE_ARRAY
from sgdcheck.formula.ops.entrywise import PLAIN_NANOSECONDS

# Nanoseconds for one entry.
_ON_LANES = {"draw": 0.17, "lookup": 0.42}
_DEALING = 3.0
_NUMPY_PASS = 0.5
_SPECIAL_FUNCTION = 30.0
_BLAS_PRODUCT = 0.03
_ESTIMATING = 3.0
# Linear algebra on smaller operands costs about as much as any other operation on their entries.
_LARGE_OPERAND = 1024


def scalar_operations(node: Node) -> int:
    if node.op in ("arrange", "state"):
        return 0
    if node.op == "matmul":
        return node.size * node.args[0].shape[1]
    if node.op in WHOLE_ARRAY and node.op != "sort":  # a routine: only its operands and value are on the tape
        return node.size + sum(arg.size for arg in node.args)
    if node.op == "sort":
        return _lane_operations(node)
    return node.args[0].size if node.op in REDUCTIONS else node.size


def _lane_operations(node: Node) -> int:
    count = WHOLE_ARRAY[node.op].lane_operations
    return count(node) if count else 0


def multiply_adds(node: Node) -> float:
    """NumPy's work beyond reading the operands and writing the value."""
    if node.op in ENTRYWISE:
        return ENTRYWISE[node.op].multiply_adds * node.size
    if node.op in WHOLE_ARRAY:
        return WHOLE_ARRAY[node.op].multiply_adds(node)
    return scalar_operations(node) if node.op == "matmul" else 0


def uses_blas(node: Node) -> bool:
    return node.op == "matmul" and any(arg.is_const for arg in node.args)


def on_lanes(node: Node) -> float:
    """Nanoseconds on the lane machine."""
    if node.op == "draw" and node.attr.cards:
        return scalar_operations(node) * _DEALING
    if node.op in WHOLE_ARRAY:
        return (_lane_operations(node) + 2 * node.size) * 2 * PLAIN_NANOSECONDS
    each = ENTRYWISE[node.op].lane_nanoseconds if node.op in ENTRYWISE else _ON_LANES.get(node.op)
    return scalar_operations(node) * (each or PLAIN_NANOSECONDS)


def on_arrays(node: Node) -> float:
    """Nanoseconds with NumPy, inside the engine."""
    if node.op in WHOLE_ARRAY:
        return WHOLE_ARRAY[node.op].nanoseconds(node)
    if node.op in ENTRYWISE and ENTRYWISE[node.op].lane_nanoseconds is None:
        return _SPECIAL_FUNCTION * node.size
    if node.op == "matmul":
        return scalar_operations(node) * (_BLAS_PRODUCT if uses_blas(node) else _NUMPY_PASS)
    return _NUMPY_PASS * node.size + 2 * on_lanes(node)


def in_an_estimate(node: Node) -> float:
    """Nanoseconds in a check's own formula, whose values are also guarded and summarised."""
    if not node.args or node.args[0].size <= _LARGE_OPERAND:
        return _ESTIMATING * node.size
    return max(_ESTIMATING * node.size, multiply_adds(node) * PLAIN_NANOSECONDS)
