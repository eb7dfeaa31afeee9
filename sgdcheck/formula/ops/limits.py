"""Interval arithmetic: the limits of an entrywise operation's value, given those of its operands.

For example, x in [-1, 2] and y in [3, 4] put x * y in [-4, 8]. Limits are numbers or arrays, and an end
that cannot be found is NaN.
"""

from collections.abc import Callable, Iterable
from functools import reduce
from itertools import product
from typing import Any

import numpy as np

Ends = tuple[Any, Any]
LimitsRule = Callable[..., Ends]
"""Takes the operation's NumPy form, and then each operand's ends."""


def rising(*domains: Ends) -> LimitsRule:
    """For what rises with each operand. `domains` say where it is defined, if not everywhere."""

    def rule(function: Callable[..., Any], *operands: Ends) -> Ends:
        if domains:
            operands = tuple(
                (np.clip(low, *domain), np.clip(high, *domain))
                for (low, high), domain in zip(operands, domains, strict=True)
            )
        return function(*(low for low, _ in operands)), function(*(high for _, high in operands))

    return rule


def at_corners(unless: Callable[..., Any] | None = None) -> LimitsRule:
    """For what has its extremes where each operand is at a limit or at 0, `unless` a pole or jump is near."""

    def rule(function: Callable[..., Any], *operands: Ends) -> Ends:
        low, high = _hull(function(*corner) for corner in product(*map(_turning_points, operands)))
        if unless is None:
            return low, high
        is_wild = unless(*operands)
        return np.where(is_wild, -np.inf, low), np.where(is_wild, np.inf, high)

    return rule


def unit_slope(function: Callable[..., Any], operand: Ends) -> Ends:
    """For what moves no faster than its operand."""
    low, high = operand
    middle, radius = function((low + high) / 2), (high - low) / 2
    return middle - radius, middle + radius


def square(operand: Ends) -> Ends:
    """x * x, which is never negative though the corners of a product are."""
    low, high = _hull(map(np.abs, _turning_points(operand)))
    return low * low, high * high


def divisor_crosses_zero(_: Ends, divisor: Ends) -> Any:
    return (divisor[0] < 0) & (divisor[1] >= 0)


def power_is_irregular(base: Ends, exponent: Ends) -> Any:
    return (base[0] < 0) & (((base[1] >= 0) & (exponent[0] < 0)) | (exponent[0] < exponent[1]))


def may_meet(x: Ends, y: Ends) -> Any:
    return (x[0] <= y[1]) & (y[0] <= x[1]) & (x[1] + y[1] > x[0] + y[0])


def remainder_wraps(x: Ends, y: Ends) -> Any:
    fewest, most = _hull(np.floor(np.divide(a, b)) for a in x for b in y)
    return (fewest != most) | ((y[0] <= 0) & (y[1] >= 0))


def gamma_turns(x: Ends) -> Any:
    """Its poles are at 0 and below, and its least positive value is at 1.4616."""
    low, high = x
    return (low < high) & (low < 1.47) & ((high > 1.46) | (low <= 0))


def _turning_points(ends: Ends) -> tuple[Any, Any, Any]:
    low, high = ends
    # Adding 0 turns -0 into 0, whose reciprocal has the sign of the numbers above it.
    return low + 0.0, high, np.minimum(np.maximum(low, 0.0), high) + 0.0


def _hull(candidates: Iterable[Any]) -> Ends:
    values = list(candidates)
    return reduce(np.fmin, values), reduce(np.fmax, values)
