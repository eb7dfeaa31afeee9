"""Numba, with fast-math and NumPy's fastest generator. A block of replicates takes each step together.

With the replicates innermost the arithmetic becomes vector code, and with a table their cache misses overlap.
"""

import math
from collections.abc import Callable
from contextlib import contextmanager
from functools import cache, partial

import numba
import numpy as np
from numba.np.unsafe.ndarray import to_fixed_tuple

from benchmarks.speed import numba_samplers
from benchmarks.speed.numba_samplers import compiled
from benchmarks.speed.series import POLAR_STEPS
from benchmarks.speed.workloads import (
    BETA1,
    BETA2,
    DECAY,
    DISCOUNT,
    EPSILON,
    STATES,
    WORKERS,
    Workload,
    chain,
    table,
    width,
)

# The first keeps a wide model in the cache, and the second spreads the cost of entering a loop.
BLOCKS = (32, 256)


def variants(work: Workload) -> dict[str, Callable[[Workload], np.ndarray]]:
    if work.model == "muon":
        model = partial(muon, numba_samplers.ziggurat(work.df))
        return {name: partial(_in_blocks, partial(model, polar), BLOCKS[-1]) for name, polar in POLAR.items()}
    if work.model in TABULAR:
        model = _vectors_along_rows()(TABULAR[work.model])
        return {f"blocks of {block}": partial(_in_blocks, model, block) for block in BLOCKS}
    samplers = {name: sampler(work.df) for name, sampler in numba_samplers.SYMMETRIC.items()}
    if work.model == "stable":
        samplers = {"series and log": numba_samplers.stable}
    return {
        f"{name}, blocks of {block}": partial(_in_blocks, partial(SAMPLED[work.model], fill), block)
        for name, fill in samplers.items()
        for block in BLOCKS
    }


