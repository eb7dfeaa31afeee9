"""The value of a formula in each replicate. A run that diverged counts as infinite, and is never dropped."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from functools import lru_cache, partial

import numpy as np

from sgdcheck.engine import sample
from sgdcheck.errors import InputError
from sgdcheck.estimation.cost import require_room, stride_of
from sgdcheck.estimation.guards.censoring import Censoring, hitting_times
from sgdcheck.estimation.guards.divergence import stand_in
from sgdcheck.estimation.guards.error_bounds import ErrorBounds
from sgdcheck.estimation.guards.rounding import Cancellation
from sgdcheck.estimation.guards.ties import Readings, Survey, Ties, extremes, jumps_in
from sgdcheck.estimation.guards.tracked import Tracks
from sgdcheck.estimation.recordings import Records, needs_of, replicates_of
from sgdcheck.formula.along_path import reads_whole_path
from sgdcheck.formula.enclosure import enclosure
from sgdcheck.formula.evaluate import Rule
from sgdcheck.formula.graph import RECORDINGS, STATE, Array, Mask, Node, outermost, walk_through_states
from sgdcheck.formula.ops import COMPARISONS
from sgdcheck.formula.three_valued import three_valued
from sgdcheck.plan.model import Site
from sgdcheck.stats.spread import typical_size

# Beyond this a square overflows, so infinity minus infinity is no fault of the formula.
_HUGE = 1e150
_ROUNDING_SAMPLE = 128
_CANCELLATION_SAMPLE = 1024
_MAGNIFIED = 1e-3
_NUMBERS_READ_AT_ONCE = 1 << 20


class Replicates:
    """The first `count` replicates at one site."""

    def __init__(self, recordings: Records, site: Site, count: int) -> None:
        self._recordings, self.site, self.count = recordings, site, count
        self._cancellation: Cancellation | None = None
        self._raised: Mapping[Node, bool] = {}
        """For each jump that rounding leaves open, whether this reading takes its upper value."""
        self._censored_end: int | None = None
        """0 or 1 to read each replicate at the least or the most that its censored times allow."""
        self._ties: dict[Node, Ties] = {}
        self._tracks = Tracks(site, count, path_rounding(site), self._recorded)

    def values(self, quantity: Node, sign: int = 1) -> Array:
        """`sign` is that of the infinity which stands for a diverged iterate."""
        require_room(quantity, self.count)
        ties = self._ties_of(quantity)
        values = np.empty((*quantity.shape, self.count))
        for start, stop, given, wild in self._strides(quantity, sign):
            rule: Rule = self._cancellation or three_valued
            if ties.atoms or self._raised:
                rule = Readings(rule, ties, self._raised, partial(self._bounds, quantity, given))
            rule = partial(_overflowing, rule, wild, sign) if wild.any() else rule
            rule = rule if self._censored_end is None else Censoring(rule, given)
            (values[..., start:stop],) = sample([quantity], given, self.site.streams, start, stop, rule)
            if self._censored_end is not None and isinstance(rule, Censoring) and quantity in rule.limits:
                values[..., start:stop] = rule.limits[quantity][self._censored_end]
        if undefined := int(np.isnan(values).reshape(-1, self.count).any(axis=0).sum()):
            raise InputError(
                f"the quantity is not a number (NaN) in {undefined:,} of {self.count:,} replicates that did "
                "not diverge. Look for 0/0, or the root, power or logarithm of a negative number."
            )
        return values

    def diverged(self, quantity: Node) -> int:
        if not (needs := needs_of(self.site, [quantity])):
            return 0
        # Of a path without noise, one run stands for all.
        count = max(replicates_of(output, self.count) for _, output in needs)
        stride = max(_NUMBERS_READ_AT_ONCE // sum(output.size for _, output in needs), 1)
        parts = (self._read(quantity, start, min(start + stride, count)) for start in range(0, count, stride))
        return sum(int((flag | _any_entry(given, np.isnan)).sum()) for given, flag in parts)

    def rounding_extremes(self, quantity: Node, zero_matters: bool) -> list["Replicates"]:
        """The same replicates with rounding read as nothing and at its largest, if it hides a difference."""
        self._ties_of(quantity)
        least, most, trial = copy(self), copy(self), copy(self)
        least._cancellation = Cancellation(path_rounding(self.site), largest=False)
        most._cancellation = trial._cancellation = met = Cancellation(path_rounding(self.site), largest=True)
        trial.count = min(self.count, _CANCELLATION_SAMPLE)
        trial.values(quantity)
        return [least, most] if met.met_residue or (met.met_zero and zero_matters) else []

    def censoring_extremes(self, quantities: Sequence[Node]) -> list["Replicates"]:
        """The same replicates at their least and at their most, if a hitting time is censored in any."""
        times = hitting_times(quantities)
        if not any((self._read(time, 0, self.count)[0][time] > time.attr).any() for time in times):
            return []
        least, most = copy(self), copy(self)
        least._censored_end, most._censored_end = 0, 1
        return [least, most]

    def tie_extremes(self, quantities: Sequence[Node]) -> list["Replicates"]:
        """The same replicates with each jump that rounding leaves open read one way and the other."""
        jumps = [jump for each in quantities for jump in self._ties_of(each).open]
        jumps += [jump for output in outermost(quantities, RECORDINGS) for jump in self._tracks.open(output)]
        readings = []
        for raised in extremes(list(dict.fromkeys(jumps))):
            readings.append(copy(self))
            readings[-1]._raised = raised
        return readings

    def rounding(self, quantity: Node) -> Array:
        """How much each entry typically moves if the recorded values are off by the rounding of a path."""
        stop = min(self.count, _ROUNDING_SAMPLE)
        given, _ = self._read(quantity, 0, stop)
        error = path_rounding(self.site)
        nudged = {
            node: x * (1 + error * (-1) ** position) * (np.abs(x) >= rounding_floor(self.site, node))
            for position, (node, x) in enumerate(given.items())
        }
        with np.errstate(all="ignore"):
            plain, moved = (
                sample([quantity], each, self.site.streams, 0, stop)[0] for each in (given, nudged)
            )
            return np.asarray(np.median(np.nan_to_num(np.abs(moved - plain), posinf=0.0), axis=-1))

    def magnifies_rounding(self, quantity: Node) -> bool:
        """Whether, on the first paths, rounding could be a notable part of a path function's value."""
        count = min(self.count, _ROUNDING_SAMPLE)
        for output in filter(reads_whole_path, outermost([quantity], RECORDINGS)):
            with suppress(InputError), np.errstate(all="ignore"):  # the limits may be too large to run
                low, high = self._recorded(enclosure(output, self.site.steps), count)
                size = np.minimum(np.abs(low), np.abs(high))
                size = np.maximum(size, np.median(size, axis=-1, keepdims=True))
                if (high - low > _MAGNIFIED * size).any():
                    return True
        return False

    def holding(self, quantity: Node) -> "Replicates":
        """The same replicates, with the recordings of a quantity that no check asked for."""
        self._recordings.fetch(needs_of(self.site, [quantity]), self.count, make_room=False)
        return self

    def _ties_of(self, quantity: Node) -> Ties:
        if quantity not in self._ties:
            survey = Survey(quantity, self.site.steps)
            for start, stop, given, wild in self._strides(quantity, 1) if jumps_in(quantity) else ():
                rule = survey.rule(self._bounds(quantity, given, True), start, wild)
                sample([quantity], given, self.site.streams, start, stop, rule)
            self._ties[quantity] = survey.ties(self._recorded)
        return self._ties[quantity]

    def _bounds(self, quantity: Node, given: Mapping[Node, Array], is_absolute: bool) -> ErrorBounds:
        relative = path_rounding(self.site)
        errors = {
            node: relative * (np.abs(x) + (typical_size(x)[..., None] if is_absolute else 0.0))
            + rounding_floor(self.site, node)
            for node, x in given.items()
        }
        return ErrorBounds(jumps_in(quantity), errors, relative)

    def _strides(self, quantity: Node, sign: int) -> Iterator[tuple[int, int, dict[Node, Array], Mask]]:
        """Ranges of replicates, each with its recorded values and the runs that overflowed."""
        stride = stride_of(quantity)
        for start in range(0, self.count, stride):
            stop = min(start + stride, self.count)
            given, flag = self._read(quantity, start, stop)
            wild = flag | _any_entry(given, lambda x: ~(np.abs(x) < _HUGE))
            for node in given:
                if (settled := self._tracks.settled(node, self._raised)) != node:
                    self._recorded([settled], self.count)
                    given[node] = self._recordings.read(self.site, settled, start, stop)
            if flag.any() and (dynamics := self.site.dynamics):
                given = {
                    node: np.where(flag, stand_in(node, x, dynamics, sign), x) for node, x in given.items()
                }
            if rule := self._cancellation:
                given = {node: rule.moved(x, rounding_floor(self.site, node)) for node, x in given.items()}
            if wild.any():
                given = {node: _without_nan(x, wild, sign) for node, x in given.items()}
            yield start, stop, given, wild

    def _recorded(self, outputs: Sequence[Node], count: int) -> list[Array]:
        """Outputs that no check asked for, from a replay of the first `count` paths."""
        self._recordings.fetch([(self.site, output) for output in outputs], count, make_room=False)
        return [self._recordings.read(self.site, output, 0, count) for output in outputs]

    def _read(self, quantity: Node, start: int, stop: int) -> tuple[dict[Node, Array], Mask]:
        needs = needs_of(self.site, [quantity])
        if not needs:
            return {}, np.zeros(1, dtype=bool)
        *outputs, flag = (
            (output, self._recordings.read(site, output, start, stop)) for site, output in needs
        )
        return dict(outputs), flag[1] != 0


