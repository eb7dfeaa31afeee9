"""A quantile, with an interval between two order statistics that is valid for any law.

The number of replicates below the true q-quantile is Binomial(R, q), so that law's α/2 and 1 − α/2 quantiles
give the two ranks. For the median of 1,024 values and α = 0.05, the interval runs from the 481st smallest
value to the 544th.
"""

import math
from functools import lru_cache

import numpy as np

from sgdcheck.formula.graph import Array
from sgdcheck.interrupts import held
from sgdcheck.stats.estimate import Estimate, Limits

_SMALLEST_ALPHA = 1e-16
# A quantile's standard error depends on the density there. That is estimated across the interval at this
# error rate, which is about as wide as the intervals that decide verdicts.
_DENSITY_ALPHA = 1e-5


class Quantile(Estimate):
    method = "order statistics"

    def __init__(self, values: Array, level: float) -> None:
        count = values.shape[-1]
        ordered = np.sort(values, axis=-1)
        super().__init__(ordered[..., max(math.ceil(round(level * count, 6)) - 1, 0)].copy(), count)
        self._level = level
        self._first, last = _ranks(count, level, _SMALLEST_ALPHA)
        # Only the order statistics that an interval can end on are kept. Ranks 0 and count + 1 hold −inf and
        # inf, for a sample that is too small to give a limit.
        beyond = np.full((*self.value.shape, 1), np.inf)
        inner = ordered[..., max(self._first - 1, 0) : last]
        self._window = np.concatenate(
            [*[-beyond] * (self._first == 0), inner, *[beyond] * (last > count)], axis=-1
        )
        del ordered, inner

        below, above = _ranks(count, level, _DENSITY_ALPHA)
        low, high = self.interval(_DENSITY_ALPHA)
        with np.errstate(invalid="ignore"):
            sparsity = (high - low) * count / (above - below)
            exceeds = values > self.value[..., None]
            self._set_influence((exceeds - exceeds.mean(axis=-1, keepdims=True)) * sparsity[..., None])

    def _interval(self, alpha: float) -> Limits:
        below, above = _ranks(self.replicates, self._level, max(alpha, _SMALLEST_ALPHA))
        return self._window[..., below - self._first], self._window[..., above - self._first]


@lru_cache(maxsize=1024)
def _ranks(count: int, level: float, alpha: float) -> tuple[int, int]:
    """Ranks, from 1, of the order statistics that each miss with probability at most alpha / 2."""
    with held():  # slow to import
        from scipy.stats import binom

    below = int(binom.ppf(alpha / 2, count, level))
    return below, count + 1 - int(binom.ppf(alpha / 2, count, 1 - level))
