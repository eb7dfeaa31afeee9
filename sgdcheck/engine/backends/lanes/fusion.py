"""Turn a tape's step into a few stages, so that most values never leave the registers.

Each value is computed by the same kernel from the same operands as on the tape, so no bit changes.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from sgdcheck.engine.backends.lanes.cutting import Call, Cutter
from sgdcheck.engine.backends.lanes.instructions import ARITY, FUSED, VARIANTS, Instruction, Pattern
from sgdcheck.engine.backends.lanes.lowering import Expression
from sgdcheck.engine.backends.lanes.machine import function_of
from sgdcheck.engine.backends.lanes.registers import in_order
from sgdcheck.engine.backends.lanes.tape import Step

# A large draw is made and used in pieces of this many uniforms, which stay in the nearest cache.
_PIECE = 12


@dataclass(frozen=True)
class Fused:
    calls: list[Call]
    rows: int
    """The tape's rows, and those that pass values from stage to stage."""


def fuse(step: Step, is_lone: bool) -> Fused:
    """Routines, dealing and feeding stay as they are, and the stretches between them are fused."""
    stretches = [(fuses, list(group)) for fuses, group in groupby(step.instructions.tolist(), _fuses)]
    live, rows = set(step.lasting), step.rows
    backwards: list[Call] = []
    for fuses, stretch in reversed(stretches):
        if fuses:
            values = _Values(stretch, live)
            cutter = Cutter(values.expressions, values.order, values.outputs, step, is_lone)
            backwards += reversed(cutter.calls)
            live, rows = (live - values.outputs.keys()) | values.inputs, max(rows, cutter.rows)
            continue
        for opcode, *arguments in reversed(stretch):
            name, scalars = VARIANTS[opcode]
            backwards.append((function_of(name, scalars, is_lone), arguments))
            count = arguments[2 if name in ("deal", "feed") else 1]
            live.update(range(arguments[0], arguments[0] + count))
    return Fused(backwards[::-1], rows)


def _fuses(instruction: Instruction) -> bool:
    name, _ = VARIANTS[instruction[0]]
    return name in ARITY or name in ("draw", "gather")


class _Values:
    """A stretch of code as expressions. The leaves are each `scalar`, and each `row` as the stretch finds it.

    A `uniform` has its generator and its place in the draw as its detail.
    """

    def __init__(self, stretch: Sequence[Instruction], live: set[int]) -> None:
        self.expressions: list[Expression] = []
        self._numbers: dict[Expression, int] = {}
        self._written: dict[int, int] = {}
        # How many pieces of the draws must be made before each value.
        self._pieces: list[int] = []
        for opcode, target, *fields in stretch:
            name, scalars = VARIANTS[opcode]
            if name == "draw":
                for entry in range(fields[1]):
                    self._written[target + entry] = self._intern(
                        Expression("uniform", (), (fields[0], entry))
                    )
            elif name == "gather":
                self._written[target] = self._intern(Expression(name, (self._read(fields[0]),), fields[1]))
            else:
                operands = list(map(self._read, fields, scalars))
                self._written[target] = self._applied(
                    FUSED.get(name, (name, *range(len(operands)))), operands
                )
        self.outputs = self._outputs(live)
        """For each row that later code reads, its value."""
        # Every uniform is made, used or not, so that the generators move as on the tape.
        uniforms = [number for number, each in enumerate(self.expressions) if each.op == "uniform"]
        needed = in_order(self.expressions, [*uniforms, *self.outputs.values()])
        self.inputs = {self.expressions[n].detail for n in needed if self.expressions[n].op == "row"}
        self.order = self._ordered(needed)

    def _outputs(self, live: set[int]) -> dict[int, int]:
        outputs: dict[int, int] = {}
        taken = set()
        for row, value in self._written.items():
            if row in live:
                # A value has one row of its own.
                outputs[row] = self._intern(Expression("copy", (value,), row)) if value in taken else value
                taken.add(value)
        return outputs

    def _ordered(self, needed: list[int]) -> list[int]:
        """Each piece of the draws, and then all that it makes possible. The rest waits until it is needed."""
        eager = [n for n in needed if self._pieces[n] and self.expressions[n].op != "gather"]
        eager.sort(key=lambda number: (self._pieces[number], number))
        order = in_order(self.expressions, [*eager, *sorted(self.outputs.values())])
        return [number for number in order if self.expressions[number].op not in ("row", "scalar")]

    def _applied(self, pattern: Pattern, operands: Sequence[int]) -> int:
        """A chain is taken apart, so that what two of them share is computed once."""
        if isinstance(pattern, int):
            return operands[pattern]
        return self._intern(
            Expression(pattern[0], tuple(self._applied(part, operands) for part in pattern[1:]))
        )

    def _read(self, place: int, is_scalar: bool = False) -> int:
        if place in self._written and not is_scalar:
            return self._written[place]
        return self._intern(Expression("scalar" if is_scalar else "row", (), place))

    def _intern(self, expression: Expression) -> int:
        number = self._numbers.setdefault(expression, len(self.expressions))
        if number == len(self.expressions):
            self.expressions.append(expression)
            own = 1 + expression.detail[1] // _PIECE if expression.op == "uniform" else 0
            self._pieces.append(max((self._pieces[operand] for operand in expression.operands), default=own))
        return number
