"""The value of a formula in each replicate. A run that diverged counts as infinite, and is never dropped."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial

import numpy as np

from sgdcheck.engine import sample
from sgdcheck.errors import InputError
from sgdcheck.estimation.cost import require_room, stride_of
from sgdcheck.estimation.guards.divergence import stand_in
from sgdcheck.estimation.guards.rounding import Cancellation
from sgdcheck.estimation.recordings import Recordings, needs_of
from sgdcheck.formula.evaluate import compute
from sgdcheck.formula.graph import STATE, Array, Mask, Node, walk_through_states
from sgdcheck.formula.ops import COMPARISONS
from sgdcheck.plan.model import Site

# Beyond this a square overflows, so infinity minus infinity is no fault of the formula.
_HUGE = 1e150
_ROUNDING_SAMPLE = 128
_CANCELLATION_SAMPLE = 1024


class Replicates:
    """The first `count` replicates at one site."""

    def __init__(
        self, recordings: Recordings, site: Site, count: int, rule: Cancellation | None = None
    ) -> None:
        self._recordings, self.site, self.count, self._rule = recordings, site, count, rule

    def values(self, quantity: Node, sign: int = 1) -> Array:
        """`sign` is that of the infinity which stands for a diverged iterate."""
        require_room(quantity, self.count)
        stride = stride_of(quantity)
        values = np.empty((*quantity.shape, self.count))
        for start in range(0, self.count, stride):
            stop = min(start + stride, self.count)
            given, flag = self._read(quantity, start, stop)
            wild = flag | _any_entry(given, lambda x: ~(np.abs(x) < _HUGE))
            if flag.any() and (dynamics := self.site.dynamics):
                given = {
                    node: np.where(flag, stand_in(node, x, dynamics, sign), x) for node, x in given.items()
                }
            if self._rule:
                given = {
                    node: self._rule.moved(x, rounding_floor(self.site, node)) for node, x in given.items()
                }
            plain = self._rule or compute
            rule = partial(_overflowing, plain, wild, sign) if wild.any() else plain
            given = {node: _without_nan(x, wild, sign) for node, x in given.items()} if wild.any() else given
            (values[..., start:stop],) = sample([quantity], given, self.site.streams, start, stop, rule)
        if undefined := int(np.isnan(values).reshape(-1, self.count).any(axis=0).sum()):
            raise InputError(
                f"the quantity is not a number (NaN) in {undefined:,} of {self.count:,} replicates that did "
                "not diverge. Look for 0/0, or the root, power or logarithm of a negative number."
            )
        return values

    def diverged(self, quantity: Node) -> int:
        given, flag = self._read(quantity, 0, self.count)
        return int((flag | _any_entry(given, np.isnan)).sum())

    def rounding_extremes(self, quantity: Node, zero_matters: bool) -> list["Replicates"]:
        """The same replicates with rounding read as nothing and at its largest, if it hides a difference."""
        least, most = (Cancellation(path_rounding(self.site), largest) for largest in (False, True))
        Replicates(self._recordings, self.site, min(self.count, _CANCELLATION_SAMPLE), most).values(quantity)
        if not (most.met_residue or (most.met_zero and zero_matters)):
            return []
        return [Replicates(self._recordings, self.site, self.count, rule) for rule in (least, most)]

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
