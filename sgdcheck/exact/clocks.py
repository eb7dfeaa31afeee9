"""The coefficients that depend on the step's number, and how smoothly they do."""

import math
from collections.abc import Sequence

import numpy as np

from sgdcheck.errors import InputError
from sgdcheck.exact.polynomials import Factors, Polynomials, Role, numbers_of, variables
from sgdcheck.exact.work import Unsolvable
from sgdcheck.formula import build
from sgdcheck.formula.build import K, apply
from sgdcheck.formula.differentiate import gradient
from sgdcheck.formula.evaluate import evaluate
from sgdcheck.formula.graph import Array, Node, variable, walk
from sgdcheck.formula.ops import COMPARISONS, Trait, having

MAX_PERIOD = 4096

_JUMPING = having(Trait.JUMPS)


class Clocks:
    """The clock variables of an expansion."""

    def __init__(self) -> None:
        self._first: dict[Node, int] = {}
        self._entries: list[tuple[Node, int]] = []

    def as_variables(self, node: Node) -> Polynomials:
        if node not in self._first:
            self._first[node] = len(self._entries)
            self._entries += [(node, place) for place in range(node.size)]
        numbers = self._first[node] + np.arange(node.size).reshape(node.shape)
        return Polynomials.of_variables(variables(Role.CLOCK, numbers))

    def schedule(self, monomials: Factors) -> "Schedule":
        used, places = np.unique(np.append(monomials, 0), return_inverse=True)
        return Schedule(
            [self._entries[number] for number in numbers_of(used[1:])], places[:-1].reshape(monomials.shape)
        )


class Schedule:
    """Some products of clocks, as functions of k."""

    def __init__(self, entries: Sequence[tuple[Node, int]], monomials: np.ndarray) -> None:
        """A monomial names entries from 1, and 0 stands for the number 1."""
        self._entries, self._monomials = entries, monomials
        self._nodes = list(dict.fromkeys(node for node, _ in entries))
        graph = walk(self._nodes)
        self._pieces = [piece for node in graph if not node.is_const and (piece := _piece(node))]
        self._pieces += [piece for node in graph if not node.is_const for piece in _directions(node)]
        self.period = _period(self._nodes, graph)
        """1 if nothing varies, and None if no period is known."""

    def at(self, steps: Array) -> Array:
        """A row for each step, and a column for each product."""
        values = dict(zip(self._nodes, evaluate(self._nodes, {K: steps}), strict=True))
        table = np.ones((len(steps), len(self._entries) + 1))
        for column, (node, place) in enumerate(self._entries, 1):
            table[:, column] = values[node].reshape(node.size, -1)[place]
        factors = table[:, self._monomials]
        # A branch of `where` that is not taken may be infinite.
        return np.where((factors == 0).any(axis=-1), 0.0, factors.prod(axis=-1))

    def is_smooth_on(self, steps: Array) -> bool:
        """Whether the steps lie on one piece, with no jump, kink or swing between them."""
        return all((each == each[..., :1]).all() for each in evaluate(self._pieces, {K: steps}))


def _piece(node: Node) -> Node | None:
    """What stays constant for as long as the node varies smoothly and slowly."""
    if node.op in COMPARISONS or node.op in ("min", "max"):
        return apply("sign", build.sub(*node.args))
    if node.op == "mod":
        return apply("floor", build.div(*node.args))
    if node.op in ("sin", "cos"):
        return apply("floor", node.args[0])
    if node.op in ("exp", "sigmoid", "tanh"):  # a steep flank at a block's end would barely show in it
        return apply("floor", apply("min", apply("max", build.div(node.args[0], 4), -10), 10))
    if node.op == "abs":
        return apply("sign", node.args[0])
    if node.op == "pow" and not node.args[1].is_const:
        return build.where(apply("lt", node.args[0], 0), node.args[1], 0)
    return node if node.op in _JUMPING or node.op in ("lookup", "amax", "amin") else None


def _directions(node: Node) -> list[Node]:
    """An operand that turns round may pass a threshold and come back between two of a block's points."""
    if node.op not in (*COMPARISONS, "min", "max", "exp"):
        return []
    step = variable("step", ())
    operands = build.substitute([build.total(arg) for arg in node.args if not arg.is_const], {K: step})
    try:
        return build.substitute([apply("sign", gradient(each, step)) for each in operands], {step: K})
    except InputError:
        raise Unsolvable("it is not known where a coefficient turns") from None


def _period(roots: Sequence[Node], graph: Sequence[Node]) -> int | None:
    """Known if k is read only as (k + c) % p, for whole numbers p."""
    shifted, period = {K}, 1
    for node in graph:
        if not shifted.intersection(node.args):
            continue
        constants = [arg.attr for arg in node.args if arg.is_const]
        if constants and node.op in ("add", "sub"):
            shifted.add(node)
        elif node.op == "mod" and node.args[1].is_const and (constants[0] % 1 == 0).all():
            period = math.lcm(period, *(int(each) for each in constants[0].flat))
        else:
            return None
    return period if 0 < period <= MAX_PERIOD and not shifted.intersection(roots) else None
