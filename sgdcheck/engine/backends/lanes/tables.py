"""Lay out the constants that a step looks up or multiplies by, so that it touches few cache lines."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping

import numpy as np

from sgdcheck.engine.backends.lanes.instructions import PANEL
from sgdcheck.engine.backends.lanes.machine import aligned
from sgdcheck.engine.backends.lanes.vectors import CACHE_LINE
from sgdcheck.formula.graph import Array, Node


class TableLayout:
    """Tables that are read at the same indices lie side by side, as a data set's covariates and response do.

    Each ends with a row of NaN, to which a bad index leads. The flat `blocks` follow as they are.
    """

    def __init__(self, lookups: Iterable[Node], blocks: Mapping[Hashable, Array]) -> None:
        indices: dict[Node, set[Node]] = defaultdict(set)
        for lookup in lookups:
            indices[lookup.args[0]].add(lookup.args[1])
        groups: dict[tuple[int, frozenset[Node]], list[Node]] = defaultdict(list)
        for table, read_at in indices.items():
            groups[table.shape[0], frozenset(read_at)].append(table)

        self.places: dict[Node, tuple[int, int]] = {}
        """Where each table starts, and the distance between its rows."""
        size = 0
        for (rows, _), tables in groups.items():
            stride, start = _padded(sum(table.size for table in tables) // rows), size
            for table in tables:
                self.places[table] = start, stride
                start += table.size // rows
            size += CACHE_LINE * math.ceil((rows + 1) * stride / CACHE_LINE)
        self.looked_up_bytes = 8 * size

        self.offsets: dict[Hashable, int] = {}
        """Where each of the `blocks` starts."""
        for key, entries in blocks.items():
            self.offsets[key] = size
            size += len(entries) + -len(entries) % CACHE_LINE

        # Neighbours are fetched together, up to a line beyond the last entry.
        self.entries = aligned(size + CACHE_LINE)
        self.entries[:] = math.nan
        for table, (start, stride) in self.places.items():
            rows = table.shape[0]
            lines = self.entries[start : start + rows * stride].reshape(rows, stride)
            lines[:, : table.size // rows] = table.attr.reshape(rows, -1)
        for key, entries in blocks.items():
            self.entries[self.offsets[key] :][: len(entries)] = entries


def in_panels(matrix: Array) -> Array:
    """A product's matrix in the order of its use: a few rows at a time, column by column."""
    padded = np.pad(matrix, ((0, -len(matrix) % PANEL), (0, 0)))
    return padded.reshape(-1, PANEL, matrix.shape[1]).swapaxes(1, 2).ravel()


def _padded(width: int) -> int:
    return width if width < 3 else width + -width % (CACHE_LINE // 2)
