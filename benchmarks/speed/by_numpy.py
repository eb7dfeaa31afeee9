"""NumPy, vectorised over replicates: the last axis, the fastest generator, and work in place."""

import math

import numpy as np

from benchmarks.speed.workloads import (
    ALPHA,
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


def simulate(work: Workload) -> np.ndarray:
    return MODELS[work.model](np.random.Generator(np.random.SFC64(0)), work)


def _dot(a, b):
    return np.einsum("ir,ir->r", a, b)


def _cos(angle):
    """NumPy has vector code for the float64 tangent, and its cosine is several times slower."""
    value = np.tan(angle / 2)
    value *= value
    value += 1
    np.divide(2, value, out=value)
    value -= 1
    return value


def _student_t3(rng, shape):
    """Bailey's polar form, which is faster than `standard_t`."""
    value = np.cbrt(1 - rng.random(shape))
    value *= value
    np.divide(3, value, out=value)
    value -= 3
    np.sqrt(value, out=value)
    value *= _cos(np.pi * rng.random(shape))
    return value


def logistic(rng, work, student_t3=_student_t3):
    optimum, theta = np.linspace(0, 1, work.size), np.zeros((work.size, work.replicates))
    with np.errstate(over="ignore"):
        for _ in range(work.steps):
            a = student_t3(rng, theta.shape)
            y = rng.random(work.replicates) * (1 + np.exp(-optimum @ a)) < 1
            a *= work.gamma * (1 / (1 + np.exp(-_dot(a, theta))) - y)
            theta -= a
    return np.linalg.norm(theta - optimum[:, None], axis=0)


def with_standard_t(work: Workload) -> np.ndarray:
    """The logistic model as most would write it, with NumPy's own sampler."""
    return logistic(
        np.random.Generator(np.random.SFC64(0)), work, lambda rng, shape: rng.standard_t(3, shape)
    )


def linear(rng, work):
    optimum, theta = np.ones(work.size), np.zeros((work.size, work.replicates))
    draws = np.empty((work.size + 1, work.replicates))
    a, noise = draws[:-1], draws[-1]
    for _ in range(work.steps):
        rng.standard_normal(out=draws)
        a *= work.gamma * (_dot(a, theta) - np.dot(optimum, a) - noise)
        theta -= a
    return np.linalg.norm(theta - 1, axis=0)


def adam(rng, work):
    optimum, (theta, m, v) = np.ones(work.size), np.zeros((3, work.size, work.replicates))
    draws = np.empty((work.size + 1, work.replicates))
    g, noise = draws[:-1], draws[-1]
    for k in range(1, work.steps + 1):
        rng.standard_normal(out=draws)
        g *= _dot(g, theta) - optimum @ g - noise
        m *= BETA1
        m += (1 - BETA1) * g
        g *= g
        g *= 1 - BETA2
        v *= BETA2
        v += g
        root = math.sqrt(1 - BETA2**k)
        np.sqrt(v, out=g)
        g += EPSILON * root
        np.divide(m, g, out=g)
        g *= work.gamma * root / (1 - BETA1**k)
        theta -= g
    return np.linalg.norm(theta - 1, axis=0)


def _stable(rng, count):
    """Chambers, Mallows and Stuck's method."""
    angle = np.pi * (rng.random(count) - 0.5)
    cos, half = _cos(angle), np.tan(ALPHA / 2 * angle)
    base = _cos((1 - ALPHA) * angle) / (rng.standard_exponential(count) * cos)
    return 2 * half / ((1 + half * half) * cos) * base ** ((1 - ALPHA) / ALPHA)


def stable(rng, work):
    length = math.isqrt(work.steps)
    theta, total, squares = np.zeros((3, work.replicates))
    blocks = np.zeros((work.steps // length, 2, work.replicates))
    for block, (block_mean, block_squares) in enumerate(blocks):
        restarted = np.zeros(work.replicates)
        for j in range(1, length + 1):
            noise = _stable(rng, work.replicates)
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


def dataset(rng, work):
    x, y, optimum = table()
    # Whole rows are the fastest to fetch, so here the replicates come first.
    theta, a = np.zeros((2, work.replicates, work.size))
    for _ in range(work.steps):
        rows = rng.integers(len(y), size=work.replicates)
        x.take(rows, axis=0, out=a, mode="clip")
        a *= work.gamma * (np.einsum("ri,ri->r", a, theta) - y.take(rows))[:, None]
        theta -= a
    return np.linalg.norm(theta - optimum, axis=1)


def gossip(rng, work):
    centres = np.linspace(-1, 1, WORKERS)[:, None]
    ring = sum(np.roll(np.eye(WORKERS), shift, axis=0) for shift in (-1, 0, 1)) / 3
    x, moved = np.zeros((2, WORKERS, work.size * work.replicates))
    for _ in range(work.steps):
        rng.standard_normal(out=moved)
        moved += x
        moved -= centres
        moved *= -work.gamma
        moved += x
        np.matmul(ring, moved, out=x)
    return np.linalg.norm(x.reshape(-1, work.replicates), axis=0)


def markov(rng, work):
    keep, alias, features, rewards, weights, optimum = chain(work.size)
    theta, columns = np.zeros((work.size, work.replicates)), np.ascontiguousarray(features.T)
    state = rng.choice(STATES, work.replicates, p=weights)
    here = columns.take(state, axis=1)
    for _ in range(work.steps):
        u = STATES * rng.random(work.replicates)
        whole = u.astype(np.intp)
        cell, reward = STATES * state + whole, rewards.take(state)
        state = np.where(u - whole < keep.take(cell), whole, alias.take(cell))
        there = columns.take(state, axis=1)
        here *= work.gamma * (_dot(here - DISCOUNT * there, theta) - reward)
        theta -= here
        here = there
    return np.linalg.norm(theta - optimum[:, None], axis=0)


def muon(rng, work):
    """The polar factor is m (mᵀm)^(-1/2), since `eigh` is faster than `svd`."""
    optimum, (theta, m, z) = np.eye(work.size), np.zeros((3, work.replicates, work.size, work.size))
    for _ in range(work.steps):
        m *= BETA1
        m += rng.standard_normal(out=z) + theta - optimum
        values, axes = np.linalg.eigh(m.swapaxes(1, 2) @ m)
        theta -= (m @ axes) * (work.gamma / np.sqrt(np.abs(values)))[:, None] @ axes.swapaxes(1, 2)
    return np.linalg.norm(theta - optimum, axis=(1, 2))


MODELS = {model.__name__: model for model in (logistic, linear, adam, stable, dataset, gossip, markov, muon)}
