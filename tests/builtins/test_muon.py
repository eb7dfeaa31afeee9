"""Muon on a matrix, against a loop with SciPy's polar decomposition."""

import numpy as np
import pytest
from inline_claims import values
from scipy.linalg import polar

W, H = np.array([[1.0, 2], [3, 4], [5, 7]]), np.array([[2.0, 1], [1, 3]])


@pytest.mark.usefixtures("each_back_end")
@pytest.mark.parametrize("nesterov", [False, True])
def test_the_path_is_that_of_scipy(nesterov):
    x, m = np.zeros((3, 2)), 0
    for _ in range(8):
        g = (x - W) @ H
        m = 0.7 * m + g
        x = x - 0.2 * (polar(0.7 * m + g if nesterov else m)[0] + 0.1 * x)
    setup = f"""
let: {{n: 8}}
problem: {{optimum: {W.tolist()}, gradient: "(theta - theta_star) @ {H.tolist()}"}}
algorithm: {{use: muon, step: 0.2, beta: 0.7, weight_decay: 0.1, nesterov: {str(nesterov).lower()}}}
"""
    assert values(setup, "theta") == pytest.approx(x.ravel(), rel=1e-9)
