"""Names: what is defined, what the run provides at one place, and in which order they are looked up."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from sgdcheck.errors import InputError
from sgdcheck.formula import allowance
from sgdcheck.formula.graph import Node
from sgdcheck.formula.parse import Formula
from sgdcheck.formula.values import Function, Value

MAX_OPERATIONS = 100_000
MAX_ENTRIES_BUILT = 1 << 26
MAX_CHAIN = 60

Provided = Value | Function | Callable[[], Value]
"""A name's meaning in a frame. A callable is only evaluated if the name is used."""


@dataclass(frozen=True)
class Definition:
    """A name that stands for a formula."""

    formula: Formula
    parameters: tuple[str, ...] | None = None
    home: "Namespace | None" = None
    """Where the formula's own names are looked up, if not beside the definition."""
    each_step: bool = False
    """Whether its random functions draw in every step, as those of a `use`'s parameters do."""
    finish: Callable[[Node], Node] | None = None


@dataclass(eq=False)
class Namespace:
    """The definitions of one file."""

    label: str
    definitions: dict[str, Definition] = field(default_factory=dict)
    used: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Layer:
    """Names that the run provides. In the file that owns them they hide definitions; elsewhere they yield."""

    names: Mapping[str, Provided]
    owner: Namespace | None = None


@dataclass(eq=False)
class Frame:
    """One place in the run, such as a line of an update or a check."""

    layers: tuple[Layer, ...]
    expansion: "ExpansionGuard"
    in_step: bool = False
    sample: str = ""
    """Which of the independent samples the draws belong to."""
    elsewhere: Mapping[str, str] = field(default_factory=dict)
    """Names that exist in other frames, each with the reason that it is missing here."""
    memo: dict[tuple[Namespace, str, bool], Value] = field(default_factory=dict, init=False)

    def find(self, name: str, namespace: Namespace) -> Iterator[Provided | Definition]:
        """Every meaning of a name, the one that hides the others first."""
        layers = [layer for layer in reversed(self.layers) if name in layer.names]
        yield from (layer.names[name] for layer in layers if layer.owner is namespace)
        if name in namespace.definitions:
            yield namespace.definitions[name]
        yield from (layer.names[name] for layer in layers if layer.owner is not namespace)

    def names(self, namespace: Namespace) -> set[str]:
        return {*namespace.definitions, *(name for layer in self.layers for name in layer.names)}


class ExpansionGuard:
    """Stops definitions that go round in a circle or multiply without end."""

    def __init__(self) -> None:
        self.operations = 0
        self.entries = 0
        self._chain: list[tuple[object, str]] = []

    def spend(self, entries: int) -> None:
        self.operations += 1
        self.entries += entries
        if self.operations > MAX_OPERATIONS or self.entries > MAX_ENTRIES_BUILT:
            allowance.current().refuse(
                f"the formulas expand to more than {MAX_OPERATIONS:,} operations or {MAX_ENTRIES_BUILT:,} "
                "entries at one grid point. Use smaller arrays, and look for functions that call each other "
                "many times over."
            )
        allowance.spend(0.5 + entries / allowance.ENTRIES_READ)

    @contextmanager
    def inside(self, owner: object, name: str) -> Iterator[None]:
        link = (owner, name)
        if link in self._chain:
            circle = " -> ".join(name for _, name in [*self._chain[self._chain.index(link) :], link])
            raise InputError(f"circular definition: {circle}. Give one of these a value that needs no other.")
        if len(self._chain) >= MAX_CHAIN:
            raise InputError(f"definitions refer to each other more than {MAX_CHAIN} deep. Merge some.")
        self._chain.append(link)
        try:
            yield
        finally:
            self._chain.pop()
