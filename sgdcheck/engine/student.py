"""Student's t from one uniform, by a table of polynomials that follow its quantile function.

The tail probability p = min(u, 1 − u) falls into one of 64 equal pieces of an octave, which the leading
bits of the number p name. On each piece the quantile is as good as a cubic in the distance from its start.
"""

from functools import lru_cache

import numpy as np
from numpy.polynomial import chebyshev, polynomial

from sgdcheck.formula.graph import Array

# Between these degrees of freedom the error is under 1e-9·(1 + |t|).
FEWEST_DEGREES, MOST_DEGREES = 1.0, 1e4
TERMS = 4
LEAST_TAIL = 2.0**-53
# The bits of p below those that name its piece.
LOW_BITS = 46
FIRST_PIECE, _LAST_PIECE = (int(np.float64(p).view(np.int64)) >> LOW_BITS for p in (LEAST_TAIL, 0.5))


@lru_cache(maxsize=64)
def coefficients(degrees: float) -> Array:
    """For each piece, the polynomial that meets |t| at Chebyshev's points, from its constant term up."""
    edges = (np.arange(FIRST_PIECE, _LAST_PIECE + 1) << LOW_BITS).view(np.float64)
    starts, widths, shares = edges[:-1], np.diff(edges), (chebyshev.chebpts1(TERMS) + 1) / 2
    sizes = _size(degrees, starts + widths * shares[:, None])
    fitted = np.linalg.solve(polynomial.polyvander(shares, TERMS - 1), sizes)
    # The last piece holds p = ½ alone.
    return np.vstack([(fitted / widths ** np.arange(TERMS)[:, None]).T, np.zeros(TERMS)])


def _size(degrees: float, tail: Array) -> Array:
    """ν/(ν + t²) has a beta law. Its complement is found apart, since either may be tiny."""
    from scipy.special import betainccinv, betaincinv

    inside, outside = betainccinv(0.5, degrees / 2, 2 * tail), betaincinv(degrees / 2, 0.5, 2 * tail)
    return np.asarray(np.sqrt(degrees * inside / outside))


def quantile(degrees: float, uniform: Array) -> Array:
    tail = np.fmax(np.minimum(uniform, 1 - uniform), LEAST_TAIL)
    piece = tail.view(np.int64) >> LOW_BITS
    distance, place = tail - (piece << LOW_BITS).view(np.float64), piece - FIRST_PIECE
    size = np.zeros(uniform.shape)
    for term in coefficients(degrees).T[::-1]:
        size *= distance
        size += term.take(place)
    return np.copysign(size, uniform - 0.5)
