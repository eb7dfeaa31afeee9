"""The ratio that the constant must cover, as a logarithm, at places on logarithmic axes."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from sgdcheck.claim.model import Check
from sgdcheck.formula import build
from sgdcheck.formula.graph import Node
from sgdcheck.plan.model import Comparison
from sgdcheck.results import Position, Relation
from sgdcheck.stats.estimate import Estimate

Spot = tuple[float, ...]
"""For each listed axis, a logarithm to the base 10 that rises towards the limit."""


@dataclass(frozen=True)
class Ratio:
    """A natural logarithm, with its interval."""

    value: float
    low: float
    high: float


def quotient(point: Comparison) -> Node:
    return build.div(point.of, point.target)


def oriented(relation: Relation, value: np.ndarray, low: np.ndarray, high: np.ndarray) -> Ratio:
    """From the logarithm of `of` over the target, the worst entry in the direction that the claim limits."""
    sides = [(value, low, high)] * (relation != "at_least") + [(-value, -high, -low)] * (
        relation != "at_most"
    )
    return worst(Ratio(*(float(np.max(each)) for each in side)) for side in sides)


@np.errstate(all="ignore")
def ratio_of(relation: Relation, estimate: Estimate, alpha: float) -> Ratio:
    ends = (np.nan_to_num(estimate.value, nan=np.inf, posinf=np.inf), *estimate.interval(alpha))
    return oriented(relation, *(np.log(np.maximum(each, 0.0)) for each in ends))


def worst(ratios: Iterable[Ratio]) -> Ratio:
    """If every interval holds its ratio, this one holds the largest, whichever that is."""
    found = list(ratios)
    return Ratio(max(r.value for r in found), max(r.low for r in found), max(r.high for r in found))


def plain(logarithm: float) -> float:
    return math.inf if logarithm > 709 else math.exp(logarithm)


def spot_of(check: Check, at: Position) -> Spot:
    return tuple(math.log10(float(at[name])) * (-1 if limit == "0" else 1) for name, limit in check.joint)


def values_at(check: Check, spot: Spot) -> dict[str, float]:
    values = {
        name: float(f"{10 ** (-place if limit == '0' else place):.12g}")
        for (name, limit), place in zip(check.joint, spot, strict=True)
    }
    return {name: float(max(round(x), 1)) if name == "n" else x for name, x in values.items()}
