"""The ways to run a program, behind one interface."""

import math
from collections.abc import Callable, Hashable, Mapping
from typing import Protocol

from sgdcheck.engine.program import Program
from sgdcheck.engine.streams import Streams
from sgdcheck.formula import prices
from sgdcheck.formula.graph import Array, Node

MAX_TAPE = 1_000_000


class Backend(Hashable, Protocol):
    most_operations: float
    """The scalar operations that a step, and what is recorded from it, may take."""

    def price(self, node: Node) -> float:
        """Nanoseconds for one replicate."""

    def run(
        self,
        program: Program,
        given: Mapping[Node, Array],
        streams: Streams,
        replicates: range,
        check_in: Callable[[], None],
    ) -> dict[Node, Array]:
        """The program's recordings, given its initial states, hoisted values and each step's `Fed` draws."""


class _Lanes:
    most_operations: float = MAX_TAPE

    def price(self, node: Node) -> float:
        return prices.on_lanes(node)

    def run(
        self,
        program: Program,
        given: Mapping[Node, Array],
        streams: Streams,
        replicates: range,
        check_in: Callable[[], None],
    ) -> dict[Node, Array]:
        from sgdcheck.engine.backends.lanes.runner import run_on_lanes  # planning must not wait for LLVM

        return run_on_lanes(program, given, streams, replicates, check_in)


class _Arrays:
    most_operations = math.inf

    def price(self, node: Node) -> float:
        return prices.on_arrays(node)

    def run(
        self,
        program: Program,
        given: Mapping[Node, Array],
        streams: Streams,
        replicates: range,
        check_in: Callable[[], None],
    ) -> dict[Node, Array]:
        from sgdcheck.engine.backends.numpy_arrays import run_on_arrays

        return run_on_arrays(program, given, streams, replicates, check_in)


LANES: Backend = _Lanes()
ARRAYS: Backend = _Arrays()
BACKENDS = (LANES, ARRAYS)
