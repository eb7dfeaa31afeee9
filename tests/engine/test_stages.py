"""A compiled step has the bits of an interpreted one, and is made from the graph's shape alone."""

import numpy as np
import pytest
from engine.graphs import STILL, STREAMS, draw, logistic, quadratic, recurrence, simulate, tier
from engine.strategies import ALL, recurrences
from formula.formulas import graph
from hypothesis import given, settings
from hypothesis import strategies as st

from sgdcheck.engine import divergence
from sgdcheck.engine.backends import LANES
from sgdcheck.engine.backends.lanes import compiling, lowering, tiers
from sgdcheck.engine.backends.lanes.fusion import fuse
from sgdcheck.engine.backends.lanes.tape import Tape
from sgdcheck.engine.chunks import run_program
from sgdcheck.engine.program import Program
from sgdcheck.engine.steering import Steering
from sgdcheck.formula import build
from sgdcheck.formula.build import K, at, const, every, lookup
from sgdcheck.formula.graph import Recurrence, variable


def bits(values):
    """Any NaN is as good as another, but −0 is not 0."""
    return np.where(np.isnan(values), np.nan, values).view(np.int64)


def assert_same_bits(work):
    with tier(compiles=False):
        interpreted = work()
    with tier(compiles=True):
        compiled = work()
    for one, other in zip(interpreted, compiled, strict=True):
        np.testing.assert_array_equal(bits(one), bits(other))
    return compiled


def on_lanes(outputs):
    return lambda: list(run_program(Program(outputs), LANES, STREAMS, range(256), lambda: None).values())


def stages_of(dynamics):
    return [
        function for function, _ in fuse(Tape(Program([at(dynamics.after("theta"), 9)])).step, False).calls
    ]


@settings(max_examples=40)
@given(st.data())
def test_generated_recurrences_keep_their_bits(data):
    main = data.draw(recurrences("main", operations=ALL))
    values = [*main, *data.draw(recurrences("auxiliary", main[:2], ALL))]
    chosen = data.draw(st.lists(st.sampled_from(values), min_size=2, max_size=6))
    assert_same_bits(on_lanes([every(value, 3, 2) for value in chosen]))


def test_a_step_with_every_kind_of_instruction_keeps_its_bits():
    let = {
        "X": "cos(outer(arange(4000), arange(11)))",
        "y": "sin(arange(4000))",
        "i": "index(4000)",
        "j": "index(50, reshuffle=true)",
        "z": "normal(size=11)",
        "M": "eye(2) + outer(z[:2], theta[:2]) / 99",
    }
    text = "theta - ((X[i] @ theta - y[i]) * X[i] + X[j] * sum(solve(M, polar(M)[0])) + z / k) / 20"
    dynamics = recurrence(lambda theta: graph(text, let, in_step=True, theta=theta, k=K), np.zeros(11))
    before, after = dynamics.before("theta"), dynamics.after("theta")
    found = assert_same_bits(on_lanes([every(before, 25, 2), at(after, 60)]))
    assert all(np.isfinite(each).all() and each.std(axis=-1).min() > 0 for each in found)


def test_states_that_trade_places_or_share_a_value():
    a, b, c = (variable(name, ()) for name in "abc")
    shared = build.apply("sin", build.add(a, draw("normal")))
    updates = {"a": b, "b": build.mul(c, a), "c": shared, "d": shared}
    turning = Recurrence({name: const(place + 1.0) for place, name in enumerate("abcd")}, updates)
    assert_same_bits(on_lanes([at(turning.after(name), 7) for name in "abcd"]))


def test_a_draw_that_is_used_in_part_moves_its_generator_as_far():
    noise = build.pick(draw("normal", shape=(41,)), [40, 3])
    assert_same_bits(on_lanes([at(quadratic(noise, start=[1.0, 2.0]).after("theta"), 9)]))


def test_a_run_without_chance():
    table = const(np.arange(21.0).reshape(7, 3))
    dynamics = quadratic(lookup(table, build.apply("mod", K, 7)), start=np.ones(3))
    assert_same_bits(lambda: simulate(dynamics, [every(dynamics.after("theta"), 5, 4)], 1))


def test_fed_draws():
    dynamics = logistic()
    outputs = (at(dynamics.after("theta"), 6), divergence(dynamics, 6))
    steering = Steering(dynamics, outputs)
    inputs = np.random.default_rng(0).normal(size=(steering.size, 256))
    assert_same_bits(lambda: steering.run(outputs, inputs, lambda: None))


@pytest.mark.parametrize(("rows", "columns"), [(7, 1), (7, 2), (7, 3), (7, 9), (20_000, 2), (1_200, 29)])
def test_rows_of_any_table_are_fetched_whole(rows, columns):
    table = np.arange(float(rows * columns)).reshape(rows, columns)
    index = build.sub(draw("index", rows + 2), 1)
    updates = {"i": index, "x": lookup(const(table), index), "y": lookup(const(-table[:, 0]), index)}
    held = Recurrence({name: const(np.zeros(node.shape)) for name, node in updates.items()}, updates)
    with tier(compiles=True):
        indices, x, y = simulate(STILL, [at(held.after(name), 2) for name in "ixy"], 256)
    expected = np.vstack([table, np.full(columns, np.nan)])[indices.astype(int)]
    np.testing.assert_array_equal(x.T, expected)
    np.testing.assert_array_equal(y, -expected[:, 0])


@pytest.mark.parametrize("text", ["A @ v", "v @ A.T", "A @ V", "V.T @ A.T", "(A @ v)[3] + A.T @ (A @ v)"])
@pytest.mark.parametrize("rows", [8, 11])
def test_a_product_in_panels_has_the_bits_of_one_written_out(text, rows, monkeypatch):
    let = {"A": f"cos(outer(arange({rows}), arange(9)) + 1)", "V": "normal(size=[9, 3])", "v": "V[:, 0]"}
    product = graph(text, let, in_step=True)
    outputs = [at(recurrence(lambda _: product, np.zeros(product.shape)).after("theta"), 2)]
    assert Tape(Program(outputs)).scratch
    (in_panels,) = assert_same_bits(on_lanes(outputs))
    monkeypatch.setattr(lowering, "_SMALLEST_FACTOR", 99)
    assert not Tape(Program(outputs)).scratch
    np.testing.assert_array_equal(in_panels, on_lanes(outputs)()[0])


def test_neither_names_nor_numbers_reach_the_compiler():
    hostile = 'x"; call void @abort()'
    plain = quadratic(draw("student_t", 2.5), curvature=0.3)
    other = quadratic(draw("student_t", 4.25, stream=hostile), curvature=12345.678)
    assert stages_of(plain) == stages_of(other)
    assert not any("abort" in str(compiling.module_of(each)) for each in stages_of(other))


def test_a_wider_problem_needs_no_more_compiling():
    narrow, wide = (stages_of(logistic(dimension)) for dimension in (100, 2000))
    assert len(wide) > 10 * len(narrow) and len(set(wide)) < 1.5 * len(set(narrow))


def test_only_a_run_long_enough_to_repay_it_is_compiled():
    tiers.account_of.cache_clear()
    account = tiers.account_of(Tape(Program([at(logistic(3).after("theta"), 9)])).step, False)
    assert account.charge(1000) is None
    assert account.charge(10**10) is account.charge(1) is not None
