"""From a column's cells to numbers or to labels 0 and 1."""

import math
import re

import numpy as np
import pandas as pd

from sgdcheck.data.columns import Cells, Columns, is_text
from sgdcheck.data.numerals import marks_that_fit, numbers
from sgdcheck.data.terms import quoted
from sgdcheck.errors import InputError
from sgdcheck.formula.graph import Array

_MISSING = ("", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "null", "\\n", ".", "-", "–", "—", "?")
_TRUTHS = ("false", "true")
_SPREADSHEET_ERROR = re.compile(r"#[A-Z][A-Z/0]*[!?]")
_ACCOUNTING = re.compile(r"\((.+)\)|(.+)-")


def as_numbers(columns: Columns, name: str) -> Array:
    cells = columns.cells[name]
    if is_text(cells) and all(cell.lower() in _TRUTHS for cell in cells[:2]):
        words = np.strings.lower(cells)
        _refuse(columns, name, (words != "true") & (words != "false"))
        columns.notes.append(f"In `{name}`, true counts as 1 and false as 0.")
        return np.asarray(words == "true", dtype=np.float64)
    values = numbers(cells, columns.decimal) if is_text(cells) else np.asarray(cells, dtype=np.float64)
    _refuse(columns, name, ~np.isfinite(values))
    return values


def as_labels(columns: Columns, name: str) -> Array:
    """The larger number, or the word that comes later in the alphabet, counts as 1."""
    cells = columns.cells[name]
    if is_text(cells) and _has_word_label(cells):
        values: Cells = np.strings.lower(cells)
        missing = [word for word in set(values.tolist()) if word in _MISSING or word.startswith("#")]
        for word in sorted(missing):
            _refuse(columns, name, values == word)
    else:
        values = as_numbers(columns, name)
    others = values[values != values[0]]
    if not others.size or (others != others[0]).any():
        raise _not_two_valued(columns, name, values)
    low, high = sorted((values[0], others[0]))
    if (low, high) != (0, 1):
        one, zero = (_shown(cells[np.argmax(values == label)]) for label in (high, low))
        columns.notes.append(f"In `{name}`, `{one}` counts as 1 and `{zero}` as 0.")
    return np.asarray(values == high, dtype=np.float64)


def _has_word_label(cells: Cells) -> bool:
    """Looks at both labels, so that `0` and `1+` read the same whichever comes first."""
    return not (marks_that_fit(cells[0]) and marks_that_fit(cells[np.argmax(cells != cells[0])]))


def _not_two_valued(columns: Columns, name: str, values: Cells) -> InputError:
    labels = pd.Series(values.tolist()).value_counts().index.tolist()
    cause = (
        f"a logistic model needs exactly two labels, but column `{name}` has {len(labels):,}: "
        f"{quoted(map(_shown, labels))}. Recode it as 0 and 1, or use the linear model."
    )
    return columns.fault(int(np.argmax(values == labels[2])), cause) if labels[2:] else InputError(cause)


def _shown(cell: object) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def _refuse(columns: Columns, name: str, bad: Cells) -> None:
    if not bad.any():
        return
    row, count = int(np.argmax(bad)), np.count_nonzero(bad)
    cell = _shown(columns.cells[name][row])
    fault, fix = _diagnosis(cell, columns.decimal)
    extent = f" {count:,} of its {bad.size:,} cells cannot be used." if count > 1 else ""
    raise columns.fault(row, f"column `{name}` {fault}.{extent} {fix}")


def _diagnosis(cell: str, decimal: str) -> tuple[str, str]:
    shown = quoted([cell])
    if cell.lower() in _MISSING:
        return "has a missing value" + f" ({shown})" * bool(cell), "Fill it in, or delete the row."
    marks = marks_that_fit(cell)
    if marks and decimal not in marks:
        return f"has {shown}, but the decimal mark is `{decimal}`", "Write all numbers with that mark."
    if cell.lower().lstrip("+-") in (str(math.inf), "infinity") or (marks and "e" in cell.lower()):
        return f"has {shown}, which is not finite", "Correct it, or delete the row."
    if _SPREADSHEET_ERROR.fullmatch(cell):
        return f"has the spreadsheet error {shown}", "Mend the cell's formula, or delete the row."
    if (negative := _ACCOUNTING.fullmatch(cell)) and marks_that_fit(negative[1] or negative[2]):
        return f"has {shown}, which may be a negative number", "Write it with a minus sign in front."
    return (
        f"has the text {shown} where a number belongs",
        "Write plain numbers without units, and give each category a column of 0 and 1.",
    )
