"""Hill's estimator of the tail index, the a in P(X > t) ≈ c · t^(−a). Only moments of order below a exist.

With the sample in falling order, the estimate from its top m values is m / Σ log(Xᵢ / Xₘ₊₁), for i = 1 … m.
If those values exceed Xₘ₊₁ by a factor of 2 in the geometric mean, it is 1 / log 2 = 1.44. For a Pareto tail,
a times the sum has the law Gamma(m), which gives the interval.

`TailIndex` estimates the index for its own sake. `guard` asks whether it may be under 2, in which case the
usual interval for a mean cannot be trusted.
"""

import math

import numpy as np
from scipy.special import gammainccinv, gammaincinv

from sgdcheck.formula.graph import Array
from sgdcheck.stats.estimate import Doubt, Estimate, Limits

FEWEST_IN_A_TAIL = 8
_GUARD_ALPHA = 0.001


class TailIndex(Estimate):
    """Estimates 1 / E(log(X / t) | X > t) for X ≥ 0, where t is the value that a share `top` of X exceeds.

    For a Pareto tail that is the tail index. Other tails can make the estimate scatter more, and the gamma
    interval is then widened by counting the m values as fewer.
    """

    method = "Hill's estimator"

    def __init__(self, values: Array, top: float) -> None:
        count = values.shape[-1]
        in_tail = min(max(round(top * count), 1), count - 1)
        near = in_tail // 2
        with np.errstate(all="ignore"):
            largest = _largest_logs(values, min(in_tail + near + 1, count))
            threshold = largest[..., in_tail, None]
            excess = largest[..., :in_tail] - threshold
            mean = excess.mean(axis=-1)
            super().__init__(1 / mean, count)
            # The threshold t is estimated too. Its error adds (mean − local)² to the scatter, where `local`
            # is one over the tail index near t. The two are equal only if the tail is Pareto's.
            local = (largest[..., in_tail - near] - largest[..., -1]) / math.log(
                largest.shape[-1] / (in_tail - near + 1) if near else math.e
            )
            scatter = excess.var(axis=-1) + (mean - local) ** 2
            self._effective = in_tail * np.minimum(1.0, mean**2 / scatter)
            if in_tail < FEWEST_IN_A_TAIL:
                self._effective = self._effective * np.nan
                self.doubts = frozenset({Doubt.FEW_VALUES})
            else:
                self._set_influence(_influence(values, threshold, local, mean, in_tail))

    def _interval(self, alpha: float) -> Limits:
        count = self._effective
        low, high = gammaincinv(count, alpha / 2), gammainccinv(count, alpha / 2)
        return np.fmax(self.value * low / count, 0.0), self.value * high / count


def _largest_logs(values: Array, count: int) -> Array:
    """In falling order."""
    logs = np.log(values)
    logs.partition(-count, axis=-1)
    return np.sort(logs[..., -count:], axis=-1)[..., ::-1]


def _influence(values: Array, threshold: Array, local: Array, mean: Array, in_tail: int) -> Array:
    """Of each value on Hill's estimate, worked out in one array since a far tail takes millions."""
    shares = np.log(values)
    is_outside = ~(shares > threshold)
    shares -= threshold
    shares -= local[..., None]
    shares[is_outside] = 0.0
    shares *= values.shape[-1]
    shares /= in_tail
    np.subtract(shares.mean(axis=-1, keepdims=True), shares, out=shares)
    shares /= mean[..., None] ** 2
    return shares


def guard(values: Array, cautious: bool) -> tuple[Doubt | None, float]:
    """Says whether the variance behind a sample may be infinite, and where the sample's tail starts.

    Hill's estimator is applied to the √R largest distances from the median. Plain values would not do, since
    adding a large constant to them hides their tail. The doubt is `HEAVY_TAIL` if the index is under 2, and
    `FEW_VALUES` if too few values differ from the median to estimate it.

    `cautious` tests the index's lower 99.9% confidence limit in place of the estimate. With 1,024 values the
    estimate must then be at least 3.7. The start of the tail is returned as a distance from the median.
    """
    distances = np.abs(values - np.median(values))
    in_tail = min(math.isqrt(len(values)), int(np.count_nonzero(distances)) // 2)
    if in_tail < min(FEWEST_IN_A_TAIL, math.isqrt(len(values))):
        return Doubt.FEW_VALUES, 0.0
    threshold, *largest = np.partition(distances, -in_tail - 1)[-in_tail - 1 :]
    total_excess = np.sum(np.log(largest) - math.log(threshold))
    count = gammaincinv(in_tail, _GUARD_ALPHA) if cautious else in_tail
    return Doubt.HEAVY_TAIL if count < 2 * total_excess else None, float(threshold)
