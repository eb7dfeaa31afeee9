"""Rates and orders: the log-log plot, and beside it the local slope, which shows a slow approach."""

import math
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from sgdcheck.report import notation
from sgdcheck.report.kinds import DISPLAYS, SlopeDisplay
from sgdcheck.report.limits import Destination
from sgdcheck.report.plots import limits, shapes
from sgdcheck.report.plots.curves import Arrangement, Curve, lay_out, most_telling, selection_note
from sgdcheck.report.plots.levels import estimate_traces, level_plot, short_name, thinned, thinning_note
from sgdcheck.report.plots.shapes import Pair, Panel, Plot, Style, Trace, or_nan
from sgdcheck.results import CheckResult, Fit, Point

_FITTED = Style("line", "#5f6b7a", "fitted slope", width=2.2)
_LOCAL = Style("marks", shapes.INK, "slope between neighbours", marker="ring")
_SIDE = {"equals": "claimed", "at_most": "claimed at most", "at_least": "claimed at least"}


def slope_plot(checks: Sequence[CheckResult], max_panels: int) -> Plot:
    layout = lay_out(checks)
    shown = most_telling(layout.series, max_panels // 2)
    if layout.axis is None or not any(_logs(layout, layout.observed(series)) for series in shown):
        return level_plot(checks, max_panels)
    caption = (
        f"`{checks[0].of or 'estimate'}` against `{layout.axis}` on logarithmic axes, and its local slope. "
        "The constant is free, so the lines are drawn through the points that were fitted."
        + selection_note(len(shown), len(layout.series), "series")
        + thinning_note(layout, shown)
    )
    panels = [panel for series in shown for panel in _panels(checks, layout, series)]
    return Plot(caption + limits.CAPTION * any(panel.axis_ends for panel in panels), panels, paired=True)


def _panels(checks: Sequence[CheckResult], layout: Arrangement, series: Curve) -> list[Panel]:
    observed = _logs(layout, thinned(layout.observed(series)))
    lines: list[Trace] = []
    slopes: list[Trace] = []
    findings, arrivals = [], []
    for index, check in enumerate(checks):
        fit = next(iter(series.fits[index]), None)
        if fit is None:
            continue
        slope = DISPLAYS[check.kind].slope
        assert slope
        side = f"{_SIDE[check.relation]} {slope.target_name}"
        style = shapes.target_style(index, shapes.target_name(check, side))
        claimed = _claimed(slope, fit, layout, thinned(series.points[index]))
        excess = or_nan(fit.estimate) - or_nan(fit.target)
        fitted = [(u, v + excess * u) for u, v in claimed if _in_span(u, fit)]
        anchors = [(u, v) for u, v in observed if _in_span(u, fit)]
        lines += [Trace(_FITTED, _through(fitted, anchors)), Trace(style, _through(claimed, anchors))]

        low, high = (edge - or_nan(fit.target) if math.isfinite(edge) else 0 for edge in fit.band or (0, 0))
        steps = _slope_steps(claimed)
        slopes += [
            Trace(shapes.tolerance_style(style), shapes.ribbon((x, s + low, s + high) for x, s in steps)),
            Trace(_FITTED, _slope_steps(fitted)),
            Trace(style, steps),
        ]
        findings.append(_finding(slope, fit, destination := series.limits[index]))
        if destination and steps:
            _, end = steps[0 if check.limit == "0" else -1]
            styles, shift = (style, shapes.tolerance_style(style)), end - or_nan(fit.target)
            arrivals.append(limits.Arrival(check, destination, styles, end, (end + low, end + high), shift))

    local = [(_exp((u0 + u1) / 2), (v1 - v0) / (u1 - u0)) for (u0, v0), (u1, v1) in pairwise(observed)]
    axis, name, finding = layout.axis or "", short_name(checks[0]), "; ".join(dict.fromkeys(findings))
    values, local_slopes = [
        Panel(
            title=": ".join(filter(None, [series.title, finding])),
            alt=f"{name} against {axis} on logarithmic axes. {finding}",
            traces=lines + estimate_traces(layout, series, joined=False),
            x_label=axis,
            y_label=name,
            x_log=True,
            y_log=True,
        ),
        Panel(
            title=": ".join(filter(None, [series.title, "local slope"])),
            alt=f"The slope between neighbouring points against {axis}, with the claimed slope.",
            traces=[*slopes, Trace(shapes.CURVE, local), Trace(_LOCAL, local)],
            x_label=axis,
            y_label="local slope",
            x_log=True,
        ),
    ]
    grid = [layout.x(point) for point in layout.observed(series)]
    return [values, limits.with_limits(local_slopes, arrivals, grid, local)]


def _finding(slope: SlopeDisplay, fit: Fit, destination: Destination | None) -> str:
    text = f"{slope.name} {notation.number(fit.estimate, 3)}"
    if destination:
        text += f" on the grid, {destination.value(3)} in the limit"
    return f"{text}, {fit.verdict}" if fit.verdict else text


def _claimed(slope: SlopeDisplay, fit: Fit, layout: Arrangement, points: list[Point]) -> list[Pair]:
    """The claimed curve in logarithms, up to its constant."""
    if slope.target_is_curve:
        return _log_pairs([(layout.x(point), or_nan(point.target)) for point in points])
    return [(u, or_nan(fit.target) * u) for u, _ in _log_pairs([(layout.x(point), 1) for point in points])]


def _through(curve: list[Pair], anchors: list[Pair]) -> list[Pair]:
    """A curve in logarithms, moved to pass through the anchors on average, in the data's units."""
    heights = dict(curve)
    gaps = [v - heights[u] for u, v in anchors if math.isfinite(heights.get(u, math.nan))]
    if not gaps:
        return []
    shift = fmean(gaps)
    return [(_exp(u), _exp(v + shift)) for u, v in curve]


def _slope_steps(curve: list[Pair]) -> list[Pair]:
    """A curve's slope at the middle of each stretch, carried out to both ends."""
    middles = [((u0 + u1) / 2, (v1 - v0) / (u1 - u0)) for (u0, v0), (u1, v1) in pairwise(curve)]
    if not middles:
        return []
    return [(_exp(u), s) for u, s in [(curve[0][0], middles[0][1]), *middles, (curve[-1][0], middles[-1][1])]]


def _in_span(log_x: float, fit: Fit) -> bool:
    return fit.span is None or min(fit.span) * (1 - 1e-9) <= _exp(log_x) <= max(fit.span) * (1 + 1e-9)


def _logs(layout: Arrangement, points: list[Point]) -> list[Pair]:
    return _log_pairs([(layout.x(point), or_nan(point.estimate)) for point in points])


def _log_pairs(pairs: list[Pair]) -> list[Pair]:
    """The pairs that have logarithms, one for each x."""
    return list({math.log(x): math.log(y) for x, y in pairs if x > 0 and 0 < y < math.inf}.items())


def _exp(value: float) -> float:
    return math.inf if value > 709 else math.exp(value)
