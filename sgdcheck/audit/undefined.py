"""A 0/0 in an update counts as divergence, and would accuse an innocent paper. This tells the two apart."""

import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial, reduce

from sgdcheck.audit.budget import FIRST_LOOK
from sgdcheck.checks.wording import coordinates, located
from sgdcheck.english import counted
from sgdcheck.errors import InputError
from sgdcheck.estimation.simulated import MonteCarlo
from sgdcheck.formula import build
from sgdcheck.formula.build import apply, const
from sgdcheck.formula.estimands import expectation
from sgdcheck.formula.graph import IN_STEP, Node, Recurrence, variable, walk, walk_through_states
from sgdcheck.formula.ops import ENTRYWISE
from sgdcheck.plan.model import Comparison, PlannedCheck
from sgdcheck.plan.planner import Plan
from sgdcheck.results import CheckResult, Point

# An iterate beyond this was on its way to overflow, whatever broke first.
_LARGE = 1e100
_RUNS_WANTED = 32
_MOST_PROBES = 3


def undefined_steps(plan: Plan, results: Sequence[CheckResult], estimator: MonteCarlo) -> list[str]:
    """A warning if runs were lost to an undefined operation. It replays some of the runs that diverged."""
    worst = [
        (point, comparison)
        for planned, result in zip(plan.checks, results, strict=True)
        for point in sorted(
            _on_the_grid(planned, result), key=lambda each: each.diverged / max(each.replicates, 1)
        )[-1:]
        for comparison in planned.comparisons
        if point.diverged and comparison.at == point.at
    ]
    for point, comparison in worst[:_MOST_PROBES]:
        runs = max(point.replicates, 1)
        count = min(runs, max(FIRST_LOOK, _RUNS_WANTED * runs // point.diverged))
        with suppress(InputError):  # a replay that is too large to run must not cost the verdict
            if lost := _lost_runs(comparison, estimator, count):
                found = (
                    f"{lost:,} of {counted(count, 'run')} met an undefined value before any overflow: "
                    "a division by 0, such as 0/0, or the root or logarithm of a number out of range."
                )
                return [
                    f"{located(coordinates(point.at), found)} That counts as divergence. If the method "
                    "itself is defined there, guard the formula, as in `where(b > 0, a / b, 0)`."
                ]
    return []


def _on_the_grid(planned: PlannedCheck, result: CheckResult) -> list[Point]:
    """A limit's axis may have been extended."""
    grid = {tuple(each.at.items()) for each in planned.comparisons}
    return [point for point in result.points if tuple(point.at.items()) in grid]


def _lost_runs(comparison: Comparison, estimator: MonteCarlo, count: int) -> int:
    site = comparison.site
    if site.dynamics is None or (event := _breaks(comparison.of, site.dynamics)) is None:
        return 0
    flag = Recurrence({"undefined": const(0)}, {"undefined": apply("or", variable("undefined", ()), event)})
    share = estimator.estimate(site, expectation(build.at(flag.after("undefined"), site.steps)), count)
    return round(float(share.value) * count)


def _breaks(quantity: Node, dynamics: Recurrence) -> Node | None:
    """The event that, in one step, an operation is undefined and a value stops being finite."""
    theta = dynamics.before("theta")
    nodes = walk_through_states([quantity, theta])
    changes = [(node, node.attr.update) for node in nodes if node.op == "state"]
    recorded = [node.args[0] for node in nodes if node.op == "at"]
    steps = walk([*(new for _, new in changes), *recorded])
    faults = [fault for node in steps if node.reads & IN_STEP and (fault := _out_of_range(node))]
    if not faults:
        return None
    # An operation that `where` guards leaves every value finite, so it is no cause.
    broken = [apply("and", _finite(old), apply("not", _finite(new))) for old, new in changes]
    was_sound = apply("not", _any(apply("ne", old, old) for old, _ in changes))
    is_near = build.reduce_all("amin", apply("lt", apply("abs", theta), _LARGE))
    broken += [apply("ne", value, value) for value in recorded]
    return reduce(partial(apply, "and"), (was_sound, is_near, _any(faults), _any(broken)))


def _out_of_range(node: Node) -> Node | None:
    recipe = ENTRYWISE[node.op].undefined if node.op in ENTRYWISE else None
    event = build.lift(recipe(apply, node, *node.args)) if recipe else None
    return None if event is None or event.is_const else event


def _finite(x: Node) -> Node:
    return apply("lt", apply("abs", x), math.inf)


def _any(events: Iterable[Node]) -> Node:
    return build.reduce_all("amax", build.stack([build.reduce_all("amax", each) for each in events]))
