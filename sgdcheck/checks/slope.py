"""`rate` and `order`: the slope of logarithms, over a range or in a limit."""

from collections.abc import Callable
from functools import partial

import numpy as np

from sgdcheck.checks.band import Band, Placement, place, verdict_at
from sgdcheck.checks.kinds import JUDGES
from sgdcheck.checks.level import points_of
from sgdcheck.checks.limit import LimitRule, cuts, too_short
from sgdcheck.checks.question import Evidence, Finding, Levels, entry_label, overall, undecided, worst_entry
from sgdcheck.checks.series import Series
from sgdcheck.checks.small_bounds import rare_paths_advice
from sgdcheck.checks.wording import compared, coordinates, figures, located, what_would_settle
from sgdcheck.english import counted
from sgdcheck.errors import InputError
from sgdcheck.formula import build
from sgdcheck.formula.graph import Array
from sgdcheck.results import Decision, Fit, Relation
from sgdcheck.stats.combination import combine, slope_weights
from sgdcheck.stats.estimate import Estimate

_FEWEST_POINTS = 4
_MIRRORED: dict[Relation, Relation] = {"equals": "equals", "at_most": "at_least", "at_least": "at_most"}


class Slope(Series):
    @np.errstate(all="ignore")
    def answer(self, evidence: Evidence, levels: Levels) -> Finding:
        check, band = self.check, self._band()
        is_ratio = JUDGES[check.kind].is_ratio
        values = [
            evidence.estimate(each.site, build.div(each.of, each.target) if is_ratio else each.of)
            for each in self.comparisons
        ]
        shortfall = too_short(self.x, _FEWEST_POINTS, check.axis) if check.limit else None
        limit, first = None, 0
        shows: Callable[[float], Decision]
        if check.limit and not shortfall:
            ends = cuts(self.x)
            thirds = np.array([self._weights(*ends[third : third + 2]) for third in range(3)])
            limit = LimitRule(lambda weights: combine(weights @ thirds, values, logs=True), band, levels)
            slope, placed, shows, first = limit.last, limit.placed, limit.shows, ends[2]
        else:
            slope = combine(self._weights(0, len(values) - 1), values, logs=True)
            placed, shows = place(slope, band, levels), partial(verdict_at, slope, band)
        exploded = self._exploded(values, levels)
        verdicts = np.where(exploded, "refuted", "inconclusive" if shortfall else placed.verdicts)
        placed = Placement(verdicts, placed.low, placed.high)
        verdict, room = overall(verdicts.flat), band.room(slope.value)
        index = worst_entry(verdicts, np.where(exploded, np.inf, -room))
        points = [point for each in self.comparisons for point in points_of(check, each, evidence, levels)]

        if exploded[index]:
            diverged = max(point.diverged for point in points)
            cause = f": {counted(diverged, 'run')} diverged" if diverged else ""
            reason = located(self.where(index), f"the estimate is infinite{cause}.")
        elif shortfall:
            reason = shortfall
        else:
            reason = self._reason(slope, placed, band, index, limit, values, levels)
        return Finding(
            verdict,
            reason,
            f"log-log slope, from {values[-1].method}",
            slope.replicates,
            points,
            (lambda _: "refuted") if exploded.any() else undecided if shortfall else shows,
            observation=self._observation(slope, placed, band, index),
            urgency=float(np.nan_to_num(-room[index], nan=np.inf)),
            settled=bool(shortfall) or not slope.replicates or bool(limit and limit.settled()),
            fits=self._fits(slope, placed, band, first, limit, max(point.diverged for point in points)),
            may_be_transient=bool(limit) and self.is_one_noisy_path and not exploded.any(),
        )

    def _target(self) -> Array:
        check, last = self.check, self.comparisons[-1]
        if JUDGES[check.kind].is_ratio:
            return np.zeros(last.of.shape)
        if any(each.target != last.target for each in self.comparisons):
            cause = (
                f"a rate's target is the exponent, which cannot change with `{check.axis}`. For a formula "
            )
            raise InputError(f"{cause}in `{check.axis}`, write `kind: order`.", check.target.place)
        return np.asarray(last.target.attr)

    def _band(self) -> Band:
        # Towards 0, a smaller order is a larger exponent.
        relation = _MIRRORED[self.check.relation] if self.check.limit == "0" else self.check.relation
        return Band.around(self._target(), relation, self.comparisons[-1].tolerance, 1.0)

    def _weights(self, first: int, last: int) -> Array:
        weights = np.zeros(len(self.x))
        weights[first : last + 1] = slope_weights(np.log(self.x[first : last + 1]))
        return weights

    def _exploded(self, values: list[Estimate], levels: Levels) -> Array:
        """An infinite value has no slope, and no finite order."""
        judged = values[-1:] if self.check.limit else values
        infinite = np.any([value.interval(levels.refute)[0] == np.inf for value in judged], axis=0)
        return np.asarray(infinite & (self.check.relation != "at_least"))

    def _observation(self, slope: Estimate, placed: Placement, band: Band, index: tuple[int, ...]) -> str:
        value, low, high = float(slope.value[index]), float(placed.low[index]), float(placed.high[index])
        estimate, allowed = compared(value, low, high, band.shown(index), slope.replicates > 0)
        noun = JUDGES[self.check.kind].noun
        return located(
            self.where(index), f"{self.reach}, {noun} is {estimate}, and the claim allows {allowed}"
        )

    def _reason(
        self,
        slope: Estimate,
        placed: Placement,
        band: Band,
        index: tuple[int, ...],
        limit: LimitRule | None,
        values: list[Estimate],
        levels: Levels,
    ) -> str:
        value, low, high = float(slope.value[index]), float(placed.low[index]), float(placed.high[index])
        reason = f"{self._observation(slope, placed, band, index)}."
        if placed.verdicts[index] == "refuted" and limit:
            course = ", ".join(figures(*(float(third.value[index]) for third in limit.thirds)))
            return f"{reason} It is not closing in: over the thirds of the axis it is {course}."
        if placed.verdicts[index] != "inconclusive":
            return reason
        if not np.isfinite(high - low) and (obstacle := self._without_logarithm(values, index, levels)):
            return obstacle
        if not np.isfinite(high - low) and (advice := rare_paths_advice(self.comparisons[-1].of, slope)):
            return f"{reason} {advice}"
        if limit and np.isfinite(high - low):
            return f"{reason} {limit.obstacle(index, 'it')}"
        return f"{reason} {what_would_settle(slope, value, low, high, float(band.room(slope.value)[index]))}"

    def _without_logarithm(
        self, values: list[Estimate], index: tuple[int, ...], levels: Levels
    ) -> str | None:
        """Of the points that are infinite or too near 0 to give a slope, names the nearest to the limit."""
        for comparison, each in reversed(list(zip(self.comparisons, values, strict=True))):
            value, (low, high) = float(each.value[index]), each.interval(levels.refute)
            if not 0 < value < np.inf:
                remedy = "Use more replicates, or keep" if each.replicates and value <= 0 else "Keep"
                cause = f"which has no finite logarithm. {remedy} to points where it is positive and finite."
            elif low[index] <= 0 and np.isfinite(high[index]):
                floor = (
                    "the noise floor. Use more replicates, or keep" if each.replicates else "rounding. Keep"
                )
                cause = f"which cannot be told from {floor} to points where it is larger."
            else:
                continue
            where = coordinates(comparison.at, index, self.entries)
            return located(where, f"the estimate is {figures(value)[0]}, {cause}")
        return None

    def _fits(
        self,
        slope: Estimate,
        placed: Placement,
        band: Band,
        first: int,
        limit: LimitRule | None,
        diverged: int,
    ) -> list[Fit]:
        return [
            Fit(
                at=self.fixed,
                entry=entry_label(index),
                verdict=placed.verdict(index),
                estimate=slope.value.item(index),
                low=placed.low.item(index),
                high=placed.high.item(index),
                target=self._target().item(index),
                band=band.shown(index),
                replicates=slope.replicates,
                diverged=diverged,
                span=(min(self.x[first], self.x[-1]), max(self.x[first], self.x[-1])),
                thirds=[third.value.item(index) for third in limit.thirds] if limit else [],
            )
            for index in np.ndindex(slope.value.shape)
        ]
