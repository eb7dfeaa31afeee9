"""`bound`, `value`, `coverage` and `law` at one point: is the interval inside the band?"""

from dataclasses import replace
from functools import partial

import numpy as np

from sgdcheck.checks.band import Band, Placement, place, verdict_at
from sgdcheck.checks.kinds import JUDGES
from sgdcheck.checks.question import (
    Evidence,
    Finding,
    Levels,
    Question,
    entry_label,
    overall,
    undecided,
    worst_entry,
)
from sgdcheck.checks.small_bounds import small_bound_advice
from sgdcheck.checks.wording import (
    compared,
    coordinates,
    located,
    replicates_needed,
    what_would_settle,
)
from sgdcheck.claim.kinds import SCHEMAS
from sgdcheck.claim.model import Check
from sgdcheck.english import counted
from sgdcheck.formula import build
from sgdcheck.formula.graph import ESTIMAND, Array, Node
from sgdcheck.formula.ranges import value_range
from sgdcheck.plan.model import Comparison
from sgdcheck.results import Point
from sgdcheck.stats.distance import Distance
from sgdcheck.stats.widened import unwrapped

_BOTH_INFINITE = "Both sides are infinite, so they cannot be compared. Use fewer steps, or a fixed target."


class AtPoint(Question):
    @np.errstate(all="ignore")
    def answer(self, evidence: Evidence, levels: Levels) -> Finding:
        check, (comparison,) = self.check, self.comparisons
        is_paired = not comparison.target.is_const
        target = evidence.estimate(comparison.site, comparison.target).value
        quantity, band = (
            gap(check, comparison, target)
            if is_paired
            else (comparison.of, band_of(check, comparison, target))
        )
        judged = evidence.estimate(comparison.site, quantity)
        placed = place(judged, band, levels)
        of = evidence.estimate(comparison.site, comparison.of).value
        unordered = is_paired & np.isinf(of) & np.isinf(target)
        placed = replace(placed, verdicts=np.where(unordered, "inconclusive", placed.verdicts))
        points = points_of(check, comparison, evidence, levels, placed, own_interval=is_paired)
        ratios = tightness(check, points).reshape(placed.verdicts.shape)
        verdict, room = overall(placed.verdicts.flat), band.room(judged.value)
        index = worst_entry(placed.verdicts, urgency := _urgency(verdict, placed, band, room, ratios))
        point = points[np.ravel_multi_index(index, ratios.shape) if index else 0]
        ends = float(placed.low[index]), float(placed.high[index])
        reason = located(coordinates(comparison.at, index, self.entries), statement(check, point))
        if is_paired and judged.replicates and not unordered[index]:
            difference, _ = compared(float(judged.value[index]), *ends, band.shown(index), True)
            reason += f" On the same replicates, {_gap_name(check)} is {difference}."
        if verdict == "inconclusive":
            value, margin = float(judged.value[index]), float(room[index])
            if JUDGES[check.kind].is_distance and ends[0] <= 0:
                # The estimate is then the noise floor, which shrinks too.
                value, margin, ends = 0.0, float(band.high[index]), (-ends[1], ends[1])
            is_bare = band.low[index] == band.high[index] or not comparison.tolerance[index]
            advice = small_bound_advice(quantity, judged, band, index, levels.support)
            advice = advice or what_would_settle(judged, value, *ends, margin, bool(is_bare))
            reason += " " + (_BOTH_INFINITE if unordered[index] else advice)
            urgency = np.full(room.shape, replicates_needed(judged, value, *ends, margin))
        return Finding(
            verdict,
            reason,
            judged.method,
            judged.replicates,
            points,
            undecided if unordered.any() and verdict != "refuted" else partial(verdict_at, judged, band),
            urgency=float(np.nan_to_num(urgency[index], nan=-np.inf)),
            settled=not judged.replicates or bool(unordered.all()),
            tightness=float(np.nanmin(ratios)) if np.isfinite(ratios).any() else None,
        )


def band_of(check: Check, comparison: Comparison, target: Array) -> Band:
    tolerance = comparison.tolerance * np.abs(target) if _is_percentage(check) else comparison.tolerance
    return Band.around(target, "at_most" if JUDGES[check.kind].is_distance else check.relation, tolerance)


