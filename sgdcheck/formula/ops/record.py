"""What must be said of an operation. Nothing that bears on a verdict has a default."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, Flag, auto
from typing import Any

from sgdcheck.formula.graph import Node
from sgdcheck.formula.ops.limits import LimitsRule

Range = tuple[float, float]

ANYTHING: Range = (-math.inf, math.inf)
NOT_NEGATIVE: Range = (0.0, math.inf)
UNIT: Range = (0.0, 1.0)

Recipe = Callable[..., Node | float]
"""Builds a formula. Its first argument `f` applies an operation by name, as in `f("mul", 2, x)`."""


class Trait(Flag):
    NONE = 0
    MONOTONE = auto()
    """Known never to turn. Leaving this out only widens the interval of a formula of estimates."""
    JUMPS = auto()
    TRUTH = auto()
    """Its values are 0 and 1."""
    COMPARES = auto()
    MAGNIFIES = auto()
    """It can turn a difference that is mere rounding into a large one."""
    INFLATES = auto()
    """It can make a tail with no mean out of light draws, as in exp(normal()^2)."""
    SELECTS = auto()
    """Its derivative is 0 on a branch that is not taken, where the branch's own may be infinite."""


@dataclass(frozen=True)
class Slopes:
    """The derivative by each operand, as a recipe of the value y and the operands."""

    by_operand: tuple[Recipe, ...]


@dataclass(frozen=True)
class Routes:
    """For each operand, its share of the derivative from above, as a recipe of that and the operands."""

    by_operand: tuple[Recipe | None, ...]


class Derivative(Enum):
    FLAT = auto()
    """0 wherever it exists."""
    NOT_GIVEN = auto()
    """A loss that uses the operation is refused."""


@dataclass(frozen=True, kw_only=True)
class Operation:
    name: str
    numpy: Callable[..., Any]
    image: Range
    """Limits that hold for any operands."""
    traits: Trait


@dataclass(frozen=True, kw_only=True)
class Entrywise(Operation):
    arity: int
    derivative: Slopes | Routes | Derivative
    limits: LimitsRule
    undefined: Recipe | None
    """The event that finite operands are out of its range, as a recipe of the value y and the operands."""
    lane_nanoseconds: float | None
    """For one entry, with AVX-512. None if it has no lane kernel, and so cannot stand inside a step."""
    multiply_adds: float = 0
    """What one entry costs NumPy, where that is far more than reading and writing it."""
    doc: str | None = None
    """If given, formulas can call it by its name, with one argument."""


class Enclosure(Enum):
    """How the value of a whole-array operation is bounded while its operands stay between limits."""

    RISING = auto()
    WEYL = auto()
    """No entry moves by more than the spectral norm of the operand's change."""
    FIRST_ORDER = auto()
    NEUMANN = auto()
    """To first order, times what the Neumann series of an inverse adds."""


@dataclass(frozen=True, kw_only=True)
class WholeArray(Operation):
    """Its function in `matrices` checks the shapes, and `matrix_derivatives` holds its derivative."""

    enclosure: Enclosure
    multiply_adds: Callable[[Node], float]
    nanoseconds: Callable[[Node], float]
    """For one replicate."""
    lane_operations: Callable[[Node], int] | None
    """The scalar operations that take as long on lanes. None if it cannot stand inside a step."""
    folded_once: bool = False
    """Dear to find and cheap to keep, so grid points share its constant value."""
