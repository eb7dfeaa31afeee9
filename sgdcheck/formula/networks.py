"""Mixing matrices, by which workers average with their neighbours."""

import numpy as np

from sgdcheck.formula import build
from sgdcheck.formula.graph import Node
from sgdcheck.formula.values import built_in, whole


@built_in("matrices")
def ring(M: Node) -> Node:
    """The M by M matrix that gives 1/3 to each node and its two neighbours. Products skip its zeros."""
    count = whole(M, "the size of `ring`")
    build.require_size((count, count))
    nodes, weights = np.arange(count), np.zeros((count, count))
    for shift in (-1, 0, 1):
        weights[nodes, (nodes + shift) % count] += 1 / 3
    return build.const(weights, build.Sparse)
