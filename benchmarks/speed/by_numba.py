"""A plain Numba loop, one replicate at a time, with fast-math and no allocation inside a path."""

import math

import numba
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

_compiled = numba.njit(fastmath=True, error_model="numpy")


def simulate(work: Workload) -> np.ndarray:
    rng = np.random.Generator(np.random.SFC64(0))
    if work.model == "stable":
        return width(*stable(rng, work.gamma, work.steps, work.replicates), work.steps)
    if work.model in ("gossip", "muon"):
        return {"gossip": gossip, "muon": muon}[work.model](
            rng, work.gamma, work.steps, work.size, work.replicates
        )
    theta = np.zeros((work.replicates, work.size))
    if work.model == "markov":
        *tables, weights, optimum = chain(work.size)
        markov(rng, work.gamma, work.steps, theta, rng.choice(STATES, work.replicates, p=weights), *tables)
    elif work.model == "dataset":
        x, y, optimum = table()
        dataset(rng, work.gamma, work.steps, theta, x, y)
    else:
        optimum = np.linspace(0, 1, work.size) if work.model == "logistic" else np.ones(work.size)
        model = {"logistic": logistic, "linear": linear, "adam": adam}[work.model]
        model(rng, work.gamma, work.steps, theta, optimum)
    return np.linalg.norm(theta - optimum, axis=1)


@_compiled
def logistic(rng, gamma, steps, thetas, optimum):
    a = np.empty(len(optimum))
    for theta in thetas:
        for _ in range(steps):
            truth = score = 0.0
            for i in range(len(a)):
                # Kinderman and Monahan's ratio of uniforms, whose region for t(3) is a disc.
                u = v = 1.0
                while u * u + v * v >= u:
                    u, v = rng.random(), rng.random() - 0.5
                a[i] = math.sqrt(3) * v / u
                truth += a[i] * optimum[i]
                score += a[i] * theta[i]
            y = rng.random() * (1 + math.exp(min(-truth, 700))) < 1
            move = gamma * (1 / (1 + math.exp(min(-score, 700))) - y)
            for i in range(len(a)):
                theta[i] -= move * a[i]


@_compiled
def linear(rng, gamma, steps, thetas, optimum):
    a = np.empty(len(optimum))
    for theta in thetas:
        for _ in range(steps):
            residual = -rng.standard_normal()
            for i in range(len(a)):
                a[i] = rng.standard_normal()
                residual += a[i] * (theta[i] - optimum[i])
            for i in range(len(a)):
                theta[i] -= gamma * residual * a[i]


@_compiled
def adam(rng, gamma, steps, thetas, optimum):
    a = np.empty(len(optimum))
    k = np.arange(1.0, steps + 1)
    rates, corrections = gamma / (1 - BETA1**k), 1 / (1 - BETA2**k)
    for theta in thetas:
        m, v = np.zeros(len(a)), np.zeros(len(a))
        for step in range(steps):
            residual = -rng.standard_normal()
            for i in range(len(a)):
                a[i] = rng.standard_normal()
                residual += a[i] * (theta[i] - optimum[i])
            for i in range(len(a)):
                g = residual * a[i]
                m[i] = BETA1 * m[i] + (1 - BETA1) * g
                v[i] = BETA2 * v[i] + (1 - BETA2) * g * g
                theta[i] -= rates[step] * m[i] / (math.sqrt(v[i] * corrections[step]) + EPSILON)


@_compiled
def stable(rng, gamma, steps, replicates):
    length = int(math.sqrt(steps))
    rates = gamma * np.arange(1.0, steps + 1) ** -DECAY
    means, all_squares = np.empty(replicates), np.empty(replicates)
    blocks = np.empty((steps // length, 2, replicates))
    for replicate in range(replicates):
        theta = total = squares = 0.0
        for block in range(len(blocks)):
            restarted = block_total = block_squares = 0.0
            for j in range(length):
                angle = math.pi * (rng.random() - 0.5)
                cos = math.cos(angle)
                base = math.cos((1 - ALPHA) * angle) / (rng.standard_exponential() * cos)
                noise = math.sin(ALPHA * angle) / cos * base ** ((1 - ALPHA) / ALPHA)
                g, h = theta + noise, restarted + noise
                theta -= rates[block * length + j] * g
                restarted -= rates[j] * h
                total, block_total = total + theta, block_total + restarted
                squares, block_squares = squares + g * g, block_squares + h * h
            blocks[block, 0, replicate], blocks[block, 1, replicate] = block_total / length, block_squares
        means[replicate], all_squares[replicate] = total / steps, squares
    return means, all_squares, blocks


@_compiled
def dataset(rng, gamma, steps, thetas, x, y):
    for theta in thetas:
        for _ in range(steps):
            row = np.uint64(rng.random() * len(y))
            residual = -y[row]
            for i in range(len(theta)):
                residual += x[row, i] * theta[i]
            for i in range(len(theta)):
                theta[i] -= gamma * residual * x[row, i]


@_compiled
def gossip(rng, gamma, steps, size, replicates):
    centres, moved, sizes = np.linspace(-1, 1, WORKERS), np.empty((WORKERS, size)), np.empty(replicates)
    for replicate in range(replicates):
        x = np.zeros((WORKERS, size))
        for _ in range(steps):
            for m in range(WORKERS):
                for i in range(size):
                    moved[m, i] = x[m, i] - gamma * (x[m, i] - centres[m] + rng.standard_normal())
            for m in range(WORKERS):
                before, after = (m + WORKERS - 1) % WORKERS, (m + 1) % WORKERS
                for i in range(size):
                    x[m, i] = (moved[before, i] + moved[m, i] + moved[after, i]) / 3
        sizes[replicate] = math.sqrt((x * x).sum())
    return sizes


@_compiled
def markov(rng, gamma, steps, thetas, starts, keep, alias, features, rewards):
    for replicate, theta in enumerate(thetas):
        state = starts[replicate]
        for _ in range(steps):
            u = STATES * rng.random()
            whole = int(u)
            following = whole if u - whole < keep[state, whole] else alias[state, whole]
            error = -rewards[state]
            for i in range(len(theta)):
                error += (features[state, i] - DISCOUNT * features[following, i]) * theta[i]
            for i in range(len(theta)):
                theta[i] -= gamma * error * features[state, i]
            state = following


@_compiled
def muon(rng, gamma, steps, size, replicates):
    optimum, errors = np.eye(size), np.empty(replicates)
    for replicate in range(replicates):
        theta, m = np.zeros((size, size)), np.zeros((size, size))
        for _ in range(steps):
            m = BETA1 * m + theta - optimum + rng.standard_normal((size, size))
            values, axes = np.linalg.eigh(m.T @ m)
            theta -= (m @ axes) * (gamma / np.sqrt(np.abs(values))) @ axes.T
        errors[replicate] = math.sqrt(((theta - optimum) ** 2).sum())
    return errors
