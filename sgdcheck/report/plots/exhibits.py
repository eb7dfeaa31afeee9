"""Decide which checks share a figure, and which figure they get."""

from collections import defaultdict
from dataclasses import dataclass
from typing import assert_never

from sgdcheck.report.kinds import DISPLAYS, is_on_every_path
from sgdcheck.report.plots.laws import law_plot
from sgdcheck.report.plots.levels import level_plot
from sgdcheck.report.plots.painter import Image, Painter
from sgdcheck.report.plots.ratios import ratio_plot
from sgdcheck.report.plots.shapes import Plot
from sgdcheck.report.plots.slopes import slope_plot
from sgdcheck.results import CheckResult, Result, Run

_PANELS_PER_PAGE = 480


@dataclass(frozen=True)
class Exhibit:
    """Checks, by their number in the claim, with the figure that they share."""

    checks: dict[int, CheckResult]
    plot: Plot
    images: list[Image]


class Illustrator:
    def __init__(self, run: Run) -> None:
        self._painter = Painter()
        checks = sum(len(claim.checks) for claim in run.claims)
        # A long report gets fewer panels to a figure, so that it still fits in an email.
        self._max_panels = 6 if 6 * checks <= _PANELS_PER_PAGE else 4

    def exhibits(self, claim: Result) -> list[Exhibit]:
        found = []
        for checks in _sharing(claim.checks):
            plot = self._plot(list(checks.values()))
            images = [image for panel in plot.panels if (image := self._painter.paint(panel))]
            found.append(Exhibit(checks, plot, images))
        return found

    def _plot(self, checks: list[CheckResult]) -> Plot:
        if checks[0].joint:
            return ratio_plot(checks[0])
        match figure := DISPLAYS[checks[0].kind].figure:
            case "level":
                return level_plot(checks, self._max_panels)
            case "slope":
                return slope_plot(checks, self._max_panels)
            case "law":
                return law_plot(checks[0], self._max_panels)
        assert_never(figure)


def _sharing(checks: list[CheckResult]) -> list[dict[int, CheckResult]]:
    """Checks of one quantity along one axis go together. A law's distance depends on its target, so never."""
    groups: defaultdict[object, dict[int, CheckResult]] = defaultdict(dict)
    for number, check in enumerate(checks, 1):
        figure = DISPLAYS[check.kind].figure
        axes = (
            other.axis
            for other in [check, *checks]
            if (DISPLAYS[other.kind].figure, other.of) == (figure, check.of)
        )
        is_shared = figure != "law" and check.of and not (is_on_every_path(check) or check.joint)
        key = (figure, check.of, next(filter(None, axes), None)) if is_shared else number
        groups[key][number] = check
    return list(groups.values())
