"""Estimands of a whole path, from the exact values of its single steps."""

from collections.abc import Callable

import numpy as np

from sgdcheck.exact.work import Unsolvable
from sgdcheck.formula import build
from sgdcheck.formula.graph import RECORDINGS, Node, outermost
from sgdcheck.formula.steps import MOST, SUM, in_one_step, running_state
from sgdcheck.stats.estimate import Estimate, Solved

MOST_STEPS = 1000
"""Each step is solved by itself, so a longer path is quicker to simulate."""

Solve = Callable[[Node], Estimate]


def is_of_every_step(estimand: Node) -> bool:
    return all(arg.op == "every" for arg in estimand.args)


def at_every_step(estimand: Node, solve: Solve) -> Solved:
    steps = estimand.shape[0]
    if steps > MOST_STEPS:
        raise Unsolvable("the path has too many steps to solve each")
    found = [solve(part) for step in range(1, steps + 1) if (part := in_one_step(estimand, step))]
    values, limits = (
        np.array([each.value for each in found]),
        np.array([each.interval(1.0) for each in found]),
    )
    if not np.isfinite(limits).all():
        raise Unsolvable("a step's value is infinite")
    return Solved(values, limits[:, 0], limits[:, 1])


def last_steps(estimand: Node) -> list[Node]:
    """Estimands of step n alone. If rare paths carry one of these, they carry the whole path's too."""
    if estimand.op == "extreme_of":
        inner = outermost(estimand.args, {"mean_of", "covariance_of"})
        return [each for node in inner for each in last_steps(node)]
    if estimand.op not in ("mean_of", "covariance_of"):
        return []
    if is_of_every_step(estimand):
        last = in_one_step(estimand, estimand.shape[0])
        return [last, *last_steps(last)] if last else []
    running = [each for each in outermost([estimand], RECORDINGS) if running_state(each) in (SUM, MOST)]
    terms = {each: build.at(_term(each), each.attr) for each in running}
    return build.substitute([estimand], terms) if terms else []


def _term(running: Node) -> Node:
    return running.args[0].args[1]
