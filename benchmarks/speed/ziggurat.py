"""The tables of Marsaglia and Tsang's ziggurat, for Student's t and, at infinite `df`, the normal law.

Layers of equal area cover the density. A draw picks a layer and a point along it, and nearly always that
point lies under the layer above, where it needs no test. The functions serve both NumPy and Numba.
"""

import math
from functools import cache

import numpy as np
from numba.extending import register_jitable
from scipy.optimize import brentq

LAYERS = 1024


@register_jitable
def density(x, df):
    """Scaled to be 1 at 0."""
    return np.exp(-x * x / 2) if df == math.inf else (1 + x * x / df) ** (-(df + 1) / 2)


@register_jitable
def tail(edge, u, v, df):
    """From two uniforms, a proposal beyond the edge and whether to accept it. It is a polar radius."""
    square = edge**2 - 2 * np.log(1 - u) if df == math.inf else (df + edge**2) * (1 - u) ** (-2 / df) - df
    return np.sqrt(square), v * v * (1 / edge**2 + 1 / df) < 1 / square + 1 / df


@cache
def layers(df: float) -> tuple[np.ndarray, np.ndarray]:
    """Layer i is `edges[i]` wide, and reaches from `heights[i]` to `heights[i + 1]`."""

    def stacked(edge: float) -> tuple[list[float], float]:
        """The edges, and by how much the layers overshoot the top."""
        # The lowest layer takes in the whole proposal of the tail, so any rejection can start afresh.
        height = density(edge, df)
        edges = [edge + 1 / edge + edge / df, edge]
        area = height * edges[0]
        while (height := height + area / edges[-1]) < 1 and len(edges) < LAYERS:
            logarithm = -2 * math.log(height)
            edges.append(math.sqrt(logarithm if df == math.inf else df * math.expm1(logarithm / (df + 1))))
        return edges, height - 1 + LAYERS - len(edges)

    outermost = brentq(lambda edge: stacked(edge)[1], 3, 10 + 1e3 / df**2, xtol=1e-14)
    edges = np.array([*stacked(outermost)[0], 0])
    return edges, density(edges, df)
