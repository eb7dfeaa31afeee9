"""Elementary functions as polynomials on vectors, accurate to a few ulp and with NumPy's special values."""

import math
import sys
from collections.abc import Callable, Sequence
from functools import cache

from numpy.polynomial import Chebyshev, Polynomial

from sgdcheck.engine.backends.lanes.vectors import Reals, Words

# Adding this rounds a small number to an integer, which the sum's lowest bits then hold.
_ROUNDER = 1.5 * 2.0**52
_ONE_BITS = 0x3FF0000000000000
_ROOT_HALF_BITS = 0x3FE6A09E667F3BCD
_MANTISSA = (1 << 52) - 1
# Constants as sums of float64 numbers.
_LN2 = (0.6931471805599453, 2.3190468138462996e-17)
_LOG10_E = (0.4342944819032518, 1.098319650216765e-17)
_HALF_PI = (1.5707963267948966, 6.123233995736766e-17, -1.4973849048591698e-33)

# Each series: its Taylor coefficients, the interval on which it is used, and the degree that suffices there.
_SERIES: dict[str, tuple[Callable[[int], float], tuple[float, float], int]] = {
    # (exp(r) − 1 − r)/r²
    "exp": (lambda n: 1 / math.factorial(n + 2), (-0.347, 0.347), 9),
    # (2 artanh(s) − 2s)/s³, in s²
    "log": (lambda n: 2 / (2 * n + 3), (0, 0.0295), 6),
    "long log": (lambda n: 2 / (2 * n + 3), (0, 0.0295), 7),
    # (sin(r) − r)/r³ and (cos(r) − 1)/r², in r²
    "sin": (lambda n: -((-1) ** n) / math.factorial(2 * n + 3), (0, 0.617), 5),
    "cos": (lambda n: -((-1) ** n) / math.factorial(2 * n + 2), (0, 0.617), 6),
    # sin(2πt)/t, in t²
    "turn": (lambda n: (-1) ** n * math.tau ** (2 * n + 1) / math.factorial(2 * n + 1), (0, 1 / 16), 7),
}


@cache
def _coefficients(name: str) -> Sequence[float]:
    """Chebyshev economisation: trade each high power for lower ones, at the least cost in uniform error."""
    taylor, interval, degree = _SERIES[name]
    coefficients = [taylor(n) for n in range(degree + 7)]
    while len(coefficients) > degree + 1:
        top = coefficients.pop()
        chebyshev = Chebyshev.basis(len(coefficients), interval).convert(kind=Polynomial)
        *lower, leading = map(float, chebyshev.coef)
        coefficients = [c - top * t / leading for c, t in zip(coefficients, lower, strict=True)]
    return coefficients


def _series(name: str, x: Reals) -> Reals:
    *lower, leading = _coefficients(name)
    value = x.constant(leading)
    for coefficient in reversed(lower):
        value = value.fma(x, coefficient)
    return value


def _reduce_exp(x: Reals, low: Reals | None = None) -> tuple[Words, Reals]:
    """n, in the lowest bits, and p, such that exp(x + low) = 2ⁿ(1 + p)."""
    shifted = x.fma(1 / _LN2[0], _ROUNDER)
    n = shifted - _ROUNDER
    r = n.fma(-_LN2[1], n.exact_fma(-_LN2[0], x))
    if low is not None:
        r = r + low
    return shifted.as_words(), (r * r).fma(_series("exp", r), r)


def _two_to(n: Words, offset: int = 0) -> Reals:
    return (n + (1023 + offset) << 52).as_reals()


def exp(x: Reals, low: Reals | None = None) -> Reals:
    n, p = _reduce_exp(x.at_least(-746.0).at_most(710.0), low)
    # Scaling in two halves reaches the subnormal numbers and infinity.
    half = n >> 1
    scale = _two_to(half)
    return p.fma(scale, scale) * _two_to(n - half)


def expm1(x: Reals) -> Reals:
    n, p = _reduce_exp(x.at_least(-40.0).at_most(710.0))
    half_scale = _two_to(n, -1)
    half = p.fma(half_scale, half_scale - 0.5)
    return (abs(x) < 1e-300).select(x, half + half)


def sigmoid(x: Reals) -> Reals:
    """1/(1 + exp(−x)). Beside 1, a tiny exponential is lost, so its scale needs only one step."""
    n, p = _reduce_exp((-x).at_least(-40.0).at_most(710.0))
    half_scale = _two_to(n, -1)
    return 1.0 / p.fma(half_scale, half_scale).fma(2.0, 1.0)


def tanh(x: Reals) -> Reals:
    n, p = _reduce_exp(abs(x).at_most(20.0) * 2.0)
    scale = _two_to(n)
    grown = p.fma(scale, scale - 1.0)
    return (grown / (grown + 2.0)).call("copysign", x)


