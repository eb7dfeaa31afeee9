"""A regression's data, after validation."""

from dataclasses import dataclass
from typing import Literal

from sgdcheck.formula.graph import Array

Model = Literal["linear", "logistic"]
INTERCEPT = "Intercept"


@dataclass(frozen=True, eq=False)
class Design:
    """Finite, of full rank, with more rows than columns, and with a fit that exists."""

    response: str
    names: tuple[str, ...]
    X: Array
    """In the data's own units, with the column of ones first if there is an intercept."""
    y: Array
    has_intercept: bool
    model: Model
    notes: tuple[str, ...]
    """Sentences for the user on how the data were read."""
