"""How a claim asks for numbers. Checks and the report never learn which estimator answered."""

from collections.abc import Sequence
from typing import Protocol

from sgdcheck.errors import Place
from sgdcheck.formula.graph import Node
from sgdcheck.plan.model import Comparison, Site
from sgdcheck.stats.estimate import Estimate

Wanted = tuple[Site, Node, Place]
"""A formula of estimands, with where to blame a fault in it."""


class Evidence(Protocol):
    """What one look says."""

    def estimate(self, site: Site, quantity: Node) -> Estimate: ...

    def diverged(self, site: Site, quantity: Node) -> int: ...


class Foresight(Protocol):
    """What is known at a site without simulating it, however many steps it has. None stands for nothing."""

    def exact(self, site: Site, quantity: Node) -> Estimate | None: ...

    def of_twin(self, site: Site, quantity: Node) -> Estimate | None:
        """The quantity if the step were linearised at the optimum."""

    def twin_is_exact(self, site: Site, quantity: Node) -> bool: ...

    def twin_can_tell(self, site: Site, quantity: Node) -> bool:
        """False for a difference of estimands, in which all that the twin knows may cancel."""

    def missed_bias(self, last: Site, far: Site, quantity: Node) -> float | None:
        """If the twin lacks a bias that dominates at `far`: its square over the twin's error at `last`."""

    def start_left(self, site: Site) -> float | None:
        """The share of an error at the start that the linearised step has not yet forgotten."""


class Estimator(Protocol):
    def look(self, wanted: Sequence[Wanted], replicates: int) -> Evidence:
        """Do the work for these, and for formulas of them. `replicates` doubles from look to look."""

    def seconds(self, comparisons: Sequence[Comparison], replicates: int) -> float:
        """Of one core, for such a look with all before it."""

    def memory(self, comparisons: Sequence[Comparison], replicates: int) -> int:
        """The most bytes that such a look holds at once."""


class Foreseeing(Estimator, Foresight, Protocol):
    """What judging a claim needs."""

    @property
    def warnings(self) -> list[str]: ...
