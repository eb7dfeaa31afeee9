"""Cut the points of some checks into series along one axis, and pick those most worth showing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from sgdcheck.report import notation
from sgdcheck.report.limits import Destination, destinations
from sgdcheck.results import CheckResult, Fit, Point

_URGENCY: dict[str | None, int] = {"refuted": 0, "inconclusive": 1, "out_of_scope": 3}


@dataclass(frozen=True)
class Curve:
    title: str
    points: list[list[Point]]
    """For each check, its points in this series, in order along the axis."""
    fits: list[list[Fit]]
    limits: list[Destination | None]
    """For each check, where this series is heading."""


@dataclass(frozen=True)
class Arrangement:
    axis: str | None
    """The horizontal axis. Without one, each series is a single point."""
    series: list[Curve]

    def x(self, point: Point) -> float:
        return _as_number(point.at.get(self.axis or ""))

    def observed(self, series: Curve) -> list[Point]:
        """One estimate for each place on the axis: where checks share a place, the best sampled."""
        points = sorted((p for points in series.points for p in points), key=precision)
        best = {self.x(point): point for point in points if point.estimate is not None}
        return [best[x] for x in sorted(best)]


def lay_out(checks: Sequence[CheckResult]) -> Arrangement:
    """Series along the axis that `as` names, or else along the numeric axis with the most values."""
    points = [point for check in checks for point in check.points]
    named = next((check.axis for check in checks if check.axis), None)
    free = _free_axes(points, named)
    numeric = [name for name in free if all(math.isfinite(_as_number(p.at.get(name))) for p in points)]
    has_entries = len({notation.entry(point) for point in points}) > 1
    if has_entries and not named:
        numeric = []  # a vector's entries are compared best as the rows of one dot plot
    axis = named if named in numeric else max(numeric, key=free.__getitem__, default=None)
    others = [name for name in free if name != axis]

    found: dict[object, Curve] = {}
    for index, check in enumerate(checks):
        for point in check.points:
            key = _key(point, others)
            if key not in found:
                title = _title(point, others, has_entries)
                found[key] = Curve(title, [[] for _ in checks], [[] for _ in checks], [None for _ in checks])
            found[key].points[index].append(point)
        for fit in check.fits:
            if series := found.get(_key(fit, others)):
                series.fits[index].append(fit)
        for destination in destinations(check) if check.axis == axis else ():
            if destination.last and (series := found.get(_key(destination.last, others))):
                series.limits[index] = destination
    layout = Arrangement(axis, list(found.values()))
    if axis:
        for series in layout.series:
            for own in series.points:
                own.sort(key=layout.x)
    return layout


def most_telling(series: list[Curve], limit: int) -> list[Curve]:
    """Each check's worst series, then the worst of the rest, in the grid's order."""
    if len(series) <= limit:
        return series
    places = range(len(series))
    ranks = [[_rank([*ps, *fs]) for ps, fs in zip(each.points, each.fits, strict=True)] for each in series]
    worst = [min(places, key=by_check.__getitem__) for by_check in zip(*ranks, strict=True)]
    rest = sorted(places, key=lambda place: min(ranks[place]))
    chosen = list(dict.fromkeys(worst + rest))[: max(limit, len(set(worst)))]
    return [series[place] for place in sorted(chosen)]


def selection_note(shown: int, total: int, plural: str) -> str:
    if shown >= total:
        return ""
    return f" Showing {shown} of {total:,} {plural}: any refuted first, then inconclusive, then the tightest."


def precision(point: Point) -> float:
    return math.inf if point.method == "exact" else point.replicates


def urgency(point: Point) -> tuple[int, float]:
    """Sorts refuted points first, then inconclusive ones; among equals, by the room left in the band."""
    return _URGENCY.get(point.verdict, 2), _room(point)


def _rank(points: list[Point]) -> tuple[int, float]:
    judged = [point for point in points if point.verdict is not None]
    return min(map(urgency, judged or points), default=(4, math.inf))


def _room(point: Point) -> float:
    if point.estimate is None or point.band is None:
        return math.inf
    estimate, (low, high) = point.estimate, point.band
    gaps = [(estimate - low, low), (high - estimate, high)]
    rooms = [gap / (max(abs(edge), abs(estimate)) or 1) for gap, edge in gaps if math.isfinite(edge)]
    return min((room for room in rooms if not math.isnan(room)), default=math.inf)


def _free_axes(points: list[Point], named: str | None) -> dict[str, int]:
    """The names that vary on their own, with how many values each takes.

    An axis of mappings binds several names at once. One that the names before it determine adds nothing.
    """
    table = pd.DataFrame([{name: repr(value) for name, value in point.at.items()} for point in points])
    table = table.drop_duplicates()
    sizes = {str(name): int(size) for name, size in table.nunique(dropna=False).items() if size > 1}

    def combinations(names: list[str]) -> int:
        return len(table.drop_duplicates(names)) if names else 1

    free: list[str] = []
    for name in sizes:
        in_step = (
            named in sizes and named != name and sizes[name] == sizes[named] == combinations([name, named])
        )
        if name == named or (not in_step and combinations([*free, name]) > combinations(free)):
            free.append(name)
    return {name: sizes[name] for name in free}


def _key(point: Point, axes: list[str]) -> object:
    return notation.entry(point), *(repr(point.at.get(name)) for name in axes)


def _title(point: Point, axes: list[str], has_entries: bool) -> str:
    entry = notation.entry(point) if has_entries else None
    place = notation.position({name: point.at.get(name) for name in axes})
    return ", ".join(filter(None, [place, entry and f"entry {entry}"]))


def _as_number(value: float | str | None) -> float:
    return float(value) if isinstance(value, int | float) else math.nan
