"""The functions that read a whole path. Each takes a formula of step n, and applies it to every step."""

import math
from collections.abc import Callable
from functools import partial

from sgdcheck.errors import InputError
from sgdcheck.formula import build
from sgdcheck.formula.build import K, apply
from sgdcheck.formula.estimands import expectation
from sgdcheck.formula.graph import (
    ESTIMAND,
    RECORDINGS,
    Node,
    Recurrence,
    outermost,
    variable,
)
from sgdcheck.formula.ranges import never_an_event, value_range
from sgdcheck.formula.steps import FIRST, LEAST, MOST, SUM, for_each_step, in_each_step, running_state
from sgdcheck.formula.values import BUILT_INS, Function

_GROUP = "along the path"


class NeedsPath(InputError):
    """A function of the whole path was called where only one step, or none, is in sight."""


def path_min(steps: int, x: Node) -> Node:
    """The least value of each entry after the steps 1 to n. x may read `k`, and may be an estimand."""
    if x.reads & ESTIMAND:
        return Node("extreme_of", (for_each_step(x, steps),), x.shape, "amin")
    return _within(build.at(least_so_far(in_each_step(x)), steps), *value_range(x))


def least_so_far(term: Node) -> Node:
    """Unlike `min`, this keeps the best value of a run that goes on to diverge."""
    return _running(LEAST, math.inf, term, lambda old, new: build.where(apply("lt", new, old), new, old))


def path_max(steps: int, x: Node) -> Node:
    """The largest value of each entry after the steps 1 to n."""
    if x.reads & ESTIMAND:
        return Node("extreme_of", (for_each_step(x, steps),), x.shape, "amax")
    return _within(build.at(_running(MOST, -math.inf, x, partial(apply, "max")), steps), *value_range(x))


def path_sum(steps: int, x: Node) -> Node:
    """The sum of the values after the steps 1 to n."""
    if x.op == "mean_of":
        return expectation(path_sum(steps, x.args[0]))
    if x.reads & ESTIMAND:
        return build.reduce_last("sum", for_each_step(x, steps))
    return build.at(_running(SUM, 0.0, x, build.add), steps)


def path_mean(steps: int, x: Node) -> Node:
    """The mean of the values after the steps 1 to n."""
    if x.op == "mean_of":
        return expectation(path_mean(steps, x.args[0]))
    return build.div(path_sum(steps, x), build.at(K, steps))


def first(steps: int, event: Node) -> Node:
    """The first step after which the event holds. Where that is beyond n, intervals cover every value."""
    if never_an_event(event):
        raise InputError("`first` needs an event, which is true or false. Write a comparison: `x > 1`.")
    waiting = build.mul(variable("waiting", event.shape), apply("not", in_each_step(event)))
    counter = Recurrence(
        dict.fromkeys(("waiting", FIRST), build.broadcast(build.const(1), event.shape)),
        {"waiting": waiting, FIRST: build.add(variable(FIRST, event.shape), waiting)},
    )
    return _within(build.at(counter.after(FIRST), steps), 1.0, math.inf)


_BODIES: tuple[Callable[..., Node], ...] = (path_min, path_max, path_sum, path_mean, first)


def functions_on(steps: int) -> dict[str, Function]:
    """For formulas in which `k` is the recorded step, and not the number n."""
    return {body.__name__: Function(body.__name__, _GROUP, partial(body, steps)) for body in _BODIES}


def reads_whole_path(quantity: Node) -> bool:
    return any(
        running_state(output) in (LEAST, MOST, SUM) or (output.op == "every" and output.attr[0] == 1)
        for output in outermost([quantity], RECORDINGS)
    )


def _running(name: str, start: float, x: Node, combine: Callable[[Node, Node], Node]) -> Node:
    initial = build.broadcast(build.const(start), x.shape)
    update = combine(variable(name, x.shape), in_each_step(x))
    return Recurrence({name: initial}, {name: update}).after(name)


def _within(value: Node, low: float, high: float) -> Node:
    """Changes no value. A state has no known range, and the interval for a mean needs one."""
    value = apply("max", value, low) if math.isfinite(low) else value
    return apply("min", value, high) if math.isfinite(high) else value


class _OffThePath(Function):
    def call(self, context: object, args: object, keywords: object) -> Node:
        raise NeedsPath(
            f"`{self.name}` reads a whole run, so it can stand only in the `of` or the target of a check, in "
            "a claim with an `algorithm`. Inside a step, keep a running value as `state`."
        )


BUILT_INS.update({name: _OffThePath(name, _GROUP, each.body) for name, each in functions_on(0).items()})