def _in_blocks(model, block, work):
    rng = np.random.Generator(np.random.SFC64(0))
    blocks = range(work.replicates // block)
    return np.concatenate([model(rng, work.gamma, work.steps, work.size, block) for _ in blocks])


@compiled
def _lengths(columns):
    """Loops compile several times faster than array expressions."""
    lengths = np.empty(columns.shape[1])
    for r in range(len(lengths)):
        squares = 0.0
        for entry in columns[:, r]:
            squares += entry * entry
        lengths[r] = math.sqrt(squares)
    return lengths


@compiled
def logistic(fill, rng, gamma, steps, size, block):
    optimum, theta, a = np.linspace(0, 1, size), np.zeros((size, block)), np.empty((size, block))
    draws, truth, score, move = a.reshape(-1), np.zeros(block), np.zeros(block), np.empty(block)
    for _ in range(steps):
        fill(rng, draws)
        for i in range(size):
            weight = optimum[i]
            for r in range(block):
                truth[r] += a[i, r] * weight
                score[r] += a[i, r] * theta[i, r]
        for r in range(block):
            truth[r], score[r], move[r] = math.exp(-truth[r]), math.exp(-score[r]), rng.random()
        for r in range(block):
            move[r] = gamma * (1 / (1 + score[r]) - (move[r] * (1 + truth[r]) < 1))
            truth[r] = score[r] = 0.0
        for i in range(size):
            for r in range(block):
                theta[i, r] -= move[r] * a[i, r]
    for i in range(size):
        for r in range(block):
            theta[i, r] -= optimum[i]
    return _lengths(theta)


@compiled
def linear(fill, rng, gamma, steps, size, block):
    error, draws = np.full((size, block), -1.0), np.empty((size + 1) * block)
    residual, a = draws[:block], draws[block:].reshape(size, block)
    for _ in range(steps):
        fill(rng, draws)
        for i in range(size):
            for r in range(block):
                residual[r] += a[i, r] * error[i, r]
        for i in range(size):
            for r in range(block):
                error[i, r] -= gamma * residual[r] * a[i, r]
    return _lengths(error)


@compiled
def adam(fill, rng, gamma, steps, size, block):
    error, draws = np.full((size, block), -1.0), np.empty((size + 1) * block)
    residual, a = draws[:block], draws[block:].reshape(size, block)
    m, v, power1, power2 = np.zeros((size, block)), np.zeros((size, block)), 1.0, 1.0
    for _ in range(steps):
        fill(rng, draws)
        power1, power2 = power1 * BETA1, power2 * BETA2
        rate, correction = gamma / (1 - power1), 1 / (1 - power2)
        for i in range(size):
            for r in range(block):
                residual[r] += a[i, r] * error[i, r]
        for i in range(size):
            for r in range(block):
                g = residual[r] * a[i, r]
                mean, square = BETA1 * m[i, r] + (1 - BETA1) * g, BETA2 * v[i, r] + (1 - BETA2) * g * g
                m[i, r], v[i, r] = mean, square
                error[i, r] -= rate * mean / (math.sqrt(square * correction) + EPSILON)
    return _lengths(error)


def stable(fill, rng, gamma, steps, _size, block):
    rates = gamma * np.arange(1.0, steps + 1) ** -DECAY
    main, parts = _sub_sampled(fill, rng, rates.reshape(math.isqrt(steps), -1), block)
    parts[:, 0] /= math.isqrt(steps)
    return width(main[0] / steps, main[1], parts, steps)


@compiled
def _sub_sampled(fill, rng, rates, block):
    count, length = rates.shape
    noise, main, parts = np.empty(block), np.zeros((3, block)), np.zeros((count, 3, block))
    for part in range(count):
        restarted = parts[part]
        for j in range(length):
            fill(rng, noise)
            _averaged_step(main, rates[part, j], noise)
            _averaged_step(restarted, rates[0, j], noise)
    return main, parts


@compiled
def _averaged_step(path, rate, noise):
    """The rows of `path` are the sum of the iterates, the sum of the squared gradients, and the iterate."""
    for r in range(len(noise)):
        g = path[2, r] + noise[r]
        path[2, r] -= rate * g
        path[0, r] += path[2, r]
        path[1, r] += g * g


@compiled
def gossip(fill, rng, gamma, steps, size, block):
    centres, x = np.linspace(-1, 1, WORKERS), np.zeros((WORKERS, size * block))
    moved = np.empty_like(x)
    for _ in range(steps):
        for m in range(WORKERS):
            fill(rng, moved[m])
            centre = centres[m]
            for j in range(size * block):
                moved[m, j] = x[m, j] - gamma * (x[m, j] - centre + moved[m, j])
        for m in range(WORKERS):
            before, after = (m + WORKERS - 1) % WORKERS, (m + 1) % WORKERS
            for j in range(size * block):
                x[m, j] = (moved[before, j] + moved[m, j] + moved[after, j]) / 3
    return _lengths(x.reshape(-1, block))


def dataset(rng, gamma, steps, size, block):
    theta = _least_squares(size)(numba_samplers.lemire(len(_records())), rng, gamma, steps, block, _records())
    return np.linalg.norm(theta - table()[2], axis=1)


@contextmanager
def _vectors_along_rows():
    """What NUMBA_SLP_VECTORIZE does, for the models with a table. It is off by default."""
    before, numba.config.SLP_VECTORIZE = numba.config.SLP_VECTORIZE, 1
    try:
        yield
    finally:
        numba.config.SLP_VECTORIZE = before


@cache
def _records():
    """A response lies beside its row, to come in the same cache lines."""
    return np.column_stack(table()[:2])


@cache
def _least_squares(size):
    """Compiled for one size, so that a row can be a tuple, which stays in registers."""
    length = size + 1

    @compiled
    def run(fill, rng, gamma, steps, block, records):
        thetas, rows = np.zeros((block, size)), np.empty(block, np.uint64)
        for _ in range(steps):
            fill(rng, rows)
            for r in range(block):
                a, theta = to_fixed_tuple(records[rows[r]], length), to_fixed_tuple(thetas[r], size)
                residual = -a[size]
                for i in range(size):
                    residual += a[i] * theta[i]
                for i in range(size):
                    thetas[r, i] = theta[i] - gamma * residual * a[i]
        return thetas

    return run


def markov(rng, gamma, steps, size, block):
    limits, outcomes, features, rewards, weights, optimum = chain(size)
    tables = limits, outcomes.astype(np.uint8), features, rewards
    states = rng.choice(STATES, block, p=weights).astype(np.uint64)
    return np.linalg.norm(_temporal_differences(size)(rng, gamma, steps, states, *tables) - optimum, axis=1)


@cache
def _temporal_differences(size):
    @compiled
    def run(rng, gamma, steps, states, limits, outcomes, features, rewards):
        thetas, following = np.zeros((len(states), size)), np.empty_like(states)
        uniforms = np.empty(len(states))
        for _ in range(steps):
            for r in range(len(states)):
                uniforms[r] = STATES * rng.random()
            for r in range(len(states)):
                cell = np.uint64(STATES) * states[r] + np.uint64(np.int64(uniforms[r]))
                following[r] = outcomes[cell, np.uint64(uniforms[r] >= limits[cell])]
            for r in range(len(states)):
                here, there = to_fixed_tuple(features[states[r]], size), features[following[r]]
                theta, error = to_fixed_tuple(thetas[r], size), -rewards[states[r]]
                for i in range(size):
                    error += (here[i] - DISCOUNT * there[i]) * theta[i]
                for i in range(size):
                    thetas[r, i] = theta[i] - gamma * error * here[i]
            states, following = following, states
        return thetas

    return run


@compiled
def muon(fill, polar, rng, gamma, steps, size, block):
    """One replicate at a time, since the library's matrix routines take one."""
    errors, z = np.empty(block), np.empty((size, size))
    for r in range(block):
        error, m = -np.eye(size), np.zeros((size, size))
        for _ in range(steps):
            fill(rng, z.reshape(-1))
            for i in range(size):
                for j in range(size):
                    m[i, j] = BETA1 * m[i, j] + error[i, j] + z[i, j]
            direction = polar(m)
            for i in range(size):
                for j in range(size):
                    error[i, j] -= gamma * direction[i, j]
        errors[r] = _lengths(error.reshape(-1, 1))[0]
    return errors


@compiled
def _polar_by_eigh(m):
    values, axes = np.linalg.eigh(m.T @ m)
    return (m @ axes) * (1 / np.sqrt(np.abs(values))) @ axes.T


@compiled
def _polar_by_iteration(m):
    x, factor, spare = m / _lengths(m.reshape(-1, 1))[0], np.empty_like(m), np.empty_like(m)
    entries = factor.reshape(-1)
    for a, b in POLAR_STEPS:
        np.dot(x.T, x, factor)
        for j in range(len(entries)):
            entries[j] *= -b
        for i in range(len(m)):
            factor[i, i] += a
        x, spare = np.dot(x, factor, spare), x
    return x


POLAR = {"eigh": _polar_by_eigh, "Newton–Schulz": _polar_by_iteration}
SAMPLED = {"logistic": logistic, "linear": linear, "adam": adam, "stable": stable, "gossip": gossip}
TABULAR = {"dataset": dataset, "markov": markov}
