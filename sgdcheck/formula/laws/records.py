"""What is known of each standard law without drawing from it. Its sampler is in `engine/samplers.py`."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from sgdcheck.formula.graph import Array, Node
from sgdcheck.formula.ops.record import ANYTHING, NOT_NEGATIVE, UNIT, Range


@dataclass(frozen=True, kw_only=True)
class Law:
    """Each function takes the law's parameters as numbers."""

    name: str
    support: Callable[..., Range]
    """Given the largest value of each parameter."""
    tail_index: Callable[..., float]
    """The a in P(|X| > t) ≈ t^-a, below which moments exist. Infinite for a lighter tail."""
    moment: Callable[..., float] | None
    """E X^order, for a whole order under the tail index. None for a law that only picks rows."""
    atoms: Callable[..., tuple[Array, Array] | None] | None
    """For independent draws with finitely many values, those with their chances, if at most `most`."""
    example: tuple[float, ...]
    """Parameters at which the tests compare this record with the sampler."""
    is_event: bool = False


def law_of(draw: Node) -> Law:
    return LAWS[draw.attr.law]


def _light(*_: float) -> float:
    return math.inf


def _normal_moment(order: int) -> float:
    return math.prod(range(1, order, 2)) * (1 - order % 2)


def _student_moment(order: int, df: float) -> float:
    return _normal_moment(order) * math.prod(df / (df - 2 * j) for j in range(1, order // 2 + 1))


def _stable_moment(order: int, alpha: float, beta: float) -> float:
    return _normal_moment(order) * 2.0 ** (order // 2) if alpha == 2 else 0.0


def _rows(count: float, most: int) -> tuple[Array, Array] | None:
    return None if count > most else (np.arange(float(count)), np.full(int(count), 1 / count))


_RECORDS = (
    Law(
        name="normal",
        support=lambda: ANYTHING,
        tail_index=_light,
        moment=_normal_moment,
        atoms=None,
        example=(),
    ),
    Law(
        name="uniform",
        support=lambda: UNIT,
        tail_index=_light,
        moment=lambda order: 1 / (order + 1),
        atoms=None,
        example=(),
    ),
    Law(
        name="exponential",
        support=lambda: NOT_NEGATIVE,
        tail_index=_light,
        moment=math.factorial,
        atoms=None,
        example=(),
    ),
    Law(
        name="rademacher",
        support=lambda: (-1.0, 1.0),
        tail_index=_light,
        moment=lambda order: 1 - order % 2,
        atoms=lambda most: (np.array([-1.0, 1.0]), np.full(2, 0.5)),
        example=(),
    ),
    Law(
        name="bernoulli",
        support=lambda p: UNIT,
        tail_index=_light,
        moment=lambda order, p: p,
        atoms=lambda p, most: (np.array([0.0, 1.0]), np.array([1 - p, p])),
        example=(0.3,),
        is_event=True,
    ),
    Law(
        name="student_t",
        support=lambda df: ANYTHING,
        tail_index=lambda df: df,
        moment=_student_moment,
        atoms=None,
        example=(4.5,),
    ),
    Law(
        name="pareto",
        support=lambda alpha: (1.0, math.inf),
        tail_index=lambda alpha: alpha,
        moment=lambda order, alpha: alpha / (alpha - order),
        atoms=None,
        example=(4.5,),
    ),
    Law(
        name="stable",
        support=lambda alpha, beta: ANYTHING,
        tail_index=lambda alpha, beta: math.inf if alpha == 2 else alpha,
        moment=_stable_moment,
        atoms=None,
        example=(1.5, 0.5),
    ),
    Law(
        name="index",
        support=lambda count: (0.0, count - 1),
        tail_index=_light,
        moment=None,
        atoms=_rows,
        example=(5,),
    ),
    Law(
        name="shuffle",
        support=lambda count: (0.0, count - 1),
        tail_index=_light,
        moment=None,
        atoms=None,
        example=(5,),
    ),
)
LAWS = {each.name: each for each in _RECORDS}
