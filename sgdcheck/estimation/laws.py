"""A distance between laws from replicates: which directions, on which replicates, and in which metric."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from sgdcheck.engine.host import one_blas_thread
from sgdcheck.estimation.references import is_normal, pilot, reference
from sgdcheck.estimation.replicates import Replicates
from sgdcheck.formula.estimands import WeakLimit
from sgdcheck.formula.graph import PATH, Array, Node
from sgdcheck.stats.directions import Direction, coordinates, mixtures
from sgdcheck.stats.distance import Distance, LawPair, SampledLaw
from sgdcheck.stats.spread import TIE, has_atoms, spread, typical_size
from sgdcheck.stats.whitening import Whitening

_FEWEST_FITTED, _MOST_FITTED = 256, 4096
_FOR_A_UNIT = 1024
_MARGIN = 10


def distance_between(estimand: Node, replicates: Replicates, sign: int) -> Distance:
    laws = _Laws(estimand, replicates, sign)
    with one_blas_thread():  # threads slow these narrow products down, and change their last bits
        return Distance(laws.pairs(), laws.relation)


def set_aside(count: int) -> int:
    """How many of the first replicates choose directions, which are then tested on the others."""
    return min(max(count // 8, _FEWEST_FITTED), _MOST_FITTED, count // 4)


class _Laws:
    def __init__(self, estimand: Node, replicates: Replicates, sign: int) -> None:
        x, self._target = estimand.args
        self._replicates = replicates
        self._is_limit = isinstance(estimand.attr, WeakLimit)
        self.relation: str = estimand.attr.relation if self._is_limit else estimand.attr
        self._ours = replicates.values(x, sign)
        self._theirs = replicates.values(self._target, sign) if self._target.reads & PATH else None
        self._rounding = TIE * typical_size(self._ours)
        for side in estimand.args:
            if side.reads & PATH:
                self._rounding = self._rounding + _MARGIN * replicates.rounding(side).reshape(-1)

    def pairs(self) -> Iterator[LawPair]:
        size, aside = len(self._ours), set_aside(self._replicates.count)
        fixed = coordinates(size)
        is_mixed = size > 1 and self.relation == "equals"
        if is_mixed:
            fixed += [*mixtures(size), Direction("the radius", None)]
        yield from (self._pair(each, 0, is_chosen=False) for each in fixed)
        if is_mixed:
            first = 0 if self._theirs is None else aside
            for each in self._whitening.directions(fixed):
                yield self._pair(each, first, is_chosen=True)
            for each in self._whitening.fitted(self._ours[:, :aside]):
                yield self._pair(each, aside, is_chosen=True)

    @cached_property
    def _pilot(self) -> Array:
        if self._theirs is None:
            return pilot(self._target, self._replicates.site.streams)
        return self._theirs[:, :_FOR_A_UNIT]

    @cached_property
    def _whitening(self) -> Whitening:
        aside = set_aside(self._replicates.count)
        return Whitening(self._pilot if self._theirs is None else self._theirs[:, :aside])

    def _pair(self, direction: Direction, first: int, is_chosen: bool) -> LawPair:
        """On the replicates from `first` on. `is_chosen` says that a sample suggested the direction."""
        observed = SampledLaw(direction.of(self._ours[:, first:]))
        claimed = (
            reference(self._target, direction, self._replicates.site.streams, self._replicates.count)
            if self._theirs is None
            else SampledLaw(direction.of(self._theirs[:, first:]))
        )
        blur, unit = self._blur_and_unit(direction, is_chosen)
        return LawPair(direction.name, observed, claimed, direction.error(self._rounding), blur, unit)

    def _blur_and_unit(self, direction: Direction, is_chosen: bool) -> tuple[float, float | None]:
        weights = direction.weights
        is_mixture = weights is not None and np.count_nonzero(weights) > 1
        if not is_mixture and not self._is_limit:
            return 0.0, None
        values = direction.of(self._pilot)
        width, blur = float(spread(values)), 0.0
        if is_mixture and weights is not None and width < (least := self._whitening.blur(weights)):
            width, blur = self._whitening.scale_of(weights), _MARGIN * least
        if not self._is_limit:
            return blur, None
        if is_chosen and not blur and not is_normal(self._target):
            # By chance it may lie just beside one with atoms, which it then smears too little to help.
            width = self._whitening.deviation(direction)
        elif not (blur or has_atoms(values)):
            return blur, None
        return blur, float(f"{width or min(float(typical_size(values)) or 1.0, 1.0):.2g}")
