"""Every record of an operation or a law against what NumPy and the samplers really do."""

import math
from contextlib import suppress
from itertools import product

import numpy as np
import pytest
from engine.graphs import STREAMS, draw

from sgdcheck.engine import sample
from sgdcheck.engine.samplers import SAMPLERS
from sgdcheck.errors import InputError
from sgdcheck.formula import build, interpret  # noqa: F401  (it fills the registry)
from sgdcheck.formula.differentiate import gradient
from sgdcheck.formula.estimands import ESTIMANDS
from sgdcheck.formula.evaluate import evaluate
from sgdcheck.formula.graph import ESTIMAND, Node, variable, walk
from sgdcheck.formula.laws import LAWS
from sgdcheck.formula.ops import ENTRYWISE, Trait
from sgdcheck.formula.ops.entrywise import FOR_SAMPLERS
from sgdcheck.formula.ops.record import Derivative
from sgdcheck.formula.values import BUILT_INS

GENERAL = [name for name, each in ENTRYWISE.items() if each not in FOR_SAMPLERS]
LINE = np.arange(-4096, 4097) / 1024
OTHERS = (-1.5, 0.0, 0.75, 3.0)


def along_each_operand(name):
    """The operands and the value, with one operand on a fine line and the others fixed."""
    record = ENTRYWISE[name]
    for position in range(record.arity):
        for fixed in product(OTHERS, repeat=record.arity - 1):
            operands = [np.full(LINE.shape, each) for each in fixed]
            operands.insert(position, LINE)
            with np.errstate(all="ignore"):
                yield position, operands, record.numpy(*operands)


def symbols(name):
    return [
        Node("mean_of", (variable(f"operand {place}", ()),), ()) for place in range(ENTRYWISE[name].arity)
    ]


@pytest.mark.parametrize("name", GENERAL)
def test_values_lie_in_the_image(name):
    record = ENTRYWISE[name]
    values = np.concatenate([values for *_, values in along_each_operand(name)])
    assert record.image[0] <= np.nanmin(values) and np.nanmax(values) <= record.image[1]
    assert (Trait.TRUTH in record.traits) == (set(values) <= {0, 1})


@pytest.mark.parametrize("name", [name for name in GENERAL if Trait.MONOTONE in ENTRYWISE[name].traits])
def test_what_is_called_monotone_never_turns(name):
    for *_, values in along_each_operand(name):
        steps = np.diff(values[np.isfinite(values)])
        assert (steps >= 0).all() or (steps <= 0).all()


@pytest.mark.parametrize("name", [name for name in GENERAL if ENTRYWISE[name].arity == 1])
def test_jumps_and_fast_growth_are_declared(name):
    record = ENTRYWISE[name]
    with np.errstate(all="ignore"):
        steps = np.abs(np.diff(record.numpy(LINE)))
        far = np.abs(record.numpy(np.array([-100.0, 100.0])))
        jumps = (steps[2:-2] > 0.1) & (steps[2:-2] > 100 * np.maximum(steps[:-4], steps[4:]))
    assert (Trait.JUMPS in record.traits) == (jumps & np.isfinite(steps[2:-2])).any()
    assert (Trait.INFLATES in record.traits) == (far > 1e20).any()


@pytest.mark.parametrize("name", GENERAL)
def test_where_an_operation_is_undefined_is_declared(name):
    recipe, inputs = ENTRYWISE[name].undefined, symbols(name)
    event = recipe(build.apply, build.apply(name, *inputs), *inputs) if recipe else build.const(0)
    for _, operands, values in along_each_operand(name):
        (declared,) = evaluate([event], dict(zip(inputs, operands, strict=True)))
        is_a_norm = name == "root"  # its operand is a sum of squares
        assert is_a_norm or ((declared != 0) == ~np.isfinite(values)).all()


@pytest.mark.parametrize(
    "name", [name for name in GENERAL if ENTRYWISE[name].derivative is not Derivative.NOT_GIVEN]
)
def test_derivatives_agree_with_differences(name):
    record, inputs = ENTRYWISE[name], symbols(name)
    operands = np.random.default_rng(0).uniform(0.1, 3, (record.arity, 200))
    operands *= np.random.default_rng(1).choice([-1, 1], operands.shape)
    for position, point in enumerate(inputs):
        (found,) = evaluate(
            [gradient(build.apply(name, *inputs), point)], dict(zip(inputs, operands, strict=True))
        )
        nudge = 1e-7 * np.eye(record.arity)[position, :, None]
        with np.errstate(all="ignore"):
            expected = (record.numpy(*(operands + nudge)) - record.numpy(*(operands - nudge))) / 2e-7
        defined = np.isfinite(expected)
        assert defined.sum() > 20
        np.testing.assert_allclose(
            np.broadcast_to(found, 200)[defined], expected[defined], rtol=1e-4, atol=1e-6
        )


def nodes_of_functions(group):
    """What the functions of one group build, from plausible arguments."""
    nodes = []
    for function in (each for each in BUILT_INS.values() if each.group == group):
        needed = [each for each in function.signature.parameters.values() if each.default is each.empty]
        options = [
            build.const(0.5),
            build.const(3),
            build.const([1, 2]),
            draw("bernoulli", 0.5, per_step=False),
        ]
        for arguments in product(options, repeat=len(needed)):
            keywords = {"reshuffle": options[1]} if "reshuffle" in function.signature.parameters else {}
            for named in ({}, keywords):
                with suppress(InputError):
                    made = function.call(
                        lambda law, args, shape: draw(law, *args, shape=shape), arguments, named
                    )
                    nodes += walk([made])
    return nodes


def test_each_law_has_a_record_a_sampler_and_a_function():
    drawn = {node.attr.law for node in nodes_of_functions("random") if node.op == "draw"}
    assert LAWS.keys() == SAMPLERS.keys() == drawn


def test_each_estimand_has_a_function_and_is_known_to_the_graph():
    made = {node.op for node in nodes_of_functions("over replicates") if node.reads == ESTIMAND}
    assert made == ESTIMANDS - {"extreme_of", "breach_of"}  # these come from `path_min` and from a bound
    assert all(Node(op, (), ()).reads == ESTIMAND for op in ESTIMANDS)


@pytest.mark.parametrize("name", LAWS)
def test_a_law_is_as_its_record_says(name):
    law, count = LAWS[name], 1 << 20
    (values,) = sample([draw(name, *law.example, per_step=False)], {}, STREAMS, 0, count)
    low, high = law.support(*law.example)
    assert low <= values.min() and values.max() <= high
    assert law.is_event == (set(np.unique(values)[:3]) <= {0, 1})

    largest = np.sort(np.abs(values - np.median(values)))[-201:]
    with np.errstate(divide="ignore"):
        hill = 1 / np.log(largest[1:] / largest[0]).mean()
    index = law.tail_index(*law.example)
    assert hill > 7 if index == math.inf else hill == pytest.approx(index, rel=0.3)

    for order in (order for order in (1, 2, 3, 4) if law.moment and 2 * order < index):
        powers = values**order
        assert abs(powers.mean() - law.moment(order, *law.example)) <= 5 * powers.std() / math.sqrt(count)
