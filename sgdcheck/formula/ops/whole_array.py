"""Linear algebra and sorting. Values carry one extra last axis, over replicates."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from scipy import linalg

from sgdcheck.formula.graph import Array, Node
from sgdcheck.formula.ops.record import ANYTHING, NOT_NEGATIVE, Enclosure, Range, Trait, WholeArray

ArrayFunction = Callable[..., Any]

# Shares of the largest singular value, eigenvalue or entry, below which a number is taken for rounding.
NEGLIGIBLE = 1e-12
SINGULAR = 1e-15
ASYMMETRY = 1e-9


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


def _polar(a: Array) -> Array:
    left, values, right = np.linalg.svd(a, full_matrices=False)
    return np.asarray(left * (values > NEGLIGIBLE * values[:, :1])[:, None, :] @ right)


def _definite_power(a: Array, power: Array) -> Array:
    """A positive power exists for a singular matrix too."""
    values, vectors = np.linalg.eigh(a)
    least, largest = values[:, 0], values[:, -1]
    exists = np.where(power > 0, least >= -NEGLIGIBLE * largest, least > SINGULAR * largest)
    exists &= np.abs(a - a.swapaxes(1, 2)).max(axis=(1, 2)) <= ASYMMETRY * np.abs(a).max(axis=(1, 2))
    powers = np.where(exists[:, None], np.maximum(values, 0) ** power[:, None], np.nan)
    return np.asarray(vectors * powers[:, None, :] @ vectors.swapaxes(1, 2))


def _on_lanes(count: int) -> Callable[[Node], int]:
    return lambda node: count * sum(arg.size for arg in node.args) * min(node.args[0].shape)


def _comparisons(node: Node) -> int:
    """Twice the comparators of Batcher's sorting network, roughly."""
    return node.size * (node.shape[-1] - 1).bit_length() ** 2 // 2


def _cubes(count: float) -> Callable[[Node], float]:
    return lambda node: count * node.args[0].size * min(node.args[0].shape)


def _squarings(node: Node) -> int:
    """Powers and exponentials square a matrix once for each binary digit of their argument."""
    return max(math.frexp(np.abs(node.attr).max())[1], 0) if node.is_const else 0


def _of_matrices(
    name: str,
    stacked: ArrayFunction,
    enclosure: Enclosure,
    traits: Trait,
    multiply_adds: Callable[[Node], float],
    lane_operations: Callable[[Node], int] | None = None,
    image: Range = ANYTHING,
) -> WholeArray:
    return WholeArray(
        name=name,
        numpy=_per_replicate(stacked),
        image=image,
        traits=traits,
        enclosure=enclosure,
        multiply_adds=multiply_adds,
        nanoseconds=lambda node: 1000.0 + 3.0 * node.args[0].size ** 1.5,
        lane_operations=lane_operations,
        folded_once=enclosure is Enclosure.WEYL,
    )


_RECORDS = (
    WholeArray(
        name="sort",
        numpy=lambda x: np.sort(x, axis=-2),
        image=ANYTHING,
        traits=Trait.MONOTONE,
        enclosure=Enclosure.RISING,
        multiply_adds=lambda node: 1000 * node.size,
        nanoseconds=lambda node: 10.0 * node.size,
        lane_operations=_comparisons,
    ),
    _of_matrices("inv", np.linalg.inv, Enclosure.NEUMANN, Trait.INFLATES, _cubes(10), _on_lanes(4)),
    _of_matrices("solve", np.linalg.solve, Enclosure.NEUMANN, Trait.INFLATES, _cubes(10), _on_lanes(2)),
    _of_matrices("lyapunov", _lyapunov, Enclosure.FIRST_ORDER, Trait.INFLATES, _cubes(120)),
    _of_matrices("matrix_root", _matrix_root, Enclosure.FIRST_ORDER, Trait.NONE, _cubes(8)),
    _of_matrices("eigvalsh", np.linalg.eigvalsh, Enclosure.WEYL, Trait.NONE, _cubes(3), _on_lanes(20)),
    # Only derivatives use these, in products that do not depend on their signs.
    _of_matrices(
        "eigenvectors",
        lambda a: np.linalg.eigh(a)[1],
        Enclosure.FIRST_ORDER,
        Trait.NONE,
        _cubes(8),
        _on_lanes(40),
    ),
    _of_matrices(
        "definite_power", _definite_power, Enclosure.FIRST_ORDER, Trait.INFLATES, _cubes(10), _on_lanes(40)
    ),
    _of_matrices("polar", _polar, Enclosure.FIRST_ORDER, Trait.NONE, _cubes(25), _on_lanes(40), (-1.0, 1.0)),
    _of_matrices(
        "svdvals",
        lambda a: np.linalg.svd(a, compute_uv=False),
        Enclosure.WEYL,
        Trait.NONE,
        _cubes(8),
        _on_lanes(25),
        NOT_NEGATIVE,
    ),
    _of_matrices(
        "spectral_norm",
        lambda a: np.linalg.norm(a, 2, axis=(1, 2)),
        Enclosure.WEYL,
        Trait.NONE,
        _cubes(8),
        _on_lanes(25),
        NOT_NEGATIVE,
    ),
    _of_matrices(
        "expm",
        linalg.expm,
        Enclosure.FIRST_ORDER,
        Trait.INFLATES,
        lambda node: (10 + _squarings(node.args[0])) * node.shape[0] ** 3,
    ),
    _of_matrices(
        "matrix_power",
        _matrix_power,
        Enclosure.FIRST_ORDER,
        Trait.NONE,
        lambda node: (3 + 2 * _squarings(node.args[1])) * node.shape[0] ** 3,
    ),
)
WHOLE_ARRAY = {each.name: each for each in _RECORDS}
