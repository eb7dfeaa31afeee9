"""The lane machine against the NumPy evaluator, on generated formulas."""

import numpy as np
import pytest
from engine.graphs import STILL, STREAMS, draw, logistic, on_both_evaluators, simulate
from hypothesis import given, settings
from hypothesis import strategies as st

from sgdcheck.engine.backends import LANES
from sgdcheck.engine.backends.lanes.instructions import VARIANTS
from sgdcheck.engine.backends.lanes.tape import Tape
from sgdcheck.engine.chunks import run_program
from sgdcheck.engine.program import Program
from sgdcheck.formula import build
from sgdcheck.formula.build import K, apply, at, const, every, lookup
from sgdcheck.formula.evaluate import compute, evaluate
from sgdcheck.formula.graph import Recurrence, variable, walk

SHAPES = [(), (3,), (3, 3)]
NOT_FINITE = [np.nan, np.inf, -np.inf]
WHOLE = [-3.0, -2.0, -1.0, 0.0, 1.0, 2.0, 3.0]
REAL = [*WHOLE, -0.0, 0.5, -0.3, 0.7, 1.9, -2.6, 1e-3, 11.1]

# On small whole numbers these never round, so fusing or reordering them changes nothing.
EXACT = {
    1: ["neg", "abs", "sign", "floor", "ceil", "not"],
    2: [*["add", "sub", "mul"] * 4, "min", "max", "lt", "le", "gt", "ge", "eq", "ne", "and", "or"],
    3: ["where"],
}
ALL = {
    1: [*EXACT[1], "sqrt", "exp", "expm1", "log", "log1p", "sin", "cos", "tanh", "sigmoid", "softplus"],
    2: [*EXACT[2], *["div", "pow"] * 2, "mod"],
    3: ["where"],
}


def one_of(values, shape, stream, per_step=True):
    """Entries drawn from `values`, and now and then NaN or infinite."""
    table = const([*values * 10, *NOT_FINITE])
    return lookup(table, draw("index", table.size, shape=shape, stream=stream, per_step=per_step))


def constants(values):
    entries = st.sampled_from([*values * 4, *NOT_FINITE])
    return st.one_of(entries, st.lists(entries, min_size=3, max_size=3)).map(const)


@st.composite
def formulas(choose, leaves, operations, values, tame=lambda node: node):
    """A list that starts with the leaves, in which each later node is built from earlier ones."""
    pool = [*leaves, choose(constants(values)), choose(constants(values))]

    def operand():
        return pool[-choose(st.integers(1, len(pool)))]

    def array():
        node = operand()
        return node if node.shape else build.stack([node, build.total(operand()), node])

    for _ in range(choose(st.integers(2, 14))):
        kind = choose(st.sampled_from([1, 1, 2, 2, 2, 2, 2, 3, "reduce", "matmul", "pick", "lookup", "turn"]))
        if kind in operations:
            node = apply(choose(st.sampled_from(operations[kind])), *(operand() for _ in range(kind)))
        elif kind == "reduce":
            node = build.reduce_last(choose(st.sampled_from(["sum", "amax", "amin"])), array())
        elif kind == "matmul":
            node = build.matmul(array(), array())
        elif kind == "pick":
            node = build.pick(array(), choose(st.sampled_from([0, 2, [1, 2, 0], [0, 0, 1]])))
        elif kind == "lookup":
            node = lookup(array(), build.total(operand()))
        else:
            node = build.transpose(array())
        pool.append(tame(node))
    return pool


def fitted(node, shape):
    while len(node.shape) > len(shape):
        node = build.pick(node, 1)
    return build.broadcast(node, shape)


def kept_small(node):
    is_product = sum(part.op in ("mul", "matmul") for part in walk([node], lambda n: n.op == "mod")) > 2
    return apply("mod", node, 5) if is_product else node


@st.composite
def recurrences(choose, prefix, others=()):
    shapes = {
        f"{prefix}{i}": shape
        for i, shape in enumerate(choose(st.lists(st.sampled_from(SHAPES), min_size=1, max_size=3)))
    }
    states = [variable(name, shape) for name, shape in shapes.items()]
    noise = [one_of(WHOLE, (), "scalar"), one_of(WHOLE, (3,), "vector"), one_of(WHOLE, (), "once", False)]
    pool = choose(formulas([K, *noise, *others, *states], EXACT, WHOLE, kept_small))

    def update(shape):
        node = fitted(choose(st.sampled_from(pool[::-1])), shape)
        return node if node.depth <= 2 else apply("mod", node, 7) if choose(st.booleans()) else clipped(node)

    def start(name, shape):
        return choose(st.sampled_from([one_of(WHOLE, shape, name, False), const(np.full(shape, 2.0))]))

    made = Recurrence(
        {name: start(name, shape) for name, shape in shapes.items()},
        {name: update(shape) for name, shape in shapes.items()},
    )
    inside = build.substitute(pool, {state: made.before(state.attr) for state in states})
    return [*(side(name) for name in shapes for side in (made.before, made.after)), *inside[-3:]]


def clipped(node):
    return apply("min", apply("max", node, -4), 4)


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


def test_chains_change_no_bit(monkeypatch):
    v, w = (draw("normal", shape=(9,), stream=name) for name in "vw")
    weights = const(np.linspace(-1, 1, 9))
    rows = lookup(const(np.arange(45.0).reshape(5, 9)), draw("index", 5))
    pairs = [(v, w), (v, v), (weights, w), (v, build.mul(K, weights)), (rows, v)]
    outputs = [at(node, 2) for node in (build.total(v), *(build.matmul(*pair) for pair in pairs))]

    def run():
        program = Program(outputs)
        values = run_program(program, LANES, STREAMS, range(128), lambda: None)
        return [values[output] for output in outputs], {VARIANTS[op][0] for op in Tape(program).code[:, 0]}

    chained, names = run()
    assert {"chain add", "chain mul_add", "chain gather"} <= names
    monkeypatch.setattr("sgdcheck.engine.backends.lanes.tape.chained", list)
    np.testing.assert_array_equal(chained, run()[0])


@pytest.mark.parametrize("name", sorted(ALL[1] + ALL[2][-3:]))
def test_a_program_without_chance_has_the_bits_of_a_random_one(name):
    def path(start):
        x = variable("x", (len(REAL),))
        operands = [x] if name in ALL[1] else [x, build.add(x, 0.3)]
        moving = Recurrence({"x": start}, {"x": apply(name, *operands)})
        return simulate(moving, [every(moving.after("x"), 1, 2)], 1)[0]

    always = apply("lt", draw("uniform", per_step=False), 2)
    np.testing.assert_array_equal(path(const(REAL)), path(build.mul(always, const(REAL))))
