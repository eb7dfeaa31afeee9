"""The fit to all rows."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from scipy.special import expit

from sgdcheck.data.design import Design
from sgdcheck.data.rank import centres, gram
from sgdcheck.errors import InputError
from sgdcheck.formula.graph import Array

_MOST_STEPS = 200
_MOST_HALVINGS = 40
_SETTLED = 1e-7


def fit(design: Design) -> Array:
    """Least squares or maximum likelihood, found on orthonormal columns and given in the data's units."""
    centre = centres(design)
    products = gram(design.X, centre)
    scale = np.sqrt(np.diag(products))
    whitening = np.linalg.inv(np.linalg.cholesky(products / np.outer(scale, scale))).T / scale[:, None]
    white = (design.X - centre) @ whitening
    level = float(design.y.mean()) if design.has_intercept and design.model == "linear" else 0.0
    if design.model == "linear":
        solution = np.linalg.solve(white.T @ white, white.T @ (design.y - level))
    else:
        solution = _most_likely(white * (2 * design.y - 1)[:, None])
    theta: Array = whitening @ solution
    theta[0] += level - centre @ theta
    return theta


def _most_likely(signed: Array) -> Array:
    for theta, change, _ in islice(newton_steps(signed), _MOST_STEPS):
        if change <= _SETTLED * max(1.0, float(np.abs(theta).max())):
            return theta
    raise InputError("the labels are so nearly separable that the fit does not settle. Use fewer predictors.")


def newton_steps(signed: Array) -> Iterator[tuple[Array, float, Array]]:
    """Minimises the logistic loss of rows that carry their label's sign.

    Yields each new point, the largest change of a row's log odds in the full step, and the Hessian used.
    """
    theta, margins = np.zeros(signed.shape[1]), np.zeros(len(signed))
    loss = _loss(margins)
    while True:
        wrong = expit(-margins)
        hessian = (signed.T * (wrong * (1 - wrong))) @ signed
        try:
            step = np.linalg.solve(hessian, signed.T @ wrong)
        except np.linalg.LinAlgError:
            return
        change = signed @ step
        if not np.isfinite(change).all():
            return
        for length in 0.5 ** np.arange(_MOST_HALVINGS):
            if (lower := _loss(margins + length * change)) <= loss * (1 + 1e-12):
                break
        theta, margins, loss = theta + length * step, margins + length * change, lower
        yield theta, float(np.abs(change).max()), hessian


def _loss(margins: Array) -> float:
    return float(np.logaddexp(0, -margins).sum())
