"""The interface of all estimates: a value, and a confidence interval at any level.

Estimates from the same replicates have correlated errors, which matters for a ratio or a slope of them. So
the replicates are dealt into 256 batches, the same for every estimate, and each estimate keeps what each
batch adds to its error. The covariance of two estimates a and b is then about Σ a.errors · b.errors.
"""

from abc import ABC, abstractmethod
from enum import Enum, auto

import numpy as np
from numpy.typing import ArrayLike

from sgdcheck.formula.graph import Array

Limits = tuple[Array, Array]

BATCHES = 256


class Doubt(Enum):
    """Why an interval is wider than the sample's scatter suggests, or says less than it seems to."""

    HEAVY_TAIL = auto()
    """The sample's tail falls so slowly that the variance may be infinite."""
    HIGH_MOMENT = auto()
    """The variance seems finite, but the higher moment that is needed may not be."""
    INFINITE_MEAN = auto()
    """The formula shows that the mean does not exist, whatever the sample looks like."""
    FEW_VALUES = auto()
    """Too few values lie in the tail, or differ from the median, to tell how the tail falls."""
    SATURATED = auto()
    """A distance is so near 1 that it cannot show a trend."""
    NO_SIGN = auto()
    """Some values are infinite and could have either sign, as in runs that diverged."""
    RARE_PATHS = auto()
    """The linearised step shows that paths too rare for the sample carry the mean."""
    ROUNDING = auto()
    """The value depends on differences that are small enough to be rounding error."""
    CENSORED = auto()
    """On some paths a hitting time is known only to lie beyond the last step."""


class Estimate(ABC):
    """An estimate of a number or an array, with an interval for each entry.

    It keeps a summary and not the sample, so it can be stored however many replicates there were.
    """

    method: str
    doubts: frozenset[Doubt] = frozenset()
    is_solved = False
    """Whether it rests on the exact solver. If it has no replicates, its interval bounds numerical error."""
    is_split = False
    """Whether it rests on splitting. Its replicates are then all the paths that were run."""

    def __init__(self, value: ArrayLike, replicates: int) -> None:
        self.value = np.asarray(value, dtype=np.float64)
        self.replicates = replicates
        """The size of the sample, or 0 if nothing is random."""
        self.standard_error: Array = np.zeros(self.value.shape)
        """The standard error of each entry, or 0 where the error is not roughly normal."""
        self.errors: Array | None = None
        """What each batch of replicates adds to the error, to first order. The last axis is the batch."""
        self._intervals: dict[float, Limits] = {}

    def interval(self, alpha: float) -> Limits:
        """The lower and upper limits of each entry's interval, at the confidence level 1 − `alpha`.

        Each limit is wrong with probability at most `alpha` / 2. One that cannot be computed is infinite.
        """
        if alpha not in self._intervals:
            with np.errstate(all="ignore"):
                low, high = (np.reshape(side, self.value.shape) for side in self._interval(alpha))
            self._intervals[alpha] = (
                np.where(np.isnan(low), -np.inf, low),
                np.where(np.isnan(high), np.inf, high),
            )
        return self._intervals[alpha]

    @abstractmethod
    def _interval(self, alpha: float) -> Limits: ...

    def _set_influence(self, influence: Array) -> None:
        """Sets `errors` and `standard_error` from the influence of each replicate.

        To first order, the estimate's error is the mean of `influence` over its last axis. For a sample
        mean, the influence of replicate i is xᵢ minus that mean. The array is overwritten.
        """
        count = influence.shape[-1]
        whole = count - count % BATCHES
        # Replicate i is in batch i mod BATCHES for every estimate, so batches carry the correlations.
        sums = influence[..., :whole].reshape(*influence.shape[:-1], -1, BATCHES).sum(axis=-2)
        sums[..., : count - whole] += influence[..., whole:]
        usable = np.isfinite(sums).all(axis=-1)
        self.errors = np.where(usable[..., None], sums / count, 0.0).reshape(*self.value.shape, BATCHES)
        spread = root_sum_square(influence, overwrite=True) / np.sqrt(count * max(count - 1, 1))
        self.standard_error = np.where(usable, spread, 0.0).reshape(self.value.shape)


class Exact(Estimate):
    """A value that involves no randomness, and is known up to rounding."""

    method = "direct evaluation"

    def __init__(self, value: ArrayLike, relative_rounding: float = 0.0, floor: float = 0.0) -> None:
        """The interval is value · (1 ± `relative_rounding`). It reaches 0 where |value| < `floor`."""
        super().__init__(value, 0)
        self._rounding, self._floor = relative_rounding, floor

    def _interval(self, alpha: float) -> Limits:
        least = np.where(np.abs(self.value) < self._floor, 0.0, self.value * (1 - self._rounding))
        ends = least, self.value * (1 + self._rounding)
        return np.minimum(*ends), np.maximum(*ends)


class Solved(Estimate):
    """A value that was computed and not sampled, between limits that bound its numerical error."""

    method = "exact moments"
    is_solved = True

    def __init__(self, value: Array, low: Array, high: Array, *, logarithm: "Solved | None" = None) -> None:
        super().__init__(value, 0)
        self.low, self.high = low, high
        self.logarithm = logarithm
        """Known even where the value itself overflows or underflows."""

    def _interval(self, alpha: float) -> Limits:
        return self.low, self.high


def root_sum_square(values: Array, overwrite: bool = False) -> Array:
    """√(Σ x²) over the last axis. The values are scaled first, so that no square overflows or underflows."""
    scale = magnitude(values)
    scaled = np.divide(values, scale[..., None], out=values if overwrite else None)
    return np.asarray(scale * np.sqrt(np.einsum("...r,...r->...", scaled, scaled)))


def magnitude(values: Array) -> Array:
    """The largest absolute value along the last axis, or 1 where all are 0."""
    largest = np.maximum(values.max(axis=-1), -values.min(axis=-1))
    return np.where(largest > 0, largest, 1.0)
