"""From a formula of the last step to the same formula in every step."""

import numpy as np

from sgdcheck.errors import InputError
from sgdcheck.formula import build
from sgdcheck.formula.build import K
from sgdcheck.formula.estimands import EVENT
from sgdcheck.formula.graph import (
    CHANCE,
    ESTIMAND,
    PATH,
    RECORDINGS,
    Node,
    outermost,
    rewrite,
    walk,
)
from sgdcheck.formula.ops import COMPARISONS, ENTRYWISE, REDUCTIONS

# The states of the path functions. The spaces keep them apart from a user's names.
LEAST, MOST, SUM, FIRST = "path min", "path max", "path sum", "first hit"

MAX_STEP_VALUES = 100_000
"""An estimand of every step needs each step's value on each path."""

_MIXED = (
    "a single path cannot see a mean or a quantile over all of them at each step. Put one estimand "
    "outside, as in `E(path_min(x))`, or around all that is random, as in `path_min(E(x))`."
)
_BY_ENTRY = ("mean_of", "quantile_of", "covariance_of", "tail_index_of")
_OF_EVENTS = {*COMPARISONS, "and", "or", "not", "arrange", "amin", "amax"}


def running_state(output: Node) -> str | None:
    """If a recording is that of a path function, the name of its state."""
    for arg in output.args[0].args if output.op == "at" else ():
        if arg.op == "state" and arg.attr.name in (LEAST, MOST, SUM, FIRST):
            return str(arg.attr.name) if arg.attr.update == output.args[0] else None
    return None


def in_each_step(x: Node) -> Node:
    if x.reads & ESTIMAND:
        raise InputError(_MIXED)

    def rule(node: Node, args: tuple[Node, ...]) -> Node:
        if running_state(node) == FIRST:
            raise InputError(
                "`first` may be unknown at a step, so no path function can read it. Move it out."
            )
        if node.op == "draw" and node.reads & PATH:
            raise InputError(
                "this draws from a law that depends on the path, which a path function cannot do at each "
                "step. Compute it under `track`, and use that name."
            )
        return args[0] if node.op == "at" else build.rebuild(node, args)

    return rewrite([x], rule, lambda node: node.op == "at")[0]


def for_each_step(formula: Node, steps: int) -> Node:
    """A formula of estimands after each step, along a new last axis."""
    if formula.reads & CHANCE:
        raise InputError(_MIXED)
    if steps * formula.size > MAX_STEP_VALUES:
        raise InputError(
            f"an estimand at each of {steps:,} steps is over the limit of {MAX_STEP_VALUES:,} entries. "
            "Use fewer steps, or put the estimand outside, as in `E(path_min(x))`."
        )
    stacked = _Stacker(steps).of(formula)
    return build.arrange([stacked], np.moveaxis(build.positions(stacked), 0, -1))


def in_one_step(estimand: Node, step: int) -> Node | None:
    """One step's part of an estimand of every step, if its operands are recorded as they stand."""
    if not all(arg.op == "every" for arg in estimand.args):
        return None
    operands = tuple(build.at(arg.args[0], step) for arg in estimand.args)
    return Node(estimand.op, operands, estimand.shape[1:], estimand.attr)


class _Stacker:
    """Gives each node a first axis for the step."""

    def __init__(self, steps: int) -> None:
        self._steps = steps

    def of(self, root: Node) -> Node:
        stacked: dict[Node, Node] = {}
        for node in walk([root], self._is_leaf):
            if self._is_leaf(node):
                stacked[node] = self._leaf(node)
            else:
                stacked[node] = self._operation(node, [stacked[arg] for arg in node.args])
        return stacked[root]

    def _is_leaf(self, node: Node) -> bool:
        # Comparisons stay outside the recording, where ties and undefined values are seen.
        stays_outside = node.reads & ESTIMAND or node.op in _OF_EVENTS
        return node.op.endswith("_of") or not stays_outside or not outermost([node], RECORDINGS)

    def _leaf(self, node: Node) -> Node:
        shape = (self._steps, *node.shape)
        if not outermost([node], RECORDINGS):
            return build.broadcast(node, shape)
        if node == build.at(K, self._steps):
            return build.const(np.arange(1, self._steps + 1))
        if not node.op.endswith("_of"):
            return self._recorded(node)
        if node.op not in _BY_ENTRY:
            raise InputError(
                "a path function takes `E`, `P`, `Var`, `Cov`, quantiles and `tail_index` at each step, and "
                "no other estimand. List the steps under `n` instead."
            )
        operands = [build.reshape(x, (1,) * (len(node.shape) - len(x.shape)) + x.shape) for x in node.args]
        if any(x.reads & ESTIMAND for x in operands):
            raise InputError(_MIXED)
        stack = self.of if node.attr == EVENT else self._recorded
        return Node(node.op, tuple(map(stack, operands)), shape, node.attr)

    def _recorded(self, node: Node) -> Node:
        return build.every(in_each_step(node), 1, self._steps)

    def _operation(self, node: Node, args: list[Node]) -> Node:
        steps = self._steps
        if node.op in ENTRYWISE:
            aligned = (
                build.reshape(x, (steps, *(1,) * (len(node.shape) + 1 - len(x.shape)), *x.shape[1:]))
                for x in args
            )
            return build.apply(node.op, *aligned)
        if node.op in REDUCTIONS:
            return build.reduce_last(node.op, args[0])
        if node.op == "arrange":
            build.require_size((steps, *node.shape))
            starts = np.cumsum([0, *(x.size for x in args)])
            places = [
                start + build.positions(x).reshape(steps, -1) for start, x in zip(starts, args, strict=False)
            ]
            return build.arrange(args, np.concatenate(places, axis=1)[:, node.attr])
        if node.op == "matmul":
            left, right = args
            columns = build.arrange([right], build.positions(right).transpose(0, 2, 1)[:, None])
            return build.reduce_last("sum", build.mul(build.pick(left, np.s_[:, :, None]), columns))
        raise InputError(
            f"a path function cannot apply `{node.op}` to an estimand at each step. "
            "List the steps under `n` instead."
        )
