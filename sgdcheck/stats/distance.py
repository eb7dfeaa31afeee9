"""How far apart two laws are: the Kolmogorov distance, sup |F(x) − G(x)|, with its interval.

The interval rests on the Dvoretzky–Kiefer–Wolfowitz inequality. With probability at least 1 − α, the
empirical distribution function of R values nowhere exceeds the true one by more than √(ln(1/α) / 2R), and
likewise from below. For R = 1,024 and α = 0.001 that is 0.058.

At an atom of G that distance stays large however near F comes. Lévy's distance does not: it is the least ε
with G(x − εu) − ε ≤ F(x) ≤ G(x + εu) + ε for all x, where u is a horizontal unit. It moves by no more than F
or G does, so it has the same band.

Vectors are reduced to numbers along several directions, and the largest distance counts.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, Protocol

import numpy as np
from scipy.special import ndtr, ndtri

from sgdcheck.formula.graph import Array
from sgdcheck.results import LawCurves
from sgdcheck.stats.estimate import Doubt, Estimate, Limits
from sgdcheck.stats.spread import GAP, TIE, TIES_FOR_EACH_STRAY

# A distance cannot exceed 1, so above this it looks flat even while the laws are approaching each other.
SATURATED_FROM = 0.9
_PRECISION = 1e-7
_BLOCK = 32
_LEVELS = np.linspace(0.005, 0.995, 100)


class Distribution(Protocol):
    """The law of one number."""

    @property
    def draws(self) -> float:
        """The size of the sample that stands for the law, or infinity if the law is known exactly."""

    def cdf(self, x: Array, side: Literal["left", "right"]) -> Array: ...

    def quantiles(self, levels: Array) -> Array: ...


@dataclass(frozen=True)
class NormalLaw:
    mean: float
    sd: float
    draws: float = math.inf

    def cdf(self, x: Array, side: Literal["left", "right"]) -> Array:
        if self.sd == 0:
            return np.asarray(x > self.mean if side == "left" else x >= self.mean, dtype=np.float64)
        return np.asarray(ndtr((x - self.mean) / self.sd))

    def quantiles(self, levels: Array) -> Array:
        return np.asarray(self.mean + self.sd * ndtri(levels))


class SampledLaw:
    def __init__(self, values: Array) -> None:
        self.ordered = np.sort(values)
        self.draws = len(values)

    def cdf(self, x: Array, side: Literal["left", "right"]) -> Array:
        return np.searchsorted(self.ordered, x, side) / self.draws

    def quantiles(self, levels: Array) -> Array:
        return self.ordered[(levels * self.draws).astype(np.intp)]


@dataclass(frozen=True)
class LawPair:
    """Two laws along one direction."""

    direction: str
    observed: SampledLaw
    claimed: Distribution
    rounding: float = 0.0
    """How far rounding may have moved a typical value."""
    blur: float = 0.0
    """How far any value may move for free, where the claimed law is a constant known only so well."""
    unit: float | None = None
    """The horizontal unit of Lévy's distance. Without it the distance is Kolmogorov's."""


class Distance(Estimate):
    """The largest gap between the observed and the claimed distribution function, over all directions.

    With the relation `at_most` or `at_least` the claim is a stochastic order, and only gaps that break it
    count. X is at most Y if F_X ≥ F_Y everywhere, so the distance for `at_most` is sup (F_Y − F_X).
    """

    method = "Dvoretzky–Kiefer–Wolfowitz band"

    def __init__(self, pairs: Iterable[LawPair], relation: str) -> None:
        gaps: list[float] = []
        draws = []
        for pair in pairs:
            gaps.append(_gap(pair, relation))
            draws.append((pair.observed.draws, pair.claimed.draws))
            if gaps[-1] >= max(gaps):
                self._worst, self._curves = len(gaps) - 1, _curves(pair)
        super().__init__(max(gaps), max(observed for observed, _ in draws))
        self._gaps, self._draws = np.array(gaps), np.array(draws, dtype=np.float64)
        if unit := self._curves.levy_unit:
            self.method += f", for Lévy's distance with the horizontal unit {unit:g}"
        self.doubts = frozenset({Doubt.SATURATED} if self.value > SATURATED_FROM else ())

    def _interval(self, alpha: float) -> Limits:
        # Noise in any direction, and of either sign, can make the largest gap too large, so all of them
        # share the lower limit's alpha / 2. It is too small only if the one truly largest gap is
        # underestimated, so the upper limit needs no sharing.
        low = (self._gaps - self._band(alpha / (4 * len(self._gaps)))).max()
        return np.maximum(low, 0.0), np.minimum((self._gaps + self._band(alpha / 2)).max(), 1.0)

    def _band(self, alpha: float) -> Array:
        """For each direction, an error that a one-sided gap exceeds with probability at most `alpha`.

        If the claimed law is a sample too, each sample gets half of `alpha`, and their bands are added.
        """
        samples = 1 + np.isfinite(self._draws[:, 1])
        return np.asarray(np.sqrt(np.log(samples / alpha) / 2) * (self._draws**-0.5).sum(axis=1))

    def curves(self, alpha: float) -> LawCurves:
        band = self._band(alpha / (4 * len(self._gaps)))[self._worst]
        return self._curves.model_copy(update={"band": float(band)})


def _gap(pair: LawPair, relation: str) -> float:
    x, count = pair.observed.ordered, pair.observed.draws
    tie, below = _ties(pair), np.arange(count) / count
    gaps = [0.0]
    if relation != "at_most":
        gaps.append(_excess(lambda at: pair.claimed.cdf(at, "right"), x + tie, below + 1 / count, pair.unit))
    if relation != "at_least":
        gaps.append(_excess(lambda at: -pair.claimed.cdf(-at, "left"), tie - x, -below, pair.unit))
    return max(gaps)


def _excess(curve: Callable[[Array], Array], x: Array, heights: Array, unit: float | None) -> float:
    """The least ε for which no height exceeds a rising curve by more than ε, at x or else at x + ε · unit."""
    low = 0.0
    if len(x) > _BLOCK * _BLOCK:
        # One point of each block bounds ε from below, and most blocks cannot reach that bound.
        low = _excess(curve, x[::_BLOCK], heights[::_BLOCK], unit)
        starts = np.arange(0, len(x), _BLOCK)
        leftmost, highest = np.minimum.reduceat(x, starts), np.maximum.reduceat(heights, starts)
        kept = np.repeat(highest - curve(leftmost + low * (unit or 0.0)) > low, _BLOCK)[: len(x)]
        x, heights = x[kept], heights[kept]
    high = float((heights - curve(x)).max(initial=low))
    while unit and high - low > _PRECISION:
        middle = (low + high) / 2
        if (exceeds := heights - curve(x + middle * unit) > middle).any():
            low, x, heights = middle, x[exceeds], heights[exceeds]
        else:
            high = middle
    return high


def _ties(pair: LawPair) -> Array:
    """How far each observed value may move to meet an atom of the claimed law.

    An atom at 0 has residues such as ±1e-17, which no relative tolerance joins. The absolute one applies only
    to a cluster with a gap around it, since a continuous law may well have much of its mass that near to 0.
    """
    x = pair.observed.ordered
    is_finite = np.isfinite(x)
    tie = np.where(is_finite, np.abs(x) * TIE + pair.blur, 0.0)
    finite, reach = x[is_finite], GAP * pair.rounding
    if len(finite) < 2 or finite[-1] - finite[0] <= reach:
        return tie
    is_close = np.diff(finite) <= pair.rounding
    crowded = np.flatnonzero(is_finite)[np.append(is_close, False) | np.append(False, is_close)]
    within, around = (
        np.searchsorted(x, x[crowded] + radius, "right") - np.searchsorted(x, x[crowded] - radius)
        for radius in (pair.rounding, reach)
    )
    tie[crowded[TIES_FOR_EACH_STRAY * (around - within) <= within]] += pair.rounding
    return tie


def _curves(pair: LawPair) -> LawCurves:
    observed, claimed = pair.observed, pair.claimed
    ours, theirs = observed.quantiles(_LEVELS), claimed.quantiles(_LEVELS)
    x = np.unique(np.concatenate([ours[::2], theirs[1::2]]))
    x = x[np.isfinite(x)]
    return LawCurves(
        direction=pair.direction,
        x=x.tolist(),
        difference=(observed.cdf(x, "right") - claimed.cdf(x, "right")).tolist(),
        band=0.0,
        observed_quantiles=ours.tolist(),
        claimed_quantiles=theirs.tolist(),
        levy_unit=pair.unit,
    )
