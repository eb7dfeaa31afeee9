"""What computing one node costs for one replicate. Every forecast, budget and limit on work sums these.

The figures for single operations are in their records. They come from the graph and never from a clock, so
a claim stops at the same look on every machine.
"""

from collections.abc import Sequence

from sgdcheck.formula.graph import Node
from sgdcheck.formula.ops import ENTRYWISE, REDUCTIONS, WHOLE_ARRAY
from sgdcheck.formula.ops.entrywise import PLAIN_NANOSECONDS

# Nanoseconds for one entry.
_ON_LANES = {"draw": 0.17, "lookup": 0.42}
_DEALING = 3.0
# The instructions that turn a uniform into Student's t.
_T_OPERATIONS = 11
_NUMPY_PASS = 0.5
_SPECIAL_FUNCTION = 30.0
_BLAS_PRODUCT = 0.03
_ESTIMATING = 3.0
# Linear algebra on smaller operands costs about as much as any other operation on their entries.
_LARGE_OPERAND = 1024

# Nanoseconds for one call on any number of replicates, and for each entry of a draw too large for the caches.
_CALL = 8_000.0
_DRAWING_CALLS = {"normal": 350_000.0, "student_t": 450_000.0, "stable": 900_000.0}
_PLAIN_DRAWING_CALL = 150_000.0
_LARGE_DRAW = 25.0
# The prices by the entry were measured on formulas up to this size, so they include as much.
_USUAL_DRAWS, _USUAL_NODES, _USUAL_ENTRIES_DRAWN = 16, 256, 256


def scalar_operations(node: Node) -> int:
    if node.op in ("arrange", "state"):
        return 0
    if node.op == "matmul":
        return node.size * node.args[0].shape[1]
    if node.op in WHOLE_ARRAY and node.op != "sort":  # a routine: only its operands and value are on the tape
        return node.size + sum(arg.size for arg in node.args)
    if node.op == "t_quantile":
        return _T_OPERATIONS * node.size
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


def of_calls(nodes: Sequence[Node]) -> float:
    """Nanoseconds that NumPy takes to go through a long formula once, however few the replicates are."""
    draws = [_DRAWING_CALLS.get(node.attr.law, _PLAIN_DRAWING_CALL) for node in nodes if node.op == "draw"]
    return sum(sorted(draws)[_USUAL_DRAWS:]) + _CALL * max(len(nodes) - _USUAL_NODES, 0)


def of_large_draws(nodes: Sequence[Node]) -> float:
    """Nanoseconds for one replicate, on top of `in_an_estimate`."""
    return _LARGE_DRAW * max(sum(node.size for node in nodes if node.op == "draw") - _USUAL_ENTRIES_DRAWN, 0)


def in_an_estimate(node: Node) -> float:
    """Nanoseconds in a check's own formula, whose values are also guarded and summarised."""
    if not node.args or node.args[0].size <= _LARGE_OPERAND:
        return _ESTIMATING * node.size
    return max(_ESTIMATING * node.size, multiply_adds(node) * PLAIN_NANOSECONDS)
