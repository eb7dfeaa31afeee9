"""What each arithmetic instruction does to one vector of lanes."""

import math
import operator
from collections.abc import Callable
from functools import partial

from sgdcheck.engine import student
from sgdcheck.engine.backends.lanes import elementary
from sgdcheck.engine.backends.lanes.instructions import FUSED, Pattern
from sgdcheck.engine.backends.lanes.vectors import Reals, Truths, Words
from sgdcheck.engine.host import has_fma


def next_uniform(state: list[Words]) -> tuple[Reals, list[Words]]:
    """One step of Blackman and Vigna's xoshiro256++, as the midpoint of one of 2⁵² cells of (0, 1)."""
    a, b, c, d = state
    bits = (a + d).rotate_left(23) + a
    c, d = c ^ a, d ^ b
    between_one_and_two = (bits >> 12 | 0x3FF0000000000000).as_reals()
    return between_one_and_two - (1 - 2.0**-53), [a ^ d, b ^ c, c ^ b << 17, d.rotate_left(45)]


def _truth(test: Callable[..., Truths]) -> Callable[..., Reals]:
    return lambda *operands: test(*operands).select(1.0, 0.0)


def _sign(x: Reals) -> Reals:
    return (x > 0.0).select(1.0, (x < 0.0).select(-1.0, abs(x)))


def _mod(x: Reals, y: Reals) -> Reals:
    """The remainder with the sign of y. The fused product is exact, but the quotient may be 1 too large."""
    quotient = (x / y).call("floor")
    too_large = (abs(quotient) > 2.0**51) | abs(y).equals(math.inf)
    if not has_fma():
        too_large |= abs(x) + abs(y) > 1e300  # the product on its own could overflow
    rest = too_large.rarely(lambda: x.fmod(y), (-quotient).exact_fma(y, x))
    wrong_sign = ((rest < 0.0) & (y > 0.0)) | ((rest > 0.0) & (y < 0.0))
    return wrong_sign.select(rest + y, rest).call("copysign", y)


def _locate(index: Reals, rows: Reals, width: Reals) -> Reals:
    """Where a table's row starts, as an integer. A bad index leads to the row of NaN after the last one."""
    valid = (index >= 0.0) & (index < rows) & index.call("floor").equals(index)
    return (valid.select(index, rows).fma(width, 2.0**52).as_words() & 2**52 - 1).as_reals()


def _t_tail(uniform: Reals) -> Reals:
    """This and the next two are steps of `student.quantile`. Even a NaN leads to a piece of the table."""
    tail = uniform.at_most(1.0 - uniform)
    return (tail > student.LEAST_TAIL).select(tail, student.LEAST_TAIL)


def _t_piece(tail: Reals) -> Reals:
    return (((tail.as_words() >> student.LOW_BITS) - student.FIRST_PIECE) * student.TERMS).as_reals()


def _t_distance(tail: Reals) -> Reals:
    return tail - (tail.as_words() >> student.LOW_BITS << student.LOW_BITS).as_reals()


def _chain(pattern: Pattern, *operands: Reals) -> Reals:
    if isinstance(pattern, int):
        return operands[pattern]
    return KERNELS[pattern[0]](*(_chain(part, *operands) for part in pattern[1:]))


KERNELS: dict[str, Callable[..., Reals]] = {
    "copy": lambda x: x,
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": operator.truediv,
    "mul_add": lambda a, b, c: a.fma(b, c),
    "mul_sub": lambda a, b, c: a.fma(b, -c),
    "sub_mul": lambda a, b, c: (-a).fma(b, c),
    "pow": elementary.power,
    "mod": _mod,
    "min": lambda x, y: y.is_nan().select(y, x.at_most(y)),
    "max": lambda x, y: y.is_nan().select(y, x.at_least(y)),
    "neg": operator.neg,
    "abs": operator.abs,
    "sign": _sign,
    "sqrt": lambda x: x.call("sqrt"),
    "root": lambda x: x.call("sqrt"),
    "floor": lambda x: x.call("floor"),
    "ceil": lambda x: x.call("ceil"),
    "exp": elementary.exp,
    "expm1": elementary.expm1,
    "log": elementary.log,
    "log2": elementary.log2,
    "log10": elementary.log10,
    "log1p": elementary.log1p,
    "sin": elementary.sin,
    "cos": elementary.cos,
    "tanh": elementary.tanh,
    "sigmoid": elementary.sigmoid,
    "softplus": lambda x: x.at_least(0.0) + elementary.log1p(elementary.exp(-abs(x))),
    "log_unit": elementary.log_unit,
    "cos_turn": elementary.cos_turn,
    "sin_turn": elementary.sin_turn,
    "lt": _truth(operator.lt),
    "le": _truth(operator.le),
    "gt": _truth(operator.gt),
    "ge": _truth(operator.ge),
    "eq": _truth(Reals.equals),
    "ne": _truth(lambda x, y: ~x.equals(y)),
    "and": _truth(lambda x, y: ~x.equals(0.0) & ~y.equals(0.0)),
    "or": _truth(lambda x, y: ~x.equals(0.0) | ~y.equals(0.0)),
    "not": _truth(lambda x: x.equals(0.0)),
    "where": lambda condition, yes, no: condition.equals(0.0).select(no, yes),
    "locate": _locate,
    "t_tail": _t_tail,
    "t_piece": _t_piece,
    "t_distance": _t_distance,
    "t_signed": lambda size, uniform: size.call("copysign", uniform - 0.5),
    **{name: partial(_chain, pattern) for name, pattern in FUSED.items()},
}
