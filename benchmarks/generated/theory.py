"""Limit theorems, with their conditions. They read only the Hessian and the noise at the optimum.

With the curvature h, the noise variance s and the effective factor c, a mode's variance tends to:

| steps | variance |
|---|---|
| c k^-rho with rho < 1 | c s / (2 h) n^-rho |
| the same with 1/2 < rho, averaged | s / h^2 / n |
| c / k with c h > 1/2 | c^2 s / (2 c h - 1) / n |
| c / k with c h < 1/2 | some multiple of n^(-2 c h), and the law need not be normal |
| constant, without a bend | that of an autoregression of order 2 |
| constant and tending to 0 | c s / (2 h) |
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from benchmarks.generated.chance import require
from benchmarks.generated.dynamics import Algorithm, Problem

NOTATION = "(A mode has the curvature h and the noise variance s; c is the step's factor over 1 - beta.)"
_AVERAGED = "an averaged mode's variance is s / h^2 / n"


@dataclass(frozen=True)
class Asymptote:
    """The square of the error shrinks like axis^power."""

    power: float
    variance: NDArray | None
    """The limit of each mode's variance over axis^power, if it is known."""
    is_normal: bool
    basis: str
    """The result that says so, in words."""


def many_steps(problem: Problem, algorithm: Algorithm, modes: NDArray) -> Asymptote:
    """The limit n -> inf, for the modes in this mask."""
    h, noise = problem.curvatures, problem.noise_variances
    if not algorithm.decay:
        return _constant_step(problem, algorithm)
    if algorithm.method == "averaged":
        require(0.5 < algorithm.decay < 1)
        return Asymptote(-1, noise / h**2, True, f"Polyak and Juditsky's theorem ({_AVERAGED})")
    if algorithm.decay < 1:
        basis = "The central limit theorem for steps c k^-rho (a mode's variance is c s / (2 h) n^-rho)"
        return Asymptote(-algorithm.decay, algorithm.effective_factor * noise / (2 * h), True, basis)
    pulls = algorithm.effective_factor * h
    require(np.all(abs(pulls - 0.5) > 0.05))
    # One huge early draw is forgotten only at the bend's least slope, so a share n^-lingering of the paths is
    # still far away. They must not carry the mean square.
    lingering = pulls * problem.slopes[0] * problem.noise.tail_index
    require(np.all(lingering > 1.2 * np.minimum(1, 2 * pulls)))
    if (slowest := pulls[modes].min()) < 0.5:
        basis = f"The slow regime of steps c / k (c h = {slowest:.4g} < 1/2, so the error falls as n^(-c h))"
        return Asymptote(-2 * slowest, None, False, basis)
    variance = np.where(modes, algorithm.effective_factor**2 * noise / (2 * pulls - 1), 0)
    basis = "The central limit theorem for steps c / k (a mode's variance is c^2 s / (2 c h - 1) / n)"
    return Asymptote(-1, variance, True, basis)


def small_steps(problem: Problem, algorithm: Algorithm) -> Asymptote:
    """The limit gamma -> 0 of the last iterate, in runs that are long enough to forget their start."""
    require(algorithm.method != "averaged")
    variance = problem.noise_variances / (2 * problem.curvatures * (1 - algorithm.beta))
    return Asymptote(1, variance, True, "The normal limit of small steps (a mode's variance is c s / (2 h))")


def stationary(problem: Problem, algorithm: Algorithm) -> tuple[NDArray, NDArray] | None:
    """The twin's variances of the iterate and of the gradient's noise, or None if they explode."""
    h, step, ahead = problem.curvatures, algorithm.factor, algorithm.look_ahead
    lag1, lag2 = 1 + algorithm.beta - step * h * (1 + ahead), step * h * ahead - algorithm.beta
    if np.any(abs(lag2) >= 1) or np.any(abs(lag1) >= 1 - lag2):
        return None
    gain = step**2 * (1 - lag2) / ((1 + lag2) * ((1 - lag2) ** 2 - lag1**2))
    noise = problem.noise_variances
    if problem.covariate:
        probed = gain * ((1 + ahead) ** 2 + ahead**2 - 2 * ahead * (1 + ahead) * lag1 / (1 - lag2))
        feedback = (np.outer(h, h) + (problem.covariate.kurtosis - 2) * np.diag(h**2)) * probed
        if abs(np.linalg.eigvals(feedback)).max() >= 1:
            return None
        noise = np.linalg.solve(np.eye(len(h)) - feedback, noise)
    return gain * noise, noise


def forgetting_time(problem: Problem, algorithm: Algorithm) -> int:
    """Steps of SGD that shrink the distance between coupled paths a thousandfold, in mean square's root."""
    require(contracts(problem, algorithm))
    pull = algorithm.factor * problem.curvatures.min() * problem.slopes[0]
    return int(np.log(1000) / pull * (2 if problem.covariate else 1)) + 1


def contracts(problem: Problem, algorithm: Algorithm) -> bool:
    return algorithm.method == "sgd" and algorithm.factor * problem.stiffness <= 1


def _constant_step(problem: Problem, algorithm: Algorithm) -> Asymptote:
    if problem.bend:
        require(contracts(problem, algorithm))
        return Asymptote(0, None, False, "The stationary law, which exists since each step contracts,")
    require(found := stationary(problem, algorithm))
    assert found
    iterate, noise = found
    if algorithm.method == "averaged":
        return Asymptote(
            -1, noise / problem.curvatures**2, True, f"The martingale limit theorem ({_AVERAGED})"
        )
    return Asymptote(0, iterate, problem.has_normal_paths, "The stationary law of the autoregression")
