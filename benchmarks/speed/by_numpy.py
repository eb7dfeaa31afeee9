"""NumPy, vectorised over replicates: the fastest generator, draws in batches, and work in place."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from benchmarks.speed import numpy_samplers
from benchmarks.speed.numpy_samplers import AT_ONCE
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


def variants(work: Workload) -> dict[str, Callable[[Workload], np.ndarray]]:
    samplers = {name: partial(fill, df=work.df) for name, fill in numpy_samplers.SYMMETRIC.items()}
    if work.model == "stable":
        samplers = numpy_samplers.STABLE
    if work.model == "muon":
        models = {name: partial(muon, samplers["ziggurat"], polar) for name, polar in POLAR.items()}
    elif work.model in TABULAR:
        models = {"tables": TABULAR[work.model]}
    else:
        models = {name: partial(SAMPLED[work.model], fill) for name, fill in samplers.items()}
    # Smaller blocks can help only where a replicate's state is a matrix.
    blocks = (work.replicates, 64) if work.model in ("gossip", "muon") else (work.replicates,)
    return {
        f"{name}, blocks of {block}": partial(_in_blocks, model, block)
        for name, model in models.items()
        for block in blocks
    }


def _in_blocks(model, block, work):
    rng = np.random.Generator(np.random.SFC64(0))
    return np.concatenate(
        [model(rng, replace(work, replicates=block)) for _ in range(work.replicates // block)]
    )


def _draws(fill, rng, *shape) -> Iterator[np.ndarray]:
    """An array of draws for each step, which the step may overwrite."""
    batch = np.empty((max(1, AT_ONCE // math.prod(shape)), *shape))
    pieces = np.split(batch.reshape(-1), range(AT_ONCE, batch.size - AT_ONCE // 2, AT_ONCE))
    while True:
        for piece in pieces:
            fill(rng, piece)
        yield from batch


def _dot(a, b):
    return a[0] * b[0] if len(a) == 1 else np.einsum("ir,ir->r", a, b)


def logistic(fill, rng, work):
    optimum, theta = np.linspace(0, 1, work.size), np.zeros((work.size, work.replicates))
    draws = _draws(fill, rng, *theta.shape)
    with np.errstate(over="ignore"):
        for _ in range(work.steps):
            a = next(draws)
            y = rng.random(work.replicates) * (1 + np.exp(-optimum @ a)) < 1
            a *= work.gamma * (1 / (1 + np.exp(-_dot(a, theta))) - y)
            theta -= a
    return np.linalg.norm(theta - optimum[:, None], axis=0)


def linear(fill, rng, work):
    error = np.full((work.size, work.replicates), -1.0)
    draws = _draws(fill, rng, work.size + 1, work.replicates)
    for _ in range(work.steps):
        normals = next(draws)
        a, residual = normals[:-1], normals[-1]
        residual += _dot(a, error)
        residual *= work.gamma
        a *= residual
        error -= a
    return np.linalg.norm(error, axis=0)


def adam(fill, rng, work):
    """The averages `m` and `v` lack their factors 1 − β, which the step puts back."""
    error = np.full((work.size, work.replicates), -1.0)
    m, v = np.zeros((2, *error.shape))
    draws = _draws(fill, rng, work.size + 1, work.replicates)
    for k in range(1, work.steps + 1):
        normals = next(draws)
        g = normals[:-1]
        g *= _dot(g, error) + normals[-1]
        m *= BETA1
        m += g
        g *= g
        v *= BETA2
        v += g
        root = math.sqrt((1 - BETA2**k) / (1 - BETA2))
        np.sqrt(v, out=g)
        g += EPSILON * root
        np.divide(m, g, out=g)
        g *= work.gamma * root * (1 - BETA1) / (1 - BETA1**k)
        error -= g
    return np.linalg.norm(error, axis=0)


def stable(fill, rng, work):
    length, draws = math.isqrt(work.steps), _draws(fill, rng, work.replicates)
    theta, total, squares = np.zeros((3, work.replicates))
    blocks = np.zeros((work.steps // length, 2, work.replicates))
    for block, (block_mean, block_squares) in enumerate(blocks):
        restarted = np.zeros(work.replicates)
        for j in range(1, length + 1):
            noise = next(draws)
            g = theta + noise
            theta -= work.gamma * (block * length + j) ** -DECAY * g
            total += theta
            squares += g * g
            noise += restarted
            restarted -= work.gamma * j**-DECAY * noise
            block_mean += restarted
            block_squares += noise * noise
        block_mean /= length
    return width(total / work.steps, squares, blocks, work.steps)


def gossip(fill, rng, work):
    centres = np.linspace(-1, 1, WORKERS)[:, None]
    ring = sum(np.roll(np.eye(WORKERS), shift, axis=0) for shift in (-1, 0, 1)) / 3
    x, mixing = np.zeros((WORKERS, work.size * work.replicates)), -work.gamma * ring
    draws = _draws(fill, rng, *x.shape)
    for _ in range(work.steps):
        moved = next(draws)
        moved -= centres
        x *= 1 - 1 / work.gamma
        moved += x
        np.matmul(mixing, moved, out=x)
    return np.linalg.norm(x.reshape(-1, work.replicates), axis=0)


def dataset(rng, work):
    x, y, optimum = table()
    # Whole rows are the fastest to fetch, so here the replicates come first.
    theta, a = np.zeros((2, work.replicates, work.size))
    for _ in range(work.steps):
        rows = (len(y) * rng.random(work.replicates)).astype(np.intp)
        x.take(rows, axis=0, out=a, mode="clip")
        moves = work.gamma * (np.einsum("ri,ri->r", a, theta) - y.take(rows))
        # Broadcasting along short rows is slower than repeating.
        a *= moves.repeat(work.size).reshape(a.shape)
        theta -= a
    return np.linalg.norm(theta - optimum, axis=1)


def markov(rng, work):
    limits, outcomes, features, rewards, weights, optimum = chain(work.size)
    theta, columns = np.zeros((work.size, work.replicates)), np.ascontiguousarray(features.T)
    state = rng.choice(STATES, work.replicates, p=weights)
    here = columns.take(state, axis=1)
    for _ in range(work.steps):
        u = STATES * rng.random(work.replicates)
        cell, reward = STATES * state + u.astype(np.intp), rewards.take(state, mode="wrap")
        state = outcomes.take(2 * cell + (u >= limits.take(cell, mode="wrap")), mode="wrap")
        there = columns.take(state, axis=1, mode="wrap")
        here *= work.gamma * (_dot(here, theta) - DISCOUNT * _dot(there, theta) - reward)
        theta -= here
        here = there
    return np.linalg.norm(theta - optimum[:, None], axis=0)


def muon(fill, polar, rng, work):
    error, m = np.zeros((2, work.replicates, work.size, work.size))
    error -= np.eye(work.size)
    draws = _draws(fill, rng, *m.shape)
    for _ in range(work.steps):
        m *= BETA1
        m += next(draws) + error
        error -= work.gamma * polar(m)
    return np.linalg.norm(error, axis=(1, 2))


def _polar_by_eigh(m):
    """The polar factor is m (mᵀm)^(-1/2), and `eigh` is faster than `svd`."""
    values, axes = np.linalg.eigh(m.mT @ m)
    return (m @ axes) / np.sqrt(np.abs(values))[:, None] @ axes.mT


def _polar_by_iteration(m):
    x = m / np.linalg.norm(m, axis=(1, 2), keepdims=True)
    for a, b in POLAR_STEPS:
        # Two distinct arrays keep NumPy from `syrk`, which is slow for small matrices.
        factor = x.mT @ (-b * x)
        np.einsum("rii->ri", factor)[...] += a
        x = x @ factor
    return x


POLAR = {"eigh": _polar_by_eigh, "Newton–Schulz": _polar_by_iteration}
SAMPLED = {"logistic": logistic, "linear": linear, "adam": adam, "stable": stable, "gossip": gossip}
TABULAR = {"dataset": dataset, "markov": markov}
