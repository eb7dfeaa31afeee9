"""Weighted sums of the estimates at several grid points, of which a log-log slope is the main one.

Checkpoints of one path are correlated. So the error of a sum comes from the covariance between its terms,
and never from the scatter of the points about a fitted line.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from sgdcheck.formula import build
from sgdcheck.formula.graph import Array, Node, Shape, variable
from sgdcheck.stats.derived import Derived
from sgdcheck.stats.estimate import Estimate, Limits


def slope_weights(x: Array) -> Array:
    """The weights w for which w @ y is the least-squares slope of y on x.

    They are w = (x − mean x) / Σ(x − mean x)². For x = log(10, 100, 1000) that is (−0.217, 0, 0.217).

    They depend on x alone. Weights from the estimated covariance would make the slope of a curved line
    depend on the noise, and can put it outside the range of all the local slopes.
    """
    design = np.column_stack([np.ones(len(x)), x - x.mean()])
    return np.asarray(np.linalg.pinv(design)[1])


def combine(weights: Array, estimates: Sequence[Estimate], logs: bool) -> Estimate:
    """Estimates Σ wᵢ yᵢ, or Σ wᵢ log yᵢ with `logs`, allowing for the covariance between the yᵢ."""
    used = np.flatnonzero(np.abs(weights) > 1e-12 * np.abs(weights).max())
    return _Combination(weights[used], [estimates[position] for position in used.tolist()], logs)


class _Combination(Derived):
    """A `Derived` that computes its sum directly in NumPy.

    Judging one limit takes hundreds of intervals, and evaluating the formula's graph for each would be slow.
    """

    def __init__(self, weights: Array, estimates: Sequence[Estimate], logs: bool) -> None:
        self._weights, self._logs = weights[:, None, None], logs
        formula, terms = _formula(tuple(weights), estimates[0].value.shape, logs)
        super().__init__(formula, dict(zip(terms, estimates, strict=True)))

    @np.errstate(all="ignore")
    def _at(self, columns: Array) -> Array:
        return np.asarray(self._terms(columns).sum(axis=0))

    def _enclose(self, limits: Mapping[Node, Limits]) -> Limits:
        ends = np.concatenate([np.stack(pair, axis=-1).reshape(-1, 2) for pair in limits.values()])
        total = np.sort(self._terms(np.maximum(ends, 0.0) if self._logs else ends), axis=-1).sum(axis=0)
        low, high = np.where(np.isnan(total), [-np.inf, np.inf], total).T
        return low, high

    def _terms(self, columns: Array) -> Array:
        values = columns.reshape(len(self._weights), -1, columns.shape[-1])
        return np.asarray(self._weights * (np.log(values) if self._logs else values))


@lru_cache(maxsize=256)
def _formula(weights: tuple[float, ...], shape: Shape, logs: bool) -> tuple[Node, list[Node]]:
    terms = [variable(f"point {position}", shape) for position in range(len(weights))]
    total = build.const(0)
    for weight, term in zip(weights, terms, strict=True):
        total = build.add(total, build.mul(weight, build.apply("log", term) if logs else term))
    return total, terms
