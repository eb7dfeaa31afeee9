"""A stage: straight-line arithmetic in one loop over a block's lanes, with its values in registers.

A stage knows only the shape of its work. Which rows, scalars and table entries it works on are arguments,
so one compiled stage serves every part of a step, and every claim, that has the same shape.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from llvmlite import ir

from sgdcheck.engine.backends.lanes.emitter import Emitter, Integer, Vectors
from sgdcheck.engine.backends.lanes.instructions import Register
from sgdcheck.engine.backends.lanes.kernels import KERNELS
from sgdcheck.engine.backends.lanes.vectors import CACHE_LINE, DOUBLE, NATIVE, Reals, transposed

# Lanes ask for their rows of a large table this many lanes before their turn.
_AHEAD = 16


class StageOperation(NamedTuple):
    """A kernel of earlier operations, or one of these, whose `arguments` are places among the stage's.

    | name | arguments | effect |
    |---|---|---|
    | `row`, `scalar` | its number | reads it |
    | `store` | a row | writes its one operand there |
    | `gather`, `gather far` | a row of starts, an offset | reads the tables at start + offset + `column` |

    Gathers that differ in their column alone are fetched together. A far one also prefetches.
    """

    name: str
    operands: tuple[int, ...] = ()
    arguments: tuple[int, ...] = ()
    column: int = 0


@dataclass(frozen=True)
class LaneStage:
    """`width` lanes go through the operations at a time."""

    operations: tuple[StageOperation, ...]
    width: int

    def emit(self, code: Emitter) -> None:
        registers, width = code.registers, self.width
        lanes, memory = registers[Register.LANES], registers[Register.MEMORY]
        addresses: dict[int, Integer] = {}
        values: dict[int, Reals] = {}
        for number, (name, _, arguments, _) in enumerate(self.operations):
            if name == "scalar":
                scalar = registers[Register.SCALARS][code.arguments[arguments[0]]]
                values[number] = scalar.spread(width).as_reals()
            elif arguments:
                addresses[arguments[0]] = memory.ahead(code.arguments[arguments[0]] * lanes)
                for offset in arguments[1:]:
                    addresses[offset] = registers[Register.TABLES].ahead(code.arguments[offset])

        columns = Counter(each.arguments for each in self.operations if each.name.startswith("gather"))
        far = [(addresses[starts], addresses[table]) for starts, table in self._far_lines()]
        if far:
            for lane in code.range(_AHEAD):
                _prefetch(code, far, lane)
        for lane in code.range(lanes, step=width):
            if far:
                with code.when(lane + _AHEAD < lanes):
                    for each in range(width):
                        _prefetch(code, far, lane + (_AHEAD + each))
            tiles: dict[tuple[int, ...], list[Reals]] = {}
            for number, (name, operands, arguments, column) in enumerate(self.operations):
                if name in KERNELS:
                    values[number] = KERNELS[name](*(values[operand] for operand in operands))
                elif name == "row":
                    values[number] = Vectors(addresses[arguments[0]], 1, width)[lane]
                elif name == "store":
                    Vectors(addresses[arguments[0]], 1, width)[lane] = values[operands[0]]
                elif name != "scalar":
                    starts, table = addresses[arguments[0]].ahead(lane), addresses[arguments[1]]
                    if columns[arguments] == 1 or width != NATIVE:
                        values[number] = _entries(table.ahead(column), starts, width)
                    else:
                        tiles[arguments] = tiles.get(arguments) or _tile(table, starts)
                        values[number] = tiles[arguments][column]

    def _far_lines(self) -> list[tuple[int, ...]]:
        """The arguments of enough far gathers to reach each cache line that any of them does."""
        tiles: dict[int, list[tuple[int, ...]]] = defaultdict(list)
        for each in dict.fromkeys(each.arguments for each in self.operations if each.name == "gather far"):
            tiles[each[0]].append(each)
        return [each for row in tiles.values() for each in (*row[: -1 : CACHE_LINE // NATIVE], row[-1])]


def _prefetch(code: Emitter, lines: Sequence[tuple[Integer, Integer]], lane: Integer) -> None:
    for starts, table in lines:
        code.prefetch(table.pointer(DOUBLE, starts[lane]))


def _entries(table: Integer, starts: Integer, width: int) -> Reals:
    builder = table.builder
    vector = ir.Constant(ir.VectorType(DOUBLE, width), ir.Undefined)
    for lane in range(width):
        entry = builder.load(table.pointer(DOUBLE, starts[lane]))
        vector = builder.insert_element(vector, entry, ir.IntType(32)(lane))
    return Reals(builder, vector)


def _tile(table: Integer, starts: Integer) -> list[Reals]:
    """Load a stretch of each lane's row into a register, and transpose the square that these form."""
    stretches = [Vectors(table, 1, NATIVE)[starts[lane]].value for lane in range(NATIVE)]
    return [Reals(table.builder, column) for column in transposed(table.builder, stretches)]
