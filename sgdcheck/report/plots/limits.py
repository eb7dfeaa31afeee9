"""Draw a limit past the end of the grid, where the axis has the tick ∞ or 0."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sgdcheck.report.limits import Destination, end_of_axis
from sgdcheck.report.plots import shapes
from sgdcheck.report.plots.shapes import AxisEnd, Pair, Panel, Style, Trace
from sgdcheck.results import CheckResult

CAPTION = (
    " The limit is drawn past the end of the grid, at no true distance. It decides the verdict, though the "
    "grid's last values may differ from it."
)
_COLOUR = "#5b2a86"
_MARK = Style("marks", _COLOUR, "limit and its interval", marker="box")
_WHISKER = Style("line", _COLOUR, width=1.0)
_APPROACH = Style("line", _COLOUR, dashes=(1, 2), width=0.9)
# Both are shares of what the panel spans without the limit.
_STEP_PAST_GRID = 0.22
_FARTHEST_IN_SCALE = 4


@dataclass(frozen=True)
class Arrival:
    """One check's limit in one panel."""

    check: CheckResult
    destination: Destination
    styles: tuple[Style, Style]
    """Of the target and its tolerance, which are carried on to the limit."""
    target: float
    tolerated: Pair
    shift: float = 0.0
    """What to add to the limit, to give it in the panel's units."""


def with_limits(panel: Panel, arrivals: Sequence[Arrival], grid: list[float], curve: list[Pair]) -> Panel:
    """`grid` and `curve`, the points that approach the limit, are in order along the axis."""
    if not arrivals or len(grid) < 2 or (panel.x_log and grid[0] <= 0):
        return panel
    traces, ends = list(panel.traces), {}
    for each in arrivals:
        side = 0 if each.check.limit == "0" else -1
        edge, other = grid[side], grid[-1 - side]
        past = (
            edge * (edge / other) ** _STEP_PAST_GRID
            if panel.x_log
            else edge + (edge - other) * _STEP_PAST_GRID
        )
        ends[side] = AxisEnd(end_of_axis(each.check), edge, past)
        traces += _traces(panel, each, edge, past, curve[side] if curve else shapes.GAP)
    return replace(panel, traces=traces, axis_ends=list(ends.values()))


def _traces(panel: Panel, arrival: Arrival, edge: float, past: float, start: Pair) -> list[Trace]:
    limit, (target_style, tolerance_style) = arrival.destination.limit, arrival.styles
    low, high = (_in_scale(panel, end + arrival.shift) for end in (limit.low, limit.high))
    finite = [end for end in (low, high) if math.isfinite(end)]
    middle = sum(end / len(finite) for end in finite) if finite else low if low == high else math.nan
    mark = [] if math.isnan(middle) else [(past, middle)]
    verdict_style = shapes.MARKS.get(arrival.destination.verdict or "")
    return [
        Trace(tolerance_style, shapes.ribbon((x, *arrival.tolerated) for x in (edge, past))),
        Trace(target_style, [(edge, arrival.target), (past, arrival.target)]),
        Trace(_APPROACH, [start, *mark]),
        Trace(_WHISKER, [(past, low), (past, high)]),
        Trace(_MARK, mark),
        *([Trace(verdict_style, mark)] if verdict_style else []),
    ]


def _in_scale(panel: Panel, value: float) -> float:
    """A limit so far off that it would flatten the grid's values goes to the edge."""
    warp = math.log if panel.y_log else float
    heights = [y for trace in panel.traces for _, y in trace.pairs if math.isfinite(y)]
    warped = [warp(y) for y in heights if y > 0 or not panel.y_log]
    if panel.y_log and value <= 0:
        return -math.inf
    if not warped:
        return value
    reach = _FARTHEST_IN_SCALE * (max(warped) - min(warped) or abs(max(warped)) or 1)
    if warp(value) > max(warped) + reach:
        return math.inf
    return -math.inf if warp(value) < min(warped) - reach else value
