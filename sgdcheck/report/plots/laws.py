"""Laws: the distance, the difference of distribution functions in its band, and a Q-Q plot."""

import math
from dataclasses import replace

from sgdcheck.report import notation
from sgdcheck.report.plots import shapes
from sgdcheck.report.plots.curves import selection_note, urgency
from sgdcheck.report.plots.levels import level_plot
from sgdcheck.report.plots.shapes import Pair, Panel, Plot, Style, Trace
from sgdcheck.results import CheckResult, LawCurves, Point

_MAX_DRAWN = 120
_CLAIMED = shapes.target_style(0, "claimed law")
_BAND = Style("area", shapes.INK, "confidence band")


def law_plot(check: CheckResult, max_panels: int) -> Plot:
    with_curves = [(point, point.curves) for point in check.points if point.curves]
    if not with_curves:
        return level_plot([check], max_panels)
    # Along a limit only the last point is judged, and it is the one to show.
    with_curves.sort(key=lambda each: (each[0].verdict is None, urgency(each[0])))
    point, curves = with_curves[0]
    detail = [_difference_panel(check, point, curves), _quantile_panel(point, curves)]
    description = (
        f"observed distribution function minus the claimed one, and the quantiles of the two laws, "
        f"along the direction in which they differ most ({curves.direction})."
        + _levy_note(curves)
        + selection_note(1, len(with_curves), "such comparisons")
    )
    if len(check.points) == 1:
        return Plot(f"For `{check.of}`: the {description}", detail)
    distances = level_plot([check], max_panels - len(detail))
    return replace(
        distances, caption=f"{distances.caption} Then the {description}", panels=distances.panels + detail
    )


def _levy_note(curves: LawCurves) -> str:
    if curves.levy_unit is None:
        return ""
    return (
        f" The distance there is Lévy's, with the horizontal unit {notation.number(curves.levy_unit)}, so "
        "the difference may leave the tolerance near an atom."
    )


def _difference_panel(check: CheckResult, point: Point, curves: LawCurves) -> Panel:
    pairs = _drawable(curves.x, curves.difference)
    ends = [pairs[0][0], pairs[-1][0]] if pairs else []
    tolerance = point.band[1] if point.band else math.nan
    # A stochastically smaller quantity has the higher distribution function.
    low = 0 if check.relation == "at_least" else -tolerance
    high = 0 if check.relation == "at_most" else tolerance
    name = "Kolmogorov" if curves.levy_unit is None else "Lévy"
    return Panel(
        title=_title(point, "distribution functions"),
        alt="The observed distribution function minus the claimed one, with its confidence band. "
        f"The {name} distance is {notation.number(point.estimate)}.",
        traces=[
            Trace(shapes.tolerance_style(_CLAIMED), shapes.ribbon((x, low, high) for x in ends)),
            Trace(_BAND, shapes.ribbon((x, y - curves.band, y + curves.band) for x, y in pairs)),
            Trace(_CLAIMED, [(x, 0) for x in ends]),
            Trace(shapes.CURVE, pairs),
        ],
        x_label=curves.direction,
        y_label="observed − claimed",
    )


def _quantile_panel(point: Point, curves: LawCurves) -> Panel:
    pairs = _drawable(curves.claimed_quantiles, curves.observed_quantiles)
    ends = [pairs[0][0], pairs[-1][0]] if pairs else []
    return Panel(
        title=_title(point, "quantiles"),
        alt="Observed quantiles against claimed ones. Equal laws lie on the diagonal.",
        traces=[Trace(_CLAIMED, [(x, x) for x in ends]), Trace(Style("marks", shapes.INK), pairs)],
        x_label="claimed quantile",
        y_label="observed quantile",
    )


def _drawable(xs: list[float], ys: list[float]) -> list[Pair]:
    """The pairs with a finite x, thinned but with the most extreme y kept."""
    pairs = [(x, y) for x, y in zip(xs, ys, strict=False) if math.isfinite(x) and not math.isnan(y)]
    if len(pairs) <= _MAX_DRAWN:
        return pairs
    places = range(len(pairs))
    extreme = max(places, key=lambda place: abs(pairs[place][1]))
    return [pairs[i] for i in sorted({*places[:: math.ceil(len(pairs) / _MAX_DRAWN)], extreme, places[-1]})]


def _title(point: Point, what: str) -> str:
    return ": ".join(filter(None, [notation.position(point.at), what]))
