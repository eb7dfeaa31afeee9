"""Each mode's mean and variance in the linearised problem, step by step. Without a bend they are exact."""

from collections.abc import Sequence
from dataclasses import dataclass

import numba
import numpy as np
from numpy.typing import NDArray

from benchmarks.generated.dynamics import Algorithm, Problem

FAR = 1_000_000


@dataclass(frozen=True)
class Moments:
    mean: NDArray
    variance: NDArray

    def over(self, scale: float) -> "Moments":
        """Those of the error divided by the root of `scale`."""
        return Moments(self.mean / np.sqrt(scale), self.variance / scale)


def centred(variance: NDArray) -> Moments:
    return Moments(np.zeros_like(variance), variance)


def twin_moments(problem: Problem, algorithm: Algorithm, steps: Sequence[int] | NDArray) -> list[Moments]:
    counts = np.arange(1.0, steps[-1] + 1) + algorithm.offset
    found = _recursion(
        problem.curvatures,
        problem.first_error,
        problem.noise_variances,
        float(problem.covariate.kurtosis) if problem.covariate else 0.0,
        algorithm.factor * counts**-algorithm.decay,
        float(algorithm.beta),
        float(algorithm.look_ahead),
        np.asarray(steps, dtype=np.int64),
    )
    if algorithm.method == "averaged":
        return [Moments(row[2] / n, row[3] / n / n) for row, n in zip(found, steps, strict=True)]
    return [Moments(row[0], row[1]) for row in found]


@numba.njit(cache=True)
def _recursion(
    h: NDArray,
    start: NDArray,
    additive: NDArray,
    kurtosis: float,
    sizes: NDArray,
    beta: float,
    ahead: float,
    steps: NDArray,
) -> NDArray:
    """y is the error, v its last move and s its running sum. A pair of letters is a covariance."""
    d = len(h)
    y, v, s, yy, yv, vv, sy, sv, ss, probed = np.zeros((10, d))
    y[:] = start
    found = np.empty((len(steps), 4, d))
    row = 0
    for k, size in enumerate(sizes):
        loss = 0.0
        for j in range(d):
            probed[j] = (y[j] + ahead * v[j]) ** 2 + yy[j] + 2 * ahead * yv[j] + ahead**2 * vv[j]
            loss += h[j] * probed[j]
        for j in range(d):
            noise = additive[j] + (h[j] * (loss + (kurtosis - 2) * h[j] * probed[j]) if kurtosis else 0.0)
            # The new move is p y + q v, plus noise that is uncorrelated with the past.
            p, q = -size * h[j], beta - size * h[j] * ahead
            v[j] = p * y[j] + q * v[j]
            y[j] += v[j]
            s[j] += y[j]
            if abs(y[j]) + abs(v[j]) < 1e-100:  # subnormal numbers are slow
                y[j] = v[j] = 0.0
            y_with_move, s_with_move = p * yy[j] + q * yv[j], p * sy[j] + q * sv[j]
            vv[j] = p * p * yy[j] + 2 * p * q * yv[j] + q * q * vv[j] + size * size * noise
            yy[j] += 2 * y_with_move + vv[j]
            yv[j] = y_with_move + vv[j]
            ss[j] += 2 * (sy[j] + s_with_move) + yy[j]
            sy[j] += s_with_move + yy[j]
            sv[j] = s_with_move + yv[j]
        if k + 1 == steps[row]:
            for j in range(d):
                found[row, 0, j], found[row, 1, j], found[row, 2, j], found[row, 3, j] = (
                    y[j],
                    yy[j],
                    s[j],
                    ss[j],
                )
            row += 1
    return found
