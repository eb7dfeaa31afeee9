import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sgdcheck.formula import build, maths, matrices
from sgdcheck.formula.evaluate import evaluate
from sgdcheck.formula.graph import Node, variable
from sgdcheck.formula.ops import ENTRYWISE
from sgdcheck.stats.box import enclose, inputs_read


def estimand(name, shape=()):
    return Node("mean_of", (variable(name, shape),), shape)


X, Y, V = estimand("x"), estimand("y"), estimand("v", (3,))
NUMBERS = st.one_of(st.integers(-12, 12).map(lambda i: i / 4), st.integers(-500, 500).map(lambda i: i / 64))
RANGES = st.tuples(NUMBERS, NUMBERS).map(sorted)


def limits(formula, x, y=(0, 0)):
    ends = {X: tuple(np.array(end, float) for end in x), Y: tuple(np.array(end, float) for end in y)}
    with np.errstate(all="ignore"):
        return enclose(formula, ends)


def assert_encloses(formula, x, y):
    # Multiples of 1/8 put the poles, jumps and whole exponents on the grid.
    axes = (np.concatenate([np.linspace(*r, 9), np.clip(np.arange(-64, 65) / 8, *r)]) for r in (x, y))
    xs, ys = (grid.ravel() for grid in np.meshgrid(*map(np.unique, axes)))
    with np.errstate(all="ignore"):
        (values,) = evaluate([formula], {X: xs, Y: ys})
    values = values[np.isfinite(values)]
    low, high = limits(formula, x, y)
    slack = 1e-9 * (1 + np.abs(values))
    assert (low <= values + slack).all() and (values - slack <= high).all()


@pytest.mark.parametrize("op", ENTRYWISE)
@settings(max_examples=50)
@given(RANGES, RANGES)
def test_each_operation_is_enclosed(op, x, y):
    assert_encloses(build.apply(op, *(X, Y, X)[: ENTRYWISE[op].arity]), x, y)


FORMULAS = st.recursive(
    st.sampled_from([X, Y]),
    lambda inner: st.one_of(
        st.builds(build.apply, st.sampled_from(["neg", "abs", "tanh", "sin", "floor"]), inner),
        st.builds(build.apply, st.sampled_from(["add", "sub", "mul", "min", "lt"]), inner, inner),
        st.builds(build.where, inner, inner, inner),
    ),
    max_leaves=6,
)


@given(FORMULAS, RANGES, RANGES)
def test_compositions_are_enclosed(formula, x, y):
    assert_encloses(formula, x, y)


@pytest.mark.parametrize(
    ("formula", "x", "expected"),
    [
        (build.mul(X, X), (-1, 2), (0, 4)),
        (build.div(1, X), (-1, 2), (-math.inf, math.inf)),
        (build.div(1, X), (0, 2), (0.5, math.inf)),
        (build.apply("log", X), (-1, 1), (-math.inf, 0)),
        (build.apply("sqrt", X), (4, math.inf), (2, math.inf)),
    ],
)
def test_limits_by_hand(formula, x, expected):
    assert limits(formula, x) == expected


def test_matrix_formulas_are_enclosed():
    rng, matrix = np.random.default_rng(0), estimand("m", (3, 3))
    middle = rng.normal(size=(3, 3))
    inside = middle[..., None] + 0.3 * rng.choice([-1.0, 1.0], (3, 3, 500))
    for formula in (build.matmul(matrix, matrix), maths.norm(matrix)):
        low, high = enclose(formula, {matrix: (middle - 0.3, middle + 0.3)})
        (values,) = evaluate([formula], {matrix: inside})
        assert (low <= values.min(axis=-1) + 1e-12).all() and (values.max(axis=-1) <= high + 1e-12).all()


@pytest.mark.parametrize(("low", "high"), [(0.2, 3.0), (-1.0, 3.0), (-1.0, 1.0), (1.0, math.inf)])
def test_an_inverse_is_enclosed_also_near_a_singular_matrix(low, high):
    matrix = estimand("m", (2, 2))
    with np.errstate(all="ignore"):
        least, most = enclose(matrices.inv(matrix), {matrix: (np.diag([low, 1.0]), np.diag([high, 1.0]))})
    inverses = 1 / np.clip([-1e-9, 1e-9, 1, 1e9], low, high)
    assert least[0, 0] <= inverses.min() and inverses.max() <= most[0, 0]


def test_inputs_are_counted_for_one_entry():
    formulas = (build.mul(X, X), build.mul(2, V), build.add(V, X), maths.norm(V))
    assert [inputs_read(formula, [X, V]) for formula in formulas] == [1, 1, 2, 3]
