"""A path stalls within rounding of a non-zero optimum. An event or a logarithm would magnify what is left."""

from collections.abc import Sequence

import numpy as np

from sgdcheck.formula.graph import PATH, Array, Node
from sgdcheck.formula.three_valued import three_valued


class Cancellation:
    """An evaluation rule that moves each difference that is lost in rounding to one end of its range."""

    def __init__(self, relative_error: float, largest: bool) -> None:
        self._relative_error, self._largest = relative_error, largest
        self.met_residue = False
        """Whether such a difference was not 0. One that is 0 may be exact, as between two counts."""
        self.met_zero = False

    def __call__(self, node: Node, operands: Sequence[Array]) -> Array:
        values = three_valued(node, operands)
        if node.op in ("add", "sub") and node.reads & PATH:
            return self.moved(values, self._relative_error * np.abs(operands[0]))
        return values

    def moved(self, values: Array, floor: Array | float) -> Array:
        lost = np.abs(values) < np.where(np.isfinite(floor), floor, 0.0)
        self.met_residue |= bool((lost & (values != 0)).any())
        self.met_zero |= bool((lost & (values == 0)).any())
        return np.where(lost, floor * self._largest, values)
