"""Comparisons made inside `track`, which the engine evaluates bit by bit and with NaN as false.

A replay of the first paths shows whether one of them meets an undefined value or a tie. A tie is settled by
tracking the same thing again with a tolerance. The algorithm's own comparisons are left as they are.
"""

import math
from collections.abc import Callable, Mapping
from functools import lru_cache, partial, reduce

import numpy as np

from sgdcheck.engine import divergence
from sgdcheck.errors import InputError
from sgdcheck.estimation.guards.jumps import beside_the_jump, is_jump, offset, on_the_jump
from sgdcheck.estimation.guards.ties import Replay
from sgdcheck.formula import build
from sgdcheck.formula.build import add, apply, const, mul, where
from sgdcheck.formula.graph import STATE, Node, Recurrence, rewrite, variable, walk, walk_through_states
from sgdcheck.formula.ops import ENTRYWISE
from sgdcheck.formula.three_valued import deciding_truth, joins_events, swallows_nan
from sgdcheck.plan.model import Site
from sgdcheck.stats.spread import GAP

Change = Callable[[Node, tuple[Node, ...]], Node]
"""From a node and its changed operands, to what replaces it."""

_PATHS_REPLAYED = 1024
_LEAPS_FOR_EACH_CREEP = 16
# Beyond this a run is on its way to overflow, and infinity minus infinity is no fault of the formula.
_LARGE = 1e100


class Tracks:
    def __init__(self, site: Site, count: int, of_path: float, replay: Replay) -> None:
        self._site, self._count = site, min(count, _PATHS_REPLAYED)
        self._of_path, self._replay = of_path, replay
        self._ties: dict[Node, tuple[list[Node], list[Node]]] = {}

    def open(self, output: Node) -> list[Node]:
        """The jumps behind an output that rounding leaves open."""
        return self._atoms_and_open(output)[1]

    def settled(self, output: Node, raised: Mapping[Node, bool]) -> Node:
        """The output with atoms taken as ties, and the open jumps in `raised` as that says."""
        atoms, undecided = self._atoms_and_open(output)
        chosen = {jump: raised[jump] for jump in undecided if jump in raised}
        if not atoms and not chosen:
            return output

        def tolerant(node: Node, args: tuple[Node, ...]) -> Node:
            plain = build.rebuild(node, args)
            if node not in atoms and node not in chosen:
                return plain
            size = apply("abs", offset(apply, node.op, args))
            tied = apply("lt", size, self._tolerance(node, is_absolute=node in atoms))
            if node in atoms:
                return where(tied, on_the_jump(apply, node.op, args), plain)
            return where(tied, beside_the_jump(apply, node.op, args, chosen[node]), plain)

        return _changed(output, self._site.dynamics, tolerant)

    def _atoms_and_open(self, output: Node) -> tuple[list[Node], list[Node]]:
        if output not in self._ties:
            own = _own_nodes(output, self._site.dynamics)
            self._require_defined(output, own)
            jumps = [node for node in own if node.reads & STATE and is_jump(node) and not _steers(node)]
            counts = self._replay([self._arrivals(jump) for jump in jumps], self._count) if jumps else []
            atoms, undecided = self._ties[output] = [], []
            for jump, each in zip(jumps, counts, strict=True):
                leaps, creeps, residues, hidden = each.sum(axis=-1)
                if residues and _LEAPS_FOR_EACH_CREEP * creeps <= leaps:
                    atoms.append(jump)
                elif hidden:
                    undecided.append(jump)
        return self._ties[output]

    def _require_defined(self, output: Node, own: list[Node]) -> None:
        dynamics = self._site.dynamics
        risky: set[Node] = set()
        for node in own:
            if _may_be_undefined(node) or risky.intersection(node.args):
                risky.add(node)
        if dynamics is None or not risky or not any(map(swallows_nan, own)):
            return
        if (strict := _changed(output, dynamics, _keeping_nan)) == output:
            return
        steps = self._site.steps
        largest = build.at(
            _running("max", build.reduce_all("amax", apply("abs", dynamics.after("theta")))), steps
        )
        *both, size, flag = self._replay([output, strict, largest, divergence(dynamics, steps)], self._count)
        plain, kept = (np.isnan(each).reshape(-1, each.shape[-1]).any(axis=0) for each in both)
        if (hidden := kept & ~plain & (size < _LARGE) & (flag == 0)).any():
            raise InputError(
                f"a value that is not a number (NaN) is compared inside `track`, in {hidden.sum():,} of "
                f"{hidden.size:,} replicates that did not diverge. Look for 0/0, or the root, power or "
                "logarithm of a negative number, and guard it as in `x > 0 and log(x) < 1`."
            )

    def _arrivals(self, jump: Node) -> Node:
        """Counts of steps: leaps into a tie, creeps into one, inexact ties, and ties that hide a side."""
        size = apply("abs", offset(apply, jump.op, jump.args))
        tolerance = self._tolerance(jump, is_absolute=True)
        tied, is_inexact = apply("lt", size, tolerance), apply("gt", size, 0)
        memory = Recurrence({"size": const(np.full(jump.shape, math.inf))}, {"size": size})
        before = memory.before("size")
        was_far = apply("ge", before, mul(GAP, tolerance))
        events = [
            mul(tied, was_far),
            mul(tied, mul(apply("not", was_far), apply("ge", before, _previous(tolerance)))),
            mul(tied, is_inexact),
            mul(apply("lt", size, self._tolerance(jump, is_absolute=False)), is_inexact),
        ]
        return build.at(
            _running("add", build.stack([build.total(each) for each in events])), self._site.steps
        )

    def _tolerance(self, jump: Node, is_absolute: bool) -> Node:
        """From the terms that its sides add up, now or, if `is_absolute`, at their largest so far."""
        size = build.broadcast(reduce(add, map(_size_of_terms, jump.args)), jump.shape)
        size = where(apply("lt", size, math.inf), size, 0)
        return mul(self._of_path, _running("max", size) if is_absolute else size)


