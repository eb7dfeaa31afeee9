"""Read a limit off five computed values that are evenly spaced along a logarithmic axis.

With t the logarithm of the axis, the drift between neighbours is taken to fall as a power of t. That covers
an approach as slow as 1 / log n, and overstates what is left of any faster one. For 1 + 1 / log n, known up
to n = 1e40, it puts the limit between 0.989 and 1.011.
"""

import numpy as np

from sgdcheck.formula.graph import Array
from sgdcheck.stats.estimate import Limits

VALUES = 5

# A drift that falls no faster than t to this power may add up to anything, as that of log log n does.
_SUMMABLE = 1.2
_STEADY = 1e-6
_ABOVE_NOISE = 100
_RANGES_TO_COME = 10
# A slope steepens while a start is being forgotten, and comes back. One this steep has run off for good.
_STEEP = 20


@np.errstate(all="ignore")
def limit_of(t: Array, values: Array, noise: Array, is_slope: bool) -> Limits:
    """`values` has a row for each t, and `noise` bounds their numerical error."""
    last, drifts = values[-1], np.diff(values, axis=0)
    sizes, heading = np.abs(drifts), np.sign(drifts[-1])
    noise = noise + 1e-14 * np.abs(last)
    is_monotone = ((np.sign(drifts) == heading) & (sizes > _ABOVE_NOISE * noise)).all(axis=0)
    growth = np.diff(np.log(sizes), axis=0)
    bend = np.diff(growth, axis=0)
    # A drift that falls off ever more steeply may be about to change its sign.
    may_turn = (bend[-1] < -8 * noise / sizes.min(axis=0) - 1e-9) & (bend[-1] < bend[-2])

    power = -growth[-1] / np.log((t[-1] + t[-2]) / (t[-2] + t[-3]))
    to_come = np.where(power > _SUMMABLE, 2 * sizes[-1] / ((t[-1] / t[-2]) ** (power - 1) - 1), np.inf)
    runs_off = (growth[-1] > -_STEADY) & (np.abs(last) > _STEEP if is_slope else True)
    near = np.where(runs_off, heading * np.inf, last)
    if is_slope:
        near = np.where(np.isinf(to_come) & ~runs_off, -heading * np.inf, near)
    far = last + heading * to_come

    has_settled = sizes[-1] <= _ABOVE_NOISE * noise
    reach = _RANGES_TO_COME * np.where(
        has_settled, sizes[-1] + sizes[-2] / _RANGES_TO_COME, np.ptp(values, axis=0)
    )
    is_regular = is_monotone & ~may_turn
    low = np.where(is_regular, np.minimum(near, far), last - reach) - noise
    high = np.where(is_regular, np.maximum(near, far), last + reach) + noise
    return np.where(np.isinf(last), last, low), np.where(np.isinf(last), last, high)
