"""Published samplers that the speed benchmark does not use. Each gives a compiled `fill(rng, out)`."""

import math

from benchmarks.speed import numba_samplers
from benchmarks.speed.numba_samplers import compiled


@compiled
def _in_disc(rng):
    """A uniform point of the unit disc, and its squared length."""
    while True:
        u, v = 2 * rng.random() - 1, 2 * rng.random() - 1
        square = u * u + v * v
        if 0 < square < 1:
            return u, v, square


@compiled
def marsaglia_polar(rng, out):
    for i in range(len(out) // 2):
        u, v, square = _in_disc(rng)
        scale = math.sqrt(-2 * math.log(square) / square)
        out[2 * i], out[2 * i + 1] = u * scale, v * scale


def bailey_polar(df):
    @compiled
    def fill(rng, out):
        for i in range(len(out)):
            u, _, square = _in_disc(rng)
            out[i] = u * math.sqrt(df * (math.exp(-2 / df * math.log(square)) - 1) / square)

    return fill


def normal_over_gamma(df):
    """With Marsaglia and Tsang's gamma sampler, for `df` of at least 2, and the faster ziggurat."""
    normals, shape = numba_samplers.ziggurat(math.inf), df / 2 - 1 / 3

    @compiled
    def fill(rng, out):
        normals(rng, out)
        spare, left = out.copy(), 0
        for i in range(len(out)):
            while True:
                if not left:
                    normals(rng, spare[:256])
                    left = 256
                left -= 1
                x, u = spare[left], rng.random()
                cube = (1 + x / math.sqrt(9 * shape)) ** 3
                if cube > 0 and (
                    u < 1 - 0.0331 * x**4 or math.log(u) < x * x / 2 + shape * (1 - cube + math.log(cube))
                ):
                    break
            out[i] /= math.sqrt(2 * shape * cube / df)

    return fill


def ratio_of_uniforms(df):
    """Kinderman and Monahan's method. Where 2 `df` is whole, its test needs only products."""
    reach = math.sqrt(2 * df / (df - 1)) * ((df + 1) / (df - 1)) ** (-(df + 1) / 4)
    power = int(2 * df + 2) if 2 * df % 1 == 0 else 2 * df + 2

    @compiled
    def fill(rng, out):
        filled = 0
        while filled < len(out):
            u = 1 - rng.random()
            x = out[filled] = reach * (2 * rng.random() - 1) / u
            # A rejected value is overwritten, which saves an unpredictable branch.
            filled += u**8 * (1 + x * x / df) ** power <= 1

    return fill


def chambers_mallows_stuck(alpha):
    @compiled
    def fill(rng, out):
        for i in range(len(out)):
            angle = math.pi * (rng.random() - 0.5)
            cos = math.cos(angle)
            base = math.cos((1 - alpha) * angle) / (rng.standard_exponential() * cos)
            out[i] = math.sin(alpha * angle) / cos * math.exp((1 - alpha) / alpha * math.log(base))

    return fill
