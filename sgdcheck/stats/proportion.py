"""A probability, with the exact binomial interval of Clopper and Pearson.

If an event occurs in k of R replicates, the interval holds each p under which neither "k or fewer" nor "k or
more" has a probability below α/2. For 973 of 1,024 and α = 0.05, it runs from 0.935 to 0.963.
"""

import numpy as np

from sgdcheck.formula.graph import Array
from sgdcheck.interrupts import held
from sgdcheck.stats.estimate import Estimate, Limits


class Proportion(Estimate):
    method = "exact binomial"

    def __init__(self, events: Array) -> None:
        self._count = events.sum(axis=-1)
        super().__init__(self._count / events.shape[-1], events.shape[-1])
        self._set_influence(events - self.value[..., None])

    def _interval(self, alpha: float) -> Limits:
        with held():  # slow to import
            from statsmodels.stats.proportion import proportion_confint

        low, high = proportion_confint(np.ravel(self._count), self.replicates, alpha, method="beta")
        return low, high
