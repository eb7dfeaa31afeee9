"""Samplers in NumPy. Each fills a flat array, and infinite `df` means the normal law.

Those with a tangent or a cube root are for AVX-512, where NumPy has vector code for these in float64.
"""

import math

import numpy as np

from benchmarks.speed.series import small_sine
from benchmarks.speed.ziggurat import LAYERS, density, layers, tail

# A sampler fills this many numbers in a call: enough to spread the call's cost, and few enough for the cache.
AT_ONCE = 16_000


def built_in(rng, out, df):
    if df == math.inf:
        rng.standard_normal(out=out)
    else:
        out[:] = rng.standard_t(df, len(out))


def ziggurat(rng, out, df):
    edges, heights = layers(df)
    bits = rng.bit_generator.random_raw(len(out)).view(np.int64)
    layer = bits & (LAYERS - 1)
    out[:] = bits
    out *= (edges * 2.0**-63).take(layer, mode="wrap")
    (doubtful,) = (np.abs(out) >= edges[1:].take(layer, mode="wrap")).nonzero()
    x, layer, (u, v) = out[doubtful], layer[doubtful], rng.random((2, len(doubtful)))
    far, is_far_kept = tail(edges[1], u, v, df)
    is_under = heights[layer] + u * (heights[layer + 1] - heights[layer]) < density(x, df)
    # To start afresh is to take an independent draw, from any sampler.
    fresh = np.empty(len(doubtful))
    built_in(rng, fresh, df)
    out[doubtful] = np.where(
        layer, np.where(is_under, x, fresh), np.where(is_far_kept, np.copysign(far, x), fresh)
    )


def polar_by_tangent(rng, out, df):
    """Box and Muller's pairs, or Bailey's formula. The tangent of half the angle gives sine and cosine."""
    u, tangent = rng.random((2, len(out) // 2 if df == math.inf else len(out)))
    np.subtract(1, u, out=u)
    tangent *= np.pi
    np.tan(tangent, out=tangent)
    square = tangent * tangent
    if df == math.inf:
        radius = np.sqrt(-2 * np.log(u))
    else:
        radius = np.sqrt(df / np.cbrt(u * u) - df if df == 3 else df * u ** (-2 / df) - df)
    radius /= 1 + square
    np.multiply(radius, 1 - square, out=out[: len(u)])
    if df == math.inf:
        np.multiply(radius, 2 * tangent, out=out[len(u) :])


def stable(rng, out, sine, cube_root):
    """Chambers, Mallows and Stuck's method at α = 1.5, where all its angles are multiples of one."""
    sin = sine(np.pi / 2 * (rng.random(len(out)) - 0.5))
    square = sin * sin
    double_cos = 1 - 2 * square
    root = cube_root(rng.standard_exponential(len(out)) * double_cos / np.sqrt(1 - square))
    np.multiply(sin * (3 - 4 * square) / double_cos, root, out=out)


SYMMETRIC = {"built-in sampler": built_in, "ziggurat": ziggurat, "polar form by tangent": polar_by_tangent}
STABLE = {
    "series and cbrt": lambda rng, out: stable(rng, out, small_sine, np.cbrt),
    "series and log": lambda rng, out: stable(rng, out, small_sine, lambda x: np.exp(np.log(x) / 3)),
}
