"""The chunk: a range of replicates, which is the unit of work and of caching."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from sgdcheck.engine.backends import Backend
from sgdcheck.engine.cost import backend_for
from sgdcheck.engine.once import evaluate_once
from sgdcheck.engine.program import Program, programs
from sgdcheck.engine.simulation import Simulation
from sgdcheck.engine.streams import BLOCK, Streams, whole_blocks
from sgdcheck.formula.graph import Array, Node, Recurrence

_FIRST_SPAN = 1024
_MOST_REPLICATES = 65_536
_MOST_BYTES = 64e6
_MOST_NANOSECONDS = 5e8
_WORTH_A_THREAD = 2e7


@dataclass(frozen=True)
class Chunk:
    """`replicates` consists of whole blocks."""

    dynamics: Recurrence
    streams: Streams
    outputs: tuple[Node, ...]
    replicates: range


def chunk_ranges(simulation: Simulation, start: int, stop: int) -> Iterator[range]:
    """Cover [start, stop) with ranges whose inner edges depend on the simulation alone."""
    cost = max(simulation.cost, 1.0)
    most = min(_MOST_REPLICATES, _MOST_NANOSECONDS / cost, _MOST_BYTES / (8 * simulation.footprint + 1))
    blocks = whole_blocks(start, stop)
    position = blocks.start
    while position < blocks.stop:
        doubling = max(_FIRST_SPAN, _power_of_two_below(position))
        size = max(BLOCK, _power_of_two_below(min(most, doubling, max(doubling / 4, _WORTH_A_THREAD / cost))))
        end = min(blocks.stop, position - position % size + size)
        yield range(position, end)
        position = end


def compute_chunk(chunk: Chunk, check_in: Callable[[], None] = lambda: None) -> dict[Node, Array]:
    """A pure function of the chunk. `check_in` is called several times a second, and may raise."""
    values: dict[Node, Array] = {}
    backend = backend_for(chunk.dynamics)
    for program in programs(chunk.outputs):
        values |= run_program(program, backend, chunk.streams, chunk.replicates, check_in)
    return values


def run_program(
    program: Program, backend: Backend, streams: Streams, replicates: range, check_in: Callable[[], None]
) -> dict[Node, Array]:
    distinct = replicates if program.is_random else range(1)
    starts = evaluate_once([*program.initial.values(), *program.hoisted], {}, streams, distinct)
    given = dict(zip([*program.initial, *program.hoisted], starts, strict=True))
    recorded = backend.run(program, given, streams, distinct, check_in)
    results = evaluate_once(program.results, recorded, streams, distinct)
    return {
        output: np.broadcast_to(result, (*output.shape, len(replicates)))
        for output, result in zip(program.outputs, results, strict=True)
    }


def _power_of_two_below(limit: float) -> int:
    return 1 << max(int(limit).bit_length() - 1, 0)
