"""Random choices, rounded as an author would write them."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from numpy.random import Generator

Option = TypeVar("Option")


class UnsuitableError(Exception):
    """The draw has no truth that can be derived with certainty, so another is made."""


def require(condition: object) -> None:
    if not condition:
        raise UnsuitableError


def pick(rng: Generator, options: Sequence[Option]) -> Option:
    return options[rng.integers(len(options))]


def rounded(number: float, digits: int = 2) -> float:
    return float(f"{number:.{digits}g}")


def log_uniform(rng: Generator, low: float, high: float) -> float:
    return rounded(np.exp(rng.uniform(np.log(low), np.log(high))))
