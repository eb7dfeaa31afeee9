"""The confidence interval for a mean.

Student's interval, mean ± t · s / √R, covers too rarely when the sample is skewed, as squared errors are.
So each limit is the farther of Student's and Gaffke's, which allows for skew and for one value that the
sample has missed. For example, if 1,024 values of a quantity in [0, 1] are all 0, Student's upper limit is
0, and Gaffke's is 0.0067 at a one-sided error rate of 0.001.

Neither can be trusted without a finite variance. Where that is in doubt (see `tails.guard`), the interval
has no end on a side where the quantity is unbounded.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy.special import gammainccinv, gammaincinv, ndtri, stdtrit

from sgdcheck.formula.graph import Array
from sgdcheck.stats.estimate import Doubt, Estimate, Limits, magnitude
from sgdcheck.stats.tails import guard

# If nearly all values of an unbounded quantity are equal, a rare large one may not have appeared yet. Its
# interval stays open until there are this many replicates.
TRUSTED_WITHOUT_VARIATION = 1 << 16
_MOST_TRUNCATED = 64


@dataclass(frozen=True)
class Prior:
    """What is known from the averaged quantity's formula alone: its range, and how heavy its tail may be.

    For x² with a normal x, `low` is 0, `high` is infinite and both flags are false.
    """

    low: float = -math.inf
    high: float = math.inf
    polynomial_tail: bool = False
    infinite_mean: bool = False


class Mean(Estimate):
    method = "skew-corrected t"

    def __init__(self, values: Array, prior: Prior) -> None:
        count = values.shape[-1]
        rows = values.reshape(-1, count)
        with np.errstate(all="ignore"):
            entries = [_Entry(row, prior) for row in rows]
            super().__init__(np.reshape([entry.mean for entry in entries], values.shape[:-1]), count)
            self._set_influence(values - self.value[..., None])
        self.doubts = frozenset(entry.doubt for entry in entries if entry.doubt)
        self._prior = prior
        self._upper = _Ceilings(np.array([entry.upper for entry in entries]), count)
        self._lower = _Ceilings(np.array([entry.lower for entry in entries]), count)

    def _interval(self, alpha: float) -> Limits:
        t = _student_quantile(self.replicates, alpha)
        low, high = -self._lower.at(alpha / 2, t), self._upper.at(alpha / 2, t)
        return np.maximum(low, self._prior.low), np.minimum(high, self._prior.high)


@lru_cache(maxsize=4096)
def _student_quantile(count: int, alpha: float) -> float:
    """The half width of the t interval for `count` values, in standard errors."""
    return float(-stdtrit(count - 1, alpha / 2))


Summary = tuple[float, float, float, float]
"""A sample's mean, standard deviation and skewness, and the largest value to allow for."""


class _Entry:
    """What the interval needs to know of one entry's sample, and any doubt about its tail.

    Only upper limits are ever computed: the lower limit of E X is minus the upper limit of E(−X). So `upper`
    summarises the values, and `lower` their negatives.
    """

    def __init__(self, values: Array, prior: Prior) -> None:
        self.doubt: Doubt | None = None
        least, most = float(values.min()), float(values.max())
        if math.isinf(least) or math.isinf(most):
            self.mean = most if math.isinf(most) else least
            self.upper = _certain(self.mean)
            self.lower = _certain(math.inf if least == -math.inf else -self.mean)
            self.doubt = Doubt.NO_SIGN if least == -most else None
            return
        self.mean, deviation, skew = _moments(values)
        self.upper = (self.mean, deviation, skew, prior.high if math.isfinite(prior.high) else most)
        self.lower = (-self.mean, deviation, -skew, -prior.low if math.isfinite(prior.low) else -least)
        if math.isfinite(prior.high - prior.low):
            return
        self.doubt, tail_start = guard(values, prior.polynomial_tail)
        if self.doubt is Doubt.FEW_VALUES and len(values) >= TRUSTED_WITHOUT_VARIATION:
            self.doubt = Doubt.FEW_VALUES if prior.polynomial_tail and least < most else None
        if prior.infinite_mean:
            self.doubt = Doubt.INFINITE_MEAN
        if self.doubt:
            self.lower = _truncated(-values, -prior.low, tail_start)
            self.upper = _truncated(values, prior.high, tail_start)


def _certain(value: float) -> Summary:
    """A summary whose upper limit is `value` at every confidence level."""
    return value, 0.0, 0.0, value


