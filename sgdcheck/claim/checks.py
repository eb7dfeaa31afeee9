"""Read a check's target, tolerance and `as`, and refuse those that its kind does not take."""

import re
from collections.abc import Sequence
from typing import Literal, get_args

from sgdcheck.claim.document import Text
from sgdcheck.claim.kinds import SCHEMAS
from sgdcheck.claim.model import Axis, Check
from sgdcheck.claim.schema import CheckSection
from sgdcheck.claim.section import listing
from sgdcheck.errors import InputError, nearest
from sgdcheck.formula.parse import normal_name
from sgdcheck.results import Relation

Destination = Literal["inf", "0"]

_LIMITS: dict[str, Destination] = {"inf": "inf", "infinity": "inf", "∞": "inf", "0": "0"}
MAX_JOINT_LIMITS = 6


def read_check(section: CheckSection, grid: Sequence[Axis]) -> Check:
    kind, tolerance = section.kind, section.tolerance
    schema, relation = SCHEMAS[kind], _relation(section)
    if tolerance is None and schema.needs_tolerance:
        raise InputError(f"`kind: {kind}` needs a `tolerance`: {schema.tolerance_is}.", section.place)
    if tolerance and tolerance.percent and not schema.takes_percentage:
        cause = f"with `kind: {kind}` the tolerance cannot be a percentage. It is {schema.tolerance_is}."
        raise InputError(cause, tolerance.formula.place)
    joint = _joint(section, section.along, grid) if isinstance(section.along, tuple) else ()
    is_single = isinstance(section.along, Text) and section.along
    axis, limit = _along(is_single, grid) if is_single else (None, None)
    if axis is None and not joint and schema.fits_slope:
        raise InputError(f"`kind: {kind}` needs `as`, such as `as: n -> inf`.", section.place)
    if axis and limit is None and not schema.fits_slope:
        raise InputError(
            f"`as` without an arrow fits a slope, which only `rate` and `order` do. Write "
            f"`as: {axis} -> inf` or `as: {axis} -> 0`, or leave it out to check every point.",
            section.entries.place_of("as"),
        )
    label = " ".join(section.label.split()) if section.label else None
    target = getattr(section, relation)
    return Check(
        section.place,
        kind,
        section.of,
        relation,
        target,
        tolerance,
        axis,
        limit,
        section.where,
        label,
        joint,
        rarer_than=section.rarer_than,
    )


def _relation(section: CheckSection) -> Relation:
    given: list[Relation] = [key for key in get_args(Relation) if getattr(section, key) is not None]
    if len(given) != 1:
        fix = "Make one check for each." if given else "Add one."
        cause = f"a check needs exactly one target: `equals`, `at_most` or `at_least`. {fix}"
        raise InputError(cause, section.place)
    relation = given[0]
    schema = SCHEMAS[section.kind]
    if relation not in schema.relations:
        taken = " or ".join(f"`{each}`" for each in schema.relations)
        cause = f"a {section.kind} takes {taken}. For `{relation}`, write `kind: {schema.instead}`."
        raise InputError(cause, section.entries.place_of(relation))
    return relation


def _joint(
    section: CheckSection, texts: Sequence[Text], grid: Sequence[Axis]
) -> tuple[tuple[str, Destination], ...]:
    place = section.entries.place_of("as")
    if not SCHEMAS[section.kind].takes_several_limits:
        cause = "only `kind: order` takes a list under `as`. Write that kind, or one check for each limit."
        raise InputError(cause, place)
    if not 0 < len(texts) <= MAX_JOINT_LIMITS:
        cause = f"a list under `as` takes 1 to {MAX_JOINT_LIMITS} limits, as in `[n -> inf, mu -> 0]`."
        raise InputError(cause, place)
    limits: dict[str, Destination] = {}
    for text in texts:
        name, limit = _along(text, grid)
        if limit is None:
            cause = f"in a list, each axis needs its limit. Write `{name} -> inf` or `{name} -> 0`."
            raise InputError(cause, text.place)
        if name in limits:
            raise InputError(f"`as` names `{name}` twice. Make one check for each limit.", text.place)
        limits[name] = limit
    return tuple(limits.items())


def _along(text: Text, grid: Sequence[Axis]) -> tuple[str, Destination | None]:
    name, *limit = (part.strip() for part in re.split("->|→", normal_name(text), maxsplit=1))
    if not name.isidentifier() or (limit and limit[0].lower() not in _LIMITS):
        raise InputError(f"cannot read `as: {text}`. Write `n -> inf`, `gamma -> 0` or just `n`.", text.place)
    names = [bound for axis in grid for bound in axis.names]
    if name not in names:
        hint = nearest(name, names) or (f" It has {listing(names)}." if names else " Add it under `grid`.")
        raise InputError(f"`as` names `{name}`, which takes no values in the grid.{hint}", text.place)
    return name, _LIMITS[limit[0].lower()] if limit else None
