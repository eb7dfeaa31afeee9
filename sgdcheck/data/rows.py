"""A CSV file's rows, split by pandas, each with its own length and line.

In a table, pandas pads short rows and may cut long ones without a word, and it tells no line numbers. So it
is asked for one long column of cells, in which each line break is a cell of its own.
"""

import io
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

DIALECT = {"header": None, "skipinitialspace": True, "na_filter": False, "low_memory": False}

_BATCH_CELLS = 1 << 15
_CLOSER = '\f"'  # as a last line it ends an open quotation, for which pandas would name no line


@dataclass(frozen=True)
class Rows:
    """Row `i` is `cells[starts[i] : ends[i]]`. Lines are counted from 1."""

    cells: NDArray[np.object_]
    starts: NDArray[np.intp]
    ends: NDArray[np.intp]
    first_lines: NDArray[np.intp]
    last_lines: NDArray[np.intp]

    def row(self, i: int) -> list[str]:
        return list(self.cells[self.starts[i] : self.ends[i]].tolist())


def split_rows(content: bytes, separator: str) -> Iterator[Rows]:
    """The rows that are not empty, in batches."""
    line_break = f"{separator}\n{separator}"
    content = content.replace(b"\r\n", b"\n").replace(b"\r", b"\n") + f"\n{_CLOSER}\n".encode()
    content = content.replace(b"\n", line_break.encode())
    # No CR is left, so as `sep` it splits nothing.
    as_column = {"sep": "\r", "lineterminator": separator, "names": ["cell"], "skip_blank_lines": False}
    cells, line = np.empty(0, object), 0
    for batch in pd.read_csv(
        io.BytesIO(content), dtype=object, chunksize=_BATCH_CELLS, **as_column, **DIALECT
    ):
        cells = np.concatenate([cells, batch["cell"].to_numpy()])
        if not (ends := np.flatnonzero(cells == "\n")).size:
            continue
        starts = np.r_[0, ends[:-1] + 1]
        cells[ends] = "\r"  # unlike the line breaks inside quotes
        texts = "".join(cells.tolist()).replace(line_break, "\n").split("\r")[:-1]
        breaks = np.array([text.count("\n") for text in texts])
        for start, end in zip(starts[breaks > 0], ends[breaks > 0], strict=True):
            cells[start:end] = [cell.replace(line_break, "\n") for cell in cells[start:end]]
        last_lines = line + np.cumsum(breaks + 1)
        if filled := [i for i, text in enumerate(texts) if text.strip() and text != _CLOSER]:
            yield Rows(cells, *np.array([starts, ends, last_lines - breaks, last_lines])[:, filled])
        cells, line = cells[ends[-1] + 1 :], last_lines[-1]
