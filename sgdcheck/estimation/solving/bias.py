"""A bias that the linearised twin lacks, and that takes over in the end.

There are two kinds. Clipped skewed noise pushes the mean step off the optimum, by too little for the twin's
small sample to notice. And a lopsided gradient, such as exp(x) - 1, moves the mean iterate in proportion to
its variance, which averaging does not remove.
"""

import math

import numpy as np

from sgdcheck.engine import Streams, sample
from sgdcheck.errors import InputError
from sgdcheck.estimation.solving.twin import Twin
from sgdcheck.estimation.solving.values import anchors, parts_of
from sgdcheck.exact.work import Unsolvable
from sgdcheck.formula import build
from sgdcheck.formula.estimands import expectation
from sgdcheck.formula.graph import Array, Node, variable, walk, walk_through_states
from sgdcheck.plan.dynamics import SUM
from sgdcheck.plan.model import Site
from sgdcheck.plan.samples import apart_from_run

_STREAMS = Streams(0, "bias", b"")
_NUMBERS_FOR_PUSH, _NUMBERS_FOR_BEND, _FEWEST_DRAWS = 1 << 18, 1 << 14, 1024
_STANDARD_ERRORS = 5
_ROUNDING = 1e-12


@np.errstate(all="ignore")
def missed_bias(last: Site, far: Site, quantity: Node, twin: Twin) -> float | None:
    """Its square over the twin's mean squared error at `last`. None unless that exceeds 1 at `far`."""
    if not anchors(last) or all(part.op == "covariance_of" for part in parts_of(quantity)):
        return None
    assert last.dynamics
    is_averaged = any(
        node.op == "state" and node.attr.name == SUM for node in walk_through_states([quantity])
    )
    try:
        chain = twin.chain(last, last.mean_squared_error())
        if chain.is_exact or not (is_averaged or chain.step.draws.are_sampled):
            return None
        spreads = np.array([_mean_square(twin, site, False) for site in (last, far)])
        errors = np.array([_mean_square(twin, site, is_averaged) for site in (last, far)])
        if not (errors[0] > errors[1] > 0):
            return None
        step, reach = _Step(last), min(math.sqrt(spreads[0]), 1.0)
        may_bend = spreads[1] ** 2 / errors[1] > spreads[0] ** 2 / errors[0]
        push = step.push() if chain.step.draws.are_sampled else 0.0
        if not (push or may_bend):
            return None
        pull, bend = step.pull_and_bend(reach)
        now, later = ((push + bend * spreads) / pull) ** 2 / errors
    except (Unsolvable, InputError):
        return None
    return float(now) if later > 1 else None


def _mean_square(twin: Twin, site: Site, is_averaged: bool) -> float:
    assert site.dynamics and site.optimum
    if not is_averaged:
        return float(twin.solutions.part(site, site.mean_squared_error()).value)
    average = build.div(build.at(site.dynamics.after(SUM), site.steps), float(site.steps))
    error = build.sub(average, site.optimum)
    return float(twin.solutions.part(site, expectation(build.total(build.mul(error, error)))).value)


class _Step:
    """The move of the iterate from a given offset, with the algorithm's other states at 0."""

    def __init__(self, site: Site) -> None:
        assert site.dynamics and site.optimum
        after, resting = site.dynamics.after("theta"), anchors(site)
        self._offset, self._optimum = variable("offset", after.shape), site.optimum.attr
        here = build.add(site.optimum, self._offset)
        states = [node for node in walk([after]) if node.op == "state"]
        given = {each: here if each in resting else build.const(np.zeros(each.shape)) for each in states}
        (moved,) = build.substitute([after], {**given, build.K: build.const(float(site.steps))})
        self._move = apart_from_run(build.sub(moved, here))
        self._is_memoryless = all(each in resting for each in states)

    def push(self) -> float:
        """The length of the mean move from the optimum, where no other state could make up for it."""
        return self._length(self._from(0.0, _NUMBERS_FOR_PUSH)) if self._is_memoryless else 0.0

    def pull_and_bend(self, reach: float) -> tuple[float, float]:
        """The sizes of the mean move's linear and quadratic terms, along one arbitrary direction."""
        direction = np.random.default_rng(0).uniform(0.5, 1, self._offset.shape)
        offset = reach * direction / np.linalg.norm(direction)
        up, down, rest = (self._from(each, _NUMBERS_FOR_BEND) for each in (offset, -offset, 0.0))
        return self._length(up - down) / (2 * reach), self._length(up + down - 2 * rest) / (2 * reach**2)

    def _from(self, offset: Array | float, numbers: int) -> Array:
        count = max(numbers // self._offset.size, _FEWEST_DRAWS)
        (move,) = build.substitute([self._move], {self._offset: build.const(offset + 0 * self._optimum)})
        return sample([move], {}, _STREAMS, 0, count)[0].reshape(self._offset.size, -1)

    def _length(self, moves: Array) -> float:
        """Of the mean, without the entries that may be 0."""
        means, errors = moves.mean(axis=1), moves.std(axis=1) / math.sqrt(moves.shape[1])
        floor = _STANDARD_ERRORS * errors + _ROUNDING * (1 + np.abs(self._optimum).max())
        return float(np.linalg.norm(np.where(np.abs(means) > floor, means, 0.0)))
