"""The NumPy evaluator. A value has its node's shape plus a last axis, of length 1 or one per replicate."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from sgdcheck.formula.graph import Array, Node, walk
from sgdcheck.formula.ops import OPERATIONS, REDUCTIONS

Rule = Callable[[Node, Sequence[Array]], Array]


def compute(node: Node, operands: Sequence[Array]) -> Array:
    """One operation, given the values of its operands."""
    op = node.op
    if op in OPERATIONS:
        return np.asarray(OPERATIONS[op].numpy(*operands))
    if op == "const":
        return np.asarray(node.attr[..., None])
    if op in REDUCTIONS:
        return np.asarray(REDUCTIONS[op].reduce(operands[0], axis=-2))
    if op == "arrange":
        return _arrange(node, operands)
    if op == "matmul":
        return _matmul(*operands)
    if op == "lookup":
        return _lookup(operands[0][..., 0], operands[1])
    if op == "kept":
        return operands[0]
    raise ValueError(f"a `{op}` node has no value of its own, so it must be given")


def evaluate(roots: Sequence[Node], given: Mapping[Node, Array], rule: Rule = compute) -> list[Array]:
    """The roots' values. `given` must hold every leaf that is not a constant, and may hold any node."""
    order = [node for node in walk(roots, given.__contains__) if node not in given]
    last_reader = {arg: node for node in order for arg in node.args}
    for root in roots:
        last_reader.pop(root, None)
    values = dict(given)
    with np.errstate(all="ignore"):
        for node in order:
            values[node] = rule(node, [values[arg] for arg in node.args])
            for arg in node.args:
                if last_reader.get(arg) is node:
                    values.pop(arg, None)
    return [values[root] for root in roots]


def _arrange(node: Node, sources: Sequence[Array]) -> Array:
    count = max(source.shape[-1] for source in sources)
    flat = [source.reshape(-1, source.shape[-1]) for source in sources]
    if len(flat) > 1:
        flat = [np.concatenate([np.broadcast_to(part, (len(part), count)) for part in flat])]
    if count == 1:  # NumPy is far slower to pick rows of one entry than to pick entries
        return np.asarray(flat[0][:, 0][node.attr])[..., None]
    return np.asarray(flat[0][node.attr])


def _matmul(a: Array, b: Array) -> Array:
    rows, inner, columns = a.shape[0], a.shape[1], b.shape[1]
    if a.shape[-1] == 1:
        return (a[..., 0] @ b.reshape(inner, -1)).reshape(rows, columns, -1)
    if b.shape[-1] == 1:
        return b[..., 0].T @ a
    return np.asarray(np.einsum("ijr,jkr->ikr", a, b))


def _lookup(table: Array, index: Array) -> Array:
    valid = (index >= 0) & (index < len(table)) & (index == np.floor(index))
    rows = table[np.where(valid, index, 0).astype(np.intp)]
    rows[~valid] = np.nan
    return np.moveaxis(rows, index.ndim - 1, -1)
