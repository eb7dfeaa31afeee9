"""Assemble a program into the arrays that the machine reads."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sgdcheck.engine.backends.lanes.instructions import FIELDS, OPCODES, Instruction
from sgdcheck.engine.backends.lanes.lowering import Lowering
from sgdcheck.engine.backends.lanes.registers import Segment, in_order
from sgdcheck.engine.backends.lanes.routines import scratch_entries
from sgdcheck.engine.program import Program
from sgdcheck.engine.streams import STATE_WORDS, Fed
from sgdcheck.formula.graph import Node

# For each node, the places of the entries that are used, and the rows or scalars that hold them.
Inputs = dict[Node, tuple[list[int], list[int]]]


# Larger tables do not stay in the caches nearest to the processor.
_NEAR_BYTES = 250_000


@dataclass(frozen=True)
class Step:
    """All that compiling a step may depend on. `lasting` are the rows that one step leaves to the next."""

    code: bytes
    lasting: frozenset[int]
    rows: int
    has_far_tables: bool

    @property
    def instructions(self) -> NDArray[np.int32]:
        return np.frombuffer(self.code, dtype=np.int32).reshape(-1, FIELDS)


class Tape:
    """A step is `code[:drawn]`, which draws, and then `code[drawn:updated]`, which advances the states.

    The rest of the code runs only in `events`. An event's columns are its time (twice the step, plus 1 if
    it follows the update), the start and end of its code, the start and length of its stretch of `emitted`,
    which lists the rows to record, and the first row of the records that they go to.
    """

    def __init__(self, program: Program) -> None:
        values = list(dict.fromkeys(recording.value for recording in program.recordings.values()))
        self._lowering = lowering = Lowering([*program.updates.values(), *values])
        self._expressions = lowering.expressions
        self._code: list[Instruction] = []
        self._places: dict[int, int] = {}
        self.rows = 0

        recorded = {v: [lowering.in_row(n) for n in lowering.entries(v).ravel().tolist()] for v in values}
        leaves, stores = self._find_live(program, [n for roots in recorded.values() for n in roots])
        self._place_scalars(leaves["clock"], leaves["const"])
        self.clock = self._inputs(leaves["clock"])
        for leaf in (*leaves["state"], *leaves["hoisted"]):
            self._places[leaf] = self._take_rows(1)
        self.given = self._inputs([*leaves["state"], *leaves["hoisted"]])
        lasting = frozenset(range(self.rows))
        self._add_draws(leaves["draw"])
        self.drawn = len(self._code)

        self._first_free = self.rows
        roots = list(stores.values())
        self._add(Segment(self._expressions, roots, self._places, self.rows, set(leaves["draw"]), stores))
        self.updated = len(self._code)
        self._add_events(program, recorded, stores)
        self.code = np.array(self._code, dtype=np.int32).reshape(-1, FIELDS)
        self.tables = lowering.tables.entries
        calls = [each.detail for each in self._expressions if each.op == "call"]
        self.scratch = max(
            (scratch_entries(call.routine, call.rows, call.columns) for call in calls), default=0
        )
        self.step = Step(
            self.code[: self.updated].tobytes(),
            lasting,
            self.rows,
            lowering.tables.looked_up_bytes > _NEAR_BYTES,
        )
        del self._lowering, self._expressions, self._code, self._places

    def _find_live(self, program: Program, roots: list[int]) -> tuple[dict[str, list[int]], dict[int, int]]:
        """The leaves that the roots need in any step, by kind, and the new value of each state among them."""
        leaves: dict[str, list[int]] = defaultdict(list)
        stores: dict[int, int] = {}
        live: set[int] = set()
        while roots:
            found, roots = in_order(self._expressions, roots, live), []
            live.update(found)
            for number in found:
                op, operands, detail = self._expressions[number]
                if not operands:
                    leaves[op].append(number)
                if op == "state":
                    new = int(self._lowering.entries(program.updates[detail[0]]).flat[detail[1]])
                    if new != number:
                        # A leaf is copied first, since its own row may be overwritten in the same step.
                        stores[number] = new if self._expressions[new].operands else self._lowering.copy(new)
                        roots.append(stores[number])
        return leaves, stores

    def _place_scalars(self, clock: Sequence[int], constants: Sequence[int]) -> None:
        self._places.update((leaf, place) for place, leaf in enumerate([*clock, *constants]))
        values = [float.fromhex(self._expressions[leaf].detail) for leaf in constants]
        self.scalars = np.array([0.0] * len(clock) + values)
        self.clock_width = len(clock)

    def _add_draws(self, leaves: Sequence[int]) -> None:
        self.generators: dict[Node, int] = {}
        first_rows: dict[Node, int] = {}
        self.fed: list[Node] = []
        decks = [np.empty(0, dtype=np.int32)]
        # Cards are dealt first, so that nothing stands between the other draws and their use.
        for leaf in sorted(leaves, key=lambda leaf: not self._expressions[leaf].detail[0].attr.cards):
            node, place = self._expressions[leaf].detail
            if node not in first_rows:
                self.generators[node] = self._take_rows(STATE_WORDS)
                first_rows[node] = self._take_rows(node.size)
                cards, fed = sum(map(len, decks)), sum(each.size for each in self.fed)
                self._code += drawing(node, first_rows[node], self.generators[node], cards, fed)
                self.fed += [node] if isinstance(node.attr, Fed) else []
                decks.append(node.attr.unshuffled())
            self._places[leaf] = first_rows[node] + place
        self.decks = np.concatenate(decks)

    def _add_events(self, program: Program, recorded: dict[Node, list[int]], stores: dict[int, int]) -> None:
        lasting = {
            n: p for n, p in self._places.items() if n not in stores and self._expressions[n].op != "draw"
        }
        afterwards = lasting | {new: self._places[state] for state, new in stores.items()}
        emitted: list[int] = []
        readers = {}
        for value, roots in recorded.items():
            # What can be read off the new states need not repeat the update.
            follows = all(
                self._expressions[n].operands for n in in_order(self._expressions, roots, afterwards)
            )
            segment = Segment(
                self._expressions, roots, afterwards if follows else self._places, self._first_free
            )
            start = len(self._code)
            self._add(segment)
            readers[value] = (follows, start, len(self._code), len(emitted), value.size, 0)
            emitted += map(segment.place, roots)
        self.emitted = np.array(emitted, dtype=np.int64)

        self.records: dict[Node, slice] = {}
        self.record_rows = 0
        events = [np.empty((0, 6), dtype=np.int64)]
        for node, recording in program.recordings.items():
            turn = np.arange(recording.count)
            events.append(np.tile(np.array(readers[recording.value], dtype=np.int64), (recording.count, 1)))
            events[-1][:, 0] += 2 * recording.period * (turn + 1)
            events[-1][:, -1] = self.record_rows + recording.value.size * turn
            self.records[node] = slice(self.record_rows, self.record_rows + node.size)
            self.record_rows += node.size
        unsorted = np.concatenate(events)
        self.events = unsorted[np.argsort(unsorted[:, 0])]
        self.interpreted_steps = int(np.count_nonzero(np.unique(unsorted[:, 0]) % 2 == 0))
        """A step with an event before its update is never run as stages."""

    def _inputs(self, leaves: Iterable[int]) -> Inputs:
        inputs: Inputs = {}
        for leaf in leaves:
            node, entry = self._expressions[leaf].detail
            entries, places = inputs.setdefault(node, ([], []))
            entries.append(entry)
            places.append(self._places[leaf])
        return inputs

    def _take_rows(self, count: int) -> int:
        self.rows += count
        return self.rows - count

    def _add(self, segment: Segment) -> None:
        self._code += segment.code
        self.rows = max(self.rows, segment.rows)


def drawing(node: Node, target: int, generator: int, deck: int, fed: int) -> list[Instruction]:
    """The code of a primitive draw. It makes every entry, used or not, so that no output moves a path."""
    name, source = ("feed", fed) if isinstance(node.attr, Fed) else ("draw", generator)
    code: list[Instruction] = [(OPCODES[name, ()], target, source, node.size, 0)]
    if cards := node.attr.cards:
        deal, hand = OPCODES["deal", ()], node.size // node.attr.decks
        code += [(deal, target + i * hand, deck + i * cards, hand, cards) for i in range(node.attr.decks)]
    return code