def _steers(jump: Node) -> bool:
    """Whether it feeds its own operands. A coupled chain does, and must keep in step with the algorithm."""
    return jump in walk_through_states(jump.args)


def _size_of_terms(node: Node, depth: int = 4) -> Node:
    if depth and node.op in ("add", "sub", "neg", "abs", "arrange", "sum"):
        sizes = tuple(_size_of_terms(arg, depth - 1) for arg in node.args)
        return build.rebuild(node, sizes) if node.op in ("arrange", "sum") else reduce(add, sizes)
    return apply("abs", node)


def _running(op: str, value: Node) -> Node:
    start = const(np.zeros(value.shape))
    return Recurrence({"so far": start}, {"so far": apply(op, variable("so far", value.shape), value)}).after(
        "so far"
    )


def _previous(value: Node) -> Node:
    return Recurrence({"value": const(np.zeros(value.shape))}, {"value": value}).before("value")


def _may_be_undefined(node: Node) -> bool:
    if node.is_const:
        return bool(np.isnan(node.attr).any())
    if node.op == "div" and node.args[1].is_const:
        return not np.all(node.args[1].attr)
    return node.op == "lookup" or (node.op in ENTRYWISE and ENTRYWISE[node.op].undefined is not None)


def _keeping_nan(node: Node, args: tuple[Node, ...]) -> Node:
    """`three_valued`, as a graph."""
    plain = build.rebuild(node, args)
    is_join = joins_events(node)
    if not (is_join or swallows_nan(node)):
        return plain
    tested = [
        arg
        for arg in (args[:1] if node.op == "where" else args)
        if not arg.is_const or _may_be_undefined(arg)
    ]
    missing = [const(np.isnan(arg.attr)) if arg.is_const else apply("ne", arg, arg) for arg in tested]
    if not missing:
        return plain
    any_of = partial(reduce, partial(apply, "or"))
    if not is_join:
        return where(any_of(missing), math.nan, plain)
    decisive = deciding_truth(node)
    undefined, decided = (
        any_of(missing),
        any_of([apply("gt" if decisive else "eq", apply("abs", arg), 0) for arg in args]),
    )
    if node.op in ("amin", "amax"):
        undefined, decided = build.reduce_last("amax", undefined), build.reduce_last("amax", decided)
    return where(decided, decisive, where(undefined, math.nan, plain))


@lru_cache(maxsize=64)
def _of_algorithm(dynamics: Recurrence) -> frozenset[Node]:
    steps = walk(dynamics.after(name) for name in dynamics.initial)
    return frozenset([*steps, *(dynamics.before(name) for name in dynamics.initial)])


def _own_nodes(output: Node, dynamics: Recurrence | None) -> list[Node]:
    """What one step computes for an output, beyond what the algorithm does."""
    if dynamics is None or output.op != "at":
        return []
    shared, roots = _of_algorithm(dynamics), list(output.args)
    while True:
        own = [node for node in walk(roots, shared.__contains__) if node not in shared]
        if not (
            more := [node.attr.update for node in own if node.op == "state" and node.attr.update not in roots]
        ):
            return own
        roots += more


def _changed(output: Node, dynamics: Recurrence | None, change: Change) -> Node:
    """The output of a copy of the track, in which `change` has been applied to each node."""
    assert dynamics
    shared = _of_algorithm(dynamics)
    states = [node for node in _own_nodes(output, dynamics) if node.op == "state"]
    names = {state: f"tracked {place}" for place, state in enumerate(states)}

    def rule(node: Node, args: tuple[Node, ...]) -> Node:
        if node in names:
            return variable(names[node], node.shape)
        return node if node in shared else change(node, args)

    value, *updates = rewrite(
        [*output.args, *(each.attr.update for each in states)], rule, shared.__contains__
    )
    initial = {name: state.attr.start for state, name in names.items()} | {
        "value": const(np.zeros(output.shape))
    }
    copied = Recurrence(initial, dict(zip(initial, [*updates, value], strict=True)))
    return build.at(copied.after("value"), output.attr)
