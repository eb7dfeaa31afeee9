"""Draws with finitely many values that are too many to tabulate together, as in a mini-batch of rows.

Each entry of such a draw keeps a table of its own. A formula that reads just one of them, such as X[i], has
a value for each of that entry's atoms, and becomes a variable whose joint moments are sums over those.
"""

from dataclasses import dataclass

import numpy as np

from sgdcheck.exact.polynomials import Factors, Indices, keys_of, ordered
from sgdcheck.formula.evaluate import compute
from sgdcheck.formula.graph import Array, Node
from sgdcheck.formula.ops import ENTRYWISE, REDUCTIONS

_NOBODY = -1


@dataclass(frozen=True)
class Local:
    """A value whose entries each depend on at most one entry of a draw."""

    values: Array
    """With a last axis over the atoms of that entry."""
    owners: Indices
    """For each entry, the number of the draw's entry, or -1."""

    @classmethod
    def constant(cls, values: Array) -> "Local":
        return cls(values, np.full(values.shape[:-1], _NOBODY))


def applied(node: Node, operands: list[Local]) -> Local | None:
    """None if some entry of the node reads two of the draws' entries."""
    if len({each.values.shape[-1] for each in operands} - {1}) > 1:
        return None
    owners = [each.owners for each in operands]
    if node.op in ENTRYWISE:
        candidates = np.stack(np.broadcast_arrays(*owners), axis=-1)
    elif node.op in REDUCTIONS:
        candidates = owners[0]
    elif node.op == "arrange":
        candidates = np.concatenate([each.ravel() for each in owners])[node.attr[..., None]]
    elif node.op == "lookup":
        index = owners[1].reshape(owners[1].shape + (1,) * (len(node.shape) - owners[1].ndim))
        candidates = np.broadcast_to(index, node.shape)[..., None]
    else:
        return None
    owner = np.asarray(candidates.max(axis=-1))
    if ((candidates != owner[..., None]) & (candidates != _NOBODY)).any():
        return None
    return Local(compute(node, [each.values for each in operands]), owner)


class Tables:
    """The variables that stand for such formulas, by their numbers among all the draws' variables."""

    def __init__(self) -> None:
        self._chances: list[Array] = []
        self._rows: dict[int, Array] = {}
        self.owners: dict[int, int] = {}

    def of_draw(self, draw: Node, atoms: list[tuple[Array, Array]]) -> Local:
        owners = len(self._chances) + np.arange(draw.size).reshape(draw.shape)
        self._chances += [chances for _, chances in atoms]
        return Local(np.reshape([values for values, _ in atoms], (*draw.shape, -1)), owners)

    def add(self, local: Local, first: int) -> tuple[Array, Array]:
        """Each entry is its mean plus its own centred variable, or times 0 where it does not vary."""
        rows = np.broadcast_to(local.values, (*local.owners.shape, local.values.shape[-1]))
        rows = rows.reshape(local.owners.size, -1)
        means, varies = rows[:, 0].copy(), (rows != rows[:, :1]).any(axis=1)
        for entry in np.flatnonzero(varies).tolist():
            owner = self.owners[first + entry] = int(local.owners.flat[entry])
            chances = self._chances[owner]
            mean, size = rows[entry] @ chances, np.abs(rows[entry]) @ chances
            means[entry] = 0.0 if abs(mean) < 1e-14 * size else mean
            self._rows[first + entry] = rows[entry] - means[entry]
        return means, 1.0 * varies

    def moments(self, numbers: Factors) -> tuple[Array, Array]:
        """The mean of each row's product, and of its absolute value. Variables count from 1 here."""
        owner_of = np.full(max(self.owners) + 2, _NOBODY)
        owner_of[np.array(list(self.owners)) + 1] = list(self.owners.values())
        owners = owner_of[numbers]
        found = np.ones((2, len(numbers)))
        for place, owner in enumerate(owners.T):
            is_same = owners == owner[:, None]
            is_first = (owner != _NOBODY) & ~is_same[:, :place].any(axis=1)
            found[:, is_first & (is_same.sum(axis=1) == 1)] = 0.0
            live = np.flatnonzero(is_first & (found[1] != 0))
            products = ordered(np.where(is_same[live], numbers[live], 0))
            _, first, which = np.unique(keys_of(products), return_index=True, return_inverse=True)
            found[:, live] *= np.reshape([self._moment(products[each]) for each in first], (-1, 2))[which].T
        return found[0], found[1]

    def _moment(self, product: Factors) -> tuple[float, float]:
        values = np.prod([self._rows[number - 1] for number in product.tolist() if number], axis=0)
        chances = self._chances[self.owners[int(product[0]) - 1]]
        return float(values @ chances), float(np.abs(values) @ chances)
