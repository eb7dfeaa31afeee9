"""One record for each operation on numbers. The graph's own structure (sums, products, indexing) has none."""

import numpy as np

from sgdcheck.formula.ops.entrywise import ENTRYWISE
from sgdcheck.formula.ops.record import Operation, Trait
from sgdcheck.formula.ops.whole_array import WHOLE_ARRAY

__all__ = ["COMPARISONS", "ENTRYWISE", "OPERATIONS", "REDUCTIONS", "WHOLE_ARRAY", "Trait", "having"]

OPERATIONS: dict[str, Operation] = {**ENTRYWISE, **WHOLE_ARRAY}
REDUCTIONS: dict[str, np.ufunc] = {"sum": np.add, "amax": np.maximum, "amin": np.minimum}


def having(trait: Trait) -> frozenset[str]:
    return frozenset(name for name, operation in OPERATIONS.items() if trait in operation.traits)


COMPARISONS = having(Trait.COMPARES)
