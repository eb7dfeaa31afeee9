"""Ask the exact solver about a claim that is written in a test, at any n and without the cross-check."""

import tempfile
import textwrap
from functools import partial
from pathlib import Path

import numpy as np

from sgdcheck.claim import load
from sgdcheck.estimation.solving.values import Solutions, from_parts
from sgdcheck.plan.planner import Planner


def solved(setup, formula, n, seconds=60):
    """Raises `Unsolvable` where a claim would be simulated."""
    check = f"checks: [{{kind: bound, of: '{formula}', at_most: 1e300}}]"
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "a.claim.yaml")
        path.write_text("\n".join(["title: A test", textwrap.dedent(setup), "grid: {n: [1]}", check]))
        claim = load(path)
    planner = Planner(claim, 0, "check", None)
    (planned,) = planner.plan().checks
    point = planner.compare_at(planned.check, planned.comparisons[0].choice, {"n": float(n)})
    return from_parts(point.of, partial(Solutions(seconds).part, point.site))


def assert_solves(setup, formula, n, truth, width=1e-9, floor=0.0):
    """The bounds hold the truth, up to the truth's own rounding, and are narrow beside its largest entry."""
    low, high = (side.ravel() for side in solved(setup, formula, n).interval(1e-3))
    truth = np.ravel(truth)
    size = np.abs(truth).max()
    slack = 1e-14 * size + floor
    assert ((low - slack <= truth) & (truth <= high + slack)).all(), (low, truth, high)
    assert (high - low <= width * size + floor).all(), (low, truth, high)


def bowl(step, start=0, use="sgd", **problem):
    given = ", ".join(f"{key}: '{value}'" for key, value in {"hessian": 1, **problem}.items())
    return (
        f"problem: {{use: quadratic, {given}}}\nalgorithm: {{use: {use}, step: '{step}', start: '{start}'}}\n"
    )
