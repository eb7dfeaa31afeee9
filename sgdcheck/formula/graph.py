"""The graph: immutable nodes that are equal when they compute the same thing.

| op | args | attr | value |
|---|---|---|---|
| `const` | | array | the array |
| `variable` | | name | a placeholder that is substituted before anything runs |
| `worker` | | whether it is in a loss | a placeholder for a worker's number, the same in every step |
| `step` | | | the step's number, from 1 |
| `state` | | `Slot` | the state as it is before this step |
| `draw` | parameters | `Source` | independent entries of one law |
| in `ENTRYWISE` | operands | | NumPy's, with broadcasting; truth is 1.0 or 0.0 |
| `arrange` | sources | index array | entries picked from the sources, flattened and joined |
| `sum`, `amax`, `amin` | x | | reduced over the last axis |
| `matmul` | a, b | | the product of two matrices |
| `lookup` | table, i | | rows of a constant table; NaN where `i` is not a row's number |
| in `WHOLE_ARRAY` | operands | | linear algebra and sorting |
| `at` | x | n | the value that x has in step n |
| `every` | x | (m, count) | the values of x in steps m, 2m, …, stacked in front |
| `kept` | x | | x, which reads `at` and `every`, reduced where the path is simulated |
| `supplied` | | name and grid point | a column of the user's own samples, always inside a `kept` |
| `mean_of`, and any other `…_of` | random operands | varies | an estimand: a property of the operands' law |
"""

import math
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sgdcheck.errors import InputError
from sgdcheck.formula import allowance

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]
Shape = tuple[int, ...]

MAX_ENTRIES = 1 << 22
MAX_DEPTH = 2000
MAX_AXES = 16

# What a node's value depends on, as bits of `Node.reads`.
VARIABLE = 1
STEP = 2
STATE = 4
SAMPLE = 8  # a draw made in each step
ONCE = 16  # a draw made once per replicate
PATH = 32  # a value recorded from a simulated path
CHANCE = 64  # any draw at all, also by way of a state or a path
ESTIMAND = 128
IN_STEP = VARIABLE | STEP | STATE | SAMPLE
PER_REPLICATE = ONCE | PATH

RECORDINGS = frozenset({"at", "every", "kept"})
_READ_BY_LEAVES = {"variable": VARIABLE, "step": STEP, "supplied": PATH | CHANCE}


@dataclass(frozen=True)
class Source:
    """Where a draw's randomness comes from. Draws with equal `stream` and `per_step` share a generator."""

    law: str
    stream: str
    per_step: bool


@dataclass(frozen=True)
class Decks(Source):
    """The source of a `shuffle` whose rows are each dealt from a deck of their own."""


class Node:
    """Build nodes with the functions of `build`, which check shapes and fold constants."""

    __slots__ = ("args", "attr", "depth", "digest", "op", "reads", "shape")

    def __init__(self, op: str, args: tuple["Node", ...], shape: Shape, attr: Any = None) -> None:
        self.op = op
        self.args = args
        self.shape = shape
        self.reads: int = _reads(op, args, attr)
        self.depth: int = 1 + max([arg.depth for arg in args]) if args else 1
        if self.depth > MAX_DEPTH:
            raise InputError(f"this formula is more than {MAX_DEPTH:,} operations deep. Simplify it.")
        content = _attr_bytes(attr)
        self.digest: bytes = _digest(op, shape, content, [arg.digest for arg in args])
        if isinstance(attr, np.ndarray):
            allowance.spend(1 + len(args) / 8 + attr.size / allowance.ENTRIES_BUILT)
            attr = allowance.hold(self.digest, attr)
        else:  # a stream's name holds the text of its formula, which may be long
            allowance.spend(1 + len(content) / 256)
        self.attr: Any = attr

    def __hash__(self) -> int:
        return hash(self.digest)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and self.digest == other.digest

    def __repr__(self) -> str:
        return f"<{self.op} {self.shape} {self.digest.hex()[:6]}>"

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def stored(self) -> int:
        """How many entries it takes to hold the value."""
        return self.size

    @property
    def is_const(self) -> bool:
        return self.op == "const"


class Recurrence:
    """States that advance together, one step at a time.

    `updates` reads each state's old value as the `variable` of its name, and may read the states of
    other recurrences. `initial` holds constants or values drawn once per replicate.
    """

    def __init__(self, initial: Mapping[str, Node], updates: Mapping[str, Node]) -> None:
        self.initial = dict(initial)
        self.updates = {name: updates[name] for name in initial}
        self.definition = [*self.initial.values(), *self.updates.values()]
        self.chance = CHANCE if any(node.reads & CHANCE for node in self.definition) else 0
        self.digest = _digest(
            "recurrence", (), repr(list(initial)).encode(), (n.digest for n in self.definition)
        )
        self._after: dict[str, Node] = {}

    def __hash__(self) -> int:
        return hash(self.digest)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Recurrence) and self.digest == other.digest

    def __repr__(self) -> str:
        return f"<recurrence {self.digest.hex()}>"

    def before(self, name: str) -> Node:
        return Node("state", (), self.initial[name].shape, Slot(self, name))

    def after(self, name: str) -> Node:
        if not self._after:
            states = {variable(key, start.shape): self.before(key) for key, start in self.initial.items()}
            rewritten = rewrite(
                self.updates.values(), lambda old, args: states.get(old) or with_args(old, args)
            )
            self._after = dict(zip(self.updates, rewritten, strict=True))
        return self._after[name]


