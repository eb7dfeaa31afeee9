"""The solver's bounds hold the truth on claims drawn at random, where the truth has some more digits."""

import numpy as np
import pytest
from exact_claims import bowl, solved

CLAIMS, N = 40, 6000


@pytest.mark.skipif(np.finfo(np.longdouble).eps > 1e-18, reason="needs extended precision")
def test_the_bounds_hold_for_momentum_and_its_average():
    random = np.random.default_rng(7)
    size, h = 10 ** random.uniform(-4, 0, CLAIMS), 10 ** random.uniform(-2, 0, CLAIMS)
    decay, beta, noise = (random.choice(each, CLAIMS) for each in ([0, 0.3, 0.75, 1], [0, 0.5, 0.99], [0, 1]))
    # The state is theta, the iterate before it, and the sum of the iterates.
    moments, step = np.zeros((2, CLAIMS, 3, 3), np.longdouble)
    moments[:, :2, :2] = step[:, 1, 0] = step[:, 2, 2] = 1
    step[:, 0, 1] = step[:, 2, 1] = -beta
    for k in np.arange(1, N + 1, dtype=np.longdouble):
        g = size * k**-decay
        step[:, 0, 0] = step[:, 2, 0] = 1 - g * h + beta
        moments = step @ moments @ step.swapaxes(1, 2)
        moments[:, ::2, ::2] += ((g * noise) ** 2)[:, None, None]
    widths = []
    for j, truth in enumerate(moments):
        setup = bowl(
            f"{size[j]} * k^-{decay[j]}" if decay[j] else size[j],
            1,
            f"momentum, beta: {beta[j]}",
            hessian=h[j],
            noise=f"{noise[j]} * normal()",
        )
        for formula, value in {"E(theta^2)": truth[0, 0], "E((n * theta_bar)^2)": truth[2, 2]}.items():
            found = solved(setup, formula, N)
            assert found.low <= value <= found.high, (setup, formula)
            widths.append((found.high - found.low) / found.high)
    assert np.median(widths) < 1e-9
