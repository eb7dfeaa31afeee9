"""Lower a graph of arrays to numbered scalar expressions, each of which exists once.

How a node is computed depends on that node alone, never on what else uses its parts. So an output has the
same bits in every program.
"""

from collections.abc import Hashable, Iterable, Sequence
from functools import reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sgdcheck.engine import student
from sgdcheck.engine.backends.lanes.instructions import FUSED, PANEL, Pattern
from sgdcheck.engine.backends.lanes.sorting import comparators
from sgdcheck.engine.backends.lanes.tables import TableLayout, in_panels
from sgdcheck.engine.program import is_clock, is_hoisted
from sgdcheck.formula.build import const
from sgdcheck.formula.graph import Array, Node, walk
from sgdcheck.formula.ops import WHOLE_ARRAY
from sgdcheck.formula.prices import uses_blas

Numbers = NDArray[np.intp]

_SMALLEST_FACTOR = 8
_REDUCERS = {"amax": "max", "amin": "min"}
_SYMMETRIC_IN_FIRST_TWO = frozenset({"add", "mul", "mul_add", "mul_sub", "sub_mul"})


class Call(NamedTuple):
    """`size` counts the rows of memory that hold the operands, and then the results."""

    routine: str
    size: int
    rows: int
    columns: int


class Expression(NamedTuple):
    """A kernel of earlier expressions, a `gather` with its offset, or a leaf.

    A `call` of a routine has a `Call` as its detail, and each `result` of it the place of one entry.

    The leaves are `const`, with its value in hexadecimal, and four with a node and the place of an entry in
    it: `clock`, which like `const` is a scalar, and the rows `state`, `hoisted` and `draw`.
    """

    op: str
    operands: tuple[int, ...] = ()
    detail: Any = None

    @property
    def is_scalar(self) -> bool:
        return self.op in ("const", "clock")


