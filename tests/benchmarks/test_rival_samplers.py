"""The samplers that the engine is timed against draw from the right laws."""

import numpy as np
import pytest
from scipy import stats

from benchmarks.draws.laws import LAWS, ROWS

LEVELS = np.array([1e-4, 1e-3, 0.01, 0.1, 0.3, 0.5, 0.7, 0.9, 0.99, 0.999, 0.9999])
COUNT = 500_000
EXACT = {
    "normal": stats.norm(),
    "t(2.5)": stats.t(2.5),
    "stable(1.5)": stats.levy_stable(1.5, 0),
    "index": stats.randint(0, ROWS),
}


@pytest.mark.parametrize("title", EXACT)
def test_each_method_has_the_law_out_to_its_tails(title):
    law = LAWS[title]
    # SciPy's stable law is slow to invert, and inexact far out.
    points = np.array([-30, -5, -1, 0, 0.5, 2, 30]) if law.name == "stable" else EXACT[title].ppf(LEVELS)
    chances = EXACT[title].cdf(points)
    for name, fill in law.methods.items():
        if "built-in sampler" not in name:
            sample = np.empty(COUNT, law.dtype)
            fill(np.random.Generator(np.random.SFC64(0)), sample)
            shares = (sample <= points[:, None]).mean(axis=1)
            assert np.all(abs(shares - chances) < 4.5 * np.sqrt(chances * (1 - chances) / COUNT)), name
