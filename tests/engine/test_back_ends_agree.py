"""Generated claims, interpreted, compiled and on whole arrays."""

from unittest.mock import patch

import numpy as np
from engine.graphs import tier
from hypothesis import given, settings
from hypothesis import strategies as st

import sgdcheck
from sgdcheck.engine import cost

NOISES = ["normal(size=d)", "student_t(3, size=d)", "student_t(2.5, size=d)", "stable(1.7, size=d)"]
NOISES += ["rademacher(size=d)", "laplace(size=d)", "X[index(30)]", "X[index(30, reshuffle=true)]"]
GRADIENTS = [
    "theta + z",
    "tanh(theta) + z",
    "theta + sin(theta) * tanh(z) / 2",
    "(sigmoid(z @ theta) - y) * z",
]
GRADIENTS += ["(X[i] @ theta - X[i, 0]) * X[i] + z", "X.T @ X @ theta / 30 + z", "theta + X[next] + z"]
GRADIENTS += ["solve(eye(d) + outer(tanh(z), tanh(z)), theta) + z"]
ALGORITHMS = [{"use": name} for name in ("sgd", "adam", "langevin")]
ALGORITHMS += [{"use": name, "beta": 0.5} for name in ("momentum", "nesterov")]
ALGORITHMS += [{"use": "clipped_sgd", "threshold": 1}, {"use": "sgd", "batch": 2}]


@st.composite
def claims(choose):
    size = choose(st.sampled_from([1, 2, 5, 14]))
    gradient = choose(st.sampled_from(GRADIENTS))
    problem = {
        "optimum": f"zeros({size})",
        "draw": {"z": choose(st.sampled_from(NOISES)), "i": "index(30)", "y": "bernoulli(0.4)"},
        "gradient": gradient,
    }
    if "next" in gradient:
        problem |= {"state": {"s": "index(30)"}, "update": {"s": "s_next"}}
        problem["draw"]["s_next"] = "choice(T[s])"
        problem["gradient"] = gradient.replace("next", "s_next")
    step = choose(st.sampled_from(["0.05", "0.1 * k^-0.6"]))
    return {
        "let": {"X": f"cos(outer(arange(30), arange({size})) + 1)", "T": "softmax(X @ X.T, axis=1)"},
        "problem": problem,
        "algorithm": choose(st.sampled_from(ALGORITHMS)) | {"step": step, "start": "ones(d)"},
        "grid": {"n": [7, 20]},
    }


@settings(max_examples=25)
@given(claims())
def test_a_claim_has_the_same_numbers_on_every_back_end(claim):
    def numbers(jobs):
        formulas = ["norm(theta)", "theta_bar[0]"]
        return sgdcheck.simulate(claim, formulas, replicates=1500, jobs=jobs, cache=False)[
            formulas
        ].to_numpy()

    with tier(compiles=False):
        interpreted = numbers(jobs=1)
    with tier(compiles=True):
        compiled = numbers(jobs=2)
    cost.backend_for.cache_clear()
    try:
        with patch.object(cost, "MAX_DYNAMICS_ON_LANES", -1):
            on_arrays = numbers(jobs=1)
    finally:
        cost.backend_for.cache_clear()
    assert np.isfinite(interpreted).all() and interpreted.std(axis=0).min() > 0
    np.testing.assert_array_equal(compiled, interpreted)
    np.testing.assert_allclose(on_arrays, interpreted, rtol=1e-7, atol=1e-9)
