"""A chunk as flat data, since pickle would recurse as deep as its graph."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sgdcheck.engine.chunks import Chunk
from sgdcheck.engine.streams import Streams
from sgdcheck.formula.graph import Node, Recurrence, walk


@dataclass(frozen=True)
class Parcel:
    records: list[tuple[Any, ...]]
    """Nodes and recurrences. Each refers to earlier ones by their places."""
    dynamics: int
    outputs: list[int]
    streams: Streams
    replicates: range

    @classmethod
    def of(cls, chunk: Chunk) -> "Parcel":
        packer = _Packer()
        dynamics, outputs = packer.recurrence(chunk.dynamics), packer.nodes(chunk.outputs)
        return cls(packer.records, dynamics, outputs, chunk.streams, chunk.replicates)

    def opened(self) -> Chunk:
        built: list[Any] = []
        for op, places, shape, attr in self.records:
            parts = [built[place] for place in places]
            if op == "recurrence":
                initial, updates = (dict(zip(attr, parts[half::2], strict=True)) for half in (0, 1))
                built.append(Recurrence(initial, updates))
            elif op == "state":
                built.append(parts[0].before(attr))
            else:
                built.append(Node(op, tuple(parts), shape, attr))
        outputs = tuple(built[place] for place in self.outputs)
        return Chunk(built[self.dynamics], self.streams, outputs, self.replicates)


class _Packer:
    def __init__(self) -> None:
        self.records: list[tuple[Any, ...]] = []
        self._places: dict[Node | Recurrence, int] = {}

    def nodes(self, roots: Sequence[Node]) -> list[int]:
        for node in walk(roots, self._places.__contains__):
            if node.op == "state":
                self._add(node, ("state", [self.recurrence(node.attr.owner)], node.shape, node.attr.name))
            elif node not in self._places:
                self._add(node, (node.op, [self._places[arg] for arg in node.args], node.shape, node.attr))
        return [self._places[root] for root in roots]

    def recurrence(self, owner: Recurrence) -> int:
        if owner not in self._places:
            parts = [part for name, start in owner.initial.items() for part in (start, owner.updates[name])]
            self._add(owner, ("recurrence", self.nodes(parts), (), list(owner.initial)))
        return self._places[owner]

    def _add(self, item: Node | Recurrence, record: tuple[Any, ...]) -> None:
        if item not in self._places:
            self._places[item] = len(self.records)
            self.records.append(record)
