"""How far apart two laws are: the Kolmogorov distance, sup |F(x) − G(x)|, with its interval.

The interval rests on the Dvoretzky–Kiefer–Wolfowitz inequality. With probability at least 1 − α, the
empirical distribution function of R values nowhere exceeds the true one by more than √(ln(1/α) / 2R), and
likewise from below. For R = 1,024 and α = 0.001 that is 0.058.

Vectors are reduced to numbers in several ways, the `directions`, and the largest distance counts.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations, islice
from typing import Literal, Protocol

import numpy as np
from scipy.special import ndtr, ndtri

from sgdcheck.formula.graph import Array
from sgdcheck.results import LawCurves
from sgdcheck.stats.estimate import Doubt, Estimate, Limits

# A distance cannot exceed 1, so above this it looks flat even while the laws are approaching each other.
SATURATED_FROM = 0.9
_MOST_PAIRS = 6
# Values with a smaller relative difference count as equal, so that rounding cannot split an atom in two.
_TIE = 1e-11
_LEVELS = np.linspace(0.005, 0.995, 100)


@dataclass(frozen=True)
class Direction:
    """A way to turn a vector into a number: a projection or, without `weights`, the radius."""

    name: str
    weights: tuple[float, ...] | None

    def of(self, vectors: Array) -> Array:
        with np.errstate(all="ignore"):
            if self.weights is None:
                numbers = np.sqrt(np.einsum("ir,ir->r", vectors, vectors))
            else:
                numbers = sum(w * row for w, row in zip(self.weights, vectors, strict=True) if w)
        return np.where(np.isnan(numbers), np.inf, numbers)


def directions(size: int, mixed: bool) -> list[Direction]:
    """The directions along which two laws of vectors with `size` entries are compared.

    Each coordinate is one. `mixed` adds some that can reveal a wrong dependence between the coordinates: the
    sums and differences of up to six pairs, the plain and alternating sums of all entries, and the radius.
    """
    unit = np.eye(size)
    found = [Direction(f"x[{i}]" if size > 1 else "x", tuple(unit[i])) for i in range(size)]
    if size == 1 or not mixed:
        return found
    pairs = sorted(combinations(range(min(size, _MOST_PAIRS + 1)), 2), key=lambda pair: pair[1] - pair[0])
    for i, j in islice(pairs, _MOST_PAIRS):
        found += [
            Direction(f"x[{i}] + x[{j}]", tuple(unit[i] + unit[j])),
            Direction(f"x[{i}] - x[{j}]", tuple(unit[i] - unit[j])),
        ]
    if size > 2:
        found += [
            Direction("the sum", (1.0,) * size),
            Direction("the alternating sum", tuple((-1.0) ** np.arange(size))),
        ]
    return [*found, Direction("the radius", None)]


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


class Distance(Estimate):
    """The largest gap between the observed and the claimed distribution function, over all directions.

    With the relation `at_most` or `at_least` the claim is a stochastic order, and only gaps that break it
    count. X is at most Y if F_X ≥ F_Y everywhere, so the distance for `at_most` is sup (F_Y − F_X).
    """

    method = "Dvoretzky–Kiefer–Wolfowitz band"

    def __init__(self, laws: Iterable[tuple[Direction, SampledLaw, Distribution]], relation: str) -> None:
        gaps, draws = [], []
        self.directions: list[str] = []
        for direction, observed, claimed in laws:
            gaps.append(_gap(observed, claimed, relation))
            draws.append(claimed.draws)
            self.directions.append(direction.name)
            if gaps[-1] >= max(gaps):
                self._worst, self._curves = len(gaps) - 1, _curves(direction, observed, claimed)
        super().__init__(max(gaps), observed.draws)
        self._gaps, self._draws = np.array(gaps), np.array(draws, dtype=np.float64)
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
        samples = 1 + np.isfinite(self._draws)
        return np.asarray(np.sqrt(np.log(samples / alpha) / 2) * (self.replicates**-0.5 + self._draws**-0.5))

    def curves(self, alpha: float) -> LawCurves:
        band = self._band(alpha / (4 * len(self._gaps)))[self._worst]
        return self._curves.model_copy(update={"band": float(band)})


def _gap(observed: SampledLaw, claimed: Distribution, relation: str) -> float:
    x = observed.ordered
    tie = np.where(np.isfinite(x), np.abs(x) * _TIE, 0.0)
    below = np.arange(len(x)) / len(x)
    gaps = [0.0]
    if relation != "at_most":
        gaps.append((below + 1 / len(x) - claimed.cdf(x + tie, "right")).max())
    if relation != "at_least":
        gaps.append((claimed.cdf(x - tie, "left") - below).max())
    return float(max(gaps))


def _curves(direction: Direction, observed: SampledLaw, claimed: Distribution) -> LawCurves:
    ours, theirs = observed.quantiles(_LEVELS), claimed.quantiles(_LEVELS)
    x = np.unique(np.concatenate([ours[::2], theirs[1::2]]))
    x = x[np.isfinite(x)]
    return LawCurves(
        direction=direction.name,
        x=x.tolist(),
        difference=(observed.cdf(x, "right") - claimed.cdf(x, "right")).tolist(),
        band=0.0,
        observed_quantiles=ours.tolist(),
        claimed_quantiles=theirs.tolist(),
    )
