"""Run a program on the lane machine."""

from collections.abc import Callable, Mapping
from functools import lru_cache

import numpy as np

from sgdcheck.engine.backends import LANES
from sgdcheck.engine.backends.lanes.machine import Machine, Recorder, aligned, interpreted, seeding
from sgdcheck.engine.backends.lanes.tape import Tape
from sgdcheck.engine.backends.lanes.tiers import Compiled, account_of
from sgdcheck.engine.backends.lanes.vectors import WIDTH
from sgdcheck.engine.cost import estimate
from sgdcheck.engine.once import compute_in_blocks
from sgdcheck.engine.program import Program
from sgdcheck.engine.streams import BLOCK, Streams
from sgdcheck.formula.build import K
from sgdcheck.formula.evaluate import evaluate
from sgdcheck.formula.graph import Array, Node, walk

# Compiled code cannot be interrupted, so it returns about this often.
_CALL_NANOSECONDS = 5e7
# A lane on its own costs about as much as this many side by side.
_LONE_LANE = 32
_CLOCK_ENTRIES = 1 << 18
_BLOCK_BYTES, _FEWEST_LANES = 400_000, 32

_tape = lru_cache(maxsize=64)(Tape)


def run_on_lanes(
    program: Program,
    given: Mapping[Node, Array],
    streams: Streams,
    replicates: range,
    check_in: Callable[[], None],
) -> dict[Node, Array]:
    """The program's recordings, given its initial states and hoisted values."""
    step_cost = estimate(program, LANES).step
    tape = _tape(program)
    lanes = _lanes(tape) if program.is_random else 1
    blocks = -(-len(replicates) // lanes)
    side_by_side = max(blocks * lanes, _LONE_LANE)
    code = interpreted(tape.code, lanes)
    fusable = program.steps - tape.interpreted_steps
    compiled = account_of(tape.step, lanes == 1).charge(fusable * side_by_side)
    step = compiled or Compiled(code[: tape.updated], tape.rows)

    memory = aligned(blocks, step.rows, lanes)
    by_row = memory.swapaxes(0, 1)
    for node, (entries, rows) in tape.given.items():
        values = given[node].reshape(node.size, -1)[entries]
        by_row[rows] = values[..., None] if values.shape[1] == 1 else values.reshape(-1, blocks, lanes)
    decks = np.empty((blocks, len(tape.decks), lanes), dtype=np.int32)
    decks[...] = tape.decks[:, None]
    fed = [given[node][: program.steps] for node in tape.fed] or [np.empty((0, 0, 0))]
    feeding = np.concatenate(fed, axis=1) if len(fed) > 1 else np.ascontiguousarray(fed[0])
    machine = Machine(memory, decks, tape.scalars.copy(), tape.tables, feeding, tape.scratch)
    machine.execute(seeding(tape.generators, streams, replicates.start, lanes))
    records = np.empty((tape.record_rows, blocks * lanes))
    recorder = Recorder(code, tape.drawn, tape.updated, tape.events, tape.emitted, records)

    most = min(_CALL_NANOSECONDS / (step_cost * side_by_side), _CLOCK_ENTRIES / _clock_size(tape))
    window = BLOCK * max(1, int(most / BLOCK))
    for first in range(1, program.steps + 1, window):
        check_in()
        machine.advance(
            step.code, _clock(tape, first, min(window, program.steps + 1 - first)), first, recorder
        )
    count = len(replicates)
    return {node: records[rows, :count].reshape(*node.shape, count) for node, rows in tape.records.items()}


def _lanes(tape: Tape) -> int:
    """A wide step takes fewer lanes at a time, so that their rows stay in the processor's cache."""
    lanes = BLOCK
    while 8 * lanes * tape.rows > _BLOCK_BYTES and lanes > max(WIDTH, _FEWEST_LANES):
        lanes //= 2
    return lanes


@lru_cache(maxsize=64)
def _clock_size(tape: Tape) -> int:
    return max((node.size for node in walk(tape.clock) if not node.is_const), default=1) + tape.clock_width


@lru_cache(maxsize=8)  # the chunks of a run mostly ask for the same steps
def _clock(tape: Tape, first: int, count: int) -> Array:
    """What depends on the step alone, from NumPy, so that `floor(log(k) / log(2))` is as in a constant."""
    table = np.empty((count, tape.clock_width))
    if tape.clock:
        steps = np.arange(first, first + count + -count % BLOCK, dtype=np.float64)
        values = evaluate(list(tape.clock), {K: steps}, compute_in_blocks)
        for (entries, columns), value in zip(tape.clock.values(), values, strict=True):
            table[:, columns] = value.reshape(-1, len(steps))[entries, :count].T
    return table
