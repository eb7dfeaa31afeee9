"""JAX: `scan` over the steps, `vmap` over the replicates, and samplers without rejection."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

import jax
import jax.numpy as jnp
import numpy as np

from benchmarks.speed.series import POLAR_STEPS, small_sine
from benchmarks.speed.workloads import (
    BATCH,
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


def variants(work: Workload) -> dict[str, Callable[[Workload], np.ndarray]]:
    """The other generators are left out: on a CPU they were no faster."""
    generators = ["threefry2x32"]
    with suppress(ValueError):  # older releases lack it
        jax.random.key(0, impl="philox2x32")
        generators.append("philox2x32")
    if work.model == "muon":
        return {name: partial(_run, model, generators[-1], 1) for name, model in MUON.items()}
    # Drawing for several steps at once helps only where a step draws a single uniform.
    batch = BATCH if work.model in ("dataset", "markov") else 1
    return {generator: partial(_run, MODELS[work.model], generator, batch) for generator in generators}


def _run(model, generator, batch, work):
    # Only sub-sampling has shapes that depend on the steps. The others compile once for any number.
    shapes = work if work.model == "stable" else replace(work, steps=0)
    result = _compiled(model, batch, shapes)(jax.random.key(0, impl=generator), work.steps)
    return width(*map(np.asarray, result), work.steps) if work.model == "stable" else np.asarray(result)


@cache
def _compiled(model, batch, work):
    def program(key, steps):
        return model(work, partial(_scan, batch=batch, key=key, steps=steps))

    # XLA stops at 256 bits unless it is asked. A narrower processor keeps its own width.
    return jax.jit(program, compiler_options={"xla_cpu_prefer_vector_width": 512})


def _scan(step, draw, state, *, batch, key, steps, skipped=0, axis=-1):
    """`step(k, state, draws)` advances one replicate, and `draw(key, batch)` serves all for some steps."""
    for_all = jax.vmap(step, (None, axis, axis), axis)
    # Unrolling helps only the models that fetch rows, whose replicates come first.
    unroll = 5 if axis == 0 else 1

    def advance(turn, state):
        done = skipped + turn * batch
        inputs = done + jnp.arange(1.0, batch + 1), draw(jax.random.fold_in(key, done), batch)
        return jax.lax.scan(lambda old, x: (for_all(x[0], old, x[1]), None), state, inputs, unroll=unroll)[0]

    return jax.lax.fori_loop(0, steps // batch, advance, state)


def _error(theta, optimum):
    return jnp.linalg.norm(theta.T - optimum, axis=1)


def _log(x):
    """XLA calls the C library for each float64 logarithm or sine, but makes vector code of a series."""
    bits = jax.lax.bitcast_convert_type(x, jnp.int64)
    exponent = (bits - np.float64(math.sqrt(0.5)).view(np.int64)) >> 52
    mantissa = jax.lax.bitcast_convert_type(bits - (exponent << 52), float)
    ratio, series = (mantissa - 1) / (mantissa + 1), 0.0
    for n in reversed(range(10)):
        series = series * (ratio * ratio) + 2 / (2 * n + 1)
    return exponent.astype(jnp.int32) * math.log(2) + ratio * series


def _sine(uniform):
    """Of an angle from −π/2 to π/2, by tripling a smaller one."""
    third = small_sine(math.pi / 3 * (uniform - 0.5))
    return third * (3 - 4 * third * third)


def _stored(function, uniforms):
    """XLA would compute a series again for each of its readers, but it fuses nothing across a branch."""
    return jax.lax.cond(uniforms.ravel()[0] < 1, function, lambda u: jnp.zeros_like(function(u)), uniforms)


def _uniforms(*shape):
    return lambda key, batch: jax.random.uniform(key, (batch, *shape))


def _normals(count, replicates):
    """Box and Muller's method, which takes a fraction of the time of `jax.random.normal`."""

    def draw(key, batch):
        u, v = jax.random.uniform(key, (2, batch, (count + 1) // 2, replicates))
        radius, half = _stored(lambda u: jnp.sqrt(-2 * _log(1 - u)), u), _stored(_sine, v)
        pairs = [radius * (1 - 2 * half * half), radius * 2 * half * jnp.sqrt(abs(1 - half * half))]
        return jnp.concatenate(pairs, axis=1)[:, :count]

    return draw


def _dot(a, b):
    """A short sum written out fuses with its neighbours, which XLA's reduction does not."""
    return sum(a[i] * b[i] for i in range(len(a))) if len(a) <= 10 else jnp.sum(a * b)


def logistic(work, scan):
    optimum = np.linspace(0, 1, work.size)

    def bailey(uniforms):
        u, v = uniforms[:, : work.size], uniforms[:, work.size : -1]
        return jnp.sqrt(work.df * abs(jnp.exp(-2 / work.df * _log(1 - u)) - 1)) * _sine(v)

    def draw(key, batch):
        uniforms = jax.random.uniform(key, (batch, 2 * work.size + 1, work.replicates))
        return _stored(bailey, uniforms), uniforms[:, -1]

    def step(_, theta, draws):
        a, uniform = draws
        y = uniform < jax.nn.sigmoid(_dot(a, optimum))
        return theta - work.gamma * (jax.nn.sigmoid(_dot(a, theta)) - y) * a

    return _error(scan(step, draw, jnp.zeros((work.size, work.replicates))), optimum)


def _gradient(theta, normals):
    a, noise = normals[:-1], normals[-1]
    return (_dot(a, theta - 1) - noise) * a


def linear(work, scan):
    def step(_, theta, normals):
        return theta - work.gamma * _gradient(theta, normals)

    start = jnp.zeros((work.size, work.replicates))
    return _error(scan(step, _normals(work.size + 1, work.replicates), start), 1)


def adam(work, scan):
    def step(k, state, normals):
        theta, m, v = state
        g = _gradient(theta, normals)
        m, v = BETA1 * m + (1 - BETA1) * g, BETA2 * v + (1 - BETA2) * g * g
        rate, correction = work.gamma / (1 - BETA1**k), 1 / (1 - BETA2**k)
        return theta - rate * m / (jnp.sqrt(v * correction) + EPSILON), m, v

    start = (jnp.zeros((work.size, work.replicates)),) * 3
    return _error(scan(step, _normals(work.size + 1, work.replicates), start)[0], 1)


def stable(work, scan):
    length, zeros = math.isqrt(work.steps), jnp.zeros(work.replicates)

    def draw(key, batch):
        """Chambers, Mallows and Stuck's method at α = 1.5, where all its angles are multiples of one."""
        u, v = jax.random.uniform(key, (2, batch, work.replicates))
        sin = small_sine(math.pi / 2 * (u - 0.5))
        double_cos = 1 - 2 * sin * sin
        base = -_log(1 - v) * double_cos / jnp.sqrt(1 - sin * sin)
        return sin * (3 - 4 * sin * sin) / double_cos * jnp.exp(_log(abs(base)) / 3)

    def advance(chain, k, noise):
        theta, total, squares = chain
        g = theta + noise
        theta -= work.gamma * k**-DECAY * g
        return theta, total + theta, squares + g * g

    def step(k, chains, noise):
        return advance(chains[0], k, noise), advance(chains[1], (k - 1) % length + 1, noise)

    def block(main, skipped):
        main, (_, total, squares) = scan(step, draw, (main, (zeros,) * 3), steps=length, skipped=skipped)
        return main, jnp.stack([total / length, squares])

    (_, total, squares), blocks = jax.lax.scan(block, (zeros,) * 3, jnp.arange(0, work.steps, length))
    return total / work.steps, squares, blocks


def _entry(table, index):
    return table.at[index].get(mode="promise_in_bounds", wrap_negative_indices=False)


def dataset(work, scan):
    x, y, optimum = map(jnp.asarray, table())

    def draw(key, batch):
        return (len(y) * jax.random.uniform(key, (batch, work.replicates))).astype(jnp.int32)

    def step(_, theta, row):
        a = _entry(x, row)
        return theta - work.gamma * (_dot(a, theta) - _entry(y, row)) * a

    # Whole rows are the fastest to fetch, so here the replicates come first.
    return _error(scan(step, draw, jnp.zeros((work.replicates, work.size)), axis=0).T, optimum)


def gossip(work, scan):
    centres, count = jnp.linspace(-1, 1, WORKERS)[:, None], WORKERS * work.size

    def step(_, x, normals):
        moved = x - work.gamma * (x - centres + normals.reshape(x.shape))
        return (jnp.roll(moved, 1, axis=0) + moved + jnp.roll(moved, -1, axis=0)) / 3

    x = scan(step, _normals(count, work.replicates), jnp.zeros((WORKERS, work.size, work.replicates)))
    return _error(x.reshape(count, -1), 0)


def markov(work, scan):
    limits, outcomes, features, rewards, weights, optimum = map(jnp.asarray, chain(work.size))

    def step(_, old, uniform):
        (theta, state), u = old, STATES * uniform
        cell = STATES * state + u.astype(jnp.int32)
        following = _entry(outcomes.ravel().astype(jnp.int32), 2 * cell + (u >= _entry(limits, cell)))
        here, there = _entry(features, state), _entry(features, following)
        error = _dot(here - DISCOUNT * there, theta) - _entry(rewards, state)
        return theta - work.gamma * error * here, following

    states = jax.random.choice(jax.random.key(1), STATES, (work.replicates,), p=weights).astype(jnp.int32)
    start = jnp.zeros((work.replicates, work.size)), states
    return _error(scan(step, _uniforms(work.replicates), start, axis=0)[0].T, optimum)


def muon(polar, work, scan):
    optimum, shape = jnp.eye(work.size), (work.replicates, work.size, work.size)

    def step(_, old, normals):
        theta, m = old
        m = BETA1 * m + theta - optimum + normals.reshape(m.shape)
        return theta - work.gamma * polar(m), m

    theta, _ = scan(step, _normals(work.replicates, work.size**2), (jnp.zeros(shape),) * 2, axis=0)
    return jnp.linalg.norm(theta - optimum, axis=(1, 2))


def _polar_by_eigh(m):
    values, axes = jnp.linalg.eigh(m.T @ m)
    return (m @ axes) / jnp.sqrt(abs(values)) @ axes.T


def _polar_by_iteration(m):
    x = m / jnp.linalg.norm(m)
    for a, b in POLAR_STEPS:
        x = x @ (a * jnp.eye(len(m)) - b * (x.T @ x))
    return x


MUON = {"eigh": partial(muon, _polar_by_eigh), "Newton–Schulz": partial(muon, _polar_by_iteration)}
MODELS = {model.__name__: model for model in (logistic, linear, adam, stable, dataset, gossip, markov)}
