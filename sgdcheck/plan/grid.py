"""The grid: its points, and how each is shown."""

import ast
import math
from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np

from sgdcheck.claim.model import Axis, Claim
from sgdcheck.errors import DomainError, InputError, Place, blame
from sgdcheck.formula import allowance
from sgdcheck.formula.build import const
from sgdcheck.formula.graph import Array
from sgdcheck.formula.parse import Formula, parse
from sgdcheck.plan.model import Choice
from sgdcheck.plan.names import whole_steps
from sgdcheck.plan.scope import Scope
from sgdcheck.results import Position

MAX_POINTS = 10_000


def expand(claim: Claim, axes: Sequence[Axis], choices: Iterable[Choice] = ({},)) -> list[Choice]:
    """Each of `choices` with every combination of the axes. An axis may read those before it."""
    points = list(choices)
    for axis in axes:
        with blame(axis.place):
            grown = allowance.current().each(partial(_extended, claim, axis, len(points)), points)
        points = [point for group in grown for point in group]
    return points


def _extended(claim: Claim, axis: Axis, others: int, choice: Choice) -> list[Choice]:
    rows = axis.rows or _rows(axis, Scope(claim, choice))
    if len(rows) * others > MAX_POINTS:
        raise _too_many(axis)
    allowance.spend(len(rows) * (1 + len(choice) / 16))
    return [{**choice, **row} for row in rows]


def position(scope: Scope) -> Position:
    if scope.position is None:
        names = (name for axis in scope.claim.grid for name in axis.names)
        scope.position = {name: _shown(scope, name) for name in names}
    return scope.position


def _rows(axis: Axis, scope: Scope) -> list[Choice]:
    assert axis.formula
    place = axis.formula.place
    values = scope.constant(axis.formula)
    if not values.is_const:
        if values.shape:
            raise InputError(
                f"write the axis `{axis.name}` as a YAML list, since it is not fixed numbers.", place
            )
        return [{axis.name: axis.formula}]
    items = np.atleast_1d(values.attr)
    if len(items) > MAX_POINTS:
        raise _too_many(axis)
    allowance.spend(2 * items.size)  # each number is written out and parsed
    if np.isnan(items).any():
        raise DomainError(f"the axis `{axis.name}` holds a value that is not a number (NaN).", place)
    if axis.name == "n":
        with blame(place):
            items = np.array(list(dict.fromkeys(whole_steps(const(item)).attr.item() for item in items)))
    return [{axis.name: literal(item, place)} for item in items]


def literal(value: Array, place: Place) -> Formula:
    if not value.shape and 0 < value < math.inf:
        return Formula(repr(float(value)), place, ast.Constant(float(value)))
    return parse(repr(value.tolist()).replace("inf", "1e999"), place)


def _shown(scope: Scope, name: str) -> int | float | str:
    formula = scope.choice[name]
    if name != "n" and isinstance(formula.tree, ast.Constant) and isinstance(formula.tree.value, float):
        return _rounded(formula.tree.value)  # most values are plain numbers, and a grid may have many
    try:
        value = scope.constant(parse(name, formula.place))
    except InputError:  # it may make sense only inside a step or a check, where a real fault is reported
        allowance.current().require_open()
        return formula.text
    if not value.is_const or value.shape:
        return formula.text
    return _rounded(value.attr.item())


def _rounded(value: float) -> int | float:
    number = float(f"{value:.15g}")
    return int(number) if math.isfinite(number) and number.is_integer() and abs(number) < 1e15 else number


def _too_many(axis: Axis) -> InputError:
    cause = f"with this axis the grid has more than {MAX_POINTS:,} points. Use fewer, or split the claim."
    return InputError(cause, axis.place)
