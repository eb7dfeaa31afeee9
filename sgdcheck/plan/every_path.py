"""A `bound` whose sides are random must hold on every path. What is estimated is how often it breaks."""

from sgdcheck.claim.model import Check
from sgdcheck.errors import InputError
from sgdcheck.formula import build
from sgdcheck.formula.enclosure import enclosure
from sgdcheck.formula.graph import CHANCE, ESTIMAND, PER_REPLICATE, Array, Node, outermost

RARER_THAN = 0.001


def is_random(side: Node) -> bool:
    return bool(side.reads & PER_REPLICATE and side.reads & CHANCE)


def share_of_breaches(check: Check, of: Node, target: Node, tolerance: Array) -> Node:
    """The estimand's operands are the least that the excess can be, given rounding, and the two sides."""
    if (of.reads | target.reads) & ESTIMAND:
        raise InputError(
            "a bound on every path cannot hold an estimand, whose own error could break it. Give that value "
            "as a number or under `known`, or put both sides inside `E(...)` or `P(...)`."
        )
    slack = build.const(tolerance)
    if check.tolerance and check.tolerance.percent:
        slack = build.mul(slack, build.apply("abs", target))
    steps = max((node.attr for node in outermost([of, target], {"at"})), default=0)
    lesser, greater = (of, target) if check.relation == "at_most" else (target, of)
    excess = build.sub(enclosure(lesser, steps)[0], enclosure(build.add(greater, slack), steps)[1])
    return Node("breach_of", (excess, of, target), ())
