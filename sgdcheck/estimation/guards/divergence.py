"""What stands for a recorded value in a run that diverged: two readings, which an interval must cover."""

from functools import lru_cache

import numpy as np

from sgdcheck.formula.graph import Array, Node, Recurrence, rewrite, walk_through_states, with_args
from sgdcheck.formula.ranges import value_range
from sgdcheck.formula.steps import FIRST, LEAST, running_state


def stand_in(output: Node, recorded: Array, dynamics: Recurrence, sign: int) -> Array:
    """`sign` names the reading, and is that of the infinity which stands for the iterate."""
    # What a path reached before it diverged, it has still reached.
    if running_state(output) in (FIRST, LEAST) or not _reads_iterate(output, dynamics):
        return recorded
    infinity = np.inf if _is_never_negative(output) else sign * np.inf
    if output.shape == dynamics.initial["theta"].shape:
        return np.full(recorded.shape, infinity)
    # A flag or a count stays finite, but may have missed steps: every comparison with NaN is false.
    return np.where(np.isfinite(recorded), recorded if sign > 0 else np.inf, infinity)


@lru_cache(maxsize=256)
def _reads_iterate(output: Node, dynamics: Recurrence) -> bool:
    return any(node.op == "state" and node.attr.owner == dynamics for node in walk_through_states([output]))


@lru_cache(maxsize=256)
def _is_never_negative(output: Node) -> bool:
    """By induction over the steps, which covers running sums and maxima of errors."""
    states = [node for node in walk_through_states([output]) if node.op == "state"]
    assumed = {state for state in states if value_range(state.attr.start)[0] >= 0}

    def follows(formula: Node) -> bool:
        def rule(node: Node, args: tuple[Node, ...]) -> Node:
            return Node("abs", (node,), node.shape) if node in assumed else with_args(node, args)

        return value_range(rewrite([formula], rule)[0])[0] >= 0

    while broken := {state for state in assumed if not follows(state.attr.update)}:
        assumed -= broken
    return follows(output)
