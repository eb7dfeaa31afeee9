"""Replicates are held in pieces, and let go when the claim ends."""

import gc
import weakref

import pytest
from inline_claims import NOISY, checks, run

from sgdcheck.estimation import recordings, replicates

SEVERAL_LOOKS = (
    "let: {n: 5}\nmax_replicates: 4096",
    checks("kind: value, of: median(norm(theta)), equals: 0.39, tolerance: 1e-4"),
)
SOME_DIVERGE = (
    "problem: {use: quadratic, hessian: 1, noise: 1 / bernoulli(0.99)}\nalgorithm: {use: sgd, step: 0.5}"
)


@pytest.mark.parametrize(
    "parts",
    [
        (NOISY, *SEVERAL_LOOKS),
        (
            SOME_DIVERGE,
            SEVERAL_LOOKS[0],
            checks("kind: value, of: P(norm(theta) < 9), equals: 0.951, tolerance: 1e-4"),
        ),
    ],
)
def test_pieces_and_strides_change_no_number(monkeypatch, parts):
    whole = run(*parts)
    monkeypatch.setattr(recordings, "_MOST_BYTES_JOINED", 0)
    monkeypatch.setattr(replicates, "_NUMBERS_READ_AT_ONCE", 700)
    assert run(*parts).checks == whole.checks
    assert whole.checks[0].points[0].replicates == 4096


def test_no_replicates_wait_for_the_collector_of_cycles(monkeypatch):
    held, read = [], recordings.Recordings.read

    def noting(*arguments):
        values = read(*arguments)
        held.append(weakref.ref(values.base))
        return values

    monkeypatch.setattr(recordings.Recordings, "read", noting)
    gc.disable()
    try:
        assert run(NOISY, *SEVERAL_LOOKS).checks
        assert held and all(each() is None for each in held)
    finally:
        gc.enable()