def gap(check: Check, comparison: Comparison, target: Array, relative: bool = False) -> tuple[Node, Band]:
    """The difference of the two sides and its band, as a share of the target if the tolerance is one."""
    difference = build.sub(comparison.of, comparison.target)
    zero = np.zeros(target.shape)
    if not (relative or _is_percentage(check)):
        return difference, Band.around(zero, check.relation, comparison.tolerance, np.abs(target))
    tolerance = comparison.tolerance if _is_percentage(check) else comparison.tolerance / np.abs(target)
    share = build.div(difference, build.apply("abs", comparison.target))
    return share, Band.around(zero, check.relation, tolerance, 1.0)


def points_of(
    check: Check,
    comparison: Comparison,
    evidence: Evidence,
    levels: Levels,
    placed: Placement | None = None,
    own_interval: bool = True,
) -> list[Point]:
    """The record of each entry. Without `placed` it has no verdict."""
    of, target = (evidence.estimate(comparison.site, side) for side in (comparison.of, comparison.target))
    low, high = of.interval(levels.refute) if own_interval or not placed else (placed.low, placed.high)
    band = None if SCHEMAS[check.kind].fits_slope else band_of(check, comparison, target.value)
    vacuous = _vacuous(check, comparison, target.value)
    distance = unwrapped(of)
    return [
        Point(
            at=comparison.at,
            entry=entry_label(index),
            verdict=placed.verdict(index) if placed else None,
            estimate=of.value.item(index),
            low=low.item(index),
            high=high.item(index),
            target=target.value.item(index),
            band=band.shown(index) if band else None,
            replicates=of.replicates or target.replicates,
            diverged=evidence.diverged(comparison.site, comparison.of),
            vacuous=bool(vacuous[index]),
            curves=distance.curves(levels.refute)
            if JUDGES[check.kind].is_distance and isinstance(distance, Distance)
            else None,
        )
        for index in np.ndindex(of.value.shape)
    ]


def statement(check: Check, point: Point) -> str:
    assert point.band and point.estimate is not None and point.low is not None and point.high is not None
    estimate, band = compared(point.estimate, point.low, point.high, point.band, point.replicates > 0)
    noun = JUDGES[check.kind].noun or (f"`{check.of.text}`" if len(check.of.text) <= 60 else "the estimate")
    text = f"{noun} is {estimate}, and the claim allows {band}."
    if point.curves and point.curves.direction != "x":
        text += f" The laws differ most along {point.curves.direction}."
    if point.diverged:
        text += f" {point.diverged:,} of {counted(max(point.replicates, 1), 'run')} diverged."
    return text


def tightness(check: Check, points: list[Point]) -> Array:
    """For each entry of a bound, the side meant to be larger over the other. NaN unless both are positive."""
    if not JUDGES[check.kind].is_bound:
        return np.full(len(points), np.nan)
    sides = np.array([(np.nan if point.vacuous else point.target, point.estimate) for point in points], float)
    sides[sides <= 0] = np.nan
    return np.asarray(sides[:, 0] / sides[:, 1] if check.relation == "at_most" else sides[:, 1] / sides[:, 0])


def _urgency(verdict: str, placed: Placement, band: Band, room: Array, ratios: Array) -> Array:
    if verdict == "supported":
        size = np.where(np.isfinite(band.high - band.low), band.high - band.low, band.scale)
        # Entries that have a ratio come first, the tightest foremost.
        return np.where(np.isfinite(ratios), 1 / ratios, -room / np.where(size > 0, size, 1.0))
    width = placed.high - placed.low
    return np.asarray(-room / np.where((width > 0) & np.isfinite(width), width, np.fmax(band.scale, 1e-300)))


def _vacuous(check: Check, comparison: Comparison, target: Array) -> Array:
    """Where a bound is infinite, or beyond every value that the estimand could take."""
    low, high = value_range(comparison.of) if comparison.of.reads == ESTIMAND else (-np.inf, np.inf)
    if not JUDGES[check.kind].is_bound:
        return np.zeros(target.shape)
    if check.relation == "at_most":
        return np.asarray((target > high) | (target == np.inf))
    return np.asarray((target < low) | (target == -np.inf))


def _is_percentage(check: Check) -> bool:
    return bool(check.tolerance and check.tolerance.percent)


def _gap_name(check: Check) -> str:
    return "the difference as a share of the target" if _is_percentage(check) else "the difference"
