"""How numbers and grid points are written, in tables and figures alike."""

import math
from collections.abc import Mapping

from sgdcheck.results import Point

_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def power_of_ten(exponent: int) -> str:
    return "10" + str(exponent).translate(_SUPERSCRIPT)


def number(value: float | None, digits: int = 4) -> str:
    if value is None:
        return "–"
    if math.isnan(value):
        return "undefined"
    if value < 0:
        return "−" + number(-value, digits)
    if math.isinf(value):
        return "∞"
    if value == 0 or (1 <= value < 1e7 and (value == round(value) or value >= 10**digits)):
        return f"{round(value):,}"
    mantissa, _, exponent = f"{value:.{digits}g}".partition("e")
    if not exponent:
        return mantissa
    return ("" if mantissa == "1" else mantissa + "×") + power_of_ten(int(exponent))


def digits_for(point: Point) -> int:
    """Enough digits that an estimate or interval never looks equal to a target that it differs from."""
    ours = [value for value in (point.estimate, point.low, point.high) if value is not None]
    theirs = [value for value in (point.target, *(point.band or ())) if value is not None]
    pairs = [(a, b) for a in ours for b in theirs if a < b or a > b]
    return next((n for n in range(4, 10) if all(f"{a:.{n}g}" != f"{b:.{n}g}" for a, b in pairs)), 10)


def band(edges: tuple[float, float] | None, digits: int = 4) -> str:
    if edges is None:
        return "–"
    low, high = edges
    if low == -math.inf:
        return "any" if high == math.inf else f"≤ {number(high, digits)}"
    return f"≥ {number(low, digits)}" if high == math.inf else interval(low, high, digits)


def interval(low: float | None, high: float | None, digits: int = 4) -> str:
    return "–" if low is None and high is None else f"[{number(low, digits)}, {number(high, digits)}]"


def coordinate(value: float | str | None) -> str:
    return value if isinstance(value, str) else number(value)


def position(at: Mapping[str, float | str | None]) -> str:
    return ", ".join(f"{name} = {coordinate(value)}" for name, value in at.items())


def entry(point: Point) -> str | None:
    """The index into a vector or matrix, as a formula would write it."""
    if point.entry is None:
        return None
    return str(point.entry if isinstance(point.entry, list) else [point.entry])
