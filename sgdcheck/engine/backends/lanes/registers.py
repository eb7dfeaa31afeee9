"""Put expressions in order and give each a row, reusing rows as soon as they are free."""

from collections.abc import Container, Iterable, Mapping, Sequence

from sgdcheck.engine.backends.lanes.instructions import FIELDS, OPCODES, Instruction
from sgdcheck.engine.backends.lanes.lowering import Expression


def in_order(
    expressions: Sequence[Expression], roots: Iterable[int], known: Container[int] = ()
) -> list[int]:
    """The roots and what they need, depth first so that few values wait at a time. Leaves are included."""
    order: list[int] = []
    seen: set[int] = set()
    stack = [(root, False) for root in reversed(list(roots))]
    while stack:
        number, entered = stack.pop()
        if entered:
            order.append(number)
        elif number not in seen and number not in known:
            seen.add(number)
            stack.append((number, True))
            stack.extend((operand, False) for operand in reversed(expressions[number].operands))
    return order


def _results_together(expressions: Sequence[Expression], order: Sequence[int]) -> list[int]:
    """Move all results of a call up to the first, since the next call overwrites them."""
    groups: dict[int | tuple[int, ...], list[int]] = {}
    for number in order:
        op, operands, _ = expressions[number]
        groups.setdefault(operands if op == "result" else number, []).append(number)
    return [number for group in groups.values() for number in sorted(group)]


class Segment:
    """Straight-line code that computes some roots.

    `places` says where the known values are. Rows from `first_free` on may be overwritten, and so may those
    of the `spent` values after their last use. `stores` maps a state's leaf to the root that replaces it.
    """

    def __init__(
        self,
        expressions: Sequence[Expression],
        roots: Sequence[int],
        places: Mapping[int, int],
        first_free: int,
        spent: Container[int] = (),
        stores: Mapping[int, int] | None = None,
    ) -> None:
        self.code: list[Instruction] = []
        self.rows = first_free
        self._expressions = expressions
        self._given = places
        self._own: dict[int, int] = {}
        stores = stores or {}
        order = _results_together(expressions, in_order(expressions, roots, places))
        calls = (expressions[number].detail for number in order if expressions[number].op == "call")
        self._workspace = first_free
        self.rows += max((call.size for call in calls), default=0)
        last_use = {
            operand: time for time, number in enumerate(order) for operand in expressions[number].operands
        }
        replaces = {root: state for state, root in stores.items()}
        lasting = set(roots)
        free: list[int] = []
        for time, number in enumerate(order):
            for operand in dict.fromkeys(expressions[number].operands):
                is_temporary = operand in self._own or operand in spent
                if is_temporary and last_use[operand] == time and operand not in lasting:
                    free.append(self.place(operand))
            if number in replaces and last_use.get(replaces[number], time) <= time:
                self._own[number] = places[replaces[number]]
            elif free:
                self._own[number] = free.pop()
            else:
                self._own[number] = self.rows
                self.rows += 1
            self._emit(expressions[number], self._own[number])
        for state, root in stores.items():
            if self.place(root) != places[state]:
                self._emit(Expression("copy", (root,)), places[state])

    def place(self, number: int) -> int:
        return self._own[number] if number in self._own else self._given[number]

    def _emit(self, expression: Expression, target: int) -> None:
        fields = [self.place(operand) for operand in expression.operands]
        if expression.op == "call":
            for place, operand in enumerate(expression.operands):
                self._emit(Expression("copy", (operand,)), self._workspace + place)
            opcode, target, fields = (
                OPCODES[expression.detail[0], ()],
                self._workspace,
                list(expression.detail[1:]),
            )
        elif expression.op == "result":
            opcode, fields = OPCODES["copy", (False,)], [self._workspace + expression.detail]
        elif expression.op == "gather":
            opcode = OPCODES["gather", ()]
            fields.append(expression.detail)
        else:
            scalars = tuple(self._expressions[operand].is_scalar for operand in expression.operands)
            opcode = OPCODES[expression.op, scalars]
        self.code.append((opcode, target, *fields, 0, 0)[:FIELDS])
