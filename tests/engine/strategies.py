"""Generated formulas and recurrences."""

import numpy as np
from engine.graphs import draw
from hypothesis import strategies as st

from sgdcheck.formula import build
from sgdcheck.formula.build import K, apply, const, lookup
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
def recurrences(choose, prefix, others=(), operations=EXACT):
    shapes = {
        f"{prefix}{i}": shape
        for i, shape in enumerate(choose(st.lists(st.sampled_from(SHAPES), min_size=1, max_size=3)))
    }
    states = [variable(name, shape) for name, shape in shapes.items()]
    noise = [one_of(WHOLE, (), "scalar"), one_of(WHOLE, (3,), "vector"), one_of(WHOLE, (), "once", False)]
    pool = choose(formulas([K, *noise, *others, *states], operations, WHOLE, kept_small))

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
