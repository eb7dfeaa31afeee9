"""The random-scaling interval of Lee, Liao, Seo and Shin (2022)."""

import math
from functools import cache

from sgdcheck.builtins.intervals.trajectory import DEFAULT_LEVEL, Trajectory, confidence
from sgdcheck.formula.build import K, add, apply, broadcast, const, div, mul, power, sub
from sgdcheck.formula.graph import Node, Recurrence, variable
from sgdcheck.formula.values import Interval
from sgdcheck.interrupts import held


def random_scaling(run: Trajectory, level: Node = DEFAULT_LEVEL) -> Interval:
    """For each coordinate, q * sqrt(V / n), with V = sum(s^2 * (m_s - m_n)^2) / n^2 over running means m."""
    mean = run.mean
    q, shape, n = critical_value(confidence(level)), mean.shape, run.steps
    # Welford's update with weights s^2. Expanding the square would cancel all digits at a large optimum.
    centre, scatter = variable("centre", shape), variable("scatter", shape)
    gap, share = sub(mean, centre), div(mul(6, K), mul(add(K, 1), add(mul(2, K), 1)))
    moments = Recurrence(
        dict.fromkeys(("centre", "scatter"), broadcast(const(0), shape)),
        {
            "centre": add(centre, mul(share, gap)),
            "scatter": add(scatter, mul(mul(mul(K, K), sub(1, share)), mul(gap, gap))),
        },
    )
    offset = power(sub(moments.after("centre"), mean), 2)
    total = run.at_end(add(moments.after("scatter"), mul(n * (n + 1) * (2 * n + 1) / 6, offset)))
    return run.interval(mul(q, apply("sqrt", div(total, float(n) ** 3))))


@cache
def critical_value(level: float) -> float:
    """The q with P(|T| > q) = 1 - level, for T = W(1) over the L2 norm of W's bridge."""
    with held():  # slow to import
        from scipy.integrate import quad
        from scipy.optimize import brentq

    def integrand(angle: float, q: float) -> float:
        u = q / math.sin(angle)
        return math.sqrt(2 * u / -math.expm1(-2 * u)) * math.exp(-u / 2)

    def excess(q: float) -> float:
        return float(2 / math.pi * quad(integrand, 0, math.pi / 2, args=(q,), epsabs=0)[0] - (1 - level))

    return float(brentq(excess, 1e-12, 200)) if excess(1e-12) > 0 else 0.0
