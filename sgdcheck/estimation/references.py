"""The law of a formula that reads no path: exact if it is normal, and otherwise a large sample of its own."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from sgdcheck.engine import Streams, sample
from sgdcheck.errors import InputError
from sgdcheck.estimation.guards.ties import with_ties_equal
from sgdcheck.formula.evaluate import evaluate
from sgdcheck.formula.graph import PATH, Array, Node, walk
from sgdcheck.stats.directions import Direction
from sgdcheck.stats.distance import Distribution, NormalLaw, SampledLaw

_FEWEST, _MOST = 1 << 16, 1 << 22
_TIMES_THE_REPLICATES = 16
_MOST_OPERATIONS = 1 << 29
_MOST_NORMALS = 2048
_FEWEST_IN_PILOT, _MOST_IN_PILOT, _NUMBERS_IN_PILOT = 1 << 9, 1 << 14, 1 << 20
_NUMBERS_AT_ONCE = 1 << 20


def reference(vector: Node, direction: Direction, streams: Streams, replicates: int) -> Distribution:
    if direction.weights is not None and (affine := _as_normal(vector)) is not None:
        mean, loadings = (direction.weights @ part for part in affine)
        return NormalLaw(float(mean), float(np.linalg.norm(loadings)))
    affordable = min(_MOST // vector.size, _MOST_OPERATIONS // sum(node.size for node in walk([vector])))
    count = max(replicates, min(max(_FEWEST, _TIMES_THE_REPLICATES * replicates), affordable))
    streams = _own_streams(streams, "reference")
    if vector.size == 1:
        return _sampled_number(vector, streams, count)
    return SampledLaw(direction.of(_reference_draws(vector, streams, count)))


def is_normal(vector: Node) -> bool:
    return not vector.reads & PATH and _as_normal(vector) is not None


def pilot(vector: Node, streams: Streams) -> Array:
    """Draws that show the law's shape. They are the same at every look, and apart from the reference's."""
    affordable = _NUMBERS_IN_PILOT // max(
        node.size for node in walk([vector]) if not node.is_const or node == vector
    )
    count = min(max(_FEWEST_IN_PILOT, affordable), _MOST_IN_PILOT)
    return _pilot_draws(vector, _own_streams(streams, "pilot"), count)


def _own_streams(streams: Streams, use: str) -> Streams:
    return replace(streams, purpose=f"{streams.purpose} {use}", dynamics=b"")


@lru_cache(maxsize=2)
def _sampled_number(number: Node, streams: Streams, count: int) -> SampledLaw:
    return SampledLaw(_draws(number, streams, count)[0])


def _draws(vector: Node, streams: Streams, count: int) -> Array:
    stride = max(128, _NUMBERS_AT_ONCE // max(node.size for node in walk([vector])) // 128 * 128)
    values = np.empty((vector.size, count))
    for start in range(0, count, stride):
        stop = min(start + stride, count)
        (values[:, start:stop],) = sample([vector], {}, streams, start, stop, with_ties_equal(vector))
    if np.isnan(values).any():
        raise InputError(
            "the law to compare with is not a number (NaN) in some draws. "
            "Look for 0/0, or the root, power or logarithm of a negative number."
        )
    return values


_reference_draws, _pilot_draws = lru_cache(maxsize=1)(_draws), lru_cache(maxsize=1)(_draws)


@lru_cache(maxsize=64)
def _as_normal(vector: Node) -> tuple[Array, Array] | None:
    """The m and L of m + L @ z, if the formula is that, for standard normal z."""
    degrees: dict[Node, float] = {}
    for node in walk([vector]):
        operands = [degrees[arg] for arg in node.args]
        if node.is_const or (node.op == "draw" and node.attr.law == "normal"):
            degrees[node] = not node.is_const
        elif node.op in ("add", "sub", "neg", "arrange", "sum") or (node.op == "div" and not operands[1]):
            degrees[node] = max(operands)
        else:
            degrees[node] = sum(operands) if node.op in ("mul", "matmul") else np.inf
    draws = [node for node in degrees if node.op == "draw"]
    count = sum(draw.size for draw in draws)
    if degrees[vector] > 1 or count > _MOST_NORMALS:
        return None
    units = np.split(np.eye(count, count + 1, k=1), np.cumsum([draw.size for draw in draws]))
    (values,) = evaluate(
        [vector], {draw: z.reshape(*draw.shape, -1) for draw, z in zip(draws, units, strict=False)}
    )
    return (values[:, 0], values[:, 1:] - values[:, :1]) if np.isfinite(values).all() else None
