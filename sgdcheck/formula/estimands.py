"""The functions that speak of a quantity's law over replicates."""

from dataclasses import dataclass

from sgdcheck.errors import InputError
from sgdcheck.formula import build
from sgdcheck.formula.build import describe
from sgdcheck.formula.graph import IN_STEP, PER_REPLICATE, Node
from sgdcheck.formula.ranges import is_event, may_have_atoms, never_an_event
from sgdcheck.formula.values import built_in, fraction, number

ESTIMANDS = frozenset(
    {
        "mean_of",
        "covariance_of",
        "quantile_of",
        "distance_of",
        "tail_index_of",
        "wasserstein_of",
        "extreme_of",
        "breach_of",
    }
)
"""Each has its record in `estimation/estimands.py`."""

EVENT = "event"
"""The attr of a `mean_of` whose operand is only ever 0 or 1."""

MAX_LAW_ENTRIES = 2000

_GROUP = "over replicates"
_TWO = build.const(2)


@dataclass(frozen=True)
class WeakLimit:
    """The attr of a `distance_of` that is Lévy's along the directions in which its target may have atoms.

    One that is always Kolmogorov's has the relation itself as its attr.
    """

    relation: str


def _operand(x: Node) -> Node:
    if x.reads & IN_STEP:
        raise InputError(
            "a single replicate cannot see a mean or a quantile over all of them during a step. "
            "Track the quantity, and take its law in the check."
        )
    return x


@built_in(_GROUP, "E")
def expectation(x: Node) -> Node:
    """The mean."""
    if not _operand(x).reads & PER_REPLICATE:
        return x
    return Node("mean_of", (x,), x.shape, EVENT if is_event(x) else None)


@built_in(_GROUP, "P")
def probability(event: Node) -> Node:
    """The probability of an event, such as a comparison."""
    if never_an_event(event):
        raise InputError("a probability needs an event, which is true or false. Write a comparison: `x > 1`.")
    if not _operand(event).reads & PER_REPLICATE:
        return event
    return Node("mean_of", (event,), event.shape, EVENT)


def _covariance(x: Node, y: Node) -> Node:
    shape = build.common_shape(_operand(x).shape, _operand(y).shape)
    if not (x.reads & PER_REPLICATE and y.reads & PER_REPLICATE):
        return build.broadcast(build.const(0), shape)
    return build.make("covariance_of", (x, y), shape)


@built_in(_GROUP, "Var")
def variance(x: Node) -> Node:
    """The variance of each entry."""
    return _covariance(x, x)


@built_in(_GROUP, "Cov")
def covariance(x: Node, y: Node | None = None) -> Node:
    """The covariance matrix of a vector, or between two."""
    y = y or x
    if len(x.shape) > 1 or len(y.shape) > 1:
        raise InputError("shape mismatch: `Cov` takes numbers or vectors, not matrices.")
    return _covariance(build.reshape(x, x.shape + (1,) * len(y.shape)), y)


@built_in(_GROUP)
def quantile(x: Node, q: Node) -> Node:
    """The q-quantile of each entry."""
    level = fraction(q, "the `q` of `quantile`")
    return Node("quantile_of", (x,), x.shape, level) if _operand(x).reads & PER_REPLICATE else x


@built_in(_GROUP)
def median(x: Node) -> Node:
    """The median of each entry."""
    return quantile(x, build.const(0.5))


@built_in(_GROUP)
def distance(x: Node, y: Node) -> Node:
    """The Kolmogorov distance between two laws; for vectors, the largest over several directions."""
    return law_gap(x, y, "equals")


def law_gap(x: Node, y: Node, relation: str, is_limit: bool = False) -> Node:
    """How far the law of x is from equalling that of y, or from lying stochastically below or above it."""
    if _operand(x).size != _operand(y).size:
        raise InputError(
            f"shape mismatch: cannot compare the law of {describe(x.shape)} "
            f"with that of {describe(y.shape)}. Give the random function a `size=`."
        )
    if x.size > MAX_LAW_ENTRIES:
        raise InputError(
            f"laws are compared for up to {MAX_LAW_ENTRIES:,} entries, and this is {describe(x.shape)}. "
            "Compare some entries, or a projection."
        )
    attr = WeakLimit(relation) if is_limit and may_have_atoms(y) else relation
    return Node("distance_of", (build.reshape(x, (x.size,)), build.reshape(y, (y.size,))), (), attr)


@built_in(_GROUP)
def tail_index(x: Node, top: Node) -> Node:
    """Hill's estimand for |x|: one over the mean of log(|x| / t) beyond t, which a share `top` exceeds."""
    share = fraction(top, "the `top` of `tail_index`")
    if not _operand(x).reads & PER_REPLICATE:
        raise InputError("`tail_index` needs a random quantity.")
    return Node("tail_index_of", (build.apply("abs", x),), x.shape, share)


@built_in(_GROUP)
def wasserstein(x: Node, y: Node, p: Node = _TWO) -> Node:
    """Wasserstein's distance of order p between the laws of two numbers."""
    order = number(p, "the `p` of `wasserstein`")
    if not 1 <= order < float("inf"):
        raise InputError(f"the `p` of `wasserstein` must be finite and at least 1, but it is {order:g}.")
    for side in (x, y):
        if _operand(side).size != 1:
            raise InputError(
                f"shape mismatch: `wasserstein` compares the laws of two numbers, and this is "
                f"{describe(side.shape)}. Compare one entry, or a projection."
            )
    return Node("wasserstein_of", (build.reshape(x, ()), build.reshape(y, ())), (), order)
