"""The hand-written simulations compute what the claim files do."""

from dataclasses import replace

import numpy as np
import pytest

from benchmarks.speed import by_claim, by_numba, by_numpy
from benchmarks.speed.agreement import MOST_ERRORS, WRONG_STEP, errors_apart
from benchmarks.speed.workloads import WORKLOADS


@pytest.mark.parametrize(
    "name", ["logistic", "linear20", "stable", "adam", "dataset", "gossip", "markov", "muon"]
)
def test_contenders_agree_with_the_claim_and_not_with_a_wrong_one(name):
    work = replace(WORKLOADS[name], steps=min(100, WORKLOADS[name].steps // 20))
    median = by_claim.estimate(work)
    for contender in (by_numpy, by_numba):
        assert errors_apart(median, contender.simulate(work)) < MOST_ERRORS
    assert errors_apart(median, by_numpy.simulate(replace(work, gamma=WRONG_STEP * work.gamma))) > MOST_ERRORS
    by_claim.draws_alone(work)


def test_a_sample_with_a_nan_never_agrees():
    assert errors_apart(0.5, np.array([0, 1, 0, np.nan])) > MOST_ERRORS
