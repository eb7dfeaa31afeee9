"""The lane machine against the NumPy evaluator, on generated formulas."""

import numpy as np
import pytest
from engine.graphs import STILL, draw, logistic, on_both_evaluators, simulate
from engine.strategies import ALL, REAL, formulas, one_of, recurrences
from hypothesis import given, settings
from hypothesis import strategies as st

from sgdcheck.formula import build
from sgdcheck.formula.build import K, apply, at, const, every, lookup
from sgdcheck.formula.evaluate import compute, evaluate
from sgdcheck.formula.graph import Recurrence, variable


@settings(max_examples=150)
@given(st.data())
def test_recurrences_on_whole_numbers_agree_exactly(data):
    main = data.draw(recurrences("main"))
    values = [*main, *data.draw(recurrences("auxiliary", main[:2]))]
    outputs = [
        data.draw(st.sampled_from([every(value, 1, 4), every(value, 2, 2), at(value, 3)]))
        for value in data.draw(st.lists(st.sampled_from(values), min_size=1, max_size=6))
    ]
    for lanes, arrays in on_both_evaluators(outputs):
        np.testing.assert_array_equal(lanes, arrays)


def reference(node, inputs):
    """NumPy's value, and where it is sure to survive a different rounding of each operation."""
    rng = np.random.default_rng(0)
    moderate = np.ones(128, dtype=bool)

    def jostled(part, operands):
        nonlocal moderate
        if part.op == "matmul":  # Its products are rounded too.
            operands = [x * (1 + 1e-14 * rng.normal(size=x.shape)) for x in operands]
        value = compute(part, operands)
        # A fused product does not overflow or underflow on its own.
        extreme = np.isfinite(value) & (value != 0) & (np.abs(np.log10(np.abs(value))) > 100)
        moderate = moderate & ~extreme.reshape(-1, value.shape[-1]).any(axis=0)
        if part.op in ("min", "max", "amax", "amin", "sum", "matmul"):
            value = np.where(value == 0, rng.choice([0.0, -0.0], value.shape), value)
        rounds = part.op not in ("const", "arrange", "lookup") and value.shape[-1] > 1
        return value * (1 + 1e-14 * rng.normal(size=value.shape)) if rounds else value

    (expected,) = evaluate([node], inputs)
    others = [evaluate([node], inputs, jostled)[0] for _ in range(24)]
    steady = np.all([np.isclose(other, expected, 1e-10, 0, equal_nan=True) for other in others], axis=0)
    return expected, steady & moderate


def test_formulas_with_every_operation_agree_up_to_rounding():
    leaves = [one_of(REAL, shape, f"input {i}") for i, shape in enumerate([(3, 3), (3,), (), (), (3,)])]
    inputs = dict(zip(leaves, simulate(STILL, [at(leaf, 1) for leaf in leaves], 128), strict=True))
    compared = []

    @settings(max_examples=200)
    @given(formulas(leaves, ALL, REAL))
    def compare(pool):
        for node, found in zip(pool[-2:], simulate(STILL, [at(n, 1) for n in pool[-2:]], 128), strict=True):
            expected, steady = (np.broadcast_to(x, found.shape) for x in reference(node, inputs))
            np.testing.assert_allclose(found[steady], expected[steady], rtol=1e-9)
            compared.append(np.where(steady, expected, 0).ravel())

    compare()
    values = np.concatenate(compared)
    assert min(np.isnan(values).mean(), np.isinf(values).mean(), (values != 0).mean() / 100) > 0.003


def test_a_path_of_logistic_regression_agrees():
    ((lanes, arrays),) = on_both_evaluators([every(logistic().after("theta"), 10, 5)])
    np.testing.assert_allclose(lanes, arrays, rtol=1e-9, atol=1e-12)


def test_regrouped_products_agree_and_each_keeps_its_bits_beside_the_others():
    s, r = draw("normal", stream="s"), draw("normal", stream="r")
    v = draw("normal", shape=(3,))
    vectors = [v, build.stack([r, s, r]), build.stack([s, s, s]), const([1, 2, 3])]
    products = [build.mul(a, build.mul(b, x)) for a in (s, 0.3, K) for b in (r, 0.7) for x in vectors]
    outputs = [at(node, 3) for product in products for node in (product, build.pick(product, 1))]
    for output, (lanes, arrays) in zip(outputs, on_both_evaluators(outputs), strict=True):
        np.testing.assert_allclose(lanes, arrays, rtol=1e-11)
        np.testing.assert_array_equal(lanes, simulate(STILL, [output], 128)[0])


def test_states_that_trade_places_are_updated_together():
    a, b, c = (variable(name, ()) for name in "abc")
    turning = Recurrence(
        {"a": const(1), "b": const(2), "c": const(3)}, {"a": b, "b": apply("neg", c), "c": a}
    )
    (path,) = simulate(turning, [every(turning.after("a"), 1, 6)], 1)
    assert path[:, 0].tolist() == [2, -3, -1, -2, 3, 1]


def test_where_selects_and_zero_times_infinity_is_nan():
    u = draw("uniform")
    endless = apply("div", u, 0)
    chosen, product = simulate(
        STILL, [at(build.where(apply("lt", u, 2), 7, endless), 1), at(build.mul(0, endless), 1)], 4
    )
    assert (chosen == 7).all()
    assert np.isnan(product).all()


@pytest.mark.parametrize("columns", [1, 3, 8, 9, 19])
def test_rows_of_a_table_are_fetched_whole_and_a_bad_index_gives_nan(columns):
    table = np.arange(7.0 * columns).reshape(7, columns)
    index = build.sub(draw("index", 9), 1)
    indices, rows = simulate(STILL, [at(index, 2), at(lookup(const(table), index), 2)], 256)
    padded = np.vstack([table, np.full(columns, np.nan)])
    np.testing.assert_array_equal(rows.T, padded[indices.astype(int)])


@pytest.mark.parametrize("name", sorted(ALL[1] + ALL[2][-3:]))
def test_a_program_without_chance_has_the_bits_of_a_random_one(name):
    def path(start):
        x = variable("x", (len(REAL),))
        operands = [x] if name in ALL[1] else [x, build.add(x, 0.3)]
        moving = Recurrence({"x": start}, {"x": apply(name, *operands)})
        return simulate(moving, [every(moving.after("x"), 1, 2)], 1)[0]

    always = apply("lt", draw("uniform", per_step=False), 2)
    np.testing.assert_array_equal(path(const(REAL)), path(build.mul(always, const(REAL))))
