"""What each operation means, in NumPy. Values carry one extra last axis, over replicates."""

from collections.abc import Callable
from typing import Any

import numpy as np
from scipy import linalg, special

from sgdcheck.formula.graph import Array

ArrayFunction = Callable[..., Any]


def _truth(test: ArrayFunction) -> ArrayFunction:
    return lambda *operands: test(*operands).astype(np.float64)


COMPARISONS: dict[str, ArrayFunction] = {
    "lt": _truth(np.less),
    "le": _truth(np.less_equal),
    "gt": _truth(np.greater),
    "ge": _truth(np.greater_equal),
    "eq": _truth(np.equal),
    "ne": _truth(np.not_equal),
}
LOGIC: dict[str, ArrayFunction] = {
    "and": _truth(np.logical_and),
    "or": _truth(np.logical_or),
    "not": _truth(np.logical_not),
}
SPECIAL_FUNCTIONS: dict[str, ArrayFunction] = {
    "gammafn": special.gamma,
    "erfc": special.erfc,
    "normal_cdf": special.ndtr,
    "normal_quantile": special.ndtri,
    "chi2_quantile": lambda q, df: 2 * special.gammaincinv(df / 2, q),
}
ELEMENTWISE: dict[str, ArrayFunction] = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "div": np.divide,
    "pow": np.power,
    "mod": np.mod,
    "min": np.minimum,
    "max": np.maximum,
    "neg": np.negative,
    "abs": np.abs,
    "sign": np.sign,
    "sqrt": np.sqrt,
    "root": np.sqrt,  # the square root in a norm: the same value, but the subgradient 0 at 0
    "exp": np.exp,
    "expm1": np.expm1,
    "log": np.log,
    "log1p": np.log1p,
    "sin": np.sin,
    "cos": np.cos,
    "tanh": np.tanh,
    "sigmoid": special.expit,
    "softplus": lambda x: np.logaddexp(0.0, x),
    "floor": np.floor,
    "ceil": np.ceil,
    "where": lambda condition, yes, no: np.where(condition != 0, yes, no),
    # For samplers, whose operand lies strictly between 0 and 1 and so needs no special cases.
    "log_unit": np.log,
    "cos_turn": lambda u: np.cos(2 * np.pi * u),
    "sin_turn": lambda u: np.sin(2 * np.pi * u),
    **COMPARISONS,
    **LOGIC,
    **SPECIAL_FUNCTIONS,
}
REDUCTIONS: dict[str, np.ufunc] = {"sum": np.add, "amax": np.maximum, "amin": np.minimum}


def _per_replicate(function: ArrayFunction) -> ArrayFunction:
    """Apply a function of stacked matrices, giving NaN to the replicates on which it is undefined."""

    def attempt(*stacks: Array) -> Array:
        try:
            return np.asarray(function(*stacks))
        except np.linalg.LinAlgError:
            if len(stacks[0]) == 1:
                return np.full(np.shape(function(*_harmless(stacks))), np.nan)
            halves = zip(*(np.array_split(stack, 2) for stack in stacks), strict=True)
            return np.concatenate([attempt(*half) for half in halves])

    def apply(*operands: Array) -> Array:
        count = max(operand.shape[-1] for operand in operands)
        stacks = tuple(np.moveaxis(np.broadcast_to(x, (*x.shape[:-1], count)), -1, 0) for x in operands)
        finite = np.all([np.isfinite(stack).reshape(count, -1).all(axis=1) for stack in stacks], axis=0)
        values = attempt(*(stack[finite] for stack in stacks)) if finite.any() else None
        shape = (function(*_harmless(stacks)) if values is None else values).shape[1:]
        result = np.full((count, *shape), np.nan)
        result[finite] = values
        return np.moveaxis(result, 0, -1)

    return apply


def _harmless(stacks: tuple[Array, ...]) -> list[Array]:
    return [np.eye(*stack.shape[1:])[None] if stack.ndim == 3 else np.ones(1) for stack in stacks]


def _lyapunov(a: Array, s: Array) -> Array:
    values = np.linalg.eigvals(a)
    gaps = np.abs(values[:, :, None] + values[:, None, :]).min(axis=(1, 2))
    if np.any(gaps <= 1e-14 * np.abs(values).max(axis=1)):
        raise np.linalg.LinAlgError("no unique solution")  # SciPy would perturb A and answer anyway
    return np.array([linalg.solve_continuous_lyapunov(*pair) for pair in zip(a, s, strict=True)])


def _matrix_power(a: Array, power: Array) -> Array:
    return np.array([np.linalg.matrix_power(m, round(p)) for m, p in zip(a, power, strict=True)])


def _matrix_root(a: Array) -> Array:
    """The symmetric square root, which unlike Cholesky's factor exists for a singular covariance."""
    values, vectors = np.linalg.eigh(a)
    return np.asarray(vectors * np.sqrt(np.maximum(values, 0))[:, None, :] @ vectors.swapaxes(1, 2))


WHOLE_ARRAY: dict[str, ArrayFunction] = {
    "sort": lambda x: np.sort(x, axis=-2),
    "inv": _per_replicate(np.linalg.inv),
    "solve": _per_replicate(np.linalg.solve),
    "eigvalsh": _per_replicate(np.linalg.eigvalsh),
    "expm": _per_replicate(linalg.expm),
    "matrix_power": _per_replicate(_matrix_power),
    "matrix_root": _per_replicate(_matrix_root),
    "spectral_norm": _per_replicate(lambda a: np.linalg.norm(a, 2, axis=(1, 2))),
    "lyapunov": _per_replicate(_lyapunov),
}
