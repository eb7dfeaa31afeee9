"""A comparison whose sides agree up to rounding must not turn on the last bit.

The mean of ten signs is 0.2 in exact arithmetic and 0.19999999999999998 on some paths. That is an atom, and
the sides count as equal. A path that converges to 0.2 ends as near, but on a side that rounding has hidden,
so an interval must cover both answers. Two things mark an atom: the sample has a gap around it, and paths
reach it in one leap over that gap.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product

import numpy as np

from sgdcheck.errors import InputError
from sgdcheck.estimation.guards.error_bounds import ErrorBounds
from sgdcheck.estimation.guards.jumps import beside_the_jump, is_jump, offset, on_arrays, on_the_jump
from sgdcheck.formula import build
from sgdcheck.formula.evaluate import Rule
from sgdcheck.formula.graph import PATH, RECORDINGS, Array, Mask, Node, Recurrence, outermost, variable, walk
from sgdcheck.formula.three_valued import three_valued
from sgdcheck.stats.spread import GAP, TIES_FOR_EACH_STRAY

Replay = Callable[[Sequence[Node], int], list[Array]]
"""Records outputs on the first so many paths."""

_PATHS_REPLAYED = 32
_FEWEST_REPLAYED = 128
# Sides that are equal to the last bit are taken at their word, unless they plainly crept together.
_LEAP_TO_EQUALITY = 30.0
_FEWEST_EQUAL = 16  # a sample's median equals one of its values, which needs no replay
_MOST_COMBINED = 3


@dataclass(frozen=True)
class Ties:
    atoms: frozenset[Node] = frozenset()
    """The jumps whose sides count as equal where they agree up to rounding."""
    open: Mapping[Node, bool] = field(default_factory=dict)
    """Those that could go either way, and for each whether a value near 0 may be a residue of larger ones."""


@lru_cache(maxsize=256)
def jumps_in(quantity: Node) -> tuple[Node, ...]:
    return tuple(filter(is_jump, walk([quantity], lambda node: node.op in RECORDINGS)))


def extremes(jumps: Sequence[Node]) -> list[dict[Node, bool]]:
    """Which jumps each reading raises: every choice for a few, or else all or none, give or take one."""
    if len(jumps) <= _MOST_COMBINED:
        choices = product((False, True), repeat=len(jumps))
        return [dict(zip(jumps, choice, strict=True)) for choice in choices if choice]
    return [
        {jump: most != (jump == odd) for jump in jumps} for most in (False, True) for odd in (None, *jumps)
    ]


def with_ties_equal(quantity: Node) -> Rule:
    """For one evaluation of a formula that reads no path."""
    jumps = jumps_in(quantity)
    return Readings(three_valued, Ties(frozenset(jumps)), {}, lambda _: ErrorBounds(jumps, {}, 0.0))


class Readings:
    """An evaluation rule that takes atoms as ties, and the open jumps in `raised` as that says.

    `bounds` is told whether a recorded value's error has an absolute part, from the size of its sample.
    """

    def __init__(
        self, rule: Rule, ties: Ties, raised: Mapping[Node, bool], bounds: Callable[[bool], ErrorBounds]
    ) -> None:
        self._rule, self._raised = rule, raised
        self._is_absolute = dict.fromkeys(ties.atoms, True)
        self._is_absolute |= {jump: absolute for jump, absolute in ties.open.items() if jump in raised}
        self._bounds = {absolute: bounds(absolute) for absolute in set(self._is_absolute.values())}

    def __call__(self, node: Node, operands: Sequence[Array]) -> Array:
        values = self._rule(node, operands)
        errors = {absolute: each.note(node, operands, values) for absolute, each in self._bounds.items()}
        if node not in self._is_absolute:
            return values
        tied = np.abs(offset(on_arrays, node.op, operands)) < _tolerance(errors[self._is_absolute[node]])
        if node in self._raised:
            return np.where(tied, beside_the_jump(on_arrays, node.op, operands, self._raised[node]), values)
        return np.where(tied, on_the_jump(on_arrays, node.op, operands), values)


class Survey:
    """Finds the ties of a formula, from one evaluation of all its replicates."""

    def __init__(self, quantity: Node, steps: int) -> None:
        self._seen = {jump: _Seen(jump, steps) for jump in jumps_in(quantity)}

    def rule(self, bounds: ErrorBounds, start: int, overflowed: Mask) -> Rule:
        def noting(node: Node, operands: Sequence[Array]) -> Array:
            values = three_valued(node, operands)
            errors = bounds.note(node, operands, values)
            if node in self._seen:
                offsets = np.where(overflowed, np.nan, offset(on_arrays, node.op, operands))
                self._seen[node].add(offsets, _tolerance(errors), start)
            return values

        return noting

    def ties(self, replay: Replay) -> Ties:
        atoms, undecided = set(), {}
        for jump, seen in self._seen.items():
            if not seen.tied or seen.is_true_difference():
                continue
            if seen.least == seen.most == 0:
                is_common = jump.reads & PATH and seen.tied >= _FEWEST_EQUAL
                if is_common and seen.leapt(replay, _LEAP_TO_EQUALITY) is False:
                    undecided[jump] = False
            elif seen.strays * TIES_FOR_EACH_STRAY > seen.tied:
                undecided[jump] = False
            elif (leapt := seen.leapt(replay, GAP) if jump.reads & PATH else True) and seen.is_rounding():
                atoms.add(jump)
            else:
                # A path that creeps towards 0 keeps its digits, however large the other paths are.
                undecided[jump] = leapt is not False
        return Ties(frozenset(atoms), undecided)


class _Seen:
    """The values that lay on or near one jump."""

    def __init__(self, jump: Node, steps: int) -> None:
        self._jump, self._steps = jump, steps
        self.tied = self.strays = 0
        self.least, self.most = math.inf, -math.inf
        """Of the offsets of the tied values."""
        self._nearest = math.inf
        """The least offset, as a share of its tolerance."""
        self._paths: dict[int, Array] = {}
        """For the first tied replicates, the tolerance of each tied entry, and 0 for the others."""

    def add(self, offsets: Array, tolerance: Array, start: int) -> None:
        sizes = np.abs(offsets)
        if not (near := sizes < GAP * tolerance).any():
            return
        tied = sizes < tolerance
        self.tied += int(tied.sum())
        self.strays += int((near & ~tied).sum())
        if not tied.any():
            return
        offsets, tolerance = np.broadcast_arrays(offsets, tolerance)
        self.least, self.most = min(self.least, offsets[tied].min()), max(self.most, offsets[tied].max())
        self._nearest = min(self._nearest, np.abs(offsets[tied] / tolerance[tied]).min())
        columns = np.flatnonzero(tied.reshape(-1, tied.shape[-1]).any(axis=0))
        for column in columns[: _PATHS_REPLAYED - len(self._paths)]:
            self._paths[start + int(column)] = np.where(tied[..., column], tolerance[..., column], 0.0)

    def is_rounding(self) -> bool:
        """The tolerance lets errors add up over all steps. Those of either sign grow only as the root."""
        return not self._jump.reads & PATH or self._nearest**2 * self._steps <= 1

    def is_true_difference(self) -> bool:
        """Whether the offset is far larger than its own scatter, as for the threshold 0.2 - 1e-12."""
        return (
            not self.is_rounding() and 0 < 16 * (self.most - self.least) < abs(self.least) and not self.strays
        )

    def leapt(self, replay: Replay, factor: float) -> bool | None:
        """Whether tied paths were last `factor` tolerances away or more. None if a replay cannot tell."""
        tolerances = np.stack(list(self._paths.values()), axis=-1)
        tolerance, tied = tolerances.max(axis=-1), tolerances > 0
        try:
            output = _last_offset_beyond(self._jump, tolerance, self._steps)
            count = max(_FEWEST_REPLAYED, 1 << max(self._paths).bit_length())
            (last,) = replay([output], count)
        except InputError:  # the formula cannot stand inside a step
            return None
        last = np.broadcast_to(last, (*tolerance.shape, count))[..., list(self._paths)]
        crept = tied & (last < factor * tolerance[..., None])
        return bool((4 * crept.sum(axis=-1) <= tied.sum(axis=-1)).all())


def _last_offset_beyond(jump: Node, tolerance: Array, steps: int) -> Node:
    outputs = outermost([jump], RECORDINGS)
    in_each_step = {each: each.args[0] for each in outputs if each.op == "at" and each.attr == steps}
    if len(in_each_step) < len(outputs):
        raise InputError("this is known only at the end of a path.")
    size = build.apply("abs", offset(build.apply, jump.op, build.substitute(jump.args, in_each_step)))
    update = build.where(build.apply("gt", size, build.const(tolerance)), size, variable("last", jump.shape))
    last = Recurrence({"last": build.const(np.full(jump.shape, np.inf))}, {"last": update})
    return build.at(last.after("last"), steps)


def _tolerance(errors: Sequence[Array]) -> Array:
    """Twice the bound, which is only of the first order. An infinite side ties with nothing."""
    total = 2 * sum(errors[1:], errors[0])
    return np.where(np.isfinite(total), total, 0.0)
