"""Simulation checks the solver: each exact value is compared with one simulated look.

The two share no code beyond the graph, so a disagreement is a fault in one of them, and never a verdict.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from sgdcheck.errors import InputError, Place
from sgdcheck.estimation.simulated import MonteCarlo
from sgdcheck.estimation.solving import forms
from sgdcheck.estimation.solving.values import Solutions, anchors
from sgdcheck.exact.solver import Snapshot, affine_forms
from sgdcheck.exact.work import Unsolvable
from sgdcheck.formula import build
from sgdcheck.formula.estimands import EVENT, expectation, variance
from sgdcheck.formula.graph import Mask, Node, outermost
from sgdcheck.plan.model import Site

REPLICATES = 1024
LEVEL = 1e-9

# A sample that has missed a rare event has a narrow interval. The exact variance shows when it may have.
_STANDARD_ERRORS = 6
_ROUNDING, _LAST_BITS = 1e-9, 1e-12


class Disagreement(Exception):
    """The solver and the engine differ on two independent samples."""

    def __init__(self, steps: int, exact: float, sampled: float) -> None:
        super().__init__(
            f"after {steps:,} steps the exact solver gives {exact:.6g} and simulation gives {sampled:.6g}, "
            "and a second sample disagrees too. That is a bug in sgdcheck, and says nothing about the claim. "
            "Please report it."
        )


def cross_check(parts: Sequence[tuple[Site, Node]], simulation: MonteCarlo, solutions: Solutions) -> None:
    with suppress(InputError):  # what cannot be simulated cannot be compared
        simulation.look([(site, part, Place("")) for site, part in parts], REPLICATES)
        for site, part in parts:
            if (differs := _differs(site, part, simulation, solutions)).any():
                fresh = replace(site, streams=replace(site.streams, purpose=f"{site.streams.purpose} again"))
                if (differs := differs & _differs(fresh, part, simulation, solutions)).any():
                    exact, sampled = solutions.part(site, part), simulation.estimate(fresh, part, REPLICATES)
                    raise Disagreement(
                        site.steps, *(each.value[differs].flat[0] for each in (exact, sampled))
                    )


@np.errstate(all="ignore")
def _differs(site: Site, part: Node, simulation: MonteCarlo, solutions: Solutions) -> Mask:
    exact, sampled = solutions.part(site, part), simulation.estimate(site, part, REPLICATES)
    (least, most), (low, high) = exact.interval(LEVEL), sampled.interval(LEVEL)
    slack = _ROUNDING * np.abs(exact.value).max()
    differs = np.asarray(np.isfinite(exact.value) & ((least - slack > high) | (most + slack < low)))
    if sampled.doubts or simulation.diverged(site, part, REPLICATES):
        return np.zeros(differs.shape, bool)
    if not differs.any():
        return differs
    if outermost([part], {"every"}):  # no exact variance shows whether the sample missed a rare event
        return np.zeros(differs.shape, bool)
    if part.op not in ("mean_of", "covariance_of") or part.attr == EVENT:
        return np.asarray(differs & (not _is_lost_in_rounding(site, part, solutions)))
    averaged = part.args[0]
    if part.op == "covariance_of":
        averaged = build.mul(*(build.sub(each, expectation(each)) for each in part.args))
    try:
        error = np.sqrt(solutions.part(site, variance(averaged)).interval(LEVEL)[1] / REPLICATES)
    except Unsolvable:
        return np.zeros(differs.shape, bool)
    return np.asarray(differs & (np.abs(sampled.value - exact.value) > _STANDARD_ERRORS * error))


def _is_lost_in_rounding(site: Site, part: Node, solutions: Solutions) -> bool:
    """A simulated difference, such as theta - theta_star, has no law below the iterate's last bits."""
    if site.dynamics is None:
        return False
    theta, snapshot = build.at(site.dynamics.after("theta"), site.steps), Snapshot.of(part.args)
    with suppress(Unsolvable):
        size = np.sqrt(solutions.part(site, expectation(build.mul(theta, theta))).value.max())
        for form in affine_forms(snapshot.formulas):
            reading = solutions.solver(site).read(Snapshot([form, form], snapshot.steps), anchors(site))
            terms = reading.values[0]
            slope = np.abs(terms.weights[terms.factors.any(axis=1)]).max(initial=0.0)
            if (np.sqrt(forms.variance(form, reading).value) < _LAST_BITS * slope * size).any():
                return True
    return False
