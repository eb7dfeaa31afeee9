"""What a problem keeps between steps, such as the position of a Markov chain. Each worker has its own."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from sgdcheck.errors import blame
from sgdcheck.formula import build
from sgdcheck.formula.graph import Node, variable
from sgdcheck.formula.scope import Layer
from sgdcheck.plan.members import STATE_OWNER
from sgdcheck.plan.shapes import fitted

if TYPE_CHECKING:
    from sgdcheck.plan.oracle import Oracle


def slot(name: str) -> str:
    """Its name among the states of the run, which no state of the algorithm can have."""
    return f"{STATE_OWNER} {name}"


class ProblemState:
    def __init__(self, oracle: "Oracle") -> None:
        self._oracle = oracle

    @cached_property
    def _own_starts(self) -> dict[str, Node]:
        oracle, starts = self._oracle, dict[str, Node]()
        missing = ("k", "theta", *oracle.problem.draw, *oracle.problem.state)
        reason = "starting values are set from top to bottom, before the first step"
        frame = oracle.frame(Layer(starts, oracle.namespace), elsewhere=dict.fromkeys(missing, reason))
        for name, binding in oracle.problem.state.items():
            starts[name] = oracle.read(binding.formula, frame, slot(name))
        return starts

    @cached_property
    def own(self) -> dict[str, Node]:
        """Placeholders for one worker's state."""
        return {name: variable(slot(name), start.shape) for name, start in self._own_starts.items()}

    @cached_property
    def placeholders(self) -> dict[str, Node]:
        """Those for the state as the run holds it, with a row for each worker if there are any."""
        rows = (self._oracle.workers,) if self._oracle.problem.workers else ()
        return {name: variable(slot(name), (*rows, *own.shape)) for name, own in self.own.items()}

    @cached_property
    def starts(self) -> dict[str, Node]:
        return self._oracle.for_all(self._own_starts)

    def start(self, name: str) -> Node:
        return self.starts[name]

    def at_start(self, formula: Node) -> Node:
        starts = {self.placeholders[name]: start for name, start in self.starts.items()}
        return build.substitute([formula], starts)[0] if starts else formula

    def updated(self, before: Node, after: Node) -> Mapping[str, Node]:
        """Every name after the problem's `update`, in a step that moves theta from `before` to `after`."""
        oracle, names = self._oracle, dict(self.own)
        if not (names or oracle.problem.update):
            return {}
        new = variable("new theta", after.shape)
        step = Layer({"k": build.K, "theta": new, "theta_prev": oracle.point})
        own = (Layer(oracle.own_sample().draws, oracle.namespace), Layer(names, oracle.namespace))
        later = dict.fromkeys(
            oracle.problem.update, "lines run from top to bottom, so move it up or make it state"
        )
        for name, binding in oracle.problem.update.items():
            frame = oracle.frame(step, *own, in_step=True, elsewhere=later)
            value = oracle.read(binding.formula, frame, f"problem line {name}", True)
            with blame(binding.formula.place):
                names[name] = fitted(name, value, self.own[name]) if name in self.own else value
        values = build.substitute(oracle.for_all(names).values(), {oracle.point: before, new: after})
        return dict(zip(names, values, strict=True))
