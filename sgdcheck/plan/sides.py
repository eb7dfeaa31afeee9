"""The two sides of a check at one grid point."""

from collections.abc import Callable

import numpy as np

from sgdcheck.claim.model import Check
from sgdcheck.errors import InputError, blame
from sgdcheck.formula import build
from sgdcheck.formula.build import describe
from sgdcheck.formula.graph import ESTIMAND, Array, Node
from sgdcheck.formula.parse import Formula
from sgdcheck.formula.values import fraction
from sgdcheck.plan.every_path import RARER_THAN, is_random, share_of_breaches
from sgdcheck.plan.kinds import SIDES

Read = Callable[[Formula, str], Node]
"""Interprets a formula, whose own draws are named by the text."""


def sides(check: Check, read: Read) -> tuple[Node, Node, Array]:
    """What is estimated, its target, and the tolerance, all of one shape."""
    kind = SIDES[check.kind]
    of, target = read(check.of, f"of {check.of.text}"), read(check.target, f"target {check.target.text}")
    with blame(check.of.place):
        of, target = kind.compared(of, target, check)
        on_every_path = kind.may_be_random and not check.axis and (is_random(of) or is_random(target))
        if not on_every_path:
            _require_estimand(of, "`of`")
    with blame(check.target.place):
        if not on_every_path:
            _require_estimand(target, "the target")
        kind.require_target(target)
        if of.size == target.size == 1:
            shape = of.shape if of.shape == target.shape or not target.shape else ()
            of, target = build.reshape(of, shape), build.reshape(target, shape)
        elif of.shape and target.shape and of.shape != target.shape and 1 not in (of.size, target.size):
            raise InputError(
                f"shape mismatch: `of` is {describe(of.shape)} and the target is {describe(target.shape)}."
            )
        shape = build.common_shape(of.shape, target.shape)
    of, target, tolerance = (
        build.broadcast(of, shape),
        build.broadcast(target, shape),
        _tolerance(check, read, shape),
    )
    rare = _rarer_than(check, read, bool((of.reads | target.reads) & ESTIMAND))
    if not on_every_path:
        return of, target, tolerance
    with blame(check.of.place):
        return share_of_breaches(check, of, target, tolerance), build.const(rare), np.zeros(())


def _rarer_than(check: Check, read: Read, is_estimated: bool) -> float:
    if check.rarer_than is None:
        return RARER_THAN
    with blame(check.rarer_than.place):
        if not SIDES[check.kind].may_be_random or check.axis:
            raise InputError(
                "`rarer_than` belongs to a `bound` on every path, which has no `as`. Leave it out."
            )
        # A grid may hold a point without noise, whose one path is compared as a number is.
        if is_estimated:
            raise InputError(
                "`rarer_than` belongs to a bound on every path, and this one is on an estimand. Leave it out."
            )
        return fraction(read(check.rarer_than, "rarer_than"), "`rarer_than`")


def _require_estimand(side: Node, what: str) -> None:
    if is_random(side):
        raise InputError(
            f"{what} differs from one replicate to the next. Say which property of its law is meant: "
            "`E(...)`, `P(...)`, `median(...)` or `quantile(..., q)`."
        )


def _tolerance(check: Check, read: Read, shape: tuple[int, ...]) -> Array:
    if check.tolerance is None:
        return np.zeros(shape)
    with blame(check.tolerance.formula.place):
        value = read(check.tolerance.formula, "tolerance")
        if not value.is_const or not ((value.attr >= 0) & np.isfinite(value.attr)).all():
            raise InputError("a tolerance must be a fixed, finite number that is not negative.")
        if SIDES[check.kind].is_probability and (value.attr >= 1).any():
            raise InputError("this tolerance is on a probability, so at 1 or more the check cannot fail.")
        value = build.broadcast(build.reshape(value, ()) if value.size == 1 else value, shape)
    return np.asarray(value.attr / (100 if check.tolerance.percent else 1))
