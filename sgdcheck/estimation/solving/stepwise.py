"""Estimands of a whole path, from the exact values of its single steps."""

from collections.abc import Callable

import numpy as np

from sgdcheck.exact.work import Unsolvable
from sgdcheck.formula import build
from sgdcheck.formula.estimands import expectation
from sgdcheck.formula.graph import CHANCE, RECORDINGS, Node, outermost, rewrite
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
    values, limits = np.array([each.value for each in found]), np.array([each.interval(1.0) for each in found])
    if not np.isfinite(limits).all():
        raise Unsolvable("a step's value is infinite")
    return Solved(values, limits[:, 0], limits[:, 1])


def with_sums_outside(estimand: Node) -> Node | None:
    """E(a * path_sum(x) + y) as a * Σ E(x) + E(y). None unless it is a mean that is linear in such sums."""
    if estimand.op != "mean_of" or not _sums_in(estimand):
        return None
    if any(output.attr > MOST_STEPS for output in _sums_in(estimand)):
        return None
    is_linear = True

    def rule(node: Node, args: tuple[Node, ...]) -> Node:
        nonlocal is_linear
        if not _sums_in(node):
            return expectation(node)
        if node.op == "at":
            terms = expectation(build.every(_term(node), 1, node.attr))
            return build.reduce_last("sum", build.arrange([terms], np.moveaxis(build.positions(terms), 0, -1)))
        fixed = [not arg.reads & CHANCE for arg in node.args]
        is_scaled = (node.op in ("mul", "matmul") and any(fixed)) or (node.op == "div" and fixed[1])
        is_linear &= is_scaled or node.op in ("add", "sub", "neg", "arrange", "sum")
        return build.rebuild(node, args)

    (formula,) = rewrite(estimand.args, rule, lambda node: node.op == "at" or not _sums_in(node))
    return formula if is_linear else None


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


def _sums_in(quantity: Node) -> list[Node]:
    return [output for output in outermost([quantity], RECORDINGS) if running_state(output) == SUM]


def _term(running: Node) -> Node:
    return running.args[0].args[1]
