"""Where the event of a `first` has not happened, its time may be anything from n + 1 to infinity."""

from collections.abc import Mapping, Sequence
from functools import reduce

import numpy as np

from sgdcheck.formula.evaluate import Rule, compute
from sgdcheck.formula.graph import RECORDINGS, Array, Mask, Node, outermost
from sgdcheck.formula.ops import ENTRYWISE, REDUCTIONS
from sgdcheck.formula.ranges import entrywise_limits
from sgdcheck.formula.steps import FIRST, running_state
from sgdcheck.stats.estimate import Limits


def hitting_times(quantities: Sequence[Node]) -> list[Node]:
    return [output for output in outermost(quantities, RECORDINGS) if running_state(output) == FIRST]


class Censoring:
    """An evaluation rule that also works out the least and the most that each replicate's value may be."""

    def __init__(self, rule: Rule, given: Mapping[Node, Array]) -> None:
        self._rule = rule
        self.limits: dict[Node, Limits] = {
            node: (given[node], np.where(given[node] > node.attr, np.inf, given[node]))
            for node in hitting_times(list(given))
        }

    def __call__(self, node: Node, operands: Sequence[Array]) -> Array:
        values = self._rule(node, operands)
        if any(arg in self.limits for arg in node.args):
            ends = [self.limits.get(arg, (x, x)) for arg, x in zip(node.args, operands, strict=True)]
            is_open, (low, high) = _limits(node, ends)
            self.limits[node] = (
                np.where(is_open, np.where(np.isnan(low), -np.inf, low), values),
                np.where(is_open, np.where(np.isnan(high), np.inf, high), values),
            )
        return values


def _limits(node: Node, ends: Sequence[Limits]) -> tuple[Mask, Limits]:
    """Where an operand is unknown, and the limits there."""
    unknown = [low < high for low, high in ends]
    if node.op in ENTRYWISE:
        low, high = map(np.asarray, entrywise_limits(node, ends))
        return reduce(np.logical_or, unknown), (low, high)
    by_operand = [each.reshape(-1, each.shape[-1]).any(axis=0) for each in unknown]
    anywhere = np.asarray(reduce(np.logical_or, by_operand))
    if node.op == "arrange" or node.op in REDUCTIONS:
        low, high = (compute(node, side) for side in zip(*ends, strict=True))
        return anywhere, (low, high)
    return anywhere, (np.array(-np.inf), np.array(np.inf))
