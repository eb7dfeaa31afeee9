"""A spreadsheet's row of totals reads as well as any other, and would ruin the fit."""

import re

import numpy as np

from sgdcheck.data.columns import Columns
from sgdcheck.data.layout import Layout
from sgdcheck.formula.graph import Array

_SUMMARY = re.compile(r"((grand |sub-?)?totals?|sum|mean|average|summe|gesamt|somme|totale|totaal):?", re.I)
_TAIL_BYTES = 1 << 20
_TAIL_LINES = 5
_FEWEST_ROWS = 5
_ROUNDING = 1e-3


def refuse_named_totals(content: bytes, layout: Layout) -> None:
    """Looks in the last rows for a word such as `Total` that no other row has."""
    start = max(layout.offset, len(content) - _TAIL_BYTES)
    tail = content[start:].rstrip(layout.separator.encode() + b" \r\n")
    for line in tail.splitlines()[-_TAIL_LINES:]:
        for cell in line.split(layout.separator.encode()):
            word = cell.strip(b' "')
            if _SUMMARY.fullmatch(word.decode(errors="replace")) and content.count(word, layout.offset) == 1:
                raise layout.fault(
                    len(content[layout.offset : content.rindex(word) + 1].splitlines()),
                    f"`{word.decode()}` marks this row as a summary of the others. Delete the row, or "
                    "reword that cell if the row is data.",
                )


def refuse_sums(columns: Columns, values: list[Array]) -> None:
    rows = len(values[0])
    for row in (rows - 1, 0) if rows >= _FEWEST_ROWS else ():
        if all(
            each[row] and abs(np.sum(each) - 2 * each[row]) <= _ROUNDING * abs(each[row]) for each in values
        ):
            raise columns.fault(row, "this row holds the totals of the others. Delete it.")
