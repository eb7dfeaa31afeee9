import numpy as np
import pytest

from sgdcheck.formula import build, enumeration
from sgdcheck.formula.enumeration import enumerated
from sgdcheck.formula.estimands import expectation
from sgdcheck.formula.graph import Node, Source

TABLE = np.random.default_rng(0).normal(size=(50, 3))


def index(stream="i", shape=()):
    return Node("draw", (build.const(len(TABLE)),), shape, Source("index", stream, per_step=False))


ROW = build.lookup(build.const(TABLE), index())


@pytest.mark.parametrize("at_once", [1, 64, 1 << 20])
def test_means_are_those_over_all_rows(monkeypatch, at_once):
    monkeypatch.setattr(enumeration, "_NUMBERS_AT_ONCE", at_once)
    formulas = [build.mul(2, expectation(ROW)), expectation(build.outer(ROW, ROW))]
    doubled, products = enumerated(formulas, most=50)
    np.testing.assert_allclose(doubled.attr, 2 * TABLE.mean(axis=0))
    np.testing.assert_allclose(products.attr, TABLE.T @ TABLE / 50)


@pytest.mark.parametrize(
    ("operand", "most"),
    [
        (ROW, 49),
        (build.mul(ROW, index("j")), 50),
        (index(shape=(2,)), 50),
        (Node("draw", (), (), Source("normal", "z", per_step=False)), 50),
        (build.apply("log", ROW), 50),
    ],
    ids=["too many rows", "two draws", "a batch", "another law", "undefined"],
)
def test_other_means_stay(operand, most):
    assert enumerated([expectation(operand)], most) == [expectation(operand)]
