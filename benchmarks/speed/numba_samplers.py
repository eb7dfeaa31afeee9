"""Samplers in Numba, on NumPy's generator. Each function gives a compiled `fill(rng, out)` for a flat array.

Infinite `df` means the normal law.
"""

import math
from functools import cache

import numba
import numpy as np
from numba.np.random.generator_core import next_uint64

from benchmarks.speed.series import small_sine
from benchmarks.speed.ziggurat import LAYERS, density, layers, tail

# Fast-math, but for its promise that no number is infinite, which `df` would break.
compiled = numba.njit(fastmath={"nnan", "nsz", "arcp", "contract", "afn", "reassoc"}, error_model="numpy")


@cache
def built_in(df):
    @compiled
    def fill(rng, out):
        for i in range(len(out)):
            out[i] = rng.standard_normal() if df == math.inf else rng.standard_t(df)

    return fill


@cache
def ziggurat(df):
    """The built-in normal sampler is a ziggurat too, but it branches on the sign, which is unpredictable."""
    edges, heights = layers(df)
    widths = edges * 2.0**-63

    @compiled
    def fill(rng, out):
        source = rng.bit_generator
        for i in range(len(out)):
            while True:
                bits = next_uint64(source)
                layer = bits & np.uint64(LAYERS - 1)
                above, x = layer + np.uint64(1), np.int64(bits) * widths[layer]
                if abs(x) < edges[above]:
                    break
                if layer == 0:
                    far, is_kept = tail(edges[1], rng.random(), rng.random(), df)
                    x = math.copysign(far, x)
                else:
                    is_kept = heights[layer] + rng.random() * (heights[above] - heights[layer]) < density(
                        x, df
                    )
                if is_kept:
                    break
            out[i] = x

    return fill


@compiled
def stable(rng, out):
    """Chambers, Mallows and Stuck's method at α = 1.5, where all its angles are multiples of one.

    The arithmetic has a loop of its own, which becomes vector code.
    """
    bases = np.empty(len(out))
    for i in range(len(out)):
        out[i], bases[i] = rng.random(), rng.standard_exponential()
    for i in range(len(out)):
        sin = small_sine(math.pi / 2 * (out[i] - 0.5))
        double_cos = 1 - 2 * sin * sin
        bases[i] *= double_cos / math.sqrt(1 - sin * sin)
        out[i] = sin * (3 - 4 * sin * sin) / double_cos
    for i in range(len(out)):
        bases[i] = math.log(bases[i]) / 3
    for i in range(len(out)):
        out[i] *= math.exp(bases[i])


@cache
def lemire(count):
    """Lemire's bounded integers, two from each 64 bits, for an array of even length."""
    bound, low, half = np.uint64(count), np.uint64(2**32 - 1), np.uint64(32)
    least = np.uint64(2**32 % count)

    @compiled
    def fill(rng, out):
        source = rng.bit_generator
        for i in range(len(out) // 2):
            while True:
                bits = next_uint64(source)
                first, second = (bits & low) * bound, (bits >> half) * bound
                if min(first & low, second & low) >= least:
                    break
            out[2 * i], out[2 * i + 1] = first >> half, second >> half

    return fill


SYMMETRIC = {"built-in sampler": built_in, "ziggurat": ziggurat}
