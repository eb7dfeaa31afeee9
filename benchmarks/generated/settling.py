"""Has the linearised twin settled by a million steps? This sorts claims into groups, and decides no truth.

It has if what the check reads is within half a tolerance of the twin's own limit, and is not just passing it.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr

from benchmarks.generated import theory
from benchmarks.generated.estimands import Estimand, MeanSquare, Probe
from benchmarks.generated.limits import Limit
from benchmarks.generated.twin import Moments, centred

# An averaged error overshoots its limit: its value crosses the limit on the way up, and its slope at the top.
_PASSING_SLOPE = 0.25
_PASSING_FACTOR = 2


@dataclass(frozen=True)
class FarTwin:
    """The moments are those of the error divided by its asymptotic scale."""

    earlier: Moments
    last: Moments
    log_span: float
    limit: Moments | None

    @classmethod
    def of(cls, limit: Limit, asymptote: theory.Asymptote) -> "FarTwin":
        (before, earlier), (end, last) = limit.far_twin().items()
        variance = asymptote.variance
        if variance is None and not limit.algorithm.decay:
            found = theory.stationary(limit.problem, limit.algorithm)
            assert found, "a step that contracts is stable"
            variance, _ = found
        return cls(
            earlier.over(before**asymptote.power),
            last.over(end**asymptote.power),
            float(np.log(end / before)),
            None if variance is None else centred(variance),
        )

    def slope_settles(self, estimand: Estimand, tolerance: float) -> bool:
        is_near = self.limit is None or 1 / _PASSING_FACTOR <= self._ratio(estimand) <= _PASSING_FACTOR
        return is_near and abs(self._slope(estimand)) <= tolerance / 2

    def value_settles(self, estimand: Estimand, tolerance: float) -> bool:
        return abs(self._ratio(estimand) - 1) <= tolerance / 2 and self._rests(estimand)

    def chance_settles(self, probe: Probe, radius: float, tolerance: float) -> bool:
        assert self.limit
        gap = probe.chance_within(self.last, radius) - probe.chance_within(self.limit, radius)
        return abs(gap) <= tolerance / 2 and self._rests(MeanSquare(probe))

    def law_settles(self, probe: Probe, tolerance: float) -> bool:
        assert self.limit
        (mean, sd), (_, final_sd) = probe.mean_and_sd(self.last), probe.mean_and_sd(self.limit)
        places = np.linspace(-5, 5, 1001)
        distance = float(abs(ndtr((final_sd * places - mean) / sd) - ndtr(places)).max())
        return distance <= tolerance / 2 and self._rests(MeanSquare(probe))

    def _rests(self, estimand: Estimand) -> bool:
        return abs(self._slope(estimand)) <= _PASSING_SLOPE

    def _ratio(self, estimand: Estimand) -> float:
        assert self.limit
        return estimand.of_normal(self.last) / estimand.of_normal(self.limit)

    def _slope(self, estimand: Estimand) -> float:
        return float(np.log(estimand.of_normal(self.last) / estimand.of_normal(self.earlier)) / self.log_span)
