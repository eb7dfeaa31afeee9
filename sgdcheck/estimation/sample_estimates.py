"""From the replicates of an estimand's operands to its estimate."""

from contextlib import suppress

import numpy as np

from sgdcheck.errors import InputError
from sgdcheck.estimation.guards.infinite_mean import has_infinite_mean
from sgdcheck.estimation.references import reference
from sgdcheck.estimation.replicates import Replicates
from sgdcheck.formula import build
from sgdcheck.formula.estimands import EVENT
from sgdcheck.formula.graph import PATH, RECORDINGS, Node, walk
from sgdcheck.formula.operations import COMPARISONS
from sgdcheck.formula.ranges import may_have_polynomial_tail, value_range
from sgdcheck.stats.distance import Direction, Distance, Distribution, SampledLaw, directions
from sgdcheck.stats.estimate import Doubt, Estimate
from sgdcheck.stats.mean import Covariance, Mean, Prior
from sgdcheck.stats.proportion import Proportion
from sgdcheck.stats.quantile import Quantile
from sgdcheck.stats.tails import TailIndex
from sgdcheck.stats.widened import Either, Rounded

_MAGNIFYING = {"log", "sign", "floor", "ceil", *COMPARISONS}


def estimate_from(estimand: Node, replicates: Replicates) -> Estimate:
    """For an estimand that holds no other."""
    reading = _distance if estimand.op == "distance_of" else _plain
    found = reading(estimand, replicates, 1)
    if any(map(replicates.diverged, estimand.args)):
        found = Either(found, reading(estimand, replicates, -1), Doubt.NO_SIGN)
    operand = estimand.args[0]
    if not operand.reads & PATH:
        return found
    operations = {node.op for node in walk([operand], lambda node: node.op in RECORDINGS)}
    if estimand.op in ("mean_of", "quantile_of") and estimand.attr != EVENT and not operations & _MAGNIFYING:
        return Rounded(found, replicates.rounding(operand))
    for extreme in replicates.rounding_extremes(operand, zero_matters="log" in operations):
        with suppress(InputError):  # 0/0 where a difference is read as nothing
            found = Either(found, reading(estimand, extreme, 1), Doubt.ROUNDING)
    return found


def _plain(estimand: Node, replicates: Replicates, sign: int) -> Estimate:
    operand = estimand.args[0]
    values = replicates.values(operand, sign)
    match estimand.op:
        case "mean_of" if estimand.attr == EVENT:
            if not ((values == 0) | (values == 1) | np.isinf(values)).all():
                raise InputError("a probability needs an event, and this takes values other than 0 and 1.")
            return Proportion(np.clip(values, 0.0, 1.0))
        case "mean_of":
            return Mean(values, _prior(operand))
        case "quantile_of":
            return Quantile(values, estimand.attr)
        case "tail_index_of":
            return TailIndex(values, estimand.attr)
    x, y = estimand.args
    centred = [build.sub(each, each) for each in (x, y)]
    span = value_range(centred[0])[1] * value_range(centred[1])[1]
    prior = _prior(build.mul(x, y))
    prior = Prior(0.0 if x == y else -span, span, prior.polynomial_tail, prior.infinite_mean)
    return Covariance(values, values if x == y else replicates.values(y, sign), prior)


def _prior(quantity: Node) -> Prior:
    low, high = value_range(quantity)
    if np.isfinite(high - low):
        return Prior(low, high)
    return Prior(low, high, may_have_polynomial_tail(quantity), has_infinite_mean(quantity))


def _distance(estimand: Node, replicates: Replicates, sign: int) -> Estimate:
    x, y = estimand.args
    ours = replicates.values(x, sign)
    theirs = replicates.values(y, sign) if y.reads & PATH else None

    def claimed(direction: Direction) -> Distribution:
        if theirs is None:
            return reference(y, direction, replicates.site.streams, replicates.count)
        return SampledLaw(direction.of(theirs))

    ways = directions(x.size, mixed=estimand.attr == "equals")
    return Distance(((way, SampledLaw(way.of(ours)), claimed(way)) for way in ways), estimand.attr)
