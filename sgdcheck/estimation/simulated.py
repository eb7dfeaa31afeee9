"""Estimates of formulas of estimands. Each estimand is estimated once for each number of replicates."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Protocol

import numpy as np

from sgdcheck.engine import Simulator, Streams
from sgdcheck.engine.host import return_free_memory
from sgdcheck.errors import InputError, blame
from sgdcheck.estimation import cost
from sgdcheck.estimation.estimands import RECORDS, estimate_from
from sgdcheck.estimation.guards.censoring import hitting_times
from sgdcheck.estimation.protocol import Wanted
from sgdcheck.estimation.recordings import MOST_BYTES, Need, Recordings, Records, needs_of, replicates_of
from sgdcheck.estimation.replicates import Replicates, path_rounding, rounding_floor
from sgdcheck.formula import build
from sgdcheck.formula.along_path import reads_whole_path
from sgdcheck.formula.enclosure import enclosure
from sgdcheck.formula.estimands import ESTIMANDS
from sgdcheck.formula.graph import RECORDINGS, Array, Node, outermost, rewrite
from sgdcheck.plan.model import Comparison, Site
from sgdcheck.plan.samples import is_apart_from_run
from sgdcheck.stats.derived import Derived
from sgdcheck.stats.estimate import Doubt, Estimate, Exact
from sgdcheck.stats.extreme import Extreme
from sgdcheck.stats.widened import Either, PluggedIn, scenarios

# A problem's constants cost no path, so they get more replicates than the run does.
_CONSTANTS_TIMES, _CONSTANTS_MOST, _CONSTANTS_NUMBERS = 64, 1 << 21, 1 << 22

# Their errors are not normal, so they cannot be carried through another estimand.
_NEVER_INSIDE = {
    "distance_of": "a `distance`",
    "wasserstein_of": "`wasserstein`",
    "extreme_of": "the least or largest of an estimand",
}


class MonteCarlo:
    """The estimator that simulates."""

    def __init__(self, simulator: Simulator) -> None:
        self._simulated = Recordings(simulator)
        self._recordings: Records = self._simulated
        self._estimates: dict[tuple[Streams, Node, int], Estimate] = {}
        self._diverged: dict[tuple[Streams, Node, int], int] = {}

    def read_from(self, records: Records) -> None:
        """Take the replicates from elsewhere. Call this before the first look."""
        self._recordings = records

    def close(self) -> None:
        """Let go of the replicates now, since cycles may not be collected before the next claim runs."""
        self._simulated.clear()
        self._estimates.clear()
        return_free_memory()

    def look(self, wanted: Sequence[Wanted], replicates: int) -> "Look":
        """Simulate what the quantities need, as much of it at a time as memory allows, and estimate them."""
        look = Look(self, replicates)
        fresh = [each for each in wanted if not self._has(*each[:2], replicates)]
        for batch, needs in _batches(fresh, replicates):
            self._recordings.fetch(needs, replicates)
            for site, quantity, place in batch:
                with blame(place):
                    found = look.estimate(site, quantity)
                    if not found.replicates and np.isnan(found.value).any():
                        raise InputError(
                            "this is not a number (NaN). Look for 0/0, or the root of a negative number."
                        )
                    look.diverged(site, quantity)
        return look

    def seconds(self, comparisons: Sequence[Comparison], replicates: int) -> float:
        return cost.seconds(comparisons, replicates)

    def memory(self, comparisons: Sequence[Comparison], replicates: int) -> int:
        return cost.memory(comparisons, replicates)

    def estimate(self, site: Site, quantity: Node, count: int) -> Estimate:
        quantity = without_certainties(quantity)
        if quantity.is_const:
            return Exact(quantity.attr)
        parts = _parts(quantity)
        if parts == [quantity]:
            return self._part(site, quantity, count)
        if not any(part.op in ESTIMANDS for part in parts) and self.diverged(site, quantity, count):
            return self._part(site, quantity, count)
        return Derived(quantity, {part: self._part(site, part, count) for part in parts})

    def diverged(self, site: Site, quantity: Node, count: int) -> int:
        counts = [0]
        for output in outermost([quantity], RECORDINGS):
            if (key := (site.streams, output, count)) not in self._diverged:
                self._diverged[key] = self._replicates(site, count, output).diverged(output)
            counts.append(self._diverged[key])
        return max(counts)

    def values(self, site: Site, quantity: Node, count: int) -> Array:
        """A random quantity in each replicate, along the last axis."""
        return self._replicates(site, count, quantity).values(quantity)

    def _has(self, site: Site, quantity: Node, count: int) -> bool:
        parts = [part for part in _parts(without_certainties(quantity)) if outermost([part], RECORDINGS)]
        return bool(parts) and all((site.streams, part, count) in self._estimates for part in parts)

    def _part(self, site: Site, part: Node, count: int) -> Estimate:
        if part.op in ESTIMANDS and is_apart_from_run(part):
            site, count = Site(replace(site.streams, dynamics=b"")), replicates_for(part, count)
        if (key := (site.streams, part, count)) not in self._estimates:
            self._estimates[key] = self._compute(site, part, count)
        return self._estimates[key]

    def _compute(self, site: Site, part: Node, count: int) -> Estimate:
        if part.op not in ESTIMANDS:
            return self._without_noise(site, part)
        if part.op == "extreme_of":
            return Extreme(self.estimate(site, part.args[0], count), part.attr == "amin")
        replicates = self._replicates(site, count, part)
        inner = {node: self._part(site, node, count) for node in outermost(part.args, ESTIMANDS)}
        if not inner:
            return estimate_from(part, replicates)
        for name in (_NEVER_INSIDE[node.op] for node in inner if node.op in _NEVER_INSIDE):
            raise InputError(
                f"{name} cannot stand inside another estimand. Compare it in a check of its own."
            )

        def given(values: Sequence[Array]) -> Estimate:
            (plugged,) = build.substitute([part], dict(zip(inner, map(build.const, values), strict=True)))
            return estimate_from(plugged, replicates)

        variants = [given(values).value for values in zip(*map(scenarios, inner.values()), strict=True)]
        return PluggedIn(given([each.value for each in inner.values()]), list(inner.values()), variants)

    def _without_noise(self, site: Site, part: Node) -> Estimate:
        run = self._replicates(site, 1, part)
        is_count = hitting_times([part]) == [part]
        rounding = (0.0, 0.0) if is_count else (path_rounding(site), rounding_floor(site, part))
        exact, other = (Exact(run.values(part, sign)[..., 0], *rounding) for sign in (1, -1))
        found = Either(exact, other, Doubt.NO_SIGN) if run.diverged(part) else exact
        for extreme in run.censoring_extremes([part]):
            found = Either(found, Exact(extreme.values(part)[..., 0]), Doubt.CENSORED)
        for end in enclosure(part, site.steps) if reads_whole_path(part) and not run.diverged(part) else ():
            found = Either(found, Exact(self._replicates(site, 1, end).values(end)[..., 0]), Doubt.ROUNDING)
        return found

    def _replicates(self, site: Site, count: int, quantity: Node) -> Replicates:
        self._recordings.fetch(needs_of(site, [quantity]), count, make_room=False)
        return Replicates(self._recordings, site, count)


class _ByCount(Protocol):
    def estimate(self, site: Site, quantity: Node, count: int) -> Estimate: ...

    def diverged(self, site: Site, quantity: Node, count: int) -> int: ...


@dataclass(frozen=True)
class Look:
    """The evidence from the first `replicates` replicates."""

    estimator: _ByCount
    replicates: int

    def estimate(self, site: Site, quantity: Node) -> Estimate:
        return self.estimator.estimate(site, quantity, self.replicates)

    def diverged(self, site: Site, quantity: Node) -> int:
        return self.estimator.diverged(site, quantity, self.replicates)


def replicates_for(estimand: Node, count: int) -> int:
    """How many it gets when the run has `count`."""
    return replicates_for_constant(estimand.size, count) if is_apart_from_run(estimand) else count


def replicates_for_constant(entries: int, count: int) -> int:
    return max(count, min(_CONSTANTS_TIMES * count, _CONSTANTS_MOST, _CONSTANTS_NUMBERS // entries))


@lru_cache(maxsize=4096)
def without_certainties(quantity: Node) -> Node:
    """Without the estimands of what is not random."""

    def rule(node: Node, args: tuple[Node, ...]) -> Node:
        known = RECORDS[node.op].without_chance(node, args) if node.op in ESTIMANDS else None
        return known or build.rebuild(node, args)

    return rewrite([quantity], rule, lambda node: node.op in RECORDINGS)[0]


def _parts(quantity: Node) -> list[Node]:
    return outermost([quantity], ESTIMANDS | RECORDINGS)


def _batches(wanted: Sequence[Wanted], replicates: int) -> Iterator[tuple[list[Wanted], list[Need]]]:
    """Checkpoints of one path stay together, since each batch simulates its paths from the start."""
    order = {site.streams: None for site, _, _ in wanted}
    rank = {streams: position for position, streams in enumerate(order)}
    batch: list[Wanted] = []
    needs: dict[Need, None] = {}
    size = 0
    for each in sorted(wanted, key=lambda each: (rank[each[0].streams], each[0].steps)):
        own = needs_of(each[0], [each[1]])
        added = _bytes([need for need in own if need not in needs], replicates)
        if batch and added and size + added > MOST_BYTES:
            yield batch, list(needs)
            batch, needs, size, added = [], {}, 0, _bytes(own, replicates)
        batch.append(each)
        needs |= dict.fromkeys(own)
        size += added
    yield batch, list(needs)


def _bytes(needs: Sequence[Need], replicates: int) -> int:
    return sum(8 * output.size * replicates_of(output, replicates) for _, output in needs)
