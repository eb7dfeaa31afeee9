"""`bound`, `value`, `coverage` and `law` in a limit: the rule reads the last value of each third."""

from dataclasses import replace
from functools import partial

import numpy as np

from sgdcheck.checks.band import Band
from sgdcheck.checks.level import AtPoint, band_of, gap, points_of, remarks, statement
from sgdcheck.checks.limit import LimitRule, cuts, too_short
from sgdcheck.checks.question import Evidence, Finding, Levels, overall, undecided, worst_entry
from sgdcheck.checks.series import Series
from sgdcheck.checks.small_bounds import rare_paths_advice
from sgdcheck.checks.wording import figures, located
from sgdcheck.formula.graph import Array, Node
from sgdcheck.stats.combination import combine

_FEWEST_POINTS = 3


class LevelLimit(Series):
    @np.errstate(all="ignore")
    def answer(self, evidence: Evidence, levels: Levels) -> Finding:
        check, (*earlier, last) = self.check, self.comparisons
        points = [point for each in earlier for point in points_of(check, each, evidence, levels)]
        alone = AtPoint(check, [last]).answer(evidence, levels)
        if shortfall := too_short(self.x, _FEWEST_POINTS, check.axis):
            points += [point.model_copy(update={"verdict": "inconclusive"}) for point in alone.points]
            return replace(
                alone, verdict="inconclusive", reason=shortfall, points=points, shows=undecided, settled=True
            )
        if any(point.verdict == "refuted" and np.isinf(point.estimate or 0) for point in alone.points):
            return replace(alone, points=points + alone.points)

        ends = [self.comparisons[position] for position in cuts(self.x)[1:]]
        quantities, band, noun = self._judged(evidence)
        estimates = [evidence.estimate(each.site, quantities[self.comparisons.index(each)]) for each in ends]
        limit = LimitRule(partial(combine, estimates=estimates, logs=False), band, levels)
        own_interval = quantities[-1] != last.of
        final = points_of(check, last, evidence, levels, limit.placed, own_interval)
        verdicts, room = limit.placed.verdicts, band.room(limit.last.value)
        verdict, index = overall(verdicts.flat), worst_entry(verdicts, -room)
        point = final[np.ravel_multi_index(index, verdicts.shape) if index else 0]
        observation = located(self.where(index), f"{self.reach}, {statement(check, point)}")
        reason = f"{observation}.{remarks(point)}"
        if verdict == "inconclusive":
            is_open = np.isfinite(limit.last.value[index]) and np.isinf(
                (limit.placed.high - limit.placed.low)[index]
            )
            advice = rare_paths_advice(quantities[-1], limit.last) if is_open else None
            reason += " " + (advice or limit.obstacle(index, noun))
        elif verdict == "refuted":
            course = ", ".join(figures(*(float(third.value[index]) for third in limit.thirds)))
            reason += f" It is not closing in: at the end of each third of the axis {noun} is {course}."
        return replace(
            alone,
            verdict=verdict,
            reason=reason,
            observation=observation,
            points=points + final,
            shows=limit.shows,
            settled=limit.settled(),
            may_be_transient=self.is_one_noisy_path,
        )

    def _judged(self, evidence: Evidence) -> tuple[list[Node], Band, str]:
        """What should settle: the values themselves or, if the target moves, their gap to it."""
        check, last = self.check, self.comparisons[-1]
        targets: list[Array] = [evidence.estimate(each.site, each.target).value for each in self.comparisons]
        if last.target.is_const and all(each.target == last.target for each in self.comparisons):
            return [each.of for each in self.comparisons], band_of(check, last, targets[-1]), "it"
        relative = last.target.is_const and not last.tolerance.any() and all(np.all(each) for each in targets)
        gaps = [
            gap(check, each, target, relative) for each, target in zip(self.comparisons, targets, strict=True)
        ]
        return [quantity for quantity, _ in gaps], gaps[-1][1], "its gap to the target"
