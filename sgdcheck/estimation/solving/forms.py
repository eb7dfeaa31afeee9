"""The exact form of each estimand: how moments give its value, with a bound on the numerical error."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from sgdcheck.exact.moments import Solution
from sgdcheck.exact.solver import Reading, is_bounded_below
from sgdcheck.exact.work import Unsolvable
from sgdcheck.formula.estimands import EVENT
from sgdcheck.formula.graph import Array, Node
from sgdcheck.formula.ranges import is_event, value_range
from sgdcheck.stats import normal
from sgdcheck.stats.estimate import Doubt, Solved

Read = Callable[[Sequence[Node]], Reading]
"""Multiplies out some formulas of one step of the path."""


_BELOW = {"lt": True, "le": True, "gt": False, "ge": False}
_FAR = 4000


def mean(estimand: Node, read: Read) -> Solved:
    (operand,) = estimand.args
    if estimand.attr == EVENT and _unshaped(operand).op in _BELOW:
        return _probability(_unshaped(operand), estimand, read)
    if estimand.attr == EVENT and not is_event(operand):
        raise Unsolvable("only a sample shows whether the quantity is an event")
    if (folded := _Folded(operand)).is_scaled_size:
        return _reshaped(normal.mean_size(_normal(folded.base, read), folded.forward), estimand)
    reading, ends = read([operand]), value_range(operand)
    found = reading.mean()
    if found.lacking.all() and is_bounded_below(reading.values[0]):
        ends = 0.0, math.inf
    return as_estimate(found, ends)


def covariance(estimand: Node, read: Read) -> Solved:
    x, y = estimand.args
    product, first, second = read([x, y]).centred_moments()
    is_variance = np.broadcast_to(_entries(x) == _entries(y), estimand.shape) & (_source(x) == _source(y))
    # The three parts may have exponents of their own. That of the product is the largest in size.
    slip = product.slip + first.slip + second.slip
    shift = min(max(first.exponent + second.exponent - product.exponent + slip, -_FAR), _FAR)
    means = np.ldexp(first.values * second.values, shift)
    doubt = np.ldexp(np.abs(first.values) * second.errors + np.abs(second.values) * first.errors, shift)
    doubt += np.abs(means) if slip else 0.0
    lacking = product.lacking | first.lacking | second.lacking
    found = Solution(product.values - means, product.errors + doubt, product.exponent, lacking, product.slip)
    return as_estimate(found, (np.where(is_variance, 0.0, -np.inf), np.inf))


def variance(quantity: Node, reading: Reading) -> Solved:
    """From a reading that holds the quantity twice."""
    return covariance(Node("covariance_of", (quantity, quantity), quantity.shape), lambda _: reading)


def quantile(estimand: Node, read: Read) -> Solved:
    folded = _Folded(estimand.args[0])
    law = _normal(folded.base, read)
    return _reshaped(normal.quantile(law, estimand.attr, folded.is_size, folded.forward), estimand)


def distance(estimand: Node, read: Read) -> Solved:
    x, y = estimand.args
    if x.size > 1 or not isinstance(estimand.attr, str):
        raise Unsolvable("the laws are not those of two normal numbers")
    return normal.NormalDistance(_normal(x, read), _normal(y, read), estimand.attr)


def wasserstein(estimand: Node, read: Read) -> Solved:
    if estimand.attr != 2:
        raise Unsolvable("only the order 2 has a closed form")
    x, y = (_normal(side, read) for side in estimand.args)
    return _reshaped(normal.wasserstein(x, y), estimand)


def as_estimate(found: Solution, ends: tuple[Array | float, Array | float]) -> Solved:
    """A missing moment makes a quantity of one sign infinite, and leaves any other undefined."""
    least, most = (np.broadcast_to(end, found.values.shape) for end in ends)
    value, low, high = (np.clip(each, least, most) for each in found.limits())
    if not found.lacking.any():
        logarithms = found.log_limits()
        return Solved(value, low, high, logarithm=Solved(*logarithms) if logarithms else None)
    infinity = np.where(np.isfinite(least), np.inf, np.where(np.isfinite(most), -np.inf, np.nan))
    estimate = Solved(*(np.where(found.lacking, infinity, each) for each in (value, low, high)))
    estimate.doubts = frozenset({Doubt.INFINITE_MEAN})
    return estimate


def _probability(event: Node, estimand: Node, read: Read) -> Solved:
    left, right = event.args
    if left.is_const == right.is_const:
        raise Unsolvable("an event compares two random quantities")
    quantity, threshold = (right, left) if left.is_const else (left, right)
    folded = _Folded(quantity)
    if quantity.size != event.size:
        raise Unsolvable("an event compares one quantity with several thresholds")
    edge = folded.backward(np.broadcast_to(threshold.attr, event.shape).ravel())
    is_below = _BELOW[event.op] != left.is_const
    return _reshaped(normal.probability(_normal(folded.base, read), edge, folded.is_size, is_below), estimand)


class _Folded:
    """A quantity as a rising function of `base` or, if `is_size`, of its absolute value. Arrays are flat."""

    def __init__(self, quantity: Node) -> None:
        self._steps: list[tuple[Array | float, float]] = []
        """From the outside in, each x -> factor * x^power."""
        node = _unshaped(quantity)
        while step := _outer_step(node):
            self._steps.append(step[1:])
            node = _unshaped(step[0])
        is_square = node.op == "mul" and node.args[0] == node.args[1]
        self._steps += [(1.0, 2.0)] * is_square
        self.is_size = is_square or node.op == "abs"
        self.base = node.args[0] if self.is_size else quantity
        if not self.is_size:
            self._steps = []

    @property
    def is_scaled_size(self) -> bool:
        return self.is_size and math.prod(power for _, power in self._steps) == 1

    def forward(self, x: Array) -> Array:
        for factor, power in reversed(self._steps):
            x = factor * x**power
        return x

    def backward(self, y: Array) -> Array:
        for factor, power in self._steps:
            y = np.sign(y) * (np.abs(y) / factor) ** (1 / power)
        return y


def _outer_step(node: Node) -> tuple[Node, Array | float, float] | None:
    if node.op == "root":
        return node.args[0], 1.0, 0.5
    if node.op not in ("mul", "div"):
        return None
    inner, factor = node.args[::-1] if node.op == "mul" and node.args[0].is_const else node.args
    if (
        not factor.is_const
        or inner.size != node.size
        or not ((factor.attr > 0) & (factor.attr < math.inf)).all()
    ):
        return None
    factors = np.broadcast_to(factor.attr, node.shape).ravel()
    return inner, factors if node.op == "mul" else 1 / factors, 1.0


def _normal(quantity: Node, read: Read) -> normal.Normals:
    reading = read([quantity, quantity])
    if not reading.is_normal:
        raise Unsolvable("the quantity is not normal")
    centre = Solved(*(each.ravel() for each in reading.mean().limits()))
    spread = variance(quantity, reading)
    low, high = (side.ravel() for side in spread.interval(1.0))
    if not ((low > high / 2).all() and np.isfinite(high).all() and np.isfinite(centre.value).all()):
        raise Unsolvable("the quantity has no spread, or one that is out of range")
    return normal.Normals(centre, Solved(*map(np.sqrt, (spread.value.ravel(), low, high))))


def _unshaped(node: Node) -> Node:
    is_reshape = node.op == "arrange" and len(node.args) == 1 and node.args[0].size == node.size
    return node.args[0] if is_reshape and (node.attr.ravel() == np.arange(node.size)).all() else node


def _source(node: Node) -> tuple[Node, ...]:
    return node.args if node.op == "arrange" else (node,)


def _entries(node: Node) -> np.ndarray:
    return np.asarray(node.attr if node.op == "arrange" else np.arange(node.size).reshape(node.shape))


def _reshaped(found: Solved, estimand: Node) -> Solved:
    return Solved(*(each.reshape(estimand.shape) for each in (found.value, found.low, found.high)))
