"""Every point and fitted slope of a run as one table, for a spreadsheet."""

import math
import re
from collections.abc import Iterator

import pandas as pd

from sgdcheck.report import notation
from sgdcheck.results import Fit, Result, Run

_FIELDS = ("verdict", "estimate", "low", "high", "target", "replicates", "diverged", "vacuous")
_COLUMNS = ["path", "title", "check", "label", "kind", "row", "entry", *_FIELDS, "band_low", "band_high"]
# Where a formula could begin: a spreadsheet that expects another separator starts new cells inside ours.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[-=+@])")


def points_csv(run: Run) -> str:
    rows = [
        {name: _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for name, cell in row.items()}
        for claim in run.claims
        for row in _rows(claim)
    ]
    axes = sorted({name for row in rows for name in row} - {*_COLUMNS, "method"})
    # New columns go last, so that the released ones keep their places.
    table = pd.DataFrame(rows, columns=[*_COLUMNS, *axes, "method"], dtype=object)
    # Without the byte-order mark, Excel garbles Greek letters.
    return "\ufeff" + str(table.to_csv(index=False, lineterminator="\r\n"))


def _rows(claim: Result) -> Iterator[dict[str, object]]:
    for number, check in enumerate(claim.checks, 1):
        about = {"path": claim.path, "title": claim.title, "check": number, "label": check.label}
        for point in (*check.points, *check.fits):
            low, high = point.band or (math.nan, math.nan)
            yield {
                **about,
                "kind": check.kind,
                "row": "slope" if isinstance(point, Fit) else "point",
                "entry": notation.entry(point),
                **{name: getattr(point, name) for name in _FIELDS},
                "band_low": low,
                "band_high": high,
                "method": point.method,
                **{_FORMULA.sub(r"\1'", f"at.{axis}"): value for axis, value in point.at.items()},
            }
