"""The machine's native loop over blocks, steps and calls. `Tape` describes the events that it records."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cache

from sgdcheck.engine.backends.lanes.compiling import as_callable
from sgdcheck.engine.backends.lanes.emitter import Emitter, Integer
from sgdcheck.engine.backends.lanes.instructions import FIELDS, Register

# An interpreted instruction has an address and a length in place of its opcode.
CALL_WORDS = FIELDS + 1
_EVENT_COLUMNS = 6


class Argument(IntEnum):
    STEP_CODE = 0
    STEP_WORDS = auto()
    CLOCK = auto()
    STEPS = auto()
    CLOCK_WIDTH = auto()
    FIRST_STEP = auto()
    MEMORY = auto()
    BLOCKS = auto()
    BLOCK_BYTES = auto()
    DECKS = auto()
    DECK_BYTES = auto()
    TAPE = auto()
    DRAWN = auto()
    UPDATED = auto()
    EVENTS = auto()
    EVENT_COUNT = auto()
    EMITTED = auto()
    RECORDS = auto()


@dataclass(frozen=True)
class _Driver:
    def emit(self, code: Emitter) -> None:
        given, registers = [code.arguments[each] for each in Argument], code.registers
        lanes, event = registers[Register.LANES], code.variable(code.integer(0))

        def run(start: Integer, words: Integer) -> None:
            position = code.variable(start)
            with code.forever() as leave:
                call = position.get()
                leave.unless(call < start.ahead(words))
                code.call(call[0], call.ahead(2))
                position.set(call.ahead(call[1]))

        def interpret(begin: Integer, end: Integer) -> None:
            run(given[Argument.TAPE].ahead(begin * CALL_WORDS), (end - begin) * CALL_WORDS)

        def next_event() -> Integer:
            return given[Argument.EVENTS].ahead(event.get() * _EVENT_COLUMNS)

        def record(time: Integer) -> None:
            with code.forever() as leave:
                leave.unless(event.get() < given[Argument.EVENT_COUNT])
                leave.unless(next_event()[0].equals(time))
                begin, end, source, size, first_record = (next_event()[i] for i in range(1, _EVENT_COLUMNS))
                interpret(begin, end)
                records = given[Argument.RECORDS].ahead(registers[Register.SKIPPED])
                for entry in code.range(size):
                    row = registers[Register.MEMORY].ahead(given[Argument.EMITTED][source + entry] * lanes)
                    kept = records.ahead((first_record + entry) * given[Argument.BLOCKS] * lanes)
                    code.copy(kept, row, lanes)
                event.set(event.get() + 1)

        for block in code.range(given[Argument.BLOCKS]):
            registers[Register.MEMORY] = given[Argument.MEMORY] + block * given[Argument.BLOCK_BYTES]
            registers[Register.DECKS] = given[Argument.DECKS] + block * given[Argument.DECK_BYTES]
            registers[Register.SKIPPED] = block * lanes
            event.set(code.integer(0))
            for tick in code.range(given[Argument.STEPS]):
                registers[Register.STEP] = step = given[Argument.FIRST_STEP] + tick
                clock = given[Argument.CLOCK].ahead(tick * given[Argument.CLOCK_WIDTH])
                for column in code.range(given[Argument.CLOCK_WIDTH]):
                    registers[Register.SCALARS][column] = clock[column]
                # What is recorded before the update needs the draws in rows, where only the tape puts them.
                usual = code.variable(given[Argument.STEP_WORDS])
                with (
                    code.when(event.get() < given[Argument.EVENT_COUNT]),
                    code.when(next_event()[0].equals(step * 2)),
                ):
                    interpret(code.integer(0), given[Argument.DRAWN])
                    record(step * 2)
                    interpret(given[Argument.DRAWN], given[Argument.UPDATED])
                    usual.set(code.integer(0))
                run(given[Argument.STEP_CODE], usual.get())
                record(step * 2 + 1)


@cache
def driver() -> Callable[[int, int], None]:
    """It takes the addresses of the arguments and of the registers."""
    return as_callable(_Driver())