def _truncated(values: Array, ceiling: float, tail_start: float) -> Summary:
    """A summary for the upper limit of a mean whose variance may be infinite.

    The lowest √R values, or 64 at most, are raised to the next one, c. That removes a heavy lower tail, and
    since E X ≤ E max(X, c), the upper limit still holds for E X. A heavy upper tail has no such remedy, so
    without a finite `ceiling` the limit is infinite. As an exception, 0 serves as the ceiling if no value is
    positive and none lies as far as `tail_start` above the median.
    """
    most = float(values.max())
    if math.isinf(ceiling) and most <= 0 and most - np.median(values) < tail_start:
        ceiling = 0.0
    if math.isinf(ceiling):
        return _certain(math.inf)
    cut = min(math.isqrt(len(values)), _MOST_TRUNCATED, len(values) - 1)
    return *_moments(np.maximum(values, np.partition(values, cut)[cut])), ceiling


def _moments(values: Array) -> tuple[float, float, float]:
    """The mean, standard deviation and skewness, computed on scaled values so that no power overflows."""
    if values.min() == values.max():
        return float(values[0]), 0.0, 0.0
    scale = float(magnitude(values))
    centred = values / scale
    mean = centred.mean()
    centred -= mean
    squares = centred * centred
    variance = squares.mean()
    cubes = np.multiply(squares, centred, out=squares)
    return mean * scale, math.sqrt(variance) * scale, cubes.mean() / variance**1.5


class _Ceilings:
    """Upper confidence limits for means: for each, the larger of Student's and Gaffke's.

    Gaffke's limit adds one value b to the sample, the largest possible. It is then the 1 − α quantile of
    w₁x₁ + … + w_R x_R + w₀b, where the weights are uniform on the simplex. For values that are 0 or 1, that
    is the exact binomial limit. If the quantity has no upper bound, b is the largest value seen.

    The weights are never drawn. The quantile is taken from a shifted gamma law that has the weighted sum's
    mean, variance and skewness.
    """

    def __init__(self, summaries: Array, count: int) -> None:
        self._mean, deviation, skew, extreme = summaries.T
        self._error = deviation / math.sqrt(max(count - 1, 1))
        with np.errstate(all="ignore"):
            gap = np.where(extreme == self._mean, 0.0, extreme - self._mean)
            self._unit = np.where(np.maximum(deviation, gap) > 0, np.maximum(deviation, gap), 1.0)
            deviation, gap, size = deviation / self._unit, gap / self._unit, count + 1
            self._shift = gap / size
            second = (count * (deviation**2 + self._shift**2) + (gap - self._shift) ** 2) / size
            third = count * (skew * deviation**3 - 3 * deviation**2 * self._shift - self._shift**3)
            third = (third + (gap - self._shift) ** 3) / size
            self._spread = np.sqrt(second / (size + 1))
            self._skew = np.nan_to_num(2 * third / ((size + 1) * (size + 2)) / self._spread**3)

    def at(self, alpha: float, t: float) -> Array:
        gaffke = self._unit * (self._shift + self._spread * _pearson_upper(self._skew, alpha))
        return np.asarray(self._mean + np.maximum(gaffke, t * self._error))


def _pearson_upper(skew: Array, alpha: float) -> Array:
    """The upper `alpha` quantile of the standardised gamma law with this skewness."""
    shape = 4 / np.maximum(np.abs(skew), 1e-4) ** 2
    quantile = np.where(skew > 0, gammainccinv(shape, alpha), gammaincinv(shape, alpha))
    standardised = np.sign(skew) * (quantile - shape) / np.sqrt(shape)
    return np.asarray(np.where(np.abs(skew) > 1e-4, standardised, -ndtri(alpha)))


class Covariance(Mean):
    """Cov(X, Y) entry by entry, estimated as the mean of (X − mean X)(Y − mean Y) · R / (R − 1)."""

    def __init__(self, x: Array, y: Array, prior: Prior) -> None:
        count = x.shape[-1]
        with np.errstate(all="ignore"):
            x, y = x - x.mean(axis=-1, keepdims=True), y - y.mean(axis=-1, keepdims=True)
            products = x * y * (count / max(count - 1, 1))
            super().__init__(np.where(np.isnan(products), np.inf, products), prior)
            centring = x.std(axis=-1) * y.std(axis=-1) / count
        self._centring = np.where(np.isfinite(centring), centring, 0.0).ravel()

    def _interval(self, alpha: float) -> Limits:
        low, high = super()._interval(alpha)
        # Centring on sample means adds an error, the product of the two means' own errors. It is of order
        # 1/R, but it is the only error when the products hardly vary, as for the variance of a fair coin.
        slack = ndtri(alpha / 4) ** 2 * self._centring
        return np.maximum(low - slack, self._prior.low), high + slack
