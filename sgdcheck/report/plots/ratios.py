"""An order with a list of limits: the ratio of its two sides along each listed axis."""

import math
from collections import defaultdict

from sgdcheck.report import notation
from sgdcheck.report.plots import shapes
from sgdcheck.report.plots.shapes import Panel, Plot, Style, Trace
from sgdcheck.results import CheckResult, Point

_RATIO = Style("marks", "#767676", "ratio at a grid point", marker="ring")
_WORST = Style("line", shapes.INK, "worst ratio", width=1.6)
_MOST_MARKS = 300


def ratio_plot(check: CheckResult) -> Plot:
    ratios = [(point, ratio) for point in check.points if 0 < (ratio := _ratio(check, point)) < math.inf]
    caption = (
        f"The ratio between `{check.of}` and `{check.target}` at the grid's points, along each listed axis. "
        "One constant must stay above all of them as the grid grows."
    )
    return Plot(caption, [_panel(check, axis, ratios) for axis in check.joint if ratios])


def _panel(check: CheckResult, axis: str, ratios: list[tuple[Point, float]]) -> Panel:
    marks = [(x, ratio) for point, ratio in ratios if isinstance(x := point.at.get(axis), int | float)]
    worst: defaultdict[float, float] = defaultdict(float)
    for x, ratio in marks:
        worst[x] = max(worst[x], ratio)
    least = max(ratio for _, ratio in ratios)
    traces = [
        Trace(
            shapes.target_style(0, f"least constant, {notation.number(least, 3)}"),
            [(x, least) for x in sorted(worst)],
        ),
        Trace(_WORST, sorted(worst.items())),
        Trace(_RATIO, marks[:: len(marks) // _MOST_MARKS + 1]),
    ]
    grows = any(axis in constant.direction for constant in check.constants)
    return Panel(
        title=f"{axis} → {'0' if check.joint[axis] == '0' else '∞'}" + ": the ratio grows" * grows,
        alt=f"The ratio of the two sides against {axis} on logarithmic axes.",
        traces=traces,
        x_label=axis,
        y_label="ratio",
        x_log=True,
        y_log=True,
    )


def _ratio(check: CheckResult, point: Point) -> float:
    if not (point.estimate and point.target and (ratio := point.estimate / point.target)):
        return math.nan
    return {"at_most": ratio, "at_least": 1 / ratio, "equals": max(ratio, 1 / ratio)}[check.relation]
