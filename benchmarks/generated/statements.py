"""Turn a true value into a target.

A true claim states the value, and a false one misses it by 2 to 5 tolerances. A bound has no tolerance, and
lies a like margin away on its true or its false side.
"""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from scipy.optimize import brentq
from scipy.special import ndtr, ndtri

from benchmarks.generated.chance import pick, rounded

Check = dict[str, object]

TOLERANCES = {
    "bound": [0.05, 0.1, 0.15],
    "value": [0.05, 0.1, 0.15],
    "coverage": [0.02, 0.03],
    "order": [0.05, 0.075, 0.1],
    "rate": [0.05, 0.075, 0.1],
    "law": [0.03, 0.04, 0.05],
}
LEVELS = [0.8, 0.9, 0.95]


@dataclass(frozen=True)
class Statement:
    kind: str
    is_true: bool
    tolerance: float
    margin: float
    relation: str
    overstates: bool
    """Whether a target that is not the true value lies above it."""

    @property
    def is_slope(self) -> bool:
        return self.kind in ("rate", "order")

    @property
    def miss(self) -> float:
        """The target minus the truth."""
        return 0 if self.is_true else self.margin if self.overstates else -self.margin

    @property
    def remark(self) -> str:
        if self.kind == "bound":
            side = "holds" if self.is_true else "fails"
            return f"At its tightest the bound {side} by a factor of {1 + self.margin:.3g}."
        if self.is_true:
            return "The target agrees."
        return f"The target misses by {self.margin / self.tolerance:.2g} tolerances."

    def check(self, of: str, target: object) -> Check:
        check: Check = {"kind": self.kind, "of": of, self.relation: target}
        if self.kind == "bound":
            return check
        return check | {"tolerance": f"{self.tolerance:.0%}" if self.kind == "value" else self.tolerance}

    def value(self, truth: float) -> float:
        """The target of a bound or value. A tolerance in percent is a share of the target."""
        if self.kind == "bound":
            return rounded(truth * (1 + self.margin) ** (1 if self.overstates else -1), 4)
        return rounded(truth / (1 - self.miss), 4)

    def exponent(self, truth: float, axis: str) -> float | str:
        # Towards 0, a larger order is a smaller exponent.
        stated = round(float(truth + (-self.miss if axis == "gamma" else self.miss)), 4)
        return stated if self.kind == "rate" else f"{axis}^{stated}"

    def chances(self, level: float) -> tuple[float, float]:
        """The real and the stated probability, of which the larger is `level`."""
        return level - max(self.miss, 0), round(level + min(self.miss, 0), 4)

    def normal(self, mean: float, sd: float, is_shifted: bool) -> tuple[float, float]:
        """The stated law's mean and sd. A false one is the margin away in Kolmogorov distance."""
        if self.is_true:
            return mean, sd
        sign = 1 if self.overstates else -1
        if is_shifted:
            return float(mean + sign * 2 * sd * ndtri((1 + self.margin) / 2)), sd
        return mean, sd * brentq(lambda ratio: _distance_from_wider(ratio) - self.margin, 1.001, 100) ** sign


def draw_statement(rng: Generator, is_true: bool, kinds: list[str]) -> Statement:
    kind = pick(rng, kinds)
    tolerance = pick(rng, TOLERANCES[kind])
    relation = pick(
        rng,
        {
            "bound": ["at_most", "at_most", "at_least"],
            "coverage": ["equals", "equals", "at_least"],
            "order": ["equals", "equals", "at_most", "at_most", "at_least"],
            "rate": ["equals", "equals", "at_most", "at_most", "at_least"],
        }.get(kind, ["equals"]),
    )
    overstates = rng.random() < 0.5 if relation == "equals" else (relation == "at_most") == is_true
    return Statement(kind, is_true, tolerance, tolerance * rng.uniform(2, 5), relation, overstates)


def _distance_from_wider(ratio: float) -> float:
    crossing = ratio * np.sqrt(2 * np.log(ratio) / (ratio**2 - 1))
    return float(ndtr(crossing) - ndtr(crossing / ratio))
