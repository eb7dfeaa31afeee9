"""The hand-written simulations compute what the claim files do."""

from dataclasses import replace
from functools import cache
from importlib.util import find_spec

import numpy as np
import pytest

from benchmarks.speed import by_claim, by_numba, by_numpy, by_vectors
from benchmarks.speed.agreement import MOST_ERRORS, WRONG_STEP, errors_apart
from benchmarks.speed.workloads import WORKLOADS


@cache
def short_claim(name):
    work = WORKLOADS[name].shortened(min(100 / WORKLOADS[name].steps, 0.05))
    return work, by_claim.estimate(work)


@pytest.mark.parametrize(
    "name", ["logistic2.5", "linear20", "stable", "adam", "dataset", "gossip", "markov", "muon"]
)
def test_contenders_agree_with_the_claim_and_not_with_a_wrong_one(name):
    work, median = short_claim(name)
    # Each variant of Numba takes seconds to compile, and the last is the one that usually wins.
    *_, in_numba = by_numba.variants(work).values()
    in_numpy = list(by_numpy.variants(work).values())
    for program in {in_numpy[0], in_numpy[-1], in_numba}:
        assert errors_apart(median, program(work)) < MOST_ERRORS
    assert errors_apart(median, in_numba(replace(work, gamma=WRONG_STEP * work.gamma))) > MOST_ERRORS
    by_claim.draws_alone(work)


@pytest.mark.parametrize("name", ["logistic", "logistic2.5"])
def test_every_logistic_program_in_numpy_or_vectorised_by_hand_agrees(name):
    work, median = short_claim(name)
    for program in (*by_numpy.variants(work).values(), *by_vectors.variants(work).values()):
        assert errors_apart(median, program(work)) < MOST_ERRORS


@pytest.mark.skipif(not find_spec("jax"), reason="needs the `benchmark` extra")
def test_jax_agrees_with_the_claim():
    from benchmarks.speed import by_jax

    work, median = short_claim("logistic2.5")
    *_, program = by_jax.variants(work).values()
    assert errors_apart(median, program(work)) < MOST_ERRORS


def test_a_sample_with_a_nan_never_agrees():
    assert errors_apart(0.5, np.array([0, 1, 0, np.nan])) > MOST_ERRORS
