"""Exact means of polynomials in independent draws, so that simple problems need no estimated constants."""

import math
from collections import Counter, defaultdict
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from sgdcheck.formula import allowance
from sgdcheck.formula.build import const
from sgdcheck.formula.graph import Node, walk
from sgdcheck.formula.laws import Law, law_of

Monomial = tuple[int, ...]
"""The numbers of the draws that are multiplied, in order, with repeats."""
Polynomial = dict[Monomial, float]

_MAX_WORK = 300_000
# Squaring doubles a term's length, and adds no terms.
_MAX_DEGREE = 1024
_MAX_FACTORS = 10_000_000


class _NotTractable(Exception):
    pass


@np.errstate(all="ignore")
def exact_mean(root: Node) -> Node | None:
    """The mean as a constant, or None where the formula is no small polynomial or lacks a moment."""
    expansion = _Expansion()
    try:
        entries = expansion.of(root)
        return const(np.reshape([expansion.mean(entry) for entry in entries.ravel().tolist()], root.shape))
    except (_NotTractable, OverflowError, ValueError):  # `fsum` raises the last two on infinite terms
        return None
    finally:
        allowance.spend(min(expansion.work, _MAX_WORK) / 10 + min(expansion.factors, _MAX_FACTORS) / 200)


class _Expansion:
    def __init__(self) -> None:
        self.draws: list[tuple[Law, list[float]]] = []
        self.work = 0
        self.factors = 0

    def of(self, root: Node) -> NDArray[np.object_]:
        values: dict[Node, NDArray[np.object_]] = {}
        nodes = walk([root])
        if any(node.op == "lookup" for node in nodes):  # before a whole table is expanded in vain
            raise _NotTractable
        for node in nodes:
            self._spend(node.size)
            values[node] = np.asarray(self._expand(node, [values[arg] for arg in node.args]))
        return values[root]

    def mean(self, polynomial: Polynomial) -> float:
        return math.fsum(
            weight * math.prod(_moment(*self.draws[draw], order) for draw, order in Counter(term).items())
            for term, weight in polynomial.items()
        )

    def _expand(self, node: Node, args: list[NDArray[np.object_]]) -> object:
        plus, times = np.frompyfunc(self._plus, 2, 1), np.frompyfunc(self._times, 2, 1)
        constant = np.frompyfunc(lambda value: {(): float(value)}, 1, 1)
        match node.op:
            case "const" if np.isfinite(node.attr).all():
                return constant(node.attr)
            case "draw" if all(arg.is_const for arg in node.args):
                first = len(self.draws)
                parameters = [np.broadcast_to(arg.attr, node.shape).ravel() for arg in node.args]
                self.draws += [(law_of(node), [float(p[i]) for p in parameters]) for i in range(node.size)]
                return np.array([{(first + i,): 1.0} for i in range(node.size)]).reshape(node.shape)
            case "add":
                return plus(*args)
            case "sub":
                return plus(args[0], times(args[1], constant(-1)))
            case "neg":
                return times(args[0], constant(-1))
            case "mul":
                return times(*args)
            case "div" if node.args[1].is_const and node.args[1].attr.all():
                return times(args[0], constant(1 / node.args[1].attr))
            case "arrange":
                return np.concatenate([arg.ravel() for arg in args])[node.attr]
            case "sum":
                return reduce(plus, np.moveaxis(args[0], -1, 0))
            case "matmul":
                return reduce(plus, (times(a[:, None], b) for a, b in zip(args[0].T, args[1], strict=True)))
        raise _NotTractable

    def _plus(self, a: Polynomial, b: Polynomial) -> Polynomial:
        self._spend(len(a) + len(b) + 1)
        total = a | b
        for term in a.keys() & b.keys():
            total[term] += a[term]
        return total if all(total.values()) else {term: weight for term, weight in total.items() if weight}

    def _times(self, a: Polynomial, b: Polynomial) -> Polynomial:
        self._spend(len(a) * len(b) + 1)
        degree = max(map(len, a), default=0) + max(map(len, b), default=0)
        self.factors += len(a) * len(b) * degree
        if degree > _MAX_DEGREE or self.factors > _MAX_FACTORS:
            raise _NotTractable
        product: Polynomial = defaultdict(float)
        for left, x in a.items():
            for right, y in b.items():
                product[tuple(sorted(left + right))] += x * y
        return {term: weight for term, weight in product.items() if weight}

    def _spend(self, work: int) -> None:
        self.work += work
        if self.work > _MAX_WORK:
            raise _NotTractable


def _moment(law: Law, parameters: list[float], order: int) -> float:
    if law.moment is None or order >= law.tail_index(*parameters):
        raise _NotTractable
    return float(law.moment(order, *parameters))
