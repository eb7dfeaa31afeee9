"""Map an axis onto [0, 1] and choose its ticks.

Matplotlib's own scales overflow near 1e308, collapse near 1e-300 and label their ticks with mathtext.
"""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from matplotlib.ticker import MaxNLocator

from sgdcheck.formula.graph import Array
from sgdcheck.report import notation

_MARGIN = 0.06


class Scale:
    def __init__(self, values: Sequence[float], log: bool) -> None:
        data = np.array(values, dtype=float)
        self._log = log and bool(np.any(np.isfinite(data) & (data > 0)))
        largest = np.abs(data[np.isfinite(data)]).max(initial=0)
        self._unit = 10.0 ** max(math.floor(math.log10(largest or 1)), -307)
        finite = (warped := self._warp(data))[np.isfinite(warped)]
        low, high = (float(finite.min()), float(finite.max())) if finite.size else (0, 0)
        margin = _MARGIN * (high - low) if high - low > 1e-9 else 0.5
        self._low, self._high = low - margin, high + margin

    def place(self, values: Sequence[float]) -> Array:
        """Positions in [0, 1]. What is off the scale is infinite."""
        return (self._warp(np.array(values, dtype=float)) - self._low) / (self._high - self._low)

    def ticks(self, preferred: Sequence[float] = ()) -> tuple[list[float], list[str], str]:
        """Positions, labels, and a note for the axis's name of the power of ten that the labels leave out."""
        apart = all(b - a > 0.17 for a, b in pairwise(self.place(preferred)))
        are_round = all(value == float(f"{value:.3g}") for value in preferred)
        values = list(preferred) if 1 < len(preferred) <= 5 and apart and are_round else self._round_values()
        ticks = {
            v: float(place) for v, place in zip(values, self.place(values), strict=True) if 0 <= place <= 1
        }
        labels, unit = (_log_labels(list(ticks)), "") if self._log else _linear_labels(list(ticks))
        return list(ticks.values()), labels, unit

    def _warp(self, data: Array) -> Array:
        with np.errstate(all="ignore"):
            return np.log10(np.maximum(data, 0)) if self._log else data / self._unit

    def _round_values(self) -> list[float]:
        if not self._log:
            return [value * self._unit for value in _round_numbers(self._low, self._high)]
        low, high = max(self._low, -323), min(self._high, 308)
        decades = range(math.ceil(low), math.floor(high) + 1)
        if len(decades) >= 2:
            return [10.0**power for power in decades[:: math.ceil(len(decades) / 5)]]
        if high - low > 0.7:
            return [
                lead * 10.0**power for power in range(math.floor(low), math.ceil(high)) for lead in (1, 2, 5)
            ]
        unit = 10.0 ** math.floor(low)
        return [value * unit for value in _round_numbers(10 ** (low % 1), 10 ** (low % 1 + high - low))]


def _log_labels(values: list[float]) -> list[str]:
    powers = [math.log10(value) for value in values]
    if powers and all(abs(p - round(p)) < 1e-9 for p in powers) and max(map(abs, powers)) > 3:
        return [notation.power_of_ten(round(power)) for power in powers]
    by_digits = [[notation.number(value, digits) for value in values] for digits in (4, 7, 10)]
    return next((labels for labels in by_digits if len(set(labels)) == len(labels)), by_digits[-1])


def _linear_labels(values: list[float]) -> tuple[list[str], str]:
    """Labels with equally many decimals, and their common power of ten if they would be long."""
    power = math.floor(math.log10(max(map(abs, values), default=0) or 1) + 1e-9)
    power = 0 if -2 <= power <= 5 else max(power, -307)
    scaled = [value / 10.0**power for value in values]
    slack = 0.01 * min((b - a for a, b in pairwise(scaled)), default=1)
    decimals = next((n for n in range(12) if all(abs(round(v, n) - v) <= slack for v in scaled)), 12)
    labels = [f"{value:z,.{decimals}f}".replace("-", "−") for value in scaled]
    return labels, f"  (×{notation.power_of_ten(power)})" if power else ""


def _round_numbers(low: float, high: float) -> list[float]:
    locator = MaxNLocator(nbins=5, steps=[1, 2, 5, 10], min_n_ticks=3)
    return [round(float(value), 12) for value in locator.tick_values(low, max(high, low + 1e-9))]
