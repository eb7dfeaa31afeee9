"""The columns that a formula uses, before they are known to hold numbers."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sgdcheck.errors import InputError
from sgdcheck.formula.graph import Array

Cells = NDArray[Any]
"""Numbers, or text of the type `TEXT`."""

TEXT = np.dtypes.StringDType()


@dataclass
class Columns:
    cells: dict[str, Cells]
    """The response comes first."""
    fault: Callable[[int, str], InputError]
    """Gives a cause the place of a row, counted from 0."""
    decimal: str = "."
    notes: list[str] = field(default_factory=list)
    table: Array | None = None
    """If the cells are its rows, the design may take it over, which saves a copy of all the data."""


def is_text(cells: Cells) -> bool:
    return bool(cells.dtype.kind == "T")
