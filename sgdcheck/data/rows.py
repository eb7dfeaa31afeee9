"""The careful reading of a CSV file: row by row, with each row's line."""

import csv
import io
from array import array
from collections.abc import Iterator
from itertools import islice
from operator import itemgetter

import numpy as np

from sgdcheck.data.columns import TEXT, Columns
from sgdcheck.data.layout import Layout
from sgdcheck.errors import InputError, Place

_BATCH_CELLS = 1 << 16


def read_rows(content: bytes, layout: Layout, most: int | None = None) -> Columns:
    lines, pick = array("q"), itemgetter(*layout.positions.values())

    def used_cells() -> Iterator[tuple[str, ...]]:
        for line, cells in islice(_even_rows(content, layout), most):
            lines.append(line)
            yield pick(cells)

    rows, batches = used_cells(), []
    while batch := list(islice(rows, _BATCH_CELLS // len(layout.positions))):
        batches.append(np.strings.strip(np.array(batch, dtype=TEXT)))
    if not batches:
        raise InputError("there are no rows below the header.", Place(layout.label, layout.first_line - 1))
    cells = {
        name: np.concatenate([each[:, j] for each in batches]) for j, name in enumerate(layout.positions)
    }
    return Columns(cells, lambda row, cause: InputError(cause, Place(layout.label, lines[row])))


def records(content: bytes, layout: Layout) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with the line on which it begins."""
    stream = io.BytesIO(content)
    stream.seek(layout.offset)
    text = io.TextIOWrapper(stream, "utf-8", newline="")
    reader = csv.reader(text, delimiter=layout.separator, skipinitialspace=True)
    line = layout.first_line
    try:
        for cells in reader:
            following = layout.first_line + reader.line_num
            if following > line + 1 and _swallows_rows(cells, layout):
                raise csv.Error
            if any(map(str.strip, cells)):
                yield line, cells
            line = following
    except csv.Error:
        raise InputError(
            "a cell that begins here runs over whole rows or is very long. If a quotation mark is not "
            "closed, close it or remove it.",
            Place(layout.label, line),
        ) from None


def _swallows_rows(cells: list[str], layout: Layout) -> bool:
    """Whether a cell with line breaks holds what looks like a row."""
    later = (line.split(layout.separator) for cell in cells for line in cell.splitlines()[1:])
    return any(
        len(parts) > max(layout.positions.values())
        and any(character.isdigit() for j in layout.positions.values() for character in parts[j])
        for parts in later
    )


def _even_rows(content: bytes, layout: Layout) -> Iterator[tuple[int, list[str]]]:
    """A row of another length may have its cells under the wrong names, so none is accepted."""
    width = len(layout.header)
    named = max(j for j, name in enumerate(layout.header) if name.strip()) + 1
    first = None
    for line, cells in records(content, layout):
        first = first or (line, len(cells))
        overflows = len(cells) > width and any(map(str.strip, cells[named:]))
        if len(cells) < named or overflows:
            raise _ragged(layout, line, len(cells))
        if len(cells) != first[1] and max(len(cells), first[1]) > width:
            raise _ragged(layout, *(first if first[1] > len(cells) else (line, len(cells))))
        yield line, cells


def _ragged(layout: Layout, line: int, count: int) -> InputError:
    width = len(layout.header)
    fix = (
        "Name every column, and put quotes around a cell that holds the separator, as `1,5` may."
        if count > width
        else "Complete the row, or delete it if it is not data."
    )
    cause = f"this row has {count:,} cell{'s' * (count != 1)}, but the header has {width:,}. {fix}"
    return InputError(cause, Place(layout.label, line))
