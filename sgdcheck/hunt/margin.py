"""How near a check comes to failing, on one scale for every kind of check and every unit."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from sgdcheck.results import CheckResult, Fit, Point

WIDEST = 2.0
"""Beyond the margin of anything finite."""


@dataclass(frozen=True)
class Closest:
    margin: float
    check: CheckResult
    point: Point


def closest(checks: Iterable[CheckResult]) -> Closest:
    """The judged point or slope with the least margin. One that is refuted comes before any that is not."""
    judged = (
        Closest(margin(point), check, point)
        for check in checks
        for point in check.fits or check.points
        if point.verdict not in (None, "out_of_scope")
    )
    return min(judged, key=lambda each: (each.point.verdict != "refuted", each.margin))


def margin(point: Point) -> float:
    """0 on the edge of the band, about 1 far inside it, and about -1 far outside."""
    room = _room(point)
    # A verdict knows of rounding and of diverged runs, which an estimate does not.
    if point.verdict == "refuted":
        return room if room < 0 else -1.0
    if math.isnan(room):
        return WIDEST
    return max(room, 0.0) if point.verdict == "supported" else room


def _room(point: Point) -> float:
    if point.estimate is None or point.band is None:
        return math.nan
    value, (low, high) = point.estimate, point.band
    room = min(value - low, high - value) if math.isfinite(low) else high - value
    if not math.isfinite(room):
        return room if math.isnan(room) else math.copysign(WIDEST, room)
    if math.isfinite(high - low):
        size = (high - low) / 2 + abs(value - (low + high) / 2)
    elif isinstance(point, Fit):
        size = 1 + abs(room)  # an exponent has no unit
    else:
        size = abs(value) + abs(high if math.isfinite(high) else low)
    if abs(room) < size or not room:
        return room / size if room else 0.0
    # Sides of opposite sign have no ratio, so their difference must give the search its slope.
    return math.copysign(1 + math.log1p(abs(room)) / 1000, room)
