"""JAX: `scan` over the steps, `vmap` over the replicates, and samplers without rejection."""

import math
import timeit
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import jax
import jax.numpy as jnp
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

jax.config.update("jax_enable_x64", True)
jax.config.update("jax_platforms", "cpu")

# The Philox generators and `threefry4x32` are left out: on a CPU they were no faster.
GENERATORS = ("threefry2x32", "rbg")


def fastest_generator(work: Workload) -> str:
    pilot = replace(work, steps=math.isqrt(work.steps // 50) ** 2)
    return min(GENERATORS, key=lambda name: min(timeit.repeat(compiled(pilot, name), number=1, repeat=2)))


def compiled(work: Workload, generator: str) -> Callable[[], np.ndarray]:
    key = jax.random.key(0, impl=generator)
    program = jax.jit(partial(MODELS[work.model], work)).lower(key).compile()
    if work.model == "stable":
        return lambda: width(*map(np.asarray, program(key)), work.steps)
    return lambda: np.asarray(program(key))


def _scan(step, draw, state, keys, first=1, axis=-1):
    """`step(k, state, draws)` advances one replicate. One call of `draw` serves them all."""
    for_all = jax.vmap(step, (None, axis, axis), axis)
    steps = first + jnp.arange(len(keys), dtype=float)
    return jax.lax.scan(lambda old, x: (for_all(x[0], old, draw(x[1])), None), state, (steps, keys))[0]


def _error(theta, optimum):
    return jnp.linalg.norm(theta.T - optimum, axis=1)


def _cos(angle):
    """For angles from 0 to π. XLA calls the C library for each float64 cosine, but vectorises this series."""
    x = math.pi / 2 - angle
    value = 0.0
    for n in reversed(range(11)):
        value = value * (x * x) + (-1) ** n / math.factorial(2 * n + 1)
    return x * value


def _normals(work):
    """Box and Muller's method, which takes a half to a fifth of the time of `jax.random.normal`."""

    def draw(key):
        u, v = jax.random.uniform(key, (2, work.size // 2 + 1, work.replicates))
        radius, angle = jnp.sqrt(-2 * jnp.log(1 - u)), 2 * jnp.pi * v - jnp.pi
        pairs = [radius * _cos(abs(angle)), radius * jnp.sign(angle) * _cos(abs(abs(angle) - jnp.pi / 2))]
        return jnp.concatenate(pairs)[: work.size + 1]

    return draw


def logistic(work, key):
    optimum = jnp.linspace(0, 1, work.size)

    def step(_, theta, uniforms):
        u, v = uniforms[:-1].reshape(2, -1)
        a = jnp.sqrt(3 * (jnp.exp(-2 / 3 * jnp.log(1 - u)) - 1)) * _cos(jnp.pi * v)
        y = uniforms[-1] < jax.nn.sigmoid(jnp.sum(a * optimum))
        return theta - work.gamma * (jax.nn.sigmoid(jnp.sum(a * theta)) - y) * a

    draw = partial(jax.random.uniform, shape=(2 * work.size + 1, work.replicates))
    return _error(
        _scan(step, draw, jnp.zeros((work.size, work.replicates)), jax.random.split(key, work.steps)), optimum
    )


def _gradient(theta, normals):
    a, noise = normals[:-1], normals[-1]
    return (jnp.sum(a * (theta - 1)) - noise) * a


def linear(work, key):
    def step(_, theta, normals):
        return theta - work.gamma * _gradient(theta, normals)

    start = jnp.zeros((work.size, work.replicates))
    return _error(_scan(step, _normals(work), start, jax.random.split(key, work.steps)), 1)


def adam(work, key):
    def step(k, state, normals):
        theta, m, v = state
        g = _gradient(theta, normals)
        m, v = BETA1 * m + (1 - BETA1) * g, BETA2 * v + (1 - BETA2) * g * g
        rate, correction = work.gamma / (1 - BETA1**k), 1 / (1 - BETA2**k)
        return theta - rate * m / (jnp.sqrt(v * correction) + EPSILON), m, v

    start = (jnp.zeros((work.size, work.replicates)),) * 3
    return _error(_scan(step, _normals(work), start, jax.random.split(key, work.steps))[0], 1)


def stable(work, key):
    length, zeros = math.isqrt(work.steps), jnp.zeros(work.replicates)

    def advance(chain, k, noise):
        theta, total, squares = chain
        g = theta + noise
        theta -= work.gamma * k**-DECAY * g
        return theta, total + theta, squares + g * g

    def step(k, chains, uniforms):
        angle = jnp.pi * (uniforms[0] - 0.5)
        cos = _cos(abs(angle))
        base = _cos(abs((1 - ALPHA) * angle)) / (-jnp.log(1 - uniforms[1]) * cos)
        sin = jnp.sign(angle) * _cos(abs(ALPHA * abs(angle) - jnp.pi / 2))
        noise = sin / cos * jnp.exp((1 - ALPHA) / ALPHA * jnp.log(base))
        return advance(chains[0], k, noise), advance(chains[1], (k - 1) % length + 1, noise)

    def block(main, inputs):
        draw = partial(jax.random.uniform, shape=(2, work.replicates))
        main, (_, total, squares) = _scan(step, draw, (main, (zeros,) * 3), *inputs)
        return main, jnp.stack([total / length, squares])

    inputs = jax.random.split(key, (work.steps // length, length)), jnp.arange(1, work.steps + 1, length)
    (_, total, squares), blocks = jax.lax.scan(block, (zeros,) * 3, inputs)
    return total / work.steps, squares, blocks


def dataset(work, key):
    x, y, optimum = map(jnp.asarray, table())

    def step(_, theta, uniform):
        row = (uniform * len(y)).astype(jnp.uint32)
        return theta - work.gamma * (jnp.sum(x[row] * theta) - y[row]) * x[row]

    draw = partial(jax.random.uniform, shape=(work.replicates,))
    # Whole rows are the fastest to fetch, so here the replicates come first.
    start = jnp.zeros((work.replicates, work.size))
    return _error(_scan(step, draw, start, jax.random.split(key, work.steps), axis=0).T, optimum)


def gossip(work, key):
    centres, count = jnp.linspace(-1, 1, WORKERS)[:, None], WORKERS * work.size

    def step(_, x, normals):
        moved = x - work.gamma * (x - centres + normals[:count].reshape(x.shape))
        return (jnp.roll(moved, 1, axis=0) + moved + jnp.roll(moved, -1, axis=0)) / 3

    start = jnp.zeros((WORKERS, work.size, work.replicates))
    x = _scan(step, _normals(replace(work, size=count)), start, jax.random.split(key, work.steps))
    return _error(x.reshape(count, -1), 0)


def markov(work, key):
    keep, alias, features, rewards, weights, optimum = map(jnp.asarray, chain(work.size))

    def step(_, old, uniform):
        (theta, state), u = old, STATES * uniform
        whole = u.astype(int)
        following = jnp.where(u - whole < keep[state, whole], whole, alias[state, whole])
        error = jnp.sum((features[state] - DISCOUNT * features[following]) * theta) - rewards[state]
        return theta - work.gamma * error * features[state], following

    keys, draw = jax.random.split(key, work.steps + 1), partial(jax.random.uniform, shape=(work.replicates,))
    start = (
        jnp.zeros((work.replicates, work.size)),
        jax.random.choice(keys[0], STATES, (work.replicates,), p=weights),
    )
    return _error(_scan(step, draw, start, keys[1:], axis=0)[0].T, optimum)


def muon(work, key):
    optimum, count = jnp.eye(work.size), work.size**2

    def step(_, old, normals):
        theta, m = old
        m = BETA1 * m + theta - optimum + normals[:count].reshape(m.shape)
        values, axes = jnp.linalg.eigh(m.T @ m)
        return theta - (m @ axes) * (work.gamma / jnp.sqrt(abs(values))) @ axes.T, m

    start = (jnp.zeros((work.size, work.size, work.replicates)),) * 2
    theta, _ = _scan(step, _normals(replace(work, size=count)), start, jax.random.split(key, work.steps))
    return _error(theta.reshape(count, -1), optimum.ravel())


MODELS = {model.__name__: model for model in (logistic, linear, adam, stable, dataset, gossip, markov, muon)}
