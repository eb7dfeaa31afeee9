"""The recorded values of simulated paths, kept in memory so that each look only adds replicates."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Protocol

import numpy as np

from sgdcheck.engine import Request, Simulation, Streams, divergence
from sgdcheck.formula import build
from sgdcheck.formula.graph import CHANCE, RECORDINGS, Array, Node, outermost
from sgdcheck.plan.model import Site

MOST_BYTES = 160_000_000
_MOST_BYTES_JOINED = 1 << 22

Need = tuple[Site, Node]


def needs_of(site: Site, quantities: Iterable[Node]) -> list[Need]:
    """What must be recorded to evaluate the quantities. The divergence flag comes last."""
    if not (outputs := outermost(quantities, RECORDINGS)):
        return []
    flag = divergence(site.dynamics, site.steps) if site.dynamics else _any_not_finite(outputs)
    return [(site, output) for output in (*outputs, flag)]


def _any_not_finite(supplied: list[Node]) -> Node:
    is_finite = build.apply("lt", build.apply("abs", build.stack(supplied)), np.inf)
    return build.kept(build.apply("not", build.reduce_all("amin", is_finite)))


def simulations(needs: Iterable[Need]) -> list[Simulation]:
    """One simulation for each family of paths, and a second for what in it is not random."""
    outputs: defaultdict[tuple[Streams, int], dict[Node, Site]] = defaultdict(dict)
    for site, output in needs:
        outputs[site.streams, output.reads & CHANCE][output] = site
    return [
        Simulation(dynamics, streams, tuple(wanted))
        for (streams, _), wanted in outputs.items()
        if (dynamics := next(iter(wanted.values())).dynamics)
    ]


def replicates_of(output: Node, replicates: int) -> int:
    return replicates if output.reads & CHANCE else 1


class Paths(Protocol):
    def run(self, requests: Sequence[Request]) -> list[dict[Node, Array]]: ...


class Records(Protocol):
    """Where the values of replicates come from."""

    def fetch(self, needs: Iterable[Need], replicates: int, make_room: bool = True) -> None: ...

    def read(self, site: Site, output: Node, start: int, stop: int) -> Array: ...


class Recordings:
    def __init__(self, simulator: Paths) -> None:
        self._simulator = simulator
        self._held: dict[tuple[Streams, Node], list[Array]] = {}
        """Consecutive ranges of replicates. Joining large ones would hold them twice."""

    def fetch(self, needs: Iterable[Need], replicates: int, make_room: bool = True) -> None:
        """Hold all of these. What was needed longest ago makes room for them."""
        wanted = {(site.streams, output): site for site, output in needs}
        missing: defaultdict[int, list[Need]] = defaultdict(list)
        growth = 0
        for key, site in wanted.items():
            output = key[1]
            self._held[key] = held = self._held.pop(key, [np.empty((*output.shape, 0))])
            count = sum(piece.shape[-1] for piece in held)
            if (lacking := replicates_of(output, replicates) - count) > 0:
                missing[count].append((site, output))
                growth += 8 * output.size * lacking
        if not missing:
            return
        excess = growth + sum(map(_bytes, self._held.values())) - MOST_BYTES
        for key in [key for key in self._held if key not in wanted]:
            if excess > 0 and make_room:
                excess -= _bytes(self._held.pop(key))
        requests = [
            Request(simulation, simulation.outputs, start, replicates_of(simulation.outputs[0], replicates))
            for start, lacks in missing.items()
            for simulation in simulations(lacks)
        ]
        for request, answer in zip(requests, self._simulator.run(requests), strict=True):
            while answer:
                output, values = answer.popitem()
                held = self._held[request.simulation.streams, output]
                held.append(values)
                if _bytes(held) <= _MOST_BYTES_JOINED:
                    held[:] = [np.concatenate(held, axis=-1)]

    def read(self, site: Site, output: Node, start: int, stop: int) -> Array:
        if not output.reads & CHANCE:
            start, stop = 0, 1
        parts, first = [], 0
        for piece in self._held[site.streams, output]:
            parts.append(piece[..., max(start - first, 0) : max(stop - first, 0)])
            first += piece.shape[-1]
        parts = [part for part in parts if part.size] or parts[:1]
        return parts[0] if len(parts) == 1 else np.concatenate(parts, axis=-1)

    def clear(self) -> None:
        self._held.clear()


def _bytes(pieces: Iterable[Array]) -> int:
    return sum(piece.nbytes for piece in pieces)