def _reduce_log(x: Reals) -> tuple[Reals, Reals]:
    """e and f such that a positive normal x is 2ᵉ(1 + f), with 1 + f between √½ and √2."""
    bits = x.as_words() + (_ONE_BITS - _ROOT_HALF_BITS)
    exponent = (bits >> 52 | x.constant(2.0**52).as_words()).as_reals() - (2.0**52 + 1023)
    return exponent, ((bits & _MANTISSA) + _ROOT_HALF_BITS).as_reals() - 1.0


def _reduce_any_log(x: Reals) -> tuple[Reals, Reals]:
    subnormal = x < sys.float_info.min
    exponent, f = _reduce_log(subnormal.select(x * 2.0**54, x))
    return subnormal.select(exponent - 54.0, exponent), f


def _log_of_parts(exponent: Reals, f: Reals) -> Reals:
    # log(1 + f) = 2 artanh(s), and 2s = f − sf.
    s = f / (f + 2.0)
    square = s * s
    return exponent.fma(_LN2[0], s.fma(square.fma(_series("log", square), -f), f))


def _with_log_limits(x: Reals, value: Reals) -> Reals:
    return (x > 0.0).select((x < math.inf).select(value, x), x.equals(0.0).select(-math.inf, math.nan))


def log_unit(x: Reals) -> Reals:
    """For positive normal numbers only."""
    return _log_of_parts(*_reduce_log(x))


def log(x: Reals) -> Reals:
    return _with_log_limits(x, _log_of_parts(*_reduce_any_log(x)))


def log2(x: Reals) -> Reals:
    exponent, f = _reduce_any_log(x)
    return _with_log_limits(x, _log_of_parts(x.constant(0.0), f).fma(1 / _LN2[0], exponent))


def log10(x: Reals) -> Reals:
    """From the long logarithm, so that a power of 10 gives a whole number."""
    high, low = _long_log(x)
    return _with_log_limits(x, high.exact_fma(_LOG10_E[0], high.fma(_LOG10_E[1], low * _LOG10_E[0])))


def log1p(x: Reals) -> Reals:
    rounded = x + 1.0
    value = log_unit(rounded) + (x - (rounded - 1.0)) / rounded
    return x.equals(0.0).select(x, _with_log_limits(rounded, value))


def _long_log(x: Reals) -> tuple[Reals, Reals]:
    """log(x) as the sum of two numbers, since a power magnifies the logarithm's error."""
    exponent, f = _reduce_any_log(x)
    divisor = f + 2.0
    inverse = 1.0 / divisor
    s = f * inverse
    s_low = (-s).fma(f - (divisor - 2.0), (-s).exact_fma(divisor, f)) * inverse
    square = s * s
    tail = (s * square).fma(_series("long log", square), s_low * square.fma(2.0, 2.0))
    whole = exponent * _LN2[0]
    whole_low = exponent.fma(_LN2[1], exponent.exact_fma(_LN2[0], -whole))
    high = s.fma(2.0, whole)
    low = s.fma(2.0, whole - high) + (tail + whole_low)
    total = high + low
    return total, low - (total - high)


def power(x: Reals, y: Reals) -> Reals:
    size = abs(x)
    high, low = _long_log(size)
    high = _with_log_limits(size, high)
    product = high * y
    product_low = (abs(product) < 746.0).select(low.fma(y, high.exact_fma(y, -product)), 0.0)
    value = (size.equals(1.0) & ~y.is_nan()).select(1.0, exp(product, product_low))
    is_whole = y.call("floor").equals(y)
    is_odd = is_whole & ((y * 0.5).call("floor") < y * 0.5)
    value = is_odd.select(value.call("copysign", x), value)
    value = ((x < 0.0) & (x > -math.inf) & ~is_whole).select(math.nan, value)
    return (x.equals(1.0) | y.equals(0.0)).select(1.0, value)


def _sine(x: Reals, quarter_turns: int, exact: str) -> Reals:
    shifted = x.fma(2 / math.pi, _ROUNDER)
    n, r = shifted - _ROUNDER, x
    for part in _HALF_PI:
        r = n.exact_fma(-part, r)
    square = r * r
    quadrant = shifted.as_words() + quarter_turns
    odd, even = square.fma(_series("cos", square), 1.0), (r * square).fma(_series("sin", square), r)
    value = ((quadrant & 1).is_nonzero().select(odd, even).as_words() ^ (quadrant & 2) << 62).as_reals()
    # Three parts of π/2 are too few for a huge angle, so that goes to the C library.
    return (abs(x) > 1e9).rarely(lambda: x.call(exact), value)


def sin(x: Reals) -> Reals:
    return x.equals(0.0).select(x, _sine(x, 0, "sin"))


def cos(x: Reals) -> Reals:
    return _sine(x, 1, "cos")


def _sin_within_quarter_turn(t: Reals) -> Reals:
    return t * _series("turn", t * t)


def cos_turn(u: Reals) -> Reals:
    """cos(2πu), for u from 0 to 1."""
    return _sin_within_quarter_turn(abs(u - 0.5) - 0.25)


def sin_turn(u: Reals) -> Reals:
    """sin(2πu), for u from −¼ to 1¼."""
    return _sin_within_quarter_turn((0.5 - u).at_most(u).at_least(u - 1.0))
