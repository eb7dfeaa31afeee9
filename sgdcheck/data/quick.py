"""The quick reading of a CSV file, by pandas, which counts only if it provably saw every cell in place."""

import io
from collections.abc import Iterator

import numpy as np
import pandas as pd

from sgdcheck.data.columns import TEXT, Cells, Columns
from sgdcheck.data.layout import Layout
from sgdcheck.data.numerals import decimal_mark
from sgdcheck.data.rows import read_rows
from sgdcheck.errors import InputError, Place

_SAMPLE_ROWS = 200
_BLOCK_BYTES = 1 << 18
_CHUNK_CELLS = 1 << 18


def read_quickly(content: bytes, layout: Layout, labels: str | None) -> Columns | None:
    """None where the careful reading is needed. Only the column `labels` may hold text."""
    sample = read_rows(content, layout, _SAMPLE_ROWS)
    rows, separators = _count(content, layout)
    if rows < _SAMPLE_ROWS or separators != rows * (len(layout.header) - 1):
        return None
    try:
        decimal = decimal_mark(sample, layout.separator)
    except InputError:  # a later row may settle it
        return None
    is_shown = any(decimal in cell for cells in sample.cells.values() for cell in cells)
    numeric = "iuf" if is_shown or layout.separator == "," else "iu"
    table = np.empty((len(layout.positions), rows))
    texts: dict[str, list[Cells]] = {}
    done = 0
    for chunk in _full_chunks(content, layout, decimal):
        if done + len(chunk) > rows:
            return None
        for values, (name, position) in zip(table, layout.positions.items(), strict=True):
            column = chunk[position]
            if column.dtype.kind in numeric:
                values[done : done + len(chunk)] = column.to_numpy()
            elif column.dtype.kind == "b" or (name == labels and column.dtype.kind != "f"):
                texts.setdefault(name, []).append(column.to_numpy(dtype=object).astype(TEXT))
            else:
                return None
        done += len(chunk)
    cells: dict[str, Cells] = dict(zip(layout.positions, table, strict=True))
    cells |= {name: np.strings.strip(np.concatenate(parts)) for name, parts in texts.items()}
    if done != rows or any(len(each) != rows for each in cells.values()):
        return None

    def fault(row: int, cause: str) -> InputError:
        return InputError(cause, Place(layout.label, layout.first_line + row))

    return Columns(cells, fault, decimal, table=table)


def _count(content: bytes, layout: Layout) -> tuple[int, int]:
    """Lines and separators. pandas pads a short row and may cut a long one, without a word."""
    end = len(content)
    while content[end - 1] in b"\r\n":
        end -= 1
    body = np.frombuffer(content, np.uint8)[layout.offset : end]
    lines, separators = 1, 0
    for start in range(0, body.size, _BLOCK_BYTES):
        block = body[start : start + _BLOCK_BYTES]
        lines += int(np.count_nonzero(block == ord("\n")))
        separators += int(np.count_nonzero(block == ord(layout.separator)))
    return lines, separators


def _full_chunks(content: bytes, layout: Layout, decimal: str) -> Iterator[pd.DataFrame]:
    """Stops at a row that may be short. If none is, the count of separators shows that none is long."""
    stream, width = io.BytesIO(content), len(layout.header)
    stream.seek(layout.offset)
    dialect = {"sep": layout.separator, "decimal": decimal, "skipinitialspace": True, "na_filter": False}
    size = max(1024, _CHUNK_CELLS // width)
    try:
        with pd.read_csv(stream, header=None, chunksize=size, low_memory=False, **dialect) as chunks:
            for chunk in chunks:
                last = chunk.iloc[:, -1]
                is_padded = last.dtype.kind not in "iufb" and (last.isna() | (last == "")).any()
                if is_padded or chunk.shape[1] != width:
                    return
                yield chunk
    except (ValueError, OverflowError):
        return
