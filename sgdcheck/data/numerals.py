"""Numbers as spreadsheets write them: with a decimal point or comma, and with thousands in groups."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from sgdcheck.data.columns import Cells, Columns, is_text
from sgdcheck.formula.graph import Array

_OTHER_MARK = {".": ",", ",": "."}


def _pattern(decimal: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?P<gap>[{_OTHER_MARK[decimal]} '’\xa0\u202f])\d{{3}}(?:(?P=gap)\d{{3}})*"
    return re.compile(rf"[-+−]?(?:(?:{grouped}|\d+)(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:[eE][-+]?\d+)?")


_NUMERALS = {decimal: _pattern(decimal) for decimal in _OTHER_MARK}


def number(cell: str, decimal: str) -> float:
    """NaN if the cell holds none."""
    if not (match := _NUMERALS[decimal].fullmatch(cell)):
        return math.nan
    return float(cell.replace(match["gap"] or " ", "").replace(decimal, ".").replace("−", "-"))


def numbers(cells: Cells, decimal: str) -> Array:
    # Python's own reading is faster, but takes `1_000` too and knows no groups.
    if not any(_contain(cells, mark).any() for mark in ("_", _OTHER_MARK[decimal])):
        with suppress(ValueError), np.errstate(over="ignore"):
            return (cells if decimal == "." else np.strings.replace(cells, ",", ".")).astype(np.float64)
    return np.array([number(cell, decimal) for cell in cells])


def marks_that_fit(cell: str) -> list[str]:
    return [decimal for decimal, pattern in _NUMERALS.items() if pattern.fullmatch(cell)]


def decimal_mark(columns: Columns, separator: str) -> str:
    """A file has one decimal mark. The first number that can be read in only one way shows which."""
    doubtful = None
    for name, row, cell in _marked(columns):
        marks = marks_that_fit(cell)
        if len(marks) == 1:
            return marks[0]
        if marks and (separator != "," or "," in cell):
            doubtful = doubtful or (name, row, cell)
    if doubtful:
        name, row, cell = doubtful
        raise columns.fault(
            row,
            f"`{cell}` in column `{name}` may have a decimal mark or a thousands separator, and no other "
            "number shows which. Save the file without thousands separators, or with a fourth decimal.",
        )
    return "."


def _marked(columns: Columns) -> Iterator[tuple[str, int, str]]:
    for name, cells in columns.cells.items():
        if is_text(cells):
            for row in np.flatnonzero(_contain(cells, ".") | _contain(cells, ",")):
                yield name, int(row), cells[row]


def _contain(cells: Cells, mark: str) -> Cells:
    return np.strings.find(cells, mark) >= 0
