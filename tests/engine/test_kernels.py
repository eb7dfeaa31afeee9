"""Each instruction against NumPy's function of the same name, and against mpmath where NumPy's rounds."""

from itertools import product

import mpmath
import numpy as np
import pytest

from sgdcheck.engine.backends.lanes.arrays import apply_kernel
from sgdcheck.engine.backends.lanes.instructions import ARITY, FUSED
from sgdcheck.engine.backends.lanes.kernels import KERNELS
from sgdcheck.engine.streams import BLOCK
from sgdcheck.formula.ops import ENTRYWISE

TINY, HUGE = np.finfo(float).tiny, np.finfo(float).max
EDGES = [0, 5e-324, 1e-310, TINY, 1e-300, 1e-17, 0.1, 0.5, 1 - 2.0**-53, 1, 1 + 2.0**-52, 1.5, 2, 3, np.pi]
EDGES += [20, 37, 40, 709.78, 709.79, 745, 746, 1e9, 2e9, 2.0**52 + 1, 2.0**53, 1e22, 1e300, HUGE, np.inf]
SPECIAL = np.array([*EDGES, *np.negative(EDGES, dtype=float), np.nan])

ULPS = {"exp": 2, "expm1": 3, "log": 2, "log1p": 3, "sin": 2, "cos": 2, "tanh": 4}
ULPS |= {"sigmoid": 4, "softplus": 4, "pow": 3, "log2": 3, "log10": 2}
POW_NEAR_THE_ENDS = 16
# The last digits of NumPy's own functions depend on the processor and on the C library.
PRECISE = {name: getattr(mpmath, name) for name in ("exp", "expm1", "log", "log1p", "sin", "cos", "tanh")}
PRECISE |= {
    "sigmoid": lambda x: 1 / (1 + mpmath.exp(-x)),
    "softplus": lambda x: max(x, 0) + mpmath.log1p(mpmath.exp(-abs(x))),
    "pow": lambda x, y: x**y,
    "log_unit": mpmath.log,
    "log2": lambda x: mpmath.log(x, 2),
    "log10": mpmath.log10,
}
FOR_SAMPLERS = {"log_unit", "cos_turn", "sin_turn"}
GENERAL = sorted(ARITY.keys() & ENTRYWISE.keys() - FOR_SAMPLERS)


def kernel(name, *operands):
    count = len(operands[0])
    return apply_kernel(name, *(np.resize(x, count + -count % BLOCK) for x in operands))[:count]


def precisely(function, *operands):
    with mpmath.workprec(120):
        return np.array([float(function(*map(mpmath.mpf, each))) for each in zip(*operands, strict=True)])


def reference(name, *operands):
    """NumPy says what becomes of 0, infinity and NaN, which IEEE 754 fixes for every machine."""
    values = ENTRYWISE[name].numpy(*operands)
    if name in PRECISE:
        ordinary = np.isfinite([values, *operands]).all(axis=0) & (values != 0)
        values[ordinary] = precisely(PRECISE[name], *(x[ordinary] for x in operands))
    return values


def assert_agrees(name, *operands, ulps):
    with np.errstate(all="ignore"):
        found, expected = kernel(name, *operands), reference(name, *operands)
        close = np.abs(found - expected) <= ulps * np.spacing(np.minimum(np.abs(expected), HUGE / 2))
    agrees = close | (found == expected) | (np.isnan(found) & np.isnan(expected))
    if name not in ("min", "max"):  # NumPy's choice between 0 and −0 depends on the processor.
        agrees &= (expected != 0) | (np.signbit(found) == np.signbit(expected))
    assert agrees.all(), np.array([*operands, found, expected]).T[~agrees][:5]


