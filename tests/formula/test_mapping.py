"""A mapped formula equals the formula evaluated member by member."""

import numpy as np
import pytest

from sgdcheck.errors import Place
from sgdcheck.formula.evaluate import evaluate
from sgdcheck.formula.graph import Node, walk
from sgdcheck.formula.interpret import interpret_array
from sgdcheck.formula.mapping import over_members
from sgdcheck.formula.parse import parse
from sgdcheck.formula.scope import ExpansionGuard, Frame, Layer, Namespace

SHAPES = {"c": (), "v": (3,), "A": (2, 3), "B": (3, 3), "w": (3,), "S": (3, 3)}
LEAVES = {name: Node("input", (), shape, name) for name, shape in SHAPES.items()}
OWN = "cvAB"
AS_ARRAYS = [
    *("c * v + w", "A * v - c", "c + S", "w", "where(v > 0, A, c)", "A @ v", "A @ B", "S @ B", "A @ S"),
    *("v @ S @ v", "[v, w, v[::-1]]", "A.T[1:]", "sum(A, axis=0)", "max(A)", "sort(A)", "diag(v)"),
    *("S[1 * (c > 0)]", "B[2 * (v > 0)]", "eye(3)[1 * (v > 0)]", "cumsum(v)"),
]


def mapped(text, count):
    frame = Frame((Layer(LEAVES),), ExpansionGuard())
    one = interpret_array(parse(text, Place("test", 1)), Namespace("test"), frame, "test")
    rows = {LEAVES[name]: Node("input", (), (count, *SHAPES[name]), name) for name in OWN}
    return one, over_members([one], count, rows, lambda *_: None)[0], rows


@pytest.mark.parametrize("count", [1, 3, 4])
@pytest.mark.parametrize("text", [*AS_ARRAYS, "inv(B) @ v", "norm(A)"])
def test_each_row_is_that_members_value(text, count):
    one, many, rows = mapped(text, count)
    rng = np.random.default_rng(0)
    given = {node: rng.normal(size=(*node.shape, 5)) for node in (*LEAVES.values(), *rows.values())}
    (found,) = evaluate([many], given)
    assert many.shape == (count, *one.shape)
    for member in range(count):
        own = given | {leaf: given[stacked][member] for leaf, stacked in rows.items()}
        assert found[member] == pytest.approx(evaluate([one], own)[0])


@pytest.mark.parametrize("text", AS_ARRAYS)
def test_the_graph_does_not_grow(text):
    assert len(walk([mapped(text, 7)[1]])) == len(walk([mapped(text, 500)[1]]))