class Lowering:
    def __init__(self, roots: Iterable[Node]) -> None:
        self.expressions: list[Expression] = []
        self._numbers: dict[Expression, int] = {}
        self._entries: dict[Node, Numbers] = {}
        self._one = self._constant(1.0)
        nodes = walk(roots, _is_input)
        computed = [node for node in nodes if not _is_input(node)]
        self._factors = {node: factor for node in computed if (factor := _large_factor(node))}
        blocks: dict[Hashable, Array] = {factor: in_panels(factor.attr) for factor in self._factors.values()}
        blocks |= {n.attr: student.coefficients(n.attr).ravel() for n in computed if n.op == "t_quantile"}
        lookups = [node for node in computed if node.op == "lookup"]
        self.tables = TableLayout(lookups, blocks)
        for node in nodes:
            if not node.is_const:
                self._entries[node] = np.asarray(self._lower(node), dtype=np.intp).reshape(node.shape)

    def entries(self, node: Node) -> Numbers:
        """The number of each entry's expression, in the node's shape."""
        if node not in self._entries:
            # Constants are lowered on demand, because a table's entries need no expressions.
            numbers = [self._constant(value) for value in node.attr.ravel().tolist()]
            self._entries[node] = np.array(numbers, dtype=np.intp).reshape(node.shape)
        return self._entries[node]

    def copy(self, number: int) -> int:
        return self._intern(Expression("copy", (number,)))

    def in_row(self, number: int) -> int:
        return self.copy(number) if self.expressions[number].is_scalar else number

    def _lower(self, node: Node) -> Any:
        if _is_input(node) or node.op in ("state", "draw"):
            kind = "clock" if is_clock(node) else "hoisted" if is_hoisted(node) else node.op
            return [self._intern(Expression(kind, (), (node, place))) for place in range(node.size)]
        if node.op == "lookup":
            return self._lookup(*node.args)
        if node in self._factors:
            return self._product(self._factors[node], *node.args)
        operands = [self.entries(arg) for arg in node.args]
        if node.op == "t_quantile":
            return [
                self._t_quantile(each, self.tables.offsets[node.attr])
                for each in operands[0].ravel().tolist()
            ]
        if node.op == "arrange":
            return np.concatenate([operand.ravel() for operand in operands])[node.attr]
        if node.op == "sort":
            return [self._sorted(row) for row in operands[0].reshape(-1, node.shape[-1]).tolist()]
        if node.op in WHOLE_ARRAY:
            return self._linear_algebra(node, operands)
        if node.op == "matmul":
            rows, columns = operands[0].tolist(), operands[1].T.tolist()
            return [self._dot(row, column) for row in rows for column in columns]
        if node.op == "sum" or node.op in _REDUCERS:
            rows = operands[0].reshape(node.size, -1).tolist()
            if node.op == "sum":
                return [reduce(self._accumulate, row) for row in rows]
            return [reduce(lambda a, b: self._apply(_REDUCERS[node.op], a, b), row) for row in rows]
        flat = [np.broadcast_to(operand, node.shape).ravel().tolist() for operand in operands]
        if node.op == "mul" and (products := self._regrouped(*flat) or self._regrouped(*flat[::-1])):
            return products
        return [self._simplified(node.op, entry) for entry in zip(*flat, strict=True)]

    def _sorted(self, entries: list[int]) -> list[int]:
        for low, high in comparators(len(entries)):
            pair = entries[low], entries[high]
            entries[low], entries[high] = self._apply("min", *pair), self._apply("max", *pair)
        return entries

    def _linear_algebra(self, node: Node, operands: Sequence[Numbers]) -> Any:
        matrix = operands[0]
        side = min(matrix.shape)
        if node.op in ("solve", "inv"):
            right = operands[1] if node.op == "solve" else self.entries(const(np.eye(side)))
            return self._call("solve", np.hstack([matrix, right]), node.size)
        if node.op in ("polar", "svdvals", "spectral_norm"):
            is_tall = len(matrix) > side
            wide = matrix.T if is_tall else matrix
            if node.op == "polar":
                factor = np.reshape(self._call("polar", wide, node.size), wide.shape)
                return factor.T if is_tall else factor
            return self._sorted(self._call("singular_values", wide, side))[::-1][: node.size]
        if node.op == "eigvalsh":
            return self._sorted(self._call("eigenvalues", matrix, side))
        if node.op == "definite_power":
            return self._call(node.op, matrix, node.size, int(operands[1]))
        return self._call(node.op, matrix, node.size)

    def _product(self, factor: Node, left: Node, right: Node) -> Numbers:
        vectors = self.entries(right).T if left.is_const else self.entries(left)
        offset, rows = self._constant(self.tables.offsets[factor]), factor.shape[0]
        results = rows + -rows % PANEL
        images = [
            self._called("product", (*each, offset), factor.shape, results) for each in vectors.tolist()
        ]
        products = np.array(images, dtype=np.intp)[:, :rows]
        return products.T if left.is_const else products

    def _call(self, routine: str, matrix: Numbers, results: int, *more: int) -> list[int]:
        return self._called(routine, (*matrix.ravel().tolist(), *more), matrix.shape, results)

    def _called(
        self, routine: str, operands: tuple[int, ...], shape: tuple[int, ...], results: int
    ) -> list[int]:
        rows, columns = shape
        call = self._intern(
            Expression("call", operands, Call(routine, max(len(operands), results), rows, columns))
        )
        return [self._intern(Expression("result", (call,), place)) for place in range(results)]

    def _regrouped(self, factors: Sequence[int], entries: Sequence[int]) -> list[int]:
        """s·(r·v) as (s·r)·v for numbers s and r, as in a step size times a residual times a vector."""
        products = [self.expressions[entry] for entry in entries]
        if len(set(factors)) > 1 or any(product.op != "mul" for product in products):
            return []
        shared = set.intersection(*(set(product.operands) for product in products))
        if len(shared) != 1 or len(set(entries)) == 1:
            return []
        (common,) = shared
        scale = self._apply("mul", factors[0], common)
        return [self._apply("mul", scale, _other(pair, common)) for _, pair, _ in products]

    def _simplified(self, op: str, operands: Sequence[int]) -> int:
        first, last = self.expressions[operands[0]], self.expressions[operands[-1]]
        # Two products stay unfused, so that equal ones cancel exactly and a symmetric matrix stays so.
        if op in ("add", "sub") and (first.op == "mul") != (last.op == "mul"):
            if first.op == "mul":
                return self._apply("mul_add" if op == "add" else "mul_sub", *first.operands, operands[1])
            return self._apply("mul_add" if op == "add" else "sub_mul", *last.operands, operands[0])
        if op == "mul" and self._one in operands:
            return _other(operands, self._one)
        if op == "pow" and last.op == "const":
            power = float.fromhex(last.detail)
            if power == 0.5:
                return self._apply("sqrt", operands[0])
            if power == -1:
                return self._apply("div", self._one, operands[0])
        for name, pattern in FUSED.items():
            if inputs := self._match(pattern, op, operands):
                return self._apply(name, *inputs)
        return self._apply(op, *operands)

    def _match(self, pattern: tuple[Any, ...], op: str, operands: Sequence[int]) -> list[int]:
        """What stands at the pattern's leaves, from left to right, or nothing if it does not fit."""
        if op != pattern[0]:
            return []
        for order in (operands, operands[::-1]) if op == "mul" else (operands,):
            found = [self._match_operand(*pair) for pair in zip(pattern[1:], order, strict=True)]
            if all(found):
                return [number for leaves in found for number in leaves]
        return []

    def _match_operand(self, pattern: Pattern, number: int) -> list[int]:
        op, operands, _ = self.expressions[number]
        return [number] if isinstance(pattern, int) else self._match(pattern, op, operands)

    def _accumulate(self, total: int, term: int) -> int:
        product = self.expressions[term]
        if product.op == "mul":
            return self._apply("mul_add", *product.operands, total)
        return self._apply("add", total, term)

    def _dot(self, row: Sequence[int], column: Sequence[int]) -> int:
        total = self._apply("mul", row[0], column[0])
        for a, b in zip(row[1:], column[1:], strict=True):
            total = self._apply("mul_add", a, b, total)
        return total

    def _lookup(self, table: Node, index: Node) -> list[int]:
        rows, (offset, stride) = table.shape[0], self.tables.places[table]
        shape = self._constant(rows), self._constant(stride)
        starts = [self._apply("locate", entry, *shape) for entry in self.entries(index).ravel().tolist()]
        return [
            self._intern(Expression("gather", (start,), offset + column))
            for start in starts
            for column in range(table.size // rows)
        ]

    def _t_quantile(self, uniform: int, offset: int) -> int:
        tail = self._apply("t_tail", uniform)
        start, distance = self._apply("t_piece", tail), self._apply("t_distance", tail)
        terms = [self._intern(Expression("gather", (start,), offset + i)) for i in range(student.TERMS)]
        size = reduce(lambda total, term: self._apply("mul_add", total, distance, term), reversed(terms))
        return self._apply("t_signed", size, uniform)

    def _apply(self, op: str, *operands: int) -> int:
        if all(self.expressions[operand].is_scalar for operand in operands):
            operands = (self.copy(operands[0]), *operands[1:])
        if op in _SYMMETRIC_IN_FIRST_TWO and operands[0] > operands[1]:
            operands = (operands[1], operands[0], *operands[2:])
        return self._intern(Expression(op, operands))

    def _constant(self, value: float) -> int:
        # As text, −0 differs from 0 and NaN equals itself.
        return self._intern(Expression("const", (), float(value).hex()))

    def _intern(self, expression: Expression) -> int:
        number = self._numbers.setdefault(expression, len(self.expressions))
        if number == len(self.expressions):
            self.expressions.append(expression)
        return number


def _large_factor(node: Node) -> Node | None:
    """The constant matrix of a product, as it would stand on the left, if it is worth a routine."""
    if not uses_blas(node):
        return None
    left, right = node.args
    factor = left if left.is_const else const(right.attr.T)
    return factor if min(factor.shape) >= _SMALLEST_FACTOR else None


def _other(pair: Sequence[int], one: int) -> int:
    return pair[1] if pair[0] == one else pair[0]


def _is_input(node: Node) -> bool:
    """Whether NumPy computes a node. Rearranging is free here, and a broadcast would only add entries."""
    return is_hoisted(node) or (is_clock(node) and node.op != "arrange")
