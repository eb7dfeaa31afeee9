"""The least or the largest of many estimands, such as those of all the steps of a path.

The least of m estimates is biased downwards, so its upper limit takes intervals that hold for all m at once.
Its lower limit needs only one of them to hold: that of the estimand which is truly the least.
"""

import numpy as np

from sgdcheck.stats.estimate import Estimate, Limits


class Extreme(Estimate):
    """Over the last axis of `series`."""

    def __init__(self, series: Estimate, is_least: bool) -> None:
        self._series, self._is_least = series, is_least
        super().__init__((np.min if is_least else np.max)(series.value, axis=-1), series.replicates)
        self.method = series.method + (", simultaneous over the steps" if series.replicates else "")
        self.doubts, self.is_solved = series.doubts, series.is_solved

    def _interval(self, alpha: float) -> Limits:
        each, joint = (self._series.interval(alpha / m) for m in (1, self._series.value.shape[-1]))
        if self._is_least:
            return each[0].min(axis=-1), joint[1].min(axis=-1)
        return joint[0].max(axis=-1), each[1].max(axis=-1)