@dataclass(frozen=True)
class Slot:
    """Which state a `state` node is."""

    owner: Recurrence
    name: str

    def __repr__(self) -> str:
        return repr((self.owner, self.name))  # digests, and so the random streams, are made from this

    @property
    def start(self) -> Node:
        return self.owner.initial[self.name]

    @property
    def update(self) -> Node:
        return self.owner.after(self.name)


def variable(name: str, shape: Shape) -> Node:
    return Node("variable", (), shape, name)


def with_args(node: Node, args: tuple[Node, ...]) -> Node:
    return node if args == node.args else Node(node.op, args, node.shape, node.attr)


def walk(roots: Iterable[Node], stop: Callable[[Node], object] = lambda _: False) -> list[Node]:
    """Each node once, operands first. Nodes for which `stop` holds are listed but not entered."""
    order: list[Node] = []
    seen: set[bytes] = set()
    stack = [(root, False) for root in reversed(list(roots))]
    while stack:
        node, entered = stack.pop()
        if entered:
            order.append(node)
        elif node.digest not in seen:
            seen.add(node.digest)
            stack.append((node, True))
            if not stop(node):
                stack += [(arg, False) for arg in reversed(node.args)]
    allowance.spend(len(order) / 4)
    return order


def outermost(roots: Iterable[Node], ops: Container[str]) -> list[Node]:
    """The nodes with one of `ops` that no other such node encloses."""
    return [node for node in walk(roots, lambda node: node.op in ops) if node.op in ops]


def walk_through_states(roots: Iterable[Node]) -> list[Node]:
    """Every node that the roots depend on, in this step or an earlier one, in no particular order."""
    found: dict[Node, None] = {}
    pending = list(roots)
    while pending:
        fresh = [node for node in walk(pending, found.__contains__) if node not in found]
        found.update(dict.fromkeys(fresh))
        slots = [node.attr for node in fresh if node.op == "state"]
        pending = [part for slot in slots for part in (slot.start, slot.update)]
    return list(found)


def rewrite(
    roots: Iterable[Node],
    rule: Callable[[Node, tuple[Node, ...]], Node],
    stop: Callable[[Node], object] = lambda _: False,
) -> list[Node]:
    """Rebuild from the leaves up: `rule` gets each node with its rebuilt operands."""
    roots = list(roots)
    new: dict[Node, Node] = {}
    for node in walk(roots, stop):
        new[node] = rule(node, node.args if stop(node) else tuple(new[arg] for arg in node.args))
    return [new[root] for root in roots]


def rounded_digest(roots: Iterable[Node]) -> bytes:
    """A digest that ignores digits beyond the twelfth, so that 0.1 + 0.2 and 0.3 name the same dynamics."""
    roots = list(roots)
    digests: dict[Node, bytes] = {}
    for node in walk(roots):
        attr = node.attr
        if node.is_const:
            mantissa, exponent = np.frexp(attr)
            attr = np.ldexp(np.round(mantissa * 2.0**40), exponent - 40) + 0.0
        digests[node] = _digest(node.op, node.shape, _attr_bytes(attr), (digests[arg] for arg in node.args))
    return _digest("roots", (), b"", (digests[root] for root in roots))


def _reads(op: str, args: tuple[Node, ...], attr: Any) -> int:
    reads = 0
    for arg in args:
        reads |= arg.reads
    if op.endswith("_of"):
        return ESTIMAND
    if op in RECORDINGS:
        return PATH | reads & CHANCE
    if op == "draw":
        return reads | CHANCE | (SAMPLE if attr.per_step else ONCE)
    if op == "state":
        return int(STATE | attr.owner.chance)
    return reads | _READ_BY_LEAVES.get(op, 0)


def _attr_bytes(attr: Any) -> bytes | memoryview:
    if isinstance(attr, (np.ndarray, np.generic)):
        return np.ascontiguousarray(attr).data  # a data set is too large to copy
    return repr(attr).encode()


def _digest(op: str, shape: Shape, attr: bytes | memoryview, args: Iterable[bytes]) -> bytes:
    digest = blake2b(f"{op}{shape}|".encode(), digest_size=16)
    digest.update(attr)
    digest.update(b"|".join((b"", *args)))
    return digest.digest()
