"""Each law as arithmetic on uniforms, without rejection, so that both evaluators share the samplers."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

import numpy as np

from sgdcheck.engine.streams import Fed, primitive
from sgdcheck.engine.student import FEWEST_DEGREES, MOST_DEGREES
from sgdcheck.engine.transitions import by_bisection
from sgdcheck.formula.build import add, apply, arrange, div, is_all, mul, pick, reshape, sub, where
from sgdcheck.formula.graph import Node, rewrite, with_args


def expand(roots: Iterable[Node]) -> list[Node]:
    """The same graphs with only primitive draws."""
    return _expand(roots, SAMPLERS)


def expand_for_feeding(roots: Iterable[Node]) -> list[Node]:
    """The same with `Fed` draws. A normal one stays whole, so that a small change to it is a small move."""

    def normal(draw: Node) -> Node:
        source = replace(primitive(draw, draw.size).attr, law="normal")
        return reshape(Node("draw", (), (draw.size,), source), draw.shape)

    def rule(node: Node, args: tuple[Node, ...]) -> Node:
        return (
            Node("draw", (), node.shape, Fed(**vars(node.attr)))
            if node.op == "draw"
            else with_args(node, args)
        )

    return rewrite(_expand(roots, {**SAMPLERS, "normal": normal}), rule)


def _expand(roots: Iterable[Node], samplers: Mapping[str, Callable[..., Node]]) -> list[Node]:
    def rule(node: Node, args: tuple[Node, ...]) -> Node:
        if node.op == "draw":
            return samplers[node.attr.law](node, *args)
        return by_bisection(with_args(node, args))

    return rewrite(roots, rule)


def _uniform(draw: Node) -> Node:
    return reshape(primitive(draw, draw.size), draw.shape)


def _two_uniforms(draw: Node) -> tuple[Node, Node]:
    pairs = reshape(primitive(draw, 2 * draw.size), (*draw.shape, 2))
    return pick(pairs, (..., 0)), pick(pairs, (..., 1))


def _normal(draw: Node) -> Node:
    """Box and Muller's pair, of which an odd number of entries leaves one half unused."""
    count = (draw.size + 1) // 2
    pairs = primitive(draw, 2 * count)
    radius = apply("sqrt", mul(-2, apply("log_unit", pick(pairs, np.s_[::2]))))
    halves = [mul(radius, apply(op, pick(pairs, np.s_[1::2]))) for op in ("cos_turn", "sin_turn")]
    entry = np.arange(draw.size).reshape(draw.shape)
    return arrange(halves[: draw.size], entry // 2 + entry % 2 * count)


def _student_t(draw: Node, df: Node) -> Node:
    """By inversion where ν has a table, and otherwise by Bailey's polar form √(ν(U^(−2/ν) − 1))·cos(2πV)."""
    if (
        df.is_const
        and FEWEST_DEGREES <= (degrees := float(df.attr.flat[0])) <= MOST_DEGREES
        and is_all(df, degrees)
    ):
        return Node("t_quantile", (_uniform(draw),), draw.shape, degrees)
    u, v = _two_uniforms(draw)
    radius = apply("sqrt", mul(df, apply("expm1", mul(div(-2, df), apply("log_unit", u)))))
    return _only_if(apply("gt", df, 0), mul(radius, apply("cos_turn", v)))


def _pareto(draw: Node, alpha: Node) -> Node:
    value = apply("exp", mul(div(-1, alpha), apply("log_unit", _uniform(draw))))
    return _only_if(apply("gt", alpha, 0), value)


def _stable(draw: Node, alpha: Node, beta: Node) -> Node:
    """Chambers, Mallows and Stuck's method, from an angle V = π(U − ½) and an exponential W."""
    u, v = _two_uniforms(draw)
    minus_w = apply("log_unit", v)
    if is_all(alpha, 2):
        value = mul(apply("sqrt", mul(-4, minus_w)), _sin(u, 1))
    else:
        at_one = _stable_at_one(u, minus_w, beta)
        value = where(apply("eq", alpha, 1), at_one, _stable_elsewhere(u, minus_w, alpha, beta))
    alpha_fits = apply("and", apply("gt", alpha, 0), apply("le", alpha, 2))
    return _only_if(apply("and", alpha_fits, apply("le", apply("abs", beta), 1)), value)


def _stable_elsewhere(u: Node, minus_w: Node, alpha: Node, beta: Node) -> Node:
    """A/cos V·(B/(W cos V))^((1 − α)/α), with the angle sums multiplied out so that no arctangent is left."""
    rest = sub(1, alpha)
    a, b = _sin(u, alpha), _cos(u, rest)
    if not is_all(beta, 0):
        half_turn = mul(math.pi / 2, alpha)
        skew = mul(beta, div(apply("sin", half_turn), apply("cos", half_turn)))
        a, b = add(a, mul(skew, _cos(u, alpha))), add(b, mul(skew, _sin(u, rest)))
    cos_v = _cos_v(u)
    # `abs` removes the sign of −W, and of a B that rounding takes below 0 when |β| = 1.
    log_base = apply("log_unit", apply("abs", div(b, mul(minus_w, cos_v))))
    return mul(div(a, cos_v), apply("exp", mul(div(rest, alpha), log_base)))


def _stable_at_one(u: Node, minus_w: Node, beta: Node) -> Node:
    """L tan V − (2β/π) log(W cos V/L), where L = 1 + 2βV/π."""
    cos_v = _cos_v(u)
    tan_v = div(_sin(u, 1), cos_v)
    if is_all(beta, 0):
        return tan_v
    lever = add(mul(mul(2, beta), sub(u, 0.5)), 1)
    log_term = apply("log_unit", apply("abs", div(mul(minus_w, cos_v), lever)))
    return sub(mul(lever, tan_v), mul(mul(2 / math.pi, beta), log_term))


def _sin(u: Node, factor: Node | float) -> Node:
    """sin(factor·V), for |factor| ≤ 2."""
    return apply("sin_turn", add(mul(mul(-0.5, factor), u), add(mul(0.25, factor), 0.5)))


def _cos(u: Node, factor: Node) -> Node:
    """cos(factor·V), for |factor| ≤ 2."""
    return apply("sin_turn", add(mul(mul(0.5, factor), u), sub(0.25, mul(0.25, factor))))


def _cos_v(u: Node) -> Node:
    # As sin(πU), which keeps its relative accuracy at the ends, where the tails come from.
    return apply("sin_turn", mul(0.5, u))


def _shuffle(draw: Node, cards: Node) -> Node:
    return reshape(primitive(draw, draw.size, int(cards.attr.flat[0])), draw.shape)


def _only_if(valid: Node, value: Node) -> Node:
    """NaN where a parameter that varies has left its range. For valid constants this folds away."""
    return where(valid, value, math.nan)


SAMPLERS: dict[str, Callable[..., Node]] = {
    "uniform": _uniform,
    "normal": _normal,
    "exponential": lambda draw: apply("neg", apply("log_unit", _uniform(draw))),
    "rademacher": lambda draw: where(apply("lt", _uniform(draw), 0.5), -1, 1),
    "bernoulli": lambda draw, p: apply("lt", _uniform(draw), p),
    "student_t": _student_t,
    "pareto": _pareto,
    "stable": _stable,
    "index": lambda draw, count: apply("floor", mul(_uniform(draw), count)),
    "shuffle": _shuffle,
}