def numbers_of_every_size(seed, count=10_000):
    rng = np.random.default_rng(seed)
    sizes = [rng.uniform(0, 4, count), rng.uniform(0, 750, count), 10 ** rng.uniform(-320, 308, count)]
    sizes += [
        10 ** rng.uniform(-18, 12, count),
        1 + rng.normal(size=count) * 10 ** rng.uniform(-16, 0, count),
    ]
    return rng.permutation(np.concatenate(sizes)) * rng.choice([-1, 1], 5 * count)


def test_every_operation_allowed_in_a_step_has_an_instruction():
    assert KERNELS.keys() == ARITY.keys()


@pytest.mark.parametrize("name", GENERAL)
def test_special_values(name):
    assert_agrees(name, *np.array(list(product(SPECIAL, repeat=ARITY[name]))).T, ulps=ULPS.get(name, 0))


@pytest.mark.parametrize("name", GENERAL)
def test_numbers_of_every_size(name):
    operands, ulps = [numbers_of_every_size(seed) for seed in range(ARITY[name])], ULPS.get(name, 0)
    if name == "pow":
        with np.errstate(all="ignore"):
            ulps = np.where(np.abs(operands[1] * np.log(np.abs(operands[0]))) > 30, POW_NEAR_THE_ENDS, ulps)
    assert_agrees(name, *operands, ulps=ulps)


@pytest.mark.parametrize("name", ["sin", "cos"])
def test_sine_and_cosine_near_their_zeros(name):
    multiples = np.concatenate([np.arange(1, 5000), np.random.default_rng(0).integers(1, 6e8, 5000)])
    assert_agrees(name, multiples * (np.pi / 2), ulps=ULPS[name])


def test_powers_whose_result_spans_the_whole_range():
    rng = np.random.default_rng(0)
    base = np.exp(rng.normal(size=50_000) * 10 ** rng.uniform(-8, 2, 50_000))
    # The error of the logarithm grows with the size of the result's exponent.
    assert_agrees("pow", base, rng.uniform(-30, 30, 50_000) / np.log(base), ulps=ULPS["pow"])
    assert_agrees("pow", base, rng.uniform(-700, 700, 50_000) / np.log(base), ulps=POW_NEAR_THE_ENDS)


@pytest.mark.parametrize("name", FUSED)
def test_a_fused_instruction_has_the_bits_of_its_parts(name):
    operands = [np.concatenate([SPECIAL, numbers_of_every_size(seed, 500)]) for seed in range(ARITY[name])]

    def in_parts(pattern):
        return (
            operands[pattern] if isinstance(pattern, int) else kernel(pattern[0], *map(in_parts, pattern[1:]))
        )

    np.testing.assert_array_equal(kernel(name, *operands), in_parts(FUSED[name]))


def test_functions_of_a_uniform():
    ends = 2.0 ** -np.arange(1, 54)
    u = np.concatenate([np.random.default_rng(0).random(50_000), ends, 1 - ends])
    assert_agrees("log_unit", u, ulps=2)
    for name, of_half_turns in (("cos_turn", mpmath.cospi), ("sin_turn", mpmath.sinpi)):
        expected = precisely(of_half_turns, 2 * u)
        np.testing.assert_allclose(kernel(name, u), expected, rtol=0, atol=1.5e-15)
        np.testing.assert_allclose(ENTRYWISE[name].numpy(u), expected, rtol=0, atol=1e-14)


def test_the_sine_of_a_small_turn_is_relatively_accurate():
    small = 2.0 ** -np.arange(3, 55)
    expected = precisely(mpmath.sinpi, 2 * small)
    np.testing.assert_allclose(kernel("sin_turn", small), expected, rtol=1e-15)
    np.testing.assert_allclose(kernel("sin_turn", 0.5 - small), expected, rtol=1e-15)


def test_the_logarithm_of_a_whole_power_is_whole():
    powers = np.arange(23.0)
    assert (kernel("log10", np.array([float(10**n) for n in range(23)])) == powers).all()
    assert (kernel("log2", np.ldexp(1.0, np.arange(-1074, 1024))) == np.arange(-1074, 1024)).all()
