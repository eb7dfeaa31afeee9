"""Make a value fit the shape of a state or of theta, or say why it does not."""

from sgdcheck.errors import InputError
from sgdcheck.formula import build
from sgdcheck.formula.build import describe
from sgdcheck.formula.graph import Node


def fitted(name: str, value: Node, start: Node) -> Node:
    if value.shape == start.shape or (value.size == start.size == 1):
        return build.reshape(value, start.shape)
    if value.shape:
        raise InputError(
            f"shape mismatch: `{name}` starts as {describe(start.shape)} and becomes {describe(value.shape)}."
        )
    return build.broadcast(value, start.shape)


def flat(value: Node) -> Node:
    """The entries, row by row."""
    return build.reshape(value, (value.size,))
