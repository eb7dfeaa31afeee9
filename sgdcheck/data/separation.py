"""Labels that a hyperplane splits, ties allowed, for which no logistic fit exists."""

from itertools import islice

import numpy as np

from sgdcheck.data.design import Design
from sgdcheck.data.fitting import newton_steps
from sgdcheck.data.terms import quoted
from sgdcheck.errors import InputError
from sgdcheck.formula.graph import Array

_FIRST_ROWS = 2048
_GROWTH = 16
_MOST_STEPS = 20
_MOST_PRUNED = 30
_TIE = 1e-9
_SECONDS = 60


def refuse_separable(design: Design) -> None:
    """If some rows of full rank overlap, all do, so most data are cleared on a few thousand."""
    rows, width = design.X.shape
    size = _FIRST_ROWS + 10 * width
    while size < rows:
        if _surely_overlap(_signed(design, np.random.default_rng(0).integers(rows, size=size))):
            return
        size *= _GROWTH
    signed = _signed(design, slice(None))
    if _surely_overlap(signed):
        return
    if culprits := _separating_columns(signed, int(design.has_intercept)):
        names = quoted(design.names[j] for j in culprits)
        raise InputError(
            f"the labels of `{design.response}` are separable by {names}: "
            "all rows on one side of a threshold have the same label, so the fit is infinite. "
            f"Remove {'that column' if len(culprits) == 1 else 'one of these columns'}, or add rows."
        )


def _signed(design: Design, rows: slice | np.ndarray) -> Array:
    """Rows times their label's sign, scaled by medians so that an outlier does not flatten the rest."""
    table = np.array(design.X[rows], order="F")
    for column in table.T[1:] if design.has_intercept else table.T:
        if design.has_intercept:
            column -= np.median(column)
        if column.any():
            column /= np.median(np.abs(column[column != 0]))
    lengths = np.abs(table).max(axis=1)
    table *= ((2 * design.y[rows] - 1) / np.where(lengths > 0, lengths, 1))[:, None]
    return table


def _surely_overlap(signed: Array) -> bool:
    """A Newton step that moves no log odds by 1 gives positive weights under which the rows sum to 0.

    By Stiemke's lemma, no direction then separates them.
    """
    with np.errstate(all="ignore"):
        for _, change, hessian in islice(newton_steps(signed), _MOST_STEPS):
            if change < 0.5:
                values = np.linalg.eigvalsh(hessian)
                return bool(values[0] > 1e-12 * values[-1])
    return False


def _separating_columns(signed: Array, first: int) -> list[int]:
    """Few predictors that separate the labels, or none. The columns before `first` are always in."""
    direction = _direction(signed)
    if direction is None:
        return []
    kept = [j for j in range(first, len(direction)) if abs(direction[j]) > _TIE]
    kept.sort(key=lambda j: abs(direction[j]))
    for column in list(kept) if len(kept) <= _MOST_PRUNED else ():
        rest = [j for j in kept if j != column]
        if rest and _direction(signed[:, [*range(first), *rest]]) is not None:
            kept = rest
    return sorted(kept)


def _direction(signed: Array) -> Array | None:
    """One that no row opposes, by a linear program that takes in rows as they turn out to matter."""
    from scipy.optimize import linprog  # slow to import, and rarely needed

    gain, batch = signed.sum(axis=0), 200 + 2 * signed.shape[1]
    active = np.zeros(len(signed), dtype=bool)
    active[:: 1 + len(signed) // batch] = True
    options = {"time_limit": _SECONDS, "primal_feasibility_tolerance": _TIE}
    while True:
        answer = linprog(-gain, -signed[active], np.zeros(active.sum()), bounds=(-1, 1), options=options)
        if not answer.success:
            raise InputError("the labels are separable or very nearly so. Use fewer predictors, or add rows.")
        if np.abs(answer.x).max() < 0.5:  # any direction that gains is stretched to the bounds
            return None
        margins = signed @ answer.x
        opposed = np.flatnonzero((margins < -_TIE) & ~active)
        if not opposed.size:
            return np.asarray(answer.x) if margins.max() > 100 * _TIE else None
        active[opposed[np.argsort(margins[opposed])[:batch]]] = True
