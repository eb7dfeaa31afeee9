"""A check's points or fits as rows of text."""

from collections.abc import Sequence
from dataclasses import dataclass

from sgdcheck.report import notation
from sgdcheck.report.kinds import DISPLAYS
from sgdcheck.results import CheckResult, Fit, Point

MAX_ROWS = 1000
_URGENCY: dict[str | None, int] = {"refuted": 0, "inconclusive": 1}


@dataclass(frozen=True)
class Table:
    headings: list[str]
    rows: list[tuple[str | None, list[str]]]
    """Each row's verdict and cells."""
    left_out: int


def point_table(check: CheckResult) -> Table:
    return _table(check.points, DISPLAYS[check.kind].column)


def fit_table(check: CheckResult) -> Table:
    slope = DISPLAYS[check.kind].slope
    # A stored run is read as it stands, and may hold fits under any kind.
    return _table(check.fits, slope.name if slope else "slope")


def remarks(points: Sequence[Point]) -> list[str]:
    """What a reader should know of a table without opening it."""
    counts = {
        "refuted": sum(point.verdict == "refuted" for point in points),
        "inconclusive": sum(point.verdict == "inconclusive" for point in points),
        "out of scope": sum(point.verdict == "out_of_scope" for point in points),
        "vacuous": sum(point.vacuous for point in points),
        "with diverged runs": sum(point.diverged > 0 for point in points),
    }
    return [f"{count:,} {what}" for what, count in counts.items() if count]


def _table(points: Sequence[Point], estimate_heading: str) -> Table:
    by_urgency = sorted(range(len(points)), key=lambda index: _URGENCY.get(points[index].verdict, 2))
    shown = [points[index] for index in sorted(by_urgency[:MAX_ROWS])]
    axes = list(dict.fromkeys(name for point in shown for name in point.at))
    rows = [
        [(name, notation.coordinate(point.at.get(name))) for name in axes] + _cells(point, estimate_heading)
        for point in shown
    ]
    filled = [
        index for index, column in enumerate(zip(*rows, strict=True)) if any(c != "–" for _, c in column)
    ]
    return Table(
        headings=[rows[0][index][0] for index in filled],
        rows=[(point.verdict, [row[i][1] for i in filled]) for point, row in zip(shown, rows, strict=True)],
        left_out=len(points) - len(shown),
    )


def _cells(point: Point, estimate_heading: str) -> list[tuple[str, str]]:
    digits = notation.digits_for(point)
    verdict = (point.verdict or "").replace("_", " ")
    cells = [
        ("entry", notation.entry(point) or "–"),
        ("verdict", ", ".join(filter(None, [verdict, "vacuous" if point.vacuous else ""])) or "–"),
        (estimate_heading, notation.number(point.estimate, digits)),
        ("interval", notation.interval(point.low, point.high, digits)),
        ("target", notation.number(point.target, digits)),
        ("acceptable", notation.band(point.band, digits)),
    ]
    if isinstance(point, Fit):
        cells += [
            ("fitted on", notation.band(point.span)),
            ("slope by thirds", ", ".join(notation.number(slope, 3) for slope in point.thirds) or "–"),
        ]
    sampled = point.replicates or point.diverged
    return [
        *cells,
        ("replicates", f"{point.replicates:,}" if sampled else "–"),
        ("diverged", f"{point.diverged:,}" if sampled else "–"),
    ]
