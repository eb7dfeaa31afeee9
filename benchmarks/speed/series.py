"""Polynomials that all the hand-written programs share. They take numbers and arrays alike."""

import math

from numba.extending import register_jitable

_SINE = tuple((-1) ** n / math.factorial(2 * n + 1) for n in reversed(range(8)))
# The least singular value that the polar iteration brings to 1, as a share of the Frobenius norm.
# The route through `eigh` squares the condition number, and has lost most of its digits there too.
_LEAST_SINGULAR_VALUE = 1e-6


@register_jitable(fastmath=True)
def small_sine(angle):
    """Exact to rounding for angles from −π/4 to π/4."""
    square, value = angle * angle, _SINE[0]
    for coefficient in _SINE[1:]:
        value = value * square + coefficient
    return angle * value


def _polar_steps() -> tuple[tuple[float, float], ...]:
    """Chen and Chow's scaling of the Newton–Schulz iteration. Each (a, b) takes x to a x − b x xᵀ x."""
    steps, least = [], _LEAST_SINGULAR_VALUE
    while least < 1 - 1e-12:
        scale = math.sqrt(3 / (1 + least + least**2))
        steps.append((1.5 * scale, 0.5 * scale**3))
        least = steps[-1][0] * least - steps[-1][1] * least**3
    return tuple(steps)


POLAR_STEPS = _polar_steps()
