"""Cut a sequence of expressions into stages, and find rows for the values that pass between them."""

from collections.abc import Mapping, Sequence
from functools import cache

from llvmlite import ir

from sgdcheck.engine.backends.lanes.compiling import Native
from sgdcheck.engine.backends.lanes.emitter import Emitter, Vectors
from sgdcheck.engine.backends.lanes.instructions import ARITY
from sgdcheck.engine.backends.lanes.kernels import KERNELS
from sgdcheck.engine.backends.lanes.lowering import Expression
from sgdcheck.engine.backends.lanes.machine import function_of
from sgdcheck.engine.backends.lanes.stages import LaneStage, StageOperation
from sgdcheck.engine.backends.lanes.tape import Step
from sgdcheck.engine.backends.lanes.vectors import NATIVE, WIDTH

Call = tuple[Native, Sequence[int]]

# Vector instructions in a stage, and in a chain of dependent ones. Beyond these the registers run out, and
# the processor can no longer overlap one pass of the loop with the next.
_HEAVIEST, _DEEPEST = 40, 20
_MOST_GATHERS = 12


class Cutter:
    """`calls` leave each value of `outputs` in its row. Spare rows follow the tape's, up to `rows`."""

    def __init__(
        self,
        expressions: Sequence[Expression],
        order: Sequence[int],
        outputs: Mapping[int, int],
        step: Step,
        is_lone: bool,
    ) -> None:
        self.calls: list[Call] = []
        self.rows, self._is_lone = step.rows, is_lone
        self._gather = "gather far" if step.has_far_tables and not is_lone else "gather"
        self._expressions, self._order = list(expressions), list(order)
        self._last_use = {
            operand: time for time, n in enumerate(order) for operand in expressions[n].operands
        }
        self._places: dict[int, int] = {
            n: each.detail for n, each in enumerate(expressions) if each.op in ("row", "scalar")
        }
        self._spare: set[int] = set()
        self._free: list[int] = []
        self._homes = {value: row for row, value in outputs.items()}
        self._delay_early_stores()
        start = 0
        while start < len(self._order):
            is_drawing = self._at(start).op == "uniform"
            start = self._add_draw(start) if is_drawing else self._add_stage(start, self._best_stop(start))

    def _at(self, time: int) -> Expression:
        return self._expressions[self._order[time]]

    def _delay_early_stores(self) -> None:
        """A value whose row is still to be read waits in a spare one, and is copied at the end."""
        read_until = {
            each.detail: self._last_use.get(n, -1)
            for n, each in enumerate(self._expressions)
            if each.op == "row"
        }
        for time, value in enumerate(tuple(self._order)):
            if value in self._homes and read_until.get(self._homes[value], -1) > time:
                self._homes[len(self._expressions)] = self._homes.pop(value)
                self._last_use[value] = len(self._order)
                self._order.append(len(self._expressions))
                self._expressions.append(Expression("copy", (value,)))

    def _add_draw(self, start: int) -> int:
        generator, targets, stop = self._at(start).detail[0], [], start
        while (
            stop < len(self._order)
            and self._at(stop).op == "uniform"
            and self._at(stop).detail[0] == generator
        ):
            targets.append(self._place(self._order[stop]))
            stop += 1
        self.calls.append((function_of("scatter", (), self._is_lone), (0, generator, len(targets), *targets)))
        return stop

    def _best_stop(self, start: int) -> int:
        """Where the fewest values are stored for the work done. So repeated code is cut alike."""
        weight, gathers, best = 0, 0, (0.0, start + 1)
        depths: dict[int, int] = {}
        stored: set[int] = set()
        for time in range(start, len(self._order)):
            value, (name, operands, _) = self._order[time], self._at(time)
            gathers += name == "gather"
            # A gather reads its starts from memory, lane by lane, so an earlier stage must store them.
            if name == "uniform" or (name == "gather" and operands[0] in depths) or gathers > _MOST_GATHERS:
                return time
            weight += _weight(name)
            depths[value] = _weight(name) + max(depths.get(operand, 0) for operand in operands)
            if weight > _HEAVIEST or depths[value] > _DEEPEST:
                return best[1]
            stored -= {each for each in operands if self._last_use[each] == time and each not in self._homes}
            stored.add(value)
            best = max(best, (weight / len(stored), time + 1))
        return len(self._order)

    def _add_stage(self, start: int, stop: int) -> int:
        operations: list[StageOperation] = []
        arguments: dict[tuple[str, int], int] = {}
        numbers: dict[int, int] = {}

        def argument(kind: str, value: int) -> int:
            return arguments.setdefault((kind, value), len(arguments))

        def add(operation: StageOperation) -> int:
            operations.append(operation)
            return len(operations) - 1

        def read(value: int) -> int:
            if value not in numbers:
                kind = "scalar" if self._expressions[value].op == "scalar" else "row"
                numbers[value] = add(StageOperation(kind, (), (argument(kind, self._places[value]),)))
            return numbers[value]

        spent: list[int] = []
        for time in range(start, stop):
            value, (name, operands, offset) = self._order[time], self._at(time)
            if name == "gather":
                column = offset % NATIVE
                places = argument("row", self._places[operands[0]]), argument("offset", offset - column)
                numbers[value] = add(StageOperation(self._gather, (), places, column))
            else:
                numbers[value] = add(StageOperation(name, tuple(map(read, operands))))
            if value in self._homes or self._last_use[value] >= stop:
                add(StageOperation("store", (numbers[value],), (argument("row", self._place(value)),)))
            spent += [each for each in dict.fromkeys(operands) if self._last_use[each] == time]
        for value in spent:
            if value in self._spare:
                self._spare.remove(value)
                self._free.append(self._places[value])
        # Gathered values fill the registers, and leave no room for several vectors side by side.
        width = NATIVE if any(each.name == self._gather for each in operations) else WIDTH
        stage = LaneStage(tuple(operations), 1 if self._is_lone else width)
        self.calls.append((stage, [value for _, value in arguments]))
        return stop

    def _place(self, value: int) -> int:
        if value in self._homes:
            self._places[value] = self._homes[value]
        else:
            if not self._free:
                self._free.append(self.rows)
                self.rows += 1
            self._places[value] = self._free.pop()
            self._spare.add(value)
        return self._places[value]


@cache
def _weight(name: str) -> int:
    """About how many vector instructions an operation takes."""
    if name not in KERNELS:
        return 1
    code = Emitter(ir.Module(), "weighed")
    operand = Vectors(code.arguments, 1, 1)[0]
    before = len(code.builder.block.instructions)
    KERNELS[name](*[operand] * ARITY[name])
    emitted = [each for block in code.builder.function.blocks[1:] for each in block.instructions][before:]
    return max(1, sum(each.opname != "bitcast" for each in emitted))
