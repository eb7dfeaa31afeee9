"""Write the numbers, grid points and advice that make up a verdict's reason.

A reason says where, what was seen, and what the claim allows: "At n = 100, `E(x)` is 0.33 (interval 0.31 to
0.35), and the claim allows at most 0.4." An inconclusive one adds what would settle it.
"""

import math

from sgdcheck.results import Position
from sgdcheck.stats.estimate import Doubt, Estimate

_QUANTILE_INSTEAD = "Use a quantile, such as `median(...)`, in its place."
_DOUBTS = {
    Doubt.ROUNDING: "the path has come within rounding of its limit. Stop the grid before the errors get "
    "this small, or move the optimum to 0.",
    Doubt.INFINITE_MEAN: "the mean may not exist: one large draw moves the quantity by more than that draw's "
    f"tail allows. {_QUANTILE_INSTEAD}",
    Doubt.HEAVY_TAIL: "the mean may not exist, or have no finite variance: the tail index of what is "
    f"averaged is not clearly above 2. {_QUANTILE_INSTEAD}",
    Doubt.NO_SIGN: "a run that diverged has no sign, and could count either way. "
    "Compare an absolute value or a norm with a fixed number.",
    Doubt.FEW_VALUES: "too few replicates stand out from the rest to tell how heavy the tail is. "
    "Use more replicates, or a probability or a quantile in place of a mean.",
}


def figures(*values: float) -> list[str]:
    """Three digits, or as many as tell the values apart: 1.0002 and 1.0004 do not both become 1."""
    for digits in range(3, 10):
        texts = [figure(value, digits) for value in values]
        if len(set(texts)) >= len({f"{value:.9g}" for value in values}):
            break
    return texts


def figure(value: float, digits: int = 3) -> str:
    """One number to `digits` significant digits: 0.123, 12,346 (whole digits are kept) or 1.23e-7."""
    if not math.isfinite(value):
        return "undefined" if math.isnan(value) else "∞" if value > 0 else "-∞"
    if 1000 <= abs(value) < 1e7:
        return f"{value:,.{max(digits - 1 - int(math.log10(abs(value))), 0)}f}"
    return f"{value + 0.0:.{digits}g}".replace("e-0", "e-").replace("e+0", "e").replace("e+", "e")


def axis_value(value: float) -> str:
    return f"{int(value):,}" if abs(value) < 1e7 and value == int(value) else figure(value, 4)


def coordinates(at: Position, entry: tuple[int, ...] = (), entries: int = 1) -> str:
    """A grid point in words, with the entry if there are several: `n = 100, gamma = 0.1, entry [2]`."""
    parts = [f"{name} = {f'`{x}`' if isinstance(x, str) else axis_value(x)}" for name, x in at.items()]
    return ", ".join([*parts, *([f"entry {list(entry)}"] if entries > 1 else [])])


def located(where: str, statement: str) -> str:
    return f"At {where}, {statement}" if where else statement[0].upper() + statement[1:]


def compared(
    value: float, low: float, high: float, band: tuple[float, float], random: bool
) -> tuple[str, str]:
    """An estimate and a band in words, such as "0.33 (interval 0.31 to 0.35)" and "at most 0.4"."""
    ends = (low, high) if random else (value, value)
    # The middle keeps a narrow band from being rounded to a lopsided one.
    middle = [(band[0] + band[1]) / 2] if math.isfinite(band[1] - band[0]) else []
    shown, first, last, least, most, *_ = figures(value, *ends, *band, *middle)
    estimate = f"{shown} (interval {first} to {last})" if random and low < high else shown
    if band[0] == -math.inf < band[1]:
        return estimate, f"at most {most}"
    if band[0] < band[1] == math.inf:
        return estimate, f"at least {least}"
    return estimate, least if least == most else f"{least} to {most}"


def what_would_settle(
    estimate: Estimate, value: float, low: float, high: float, room: float, is_bare: bool = False
) -> str:
    """Advice for an interval from `low` to `high` that straddles an edge of the band.

    If more replicates would not help, as with a heavy tail or rounding, it names that obstacle. Otherwise it
    gives a count, such as "About 8,000 replicates would settle it." `room` is how far inside the band the
    value lies, and `is_bare` says that the band has no tolerance.
    """
    for doubt, text in _DOUBTS.items():
        if doubt in estimate.doubts and (
            doubt in (Doubt.NO_SIGN, Doubt.ROUNDING) or not math.isfinite(high - low)
        ):
            return f"The interval stays {'wide' if math.isfinite(high - low) else 'open'} because {text}"
    if math.isnan(value):
        return "Look for ∞/∞, 0/0, or the root, power or logarithm of a negative number."
    if not estimate.replicates:
        return (
            "Rounding hides the answer. Stop the grid before the values get this small, or add a tolerance."
        )
    if not math.isfinite(high - low) or math.isnan(room):
        return "More replicates are needed before the interval closes."
    equality = "A bound attained with equality can never be supported without a tolerance."
    if not room:
        return equality if is_bare else "The estimate lies on the very edge of what the claim allows."
    enough = rounded_up(replicates_needed(estimate, value, low, high, room))
    if abs(room) < (high - low) / 4 and low < value < high:
        advice = f"That is too near the edge to call: it would take {enough} or more replicates."
    else:
        advice = f"About {enough} replicates would settle it."
    return f"{advice} {equality}" if is_bare else advice


def replicates_needed(estimate: Estimate, value: float, low: float, high: float, room: float) -> float:
    """How many replicates would shrink the interval until it clears the edge of the band.

    A half-width h from N replicates shrinks as 1 / √N, so it equals |room| at N (h / room)². That is doubled,
    to allow for luck: N = 1,000, h = 0.02 and room = 0.01 give 8,000. If the value is an end of its interval,
    as when an event has never happened, the width 2h shrinks as 1 / N, and 2h / |room| replaces the square.
    """
    ratio = (high - low) / 2 / abs(room) if room else math.inf
    return 2 * estimate.replicates * max(2 * ratio if value in (low, high) else ratio * ratio, 1.0)


def rounded_up(count: float) -> str:
    """A count rounded up to two digits, and capped at 1e12: 8,123 becomes 8,200."""
    if count >= 1e12:
        return "1e12"
    unit = 10 ** max(int(math.log10(count)) - 1, 0)
    return f"{math.ceil(count / unit) * unit:,}"
