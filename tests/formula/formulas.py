"""Short ways from a formula's text to its graph and its values."""

import numpy as np
import pytest

from sgdcheck.errors import InputError, Place
from sgdcheck.formula.evaluate import evaluate
from sgdcheck.formula.graph import variable
from sgdcheck.formula.interpret import interpret_array
from sgdcheck.formula.parse import parse
from sgdcheck.formula.scope import Definition, ExpansionGuard, Frame, Layer, Namespace


def graph(text, let=None, in_step=False, **names):
    """The formula stands on line 1 of `f.yaml`, and the definitions of `let` on the lines below it."""
    namespace = Namespace("claim")
    for line, (key, body) in enumerate((let or {}).items(), start=2):
        name, bracket, listed = key.partition("(")
        parameters = tuple(listed.rstrip(")").split(", ")) if bracket else None
        namespace.definitions[name] = Definition(parse(body, Place("f.yaml", line)), parameters)
    frame = Frame((Layer(names),), ExpansionGuard(), in_step=in_step)
    return interpret_array(parse(text, Place("f.yaml", 1)), namespace, frame, "test", in_step)


def value(text, let=None):
    node = graph(text, let)
    assert node.is_const
    return node.attr


def refusal(text, let=None, **names):
    with pytest.raises(InputError) as caught:
        graph(text, let, **names)
    return str(caught.value)


def unknown(*shape):
    """A value that differs between replicates, so that nothing is folded."""
    return graph(f"normal(size={list(shape)})" if shape else "normal()")


def at_point(node, **values):
    """A node's value where each variable of that name has the value given."""
    given = {variable(name, np.shape(x)): np.asarray(x, float)[..., None] for name, x in values.items()}
    return evaluate([node], given)[0][..., 0]
