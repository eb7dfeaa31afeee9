"""The lane machine: it takes blocks of lanes through a range of steps, by calling native functions.

Its code is an array of words. Each call is a function's address, the call's length, and the arguments.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from sgdcheck.engine.backends.lanes.compiling import Native, address_of
from sgdcheck.engine.backends.lanes.drawing import DRAWING
from sgdcheck.engine.backends.lanes.driver import CALL_WORDS, Argument, driver
from sgdcheck.engine.backends.lanes.emitter import Emitter
from sgdcheck.engine.backends.lanes.instructions import VARIANTS, Register
from sgdcheck.engine.backends.lanes.routines import ROUTINES
from sgdcheck.engine.backends.lanes.stages import LaneStage, StageOperation
from sgdcheck.engine.backends.lanes.vectors import CACHE_LINE, NATIVE, WIDTH
from sgdcheck.engine.streams import Streams, counter
from sgdcheck.formula.graph import Array, Node

Code = NDArray[np.int64]


def aligned(*shape: int) -> Array:
    """Uninitialised memory in which no vector straddles two cache lines."""
    size = math.prod(shape)
    spare = np.empty(size + CACHE_LINE)
    skip = -spare.ctypes.data // 8 % CACHE_LINE
    return spare[skip : skip + size].reshape(shape)


@dataclass(frozen=True)
class _Special:
    """An instruction with loops of its own."""

    name: str
    width: int

    def emit(self, code: Emitter) -> None:
        (DRAWING | ROUTINES)[self.name](code, self.width)


@cache
def function_of(name: str, scalars: tuple[bool, ...], is_lone: bool) -> Native:
    """What runs one instruction, on a lone lane or on any multiple of `WIDTH`."""
    width = 1 if is_lone else WIDTH
    if name in DRAWING or name == "product":  # these hold four vectors in registers
        return _Special(name, min(width, 2 * NATIVE))
    if name in ROUTINES:
        return _Special(name, width)
    if name == "gather":
        steps = [StageOperation("gather", arguments=(1, 2))]
    else:
        steps = [StageOperation("scalar" if each else "row", (), (1 + i,)) for i, each in enumerate(scalars)]
        steps.append(StageOperation(name, tuple(range(len(scalars)))))
    return LaneStage((*steps, StageOperation("store", (len(steps) - 1,), (0,))), width)


def interpreted(instructions: NDArray[np.int32], lanes: int) -> Code:
    """One call for each instruction."""
    opcodes, places = np.unique(instructions[:, 0], return_inverse=True)
    code = np.full((len(instructions), CALL_WORDS), CALL_WORDS, dtype=np.int64)
    addresses = [address_of(function_of(*VARIANTS[each], lanes == 1)) for each in opcodes.tolist()]
    code[:, 0] = np.array(addresses)[places]
    code[:, 2:] = instructions[:, 1:]
    return code


def linked(calls: Iterable[tuple[Native, Sequence[int]]]) -> Code:
    words = [each for call, rest in calls for each in (address_of(call), 2 + len(rest), *rest)]
    return np.array(words, dtype=np.uint64).view(np.int64)


def seeding(first_rows: Mapping[Node, int], streams: Streams, replicate: int, lanes: int) -> Code:
    """Starts each generator, given the replicate in the first lane."""
    seed = _Special("seed", min(lanes, NATIVE))
    return linked((seed, (row, counter(streams, draw.attr, replicate))) for draw, row in first_rows.items())


class Machine:
    """`memory` and `decks` are blocks × rows × lanes, and `fed` is steps × entries × replicates."""

    def __init__(
        self,
        memory: Array,
        decks: NDArray[np.int32] | None = None,
        scalars: Array | None = None,
        tables: Array | None = None,
        fed: Array | None = None,
        scratch_entries: int = 0,
    ) -> None:
        self._memory, self._decks = memory, decks
        # Native code sees addresses alone, so these references keep the arrays alive.
        self._arrays = {
            Register.SCALARS: scalars,
            Register.TABLES: tables,
            Register.FED: fed,
            Register.SCRATCH: aligned(scratch_entries * WIDTH) if scratch_entries else None,
        }
        self._registers = registers = np.zeros(len(Register), dtype=np.int64)
        for register, array in self._arrays.items():
            registers[register] = 0 if array is None else array.ctypes.data
        registers[Register.LANES] = memory.shape[2]
        if fed is not None:
            registers[Register.FED_ENTRIES], registers[Register.REPLICATES] = fed.shape[1:]

    def execute(self, code: Code, step: int = 1) -> None:
        self.advance(code, np.empty((1, 0)), step)

    def advance(self, step_code: Code, clock: Array, first: int, recorder: "Recorder | None" = None) -> None:
        """Run one step per row of `clock`, which holds the first of the scalars, from step `first`."""
        memory, decks = self._memory, self._decks
        words = np.zeros(len(Argument), dtype=np.int64)
        words[: Argument.DECKS] = (
            *(step_code.ctypes.data, step_code.size),
            *(clock.ctypes.data, *clock.shape, first),
            *(memory.ctypes.data, len(memory), memory[0].nbytes),
        )
        if decks is not None:
            words[Argument.DECKS : Argument.TAPE] = decks.ctypes.data, decks[0].nbytes
        if recorder is not None:
            due = slice(*np.searchsorted(recorder.events[:, 0], (2 * first, 2 * (first + len(clock)))))
            words[Argument.TAPE :] = (
                *(recorder.tape.ctypes.data, recorder.drawn, recorder.updated),
                *(recorder.events[due].ctypes.data, len(recorder.events[due])),
                *(recorder.emitted.ctypes.data, recorder.records.ctypes.data),
            )
        driver()(words.ctypes.data, self._registers.ctypes.data)


@dataclass(frozen=True)
class Recorder:
    """A `Tape`'s code as `interpreted` gives it, its events, and the rows that they fill."""

    tape: Code
    drawn: int
    updated: int
    events: NDArray[np.int64]
    emitted: NDArray[np.int64]
    records: Array
