"""From a sample, the radius that holds a probe with a given probability."""

import numpy as np
from numpy.typing import NDArray

from benchmarks.generated.estimands import Probe


def sampled_radius(probe: Probe, errors: NDArray, chance: float) -> float:
    return float(np.quantile(abs(errors @ probe.weights), chance))


def chance_error(probe: Probe, errors: NDArray, chance: float) -> float:
    """The standard error of the radius's true probability. An atom at the radius counts in full."""
    sizes = abs(errors @ probe.weights)
    atom = np.isclose(sizes, sampled_radius(probe, errors, chance), rtol=1e-9, atol=0).mean()
    return float(np.sqrt(chance * (1 - chance) / len(sizes)) + atom)
