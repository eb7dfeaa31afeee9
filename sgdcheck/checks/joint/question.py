"""The question whether one constant serves a set of grid points, and all that lies beyond them."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from sgdcheck.checks.joint import on_grid
from sgdcheck.checks.joint.beyond import Source, Summit, Surveyor
from sgdcheck.checks.joint.growth import Growth
from sgdcheck.checks.joint.ratios import Ratio, Spot, plain, quotient, ratio_of, spot_of, values_at, worst
from sgdcheck.checks.level import points_of
from sgdcheck.checks.limits.following import CompareAt, sizes_of
from sgdcheck.checks.question import Evidence, Finding, Levels, Question, origin, overall
from sgdcheck.checks.series import require_positive
from sgdcheck.checks.wording import coordinates, figure, located
from sgdcheck.claim.model import Check
from sgdcheck.errors import InputError
from sgdcheck.estimation.protocol import Foresight
from sgdcheck.plan.model import Comparison, PlannedCheck
from sgdcheck.results import Constant, Decision, Fit, Position

_OPEN = Growth("inconclusive", Ratio(math.nan, -math.inf, math.inf))


@dataclass(frozen=True)
class Assessment:
    growth: Growth
    axes: list[int]
    """Those along which the ratio grows, or may grow."""
    obstacle: str = ""


@dataclass(frozen=True)
class Prospect:
    """What is known beyond the grid: a survey for each combination of the axes that were not followed."""

    followed: list[int] = field(default_factory=list)
    surveys: dict[Spot, Summit] = field(default_factory=dict)

    @property
    def summit(self) -> Summit | None:
        """The survey to quote: one that refutes, or else that with the worst ratio."""
        return max(
            self.surveys.values(), key=lambda s: (s.growth.verdict == "refuted", s.worst.value), default=None
        )


def joint_questions(planned: PlannedCheck, foresight: Foresight, compare_at: CompareAt) -> list[Question]:
    """One question for each combination of the axes that the list does not name."""
    groups: defaultdict[tuple[str, ...], list[Comparison]] = defaultdict(list)
    for each in planned.comparisons:
        # By formula, since the value of `gamma: [0.1 / L]` changes with L.
        groups[tuple(x.text for name, x in each.choice.items() if name not in planned.along)].append(each)
    # Of names that move together, it is not known how the others go on.
    beyond = None if planned.is_tied else compare_at
    return [
        OneConstant(planned.check, points, _shared(points, planned.along), foresight, beyond)
        for points in groups.values()
    ]


def _shared(points: Sequence[Comparison], along: Sequence[str]) -> Position:
    first = points[0]
    return {
        name: value if all(each.at[name] == value for each in points) else first.choice[name].text
        for name, value in first.at.items()
        if name not in along
    }


class OneConstant(Question):
    def __init__(
        self,
        check: Check,
        comparisons: Sequence[Comparison],
        fixed: Position,
        foresight: Foresight,
        compare_at: CompareAt | None,
    ) -> None:
        super().__init__(check, comparisons)
        for name, _ in check.joint:
            values = {each.at[name] for each in comparisons}
            require_positive(check, name, values)
            if len(values) < 2:
                cause = f"`as` needs two or more values of `{name}` in scope. Extend the grid."
                raise InputError(cause, check.place)
        self._fixed, self._foresight, self._compare_at = fixed, foresight, compare_at
        self._spots = [spot_of(check, each.at) for each in comparisons]
        self._axes = range(len(check.joint))
        self._tolerance = min(float(np.min(each.tolerance)) for each in comparisons)

    def foresee(self) -> str:
        short = [axis for axis in self._axes if not on_grid.stops(self._spots, axis)]
        return next((self._too_short(axis) for axis in short if axis not in self._solved.followed), "")

    def answer(self, evidence: Evidence, levels: Levels) -> Finding:
        check = self.check
        estimates = [evidence.estimate(each.site, quotient(each)) for each in self.comparisons]

        def ratios(alpha: float) -> list[Ratio]:
            # Any point may be the worst, so all their intervals must hold at once.
            return [ratio_of(check.relation, each, alpha / len(estimates)) for each in estimates]

        on_the_grid = ratios(levels.refute)
        ruling, replicates = self._ruling(on_the_grid), max(each.replicates for each in estimates)
        verdict, slope = ruling.growth.verdict, ruling.growth.slope
        constant = self._constant(on_the_grid, ruling)
        observation = located(coordinates(self._fixed), self._seen(constant, ruling, replicates > 0))
        is_settled = ruling.growth.is_settled or not replicates
        fit = Fit(
            at=self._fixed,
            verdict=verdict,
            estimate=slope.value,
            low=slope.low,
            high=slope.high,
            target=0,
            band=(-math.inf, self._tolerance),
            replicates=replicates,
            method=origin(*estimates),
        )
        creeps = verdict == "supported" and any(each.creeps for each in self._solved.surveys.values())
        return Finding(
            verdict,
            " ".join(filter(None, [f"{observation}.", self._grounds(ruling, is_settled)])),
            f"growth of the worst ratio, from {estimates[-1].method}",
            replicates,
            [point for each in self.comparisons for point in points_of(check, each, evidence, levels)],
            lambda alpha: self._ruling(ratios(alpha)).growth.verdict,
            observation=observation,
            urgency=constant.least,
            settled=is_settled,
            fits=[fit],
            constants=[constant],
            warnings=[
                f"The worst ratio of `{check.of.text}` to its target keeps growing, but so slowly that its "
                "slope is within the tolerance. A logarithmic factor may be missing from the target."
            ]
            * creeps,
        )

    def _ruling(self, ratios: Sequence[Ratio]) -> Assessment:
        if worst(ratios).low == math.inf:
            return Assessment(Growth("refuted", Ratio(math.inf, math.inf, math.inf)), [])
        if self._solved.followed:
            return self._from_beyond(self._solved)
        by_spot = dict(zip(self._spots, ratios, strict=True))
        ruling = _decisive([self._along(by_spot, axis) for axis in self._axes])
        if ruling.growth.verdict == "inconclusive":
            return ruling
        twins = self._from_beyond(self._twin) if self._twin.followed else None
        if twins is None or twins.growth.verdict == "inconclusive":
            return _decisive([self._along(by_spot, axis, by_spot) for axis in self._axes])
        if twins.growth.verdict == ruling.growth.verdict:
            return ruling
        course = "grows without bound" if twins.growth.verdict == "refuted" else "stays bounded"
        obstacle = (
            f"The grid's trend is not to be trusted: with the step linearised, the worst ratio {course} "
            "beyond it. Extend the grid."
        )
        return Assessment(replace(ruling.growth, verdict="inconclusive"), ruling.axes or twins.axes, obstacle)

    def _from_beyond(self, outlook: Prospect) -> Assessment:
        surveys = outlook.surveys
        rulings = [
            Assessment(each.growth, each.direction * (each.growth.verdict != "supported"))
            for each in surveys.values()
        ]
        worsts = {spot: each.worst for spot, each in surveys.items()}
        corners = {spot: each.far for spot, each in surveys.items() if each.far}
        rulings += [self._along(worsts, axis, corners) for axis in self._axes if axis not in outlook.followed]
        return _decisive(rulings)

    def _along(
        self, ratios: Mapping[Spot, Ratio], axis: int, far: Mapping[Spot, Ratio] | None = None
    ) -> Assessment:
        if (found := on_grid.along(ratios, axis, self._tolerance)) is None:
            return Assessment(_OPEN, [axis], self._too_short(axis))
        found = on_grid.unless_hidden(found, far, axis, self._tolerance) if far else found
        return Assessment(found, [axis] * (found.verdict != "supported"))

    @cached_property
    def _solved(self) -> Prospect:
        return self._outlook(self._foresight.exact)

    @cached_property
    def _twin(self) -> Prospect:
        last = self.comparisons[-1]
        can_tell = last.site.dynamics and self._foresight.twin_can_tell(last.site, last.of)
        return self._outlook(self._foresight.of_twin) if can_tell else Prospect()

    def _outlook(self, source: Source) -> Prospect:
        last, compare_at = self.comparisons[-1], self._compare_at
        if compare_at is None or source(last.site, quotient(last)) is None:
            return Prospect()
        followed = [axis for axis in self._axes if not self._sets_a_size(axis)]
        while followed:
            parts: defaultdict[Spot, list[Comparison]] = defaultdict(list)
            for spot, each in zip(self._spots, self.comparisons, strict=True):
                parts[tuple(0.0 if axis in followed else x for axis, x in enumerate(spot))].append(each)
            surveyors = {spot: Surveyor(self.check, some, compare_at, source) for spot, some in parts.items()}
            reaches = [each.reach(followed) for each in surveyors.values()]
            reach = {a: min(r[a] for r in reaches) for a in followed if all(a in r for r in reaches)}
            if len(reach) < len(followed):
                followed = list(reach)
                continue
            surveys = {}
            for spot, surveyor in surveyors.items():
                if (survey := surveyor.survey(reach, self._tolerance)) is None:
                    break
                surveys[spot] = survey
                if survey.growth.verdict == "refuted" or len(surveys) == len(surveyors):
                    return Prospect(followed, surveys)
            # Growth along n is most often a transient, so that axis is the last to be left to the grid.
            followed = [axis for axis in followed if self.check.joint[axis][0] == "n" and len(followed) > 1]
        return Prospect()

    def _sets_a_size(self, axis: int) -> bool:
        lines: defaultdict[Spot, set[object]] = defaultdict(set)
        for spot, size in zip(self._spots, self._sizes, strict=True):
            lines[(*spot[:axis], *spot[axis + 1 :])].add(size)
        return any(len(sizes) > 1 for sizes in lines.values())

    @cached_property
    def _sizes(self) -> list[object]:
        return [sizes_of(each) for each in self.comparisons]

    def _constant(self, ratios: Sequence[Ratio], ruling: Assessment) -> Constant:
        names, top = [name for name, _ in self.check.joint], worst(ratios)
        at = self.comparisons[[each.value for each in ratios].index(top.value)].at
        outlook = self._solved if top.low < math.inf else Prospect()
        far = outlook.summit
        return Constant(
            at=self._fixed,
            verdict=ruling.growth.verdict,
            least=plain(top.value),
            low=plain(top.low),
            high=plain(top.high),
            needed_at={name: at[name] for name in names},
            beyond=plain(max(far.worst.value, top.value)) if far else None,
            beyond_at=dict(values_at(self.check, far.spot)) if far else {},
            direction=[names[axis] for axis in ruling.axes] * (ruling.growth.verdict == "refuted"),
            followed=[names[axis] for axis in outlook.followed],
        )

    def _seen(self, constant: Constant, ruling: Assessment, is_random: bool) -> str:
        if constant.low == math.inf:
            return f"no constant serves: the ratio is infinite at {coordinates(constant.needed_at)}"
        interval = f" (interval {figure(constant.low)} to {figure(constant.high)})" * is_random
        where = coordinates(constant.needed_at)
        needs = f"the grid needs the constant {figure(constant.least)}{interval}, at {where}"
        direction, slope = self._direction(ruling.axes), ruling.growth.slope.value
        pace = f", with the slope {figure(slope, 2)}" * (abs(slope) < 100)
        if ruling.growth.verdict == "supported":
            return f"the worst ratio stays bounded as {self._direction(self._axes)}; {needs}"
        if ruling.growth.verdict == "refuted":
            course = f" as {direction}" * bool(direction) + " together" * (len(ruling.axes) > 1)
            return f"no constant serves: the worst ratio grows{course}{pace}; {needs}"
        return f"{needs}, and the ratio may still grow{f' as {direction}' * bool(direction)}{pace}"

    def _grounds(self, ruling: Assessment, is_settled: bool) -> str:
        verdict: Decision = ruling.growth.verdict
        if verdict == "inconclusive":
            remedy = (
                "Extend the grid in that direction."
                if is_settled
                else "Raise `max_replicates`, or extend the grid."
            )
            return ruling.obstacle or remedy
        if verdict == "refuted" and not ruling.axes:
            return ""
        far = self._solved.summit
        solved = (
            f"The search along those limits finds {figure(plain(far.worst.value))} at "
            f"{coordinates(dict(values_at(self.check, far.spot)))}."
            if far
            else ""
        )
        guessed = [axis for axis in ruling.axes or self._axes if axis not in self._solved.followed]
        names = " and ".join(f"`{self.check.joint[axis][0]}`" for axis in guessed)
        return " ".join(filter(None, [solved, names and f"Along {names} this is an extrapolation."]))

    def _direction(self, axes: Sequence[int]) -> str:
        limits = (self.check.joint[axis] for axis in axes)
        arrows = [f"{name} → {'0' if limit == '0' else '∞'}" for name, limit in limits]
        return " and ".join(filter(None, [", ".join(arrows[:-1]), *arrows[-1:]]))

    def _too_short(self, axis: int) -> str:
        return (
            f"The solver cannot follow `{self.check.joint[axis][0]}`, so the grid needs "
            f"{on_grid.FEWEST_VALUES} or more values of it, spanning a factor of {on_grid.LEAST_FACTOR}."
        )


def _decisive(rulings: Sequence[Assessment]) -> Assessment:
    """The steepest of those with the overall verdict. A refutation names the axes of them all."""
    verdict = overall(each.growth.verdict for each in rulings)
    among = [each for each in rulings if each.growth.verdict == verdict]
    steepest = max(among, key=lambda each: each.growth.slope.high)
    axes = sorted({axis for each in among for axis in each.axes}) if verdict == "refuted" else steepest.axes
    # More replicates may yet refute along any axis that is still open.
    is_settled = all(each.growth.is_settled for each in among)
    return Assessment(replace(steepest.growth, is_settled=is_settled), axes, steepest.obstacle)
