"""A plain NumPy simulation, for truths that neither a theorem nor the moments give."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from benchmarks.generated.chance import require
from benchmarks.generated.dynamics import Algorithm, Problem

STANDARD_ERRORS = 8
"""How many of them must fit into a tolerance, which is the least distance from a truth to its band's edge."""

_PILOT = 2048
_MOST_PATHS = 200_000
_MOST_WORK = 6e7


def simulate(
    problem: Problem, algorithm: Algorithm, steps: Sequence[int] | NDArray, paths: int, rng: Generator
) -> list[NDArray]:
    """At each of the steps, the error's modes, with a row for each path."""
    shape, h = (paths, problem.dimension), problem.curvatures
    error, move, total = np.tile(problem.first_error, (paths, 1)), np.zeros(shape), np.zeros(shape)
    found, wanted = [], set(steps)
    for k in range(1, steps[-1] + 1):
        probed = error + algorithm.look_ahead * move
        pull = problem.bend(probed) if problem.bend else probed
        if problem.covariate:
            a = np.sqrt(h) * problem.covariate.sample(rng, shape)
            residual = np.einsum("ij,ij->i", a, pull) - problem.noise_size * problem.noise.sample(
                rng, (paths,)
            )
            gradient = a * residual[:, None]
        else:
            gradient = h * pull + problem.noise.sample(rng, shape) @ (problem.noise_size * problem.axes)
        move = algorithm.beta * move - algorithm.factor / (k + algorithm.offset) ** algorithm.decay * gradient
        error = error + move
        total += error
        if k in wanted:
            found.append(total / k if algorithm.method == "averaged" else error)
    return found


def simulate_precisely(
    problem: Problem,
    algorithm: Algorithm,
    steps: Sequence[int] | NDArray,
    standard_error: Callable[[list[NDArray]], float],
    tolerance: float,
    rng: Generator,
) -> list[NDArray]:
    """Enough paths to make the standard error small beside the tolerance. A pilot run says how many."""
    allowed, work = tolerance / STANDARD_ERRORS, steps[-1] * problem.dimension
    require(4 * _PILOT * work <= _MOST_WORK)
    shortfall = standard_error(simulate(problem, algorithm, steps, _PILOT, rng)) / allowed
    paths = _PILOT * max(1.5 * shortfall**2, 4)
    require(paths <= min(_MOST_PATHS, _MOST_WORK / work))
    errors = simulate(problem, algorithm, steps, int(paths), rng)
    require(standard_error(errors) <= allowed)
    return errors
