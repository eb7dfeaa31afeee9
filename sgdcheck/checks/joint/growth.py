"""Whether a sequence of worst ratios stays bounded, judged by its log-log slopes.

With the tolerance 0.1, the slopes 0.5, 0.2, 0.03 are bounded, and 1, 1, 1 are not. The slopes 0.99, 0.9, 0.5
decide nothing: they are those of x / (x + K) on its way to 1.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from sgdcheck.checks.joint.ratios import Ratio
from sgdcheck.checks.limits.trend import HIDDEN_DRIFTS
from sgdcheck.results import Decision

# A slope that loses no more than this share of itself is steady.
_STEADY = 0.02


@dataclass(frozen=True)
class Growth:
    verdict: Decision
    slope: Ratio
    """Over the stretch nearest to the limit."""
    is_settled: bool = True
    """Whether narrower intervals would leave the verdict as it is."""


def growth(places: Sequence[float], ratios: Sequence[Ratio], tolerance: float) -> Growth:
    """`places` are three or four rising logarithms to the base 10."""
    slopes = [
        _slope(before, after, (end - start) * math.log(10))
        for (start, before), (end, after) in pairwise(zip(places, ratios, strict=True))
    ]
    *_, earlier, last = slopes
    if last.high + max(last.value - max(earlier.value, 0.0), 0.0) <= tolerance:
        return Growth("supported", last)
    if earlier.low > tolerance and last.low - _still_to_lose(slopes) > tolerance:
        return Growth("refuted", last)
    is_sharp = all(each.high - each.low < tolerance / 4 for each in (earlier, last))
    is_rising_out = last.low > tolerance and (earlier.high <= tolerance or _is_bending(slopes))
    return Growth("inconclusive", last, is_sharp or is_rising_out)


def _slope(before: Ratio, after: Ratio, length: float) -> Ratio:
    if after.high == -math.inf:
        return Ratio(0.0, 0.0, 0.0)
    rises = after.value - before.value, after.low - before.high, after.high - before.low
    unknown = 0.0, -math.inf, math.inf
    return Ratio(
        *(rise / length if rise == rise else other for rise, other in zip(rises, unknown, strict=True))
    )


def _still_to_lose(slopes: Sequence[Ratio]) -> float:
    if _is_bending(slopes):
        return math.inf
    return HIDDEN_DRIFTS * max(slopes[-2].value - slopes[-1].value, 0.0)


def _is_bending(slopes: Sequence[Ratio]) -> bool:
    """Whether the slope surely falls, and is not seen to fall ever more slowly."""
    *first, earlier, last = slopes
    fall = earlier.low - last.high
    is_easing = bool(first) and 2 * (earlier.value - last.value) < first[0].value - earlier.value
    return fall > _STEADY * abs(last.value) and not is_easing
