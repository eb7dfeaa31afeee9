"""How far rounding may have moved each value of a formula, worked out beside the values themselves."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from sgdcheck.formula.evaluate import compute
from sgdcheck.formula.graph import PATH, RECORDINGS, Array, Node, walk
from sgdcheck.formula.ops import ENTRYWISE, WHOLE_ARRAY, Trait, having

OF_ONE_OPERATION = 2 * float(np.finfo(np.float64).eps)

_WHOLE_NUMBERS = having(Trait.JUMPS) - {"mod"}


class ErrorBounds:
    """First-order bounds for all that `readers` read, from those of the recorded values.

    It must see the nodes in the order of evaluation, and forgets each bound after its last use.
    """

    def __init__(self, readers: Sequence[Node], recorded: Mapping[Node, Array], of_path: float) -> None:
        nodes = walk(readers, lambda node: node.op in RECORDINGS)
        self._wanted = set(nodes)
        self._uses = Counter(arg for node in nodes if node.op not in RECORDINGS for arg in node.args)
        self._errors, self._of_path = dict(recorded), of_path

    def note(self, node: Node, operands: Sequence[Array], values: Array) -> list[Array]:
        """Takes one evaluated node, and gives the bounds of its operands if they are kept."""
        if node not in self._wanted or node.is_const:
            return []
        errors = [
            self._errors[arg] if arg in self._errors else OF_ONE_OPERATION * np.abs(x)
            for arg, x in zip(node.args, operands, strict=True)
        ]
        if self._uses[node]:
            self._errors[node] = np.broadcast_to(self._bound(node, operands, errors, values), values.shape)
        for arg in node.args:
            self._uses[arg] -= 1
            if not self._uses[arg]:
                self._errors.pop(arg, None)
        return errors

    def _bound(self, node: Node, operands: Sequence[Array], errors: Sequence[Array], values: Array) -> Array:
        if node.op in _WHOLE_NUMBERS:
            return np.zeros(1)
        if node.op in ("arrange", "neg", "abs"):
            return np.abs(compute(node, errors))
        if node.op == "where":
            return compute(node, [operands[0], *errors[1:]])
        relative = self._of_path if node.reads & PATH else OF_ONE_OPERATION
        return _inherited(node, operands, errors, values, relative) + OF_ONE_OPERATION * np.abs(values)


def _inherited(
    node: Node, operands: Sequence[Array], errors: Sequence[Array], values: Array, relative: float
) -> Array:
    if node.op in ("add", "sub", "mod"):
        return errors[0] + errors[1]
    if node.op == "sum":
        return compute(node, errors)
    if node.op in ("mul", "matmul"):
        (a, b), (of_a, of_b) = map(np.abs, operands), errors
        return compute(node, [a + of_a, of_b]) + compute(node, [of_a, b])
    if node.op == "lookup":
        return np.zeros(1)
    if node.op in WHOLE_ARRAY and node.op != "sort":
        return np.asarray(relative * np.abs(values).reshape(-1, values.shape[-1]).max(axis=0))
    total = np.zeros(1)
    for place, error in enumerate(errors):
        if node.op not in ENTRYWISE or not node.args[place].is_const:
            moved = [*operands[:place], operands[place] + error, *operands[place + 1 :]]
            total = total + np.abs(compute(node, moved) - values)
    return total
