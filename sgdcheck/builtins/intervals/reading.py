"""A user's own interval, and what a check can ask of any interval."""

from collections.abc import Callable

from sgdcheck.errors import InputError
from sgdcheck.formula import build
from sgdcheck.formula.build import apply
from sgdcheck.formula.graph import Node
from sgdcheck.formula.values import Function, Interval, Value, array


def interval(low: Node, high: Node) -> Interval:
    """An interval of your own."""
    shape = build.common_shape(low.shape, high.shape)
    return Interval(build.broadcast(low, shape), build.broadcast(high, shape), build.sub(high, low))


def width(ci: Value) -> Node:
    """The upper limit minus the lower, for each coordinate."""
    return _as_interval(ci, "width").width


def readers(optimum: Callable[[], Node] | None) -> dict[str, Function]:
    def covers(ci: Value, value: Value | None = None) -> Node:
        """For each coordinate, whether the interval holds the optimum, or another `value`."""
        limits = _as_interval(ci, "covers")
        if value is not None:
            truth = array(value)
        elif optimum:
            truth = optimum()
        else:
            raise InputError("with no `problem` there is no optimum to cover. Write `covers(ci, value)`.")
        return apply("and", apply("le", limits.low, truth), apply("le", truth, limits.high))

    return {
        "interval": Function("interval", "intervals", interval),
        "covers": Function("covers", "intervals", covers, takes_intervals=True),
        "width": Function("width", "intervals", width, takes_intervals=True),
    }


def _as_interval(value: Value, function: str) -> Interval:
    if not isinstance(value, Interval):
        raise InputError(f"`{function}` takes an interval, such as `plug_in()` or `interval(low, high)`.")
    return value
