"""Where a CSV file's header stands, and what separates its cells."""

import csv
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from sgdcheck.data.terms import Terms, folded, locate
from sgdcheck.errors import InputError, Place, blame

MAX_COLUMNS = 100_000
SEPARATORS = ",;\t|"

_HEAD_BYTES = 1 << 22
_HEAD_LINES = 100


@dataclass(frozen=True)
class Layout:
    label: str
    separator: str
    header: list[str]
    positions: dict[str, int]
    """Of the formula's columns."""
    offset: int
    """The byte at which the rows begin."""
    first_line: int
    notes: tuple[str, ...]


def find_layout(content: bytes, label: str, terms: Terms) -> Layout:
    """The header is the first line that names most of the formula's columns."""
    head = content[:_HEAD_BYTES].splitlines(keepends=True)
    if len(content) > _HEAD_BYTES:
        head.pop()  # it may end inside a character
    lines = [line.decode("utf-8-sig") for line in head[:_HEAD_LINES]]
    wanted = set(map(folded, terms.columns))

    def merit(candidate: tuple[str, int, list[str]]) -> tuple[int, int]:
        names = {folded(cell) for cell in candidate[2]} - {""}
        found = len(wanted & names)
        return found, 0 if found == len(wanted) else min(len(names), 2)

    best = max(_candidates(lines), key=merit, default=None)
    if best is None:
        cause = f"there is no header in the first {_HEAD_LINES} lines and {_HEAD_BYTES >> 20} MiB."
        raise InputError(f"{cause} Begin with the columns' names." if content else "this file is empty.")
    separator, line, header = best
    with blame(Place(label, line)):
        if len(header) > MAX_COLUMNS:
            raise InputError(f"this file has more than {MAX_COLUMNS:,} columns. Save only those you need.")
        if merit(best) == (0, 1):
            raise InputError("this is no header. Separate the columns' names by commas, semicolons or tabs.")
        positions = dict(zip(terms.columns, locate(terms, header), strict=True))
    above = "".join(lines[: line - 1 - sum(cell.count("\n") for cell in header)])
    has_title = above.strip(SEPARATORS + ' "\r\n').lower() not in ("", "sep=")
    notes = (f"The header is on line {line}. What stands above it was not read.",) * has_title
    return Layout(label, separator, header, positions, sum(map(len, head[:line])), line + 1, notes)


def _candidates(lines: list[str]) -> Iterator[tuple[str, int, list[str]]]:
    for separator in SEPARATORS:
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        with suppress(csv.Error):  # under the wrong separator a line is one huge cell
            for cells in islice(reader, _HEAD_LINES):
                if any(map(str.strip, cells)):
                    yield separator, reader.line_num, cells
