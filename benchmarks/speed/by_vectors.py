"""The logistic model in Numba, vectorised by hand: a person's rewrite of the engine for one model.

Nothing in a step calls a library. The generator is inline, and each function is a polynomial.
"""

import math
from collections.abc import Callable
from functools import cache, partial

import numba
import numpy as np
from numpy.polynomial import Chebyshev, Polynomial

from benchmarks.speed.series import small_sine
from benchmarks.speed.workloads import Workload

# Reassociation would undo the rounding in `_exp`.
_compiled = partial(numba.njit, fastmath={"nnan", "ninf", "nsz", "contract"}, error_model="numpy")
_inline = _compiled(forceinline=True)
_word = np.uint64

_ONE, _ROOT_HALF = np.array([1, math.sqrt(0.5)]).view(_word)
# Adding this rounds a number to an integer, and leaves that in the lowest bits.
_ROUNDER = 1.5 * 2.0**52


def _economised(series: list[float], low: float, high: float, terms: int) -> tuple[float, ...]:
    """Fewer terms that do as well on an interval, from the highest power down."""
    shorter = Polynomial(series).convert([low, high], Chebyshev).truncate(terms)
    return tuple(shorter.convert(kind=Polynomial).coef[::-1].tolist())


_EXP = _economised([1 / math.factorial(n) for n in range(16)], -0.35, 0.35, 12)
_ATANH = _economised([2 / (2 * n + 1) for n in range(14)], 0, 0.03, 8)


def variants(_work: Workload) -> dict[str, Callable[[Workload], np.ndarray]]:
    return {f"blocks of {block}": partial(_in_blocks, block) for block in (64, 256)}


def _in_blocks(block, work):
    optimum, count = np.linspace(0, 1, work.size), work.replicates // block
    thetas = np.zeros((count, work.size, block))
    for theta, state in zip(thetas, np.random.SFC64(0).random_raw((count, 4, block)), strict=True):
        _logistic(work.df)(*state, work.gamma, work.steps, theta, optimum)
    return np.linalg.norm(thetas - optimum[:, None], axis=1).ravel()


@_inline
def _bits(x):
    return np.float64(x).view(np.uint64)


@_inline
def _float(bits):
    return np.uint64(bits).view(np.float64)


@_inline
def _polynomial(coefficients, x):
    """The odd and even powers apart, which halves the chain of products that wait for each other."""
    odd, even = coefficients[0], coefficients[1]
    for i in range(1, len(coefficients) // 2):
        odd, even = odd * (x * x) + coefficients[2 * i], even * (x * x) + coefficients[2 * i + 1]
    return odd * x + even


@_inline
def _exp(x):
    x = min(max(x, -700.0), 700.0)
    rounded = x * (1 / math.log(2)) + _ROUNDER
    value = _polynomial(_EXP, x - (rounded - _ROUNDER) * math.log(2))
    return _float(_bits(value) + (_bits(rounded) << _word(52)))


@_inline
def _log(x):
    biased = (_bits(x) + (_ONE - _ROOT_HALF)) >> _word(52)
    mantissa = _float(_bits(x) - (biased << _word(52)) + _ONE)
    exponent = _float(_bits(_ROUNDER) + biased) - (_ROUNDER + 1023)
    ratio = (mantissa - 1) / (mantissa + 1)
    return exponent * math.log(2) + ratio * _polynomial(_ATANH, ratio * ratio)


@_inline
def _inverse_cube_root(x):
    """A guess from the bits, and two corrections of the fourth order."""
    third = (_bits(x) >> _word(32)) * _word(2**32 // 3)
    root = _float(_word(0x553EF0FF << 32) - third)
    for _ in range(2):
        error = 1 - x * root * root * root
        root += root * error * (1 / 3 + error * (2 / 9 + error * (14 / 81)))
    return root


@_compiled
def _uniforms(s0, s1, s2, s3, out):
    """Blackman and Vigna's xoshiro256+, with a state for each replicate. The values lie in (0, 1]."""
    for r in range(len(out)):
        a, b, c, d = s0[r], s1[r], s2[r] ^ s0[r], s3[r] ^ s1[r]
        out[r] = 2 - _float((a + s3[r]) >> _word(12) | _ONE)
        s0[r], s1[r], s2[r], s3[r] = a ^ d, b ^ c, c ^ b << _word(17), d << _word(45) | d >> _word(19)


@cache
def _logistic(df):
    @_compiled
    def run(s0, s1, s2, s3, gamma, steps, theta, optimum):
        size, block = theta.shape
        a, u, v = np.empty_like(theta), np.empty(block), np.empty(block)
        truth, score = np.zeros(block), np.zeros(block)
        for _ in range(steps):
            for i in range(size):
                _uniforms(s0, s1, s2, s3, u)
                _uniforms(s0, s1, s2, s3, v)
                # Bailey's formula. Short loops let the processor overlap more of their turns.
                for r in range(block):
                    u[r] = _inverse_cube_root(u[r]) ** 2 if df == 3 else -2 / df * _log(u[r])
                if df != 3:
                    for r in range(block):
                        u[r] = _exp(u[r])
                for r in range(block):
                    sine = small_sine(math.pi / 3 * (v[r] - 0.5))
                    a[i, r] = math.sqrt(abs(df * u[r] - df)) * sine * (3 - 4 * sine * sine)
                weight = optimum[i]
                for r in range(block):
                    truth[r] += a[i, r] * weight
                    score[r] += a[i, r] * theta[i, r]
            _uniforms(s0, s1, s2, s3, u)
            for r in range(block):
                y = 1.0 if u[r] * (1 + _exp(-truth[r])) < 1 else 0.0
                u[r] = gamma * (1 / (1 + _exp(-score[r])) - y)
                truth[r] = score[r] = 0.0
            for i in range(size):
                for r in range(block):
                    theta[i, r] -= u[r] * a[i, r]

    return run