def path_rounding(site: Site) -> float:
    """The relative error that rounding may build up over a path."""
    return 4 * float(np.finfo(np.float64).eps) * max(site.steps, 1)


@lru_cache(maxsize=256)
def rounding_floor(site: Site, output: Node) -> float:
    """A path may stall this near a non-zero optimum, so a smaller error can be rounding alone."""
    offsets = [
        np.abs(arg.attr[np.isfinite(arg.attr)]).max(initial=0.0)
        for node in walk_through_states([output])
        if node.op in ("add", "sub") and node.reads & STATE
        for arg in node.args
        if arg.is_const
    ]
    return path_rounding(site) * float(max(offsets, default=0.0))


def _any_entry(given: Mapping[Node, Array], test: Callable[[Array], Mask]) -> Mask:
    found = np.zeros(1, dtype=bool)
    for values in given.values():
        found = found | test(values).reshape(-1, values.shape[-1]).any(axis=0)
    return found


def _overflowing(
    rule: Callable[[Node, Sequence[Array]], Array],
    wild: Mask,
    sign: int,
    node: Node,
    operands: Sequence[Array],
) -> Array:
    values = rule(node, operands)
    if node.op in COMPARISONS and not any(arg.is_const for arg in node.args):
        # Two infinities have no order, so the event happens in one reading and not in the other.
        first, second = operands
        return np.where(wild & np.isinf(first) & np.isinf(second), float(sign > 0), values)
    return _without_nan(values, wild, sign)


def _without_nan(values: Array, wild: Mask, sign: int) -> Array:
    undefined = np.isnan(values)
    return np.where(undefined & wild, sign * np.inf, values) if undefined.any() else values
