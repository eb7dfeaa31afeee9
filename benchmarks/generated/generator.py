"""Claim number i of a seed depends on nothing else. Of four in a row, two are false and two are bent."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np
from numpy.random import Generator

from benchmarks.generated import divergent
from benchmarks.generated.at_points import at_points
from benchmarks.generated.chance import UnsuitableError
from benchmarks.generated.claim import Claim
from benchmarks.generated.draws import LEAST_BENDING, draw_problem
from benchmarks.generated.dynamics import Problem
from benchmarks.generated.in_the_limit import in_the_limit
from benchmarks.generated.limits import ManySteps, SmallSteps
from benchmarks.generated.statements import TOLERANCES, draw_statement

_DIVERGENT_SHARE_OF_FALSE = 0.15
_SHARE_AT_POINTS = 0.25
_SHARE_OF_SMALL_STEPS = 0.12
_ATTEMPTS = 2000


def generate(seed: int, number: int) -> Claim:
    rng = np.random.default_rng([seed, number])
    is_true, is_bent = number % 2 == 0, number % 4 >= 2
    # The statement is drawn once, so that unsuitable problems do not change the mix of kinds and margins.
    build = _draw_builder(rng, is_true, is_bent)
    for _ in range(_ATTEMPTS):
        with suppress(UnsuitableError):
            claim = build(draw_problem(rng, is_bent))
            assert (claim.problem.bending >= LEAST_BENDING) == is_bent
            return claim
    raise RuntimeError(f"no problem suits claim {number} of seed {seed}")


def _draw_builder(rng: Generator, is_true: bool, is_bent: bool) -> Callable[[Problem], Claim]:
    if not is_true and rng.random() < _DIVERGENT_SHARE_OF_FALSE:
        bounded = draw_statement(rng, is_true, divergent.KINDS)
        return lambda problem: divergent.divergent(rng, problem, bounded)
    statement, share = draw_statement(rng, is_true, list(TOLERANCES)), rng.random()
    # At a fixed n, a bent problem's law has no formula to state.
    if share < _SHARE_AT_POINTS and not (is_bent and statement.kind == "law"):
        return lambda problem: at_points(rng, problem, statement)
    draw_limit = SmallSteps.draw if share > 1 - _SHARE_OF_SMALL_STEPS else ManySteps.draw
    return lambda problem: in_the_limit(rng, draw_limit(rng, problem), statement)
