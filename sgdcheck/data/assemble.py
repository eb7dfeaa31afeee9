"""From columns to a valid design."""

from typing import get_args

import numpy as np

from sgdcheck.data.columns import Columns, as_labels, as_numbers
from sgdcheck.data.design import INTERCEPT, Design, Model
from sgdcheck.data.rank import refuse_collinear, require_spread
from sgdcheck.data.separation import refuse_separable
from sgdcheck.data.terms import Terms
from sgdcheck.data.totals import refuse_sums
from sgdcheck.errors import InputError


def require_model(model: str) -> None:
    if model not in get_args(Model):
        raise InputError(f"the model must be `linear` or `logistic`, not `{model}`.")


def assemble(columns: Columns, terms: Terms, model: Model) -> Design:
    names = (INTERCEPT, *terms.predictors) if terms.has_intercept else terms.predictors
    rows = len(columns.cells[terms.response])
    too_few = InputError(f"{len(names)} coefficients need more than {len(names)} rows, but there are {rows}.")
    if not rows:
        raise too_few
    y = np.array((as_labels if model == "logistic" else as_numbers)(columns, terms.response))
    predictors = [as_numbers(columns, name) for name in terms.predictors]
    if rows <= len(names):
        raise too_few
    for name, values in zip(terms.columns, [y, *predictors], strict=True):
        require_spread(values, name, is_response=values is y)
    if model == "linear":  # a total would be a third label
        refuse_sums(columns, [y, *predictors])
    table = np.empty((len(terms.columns), rows)) if columns.table is None else columns.table
    table[0] = 1
    for j, values in enumerate(predictors, 1):
        table[j] = values
    X = (table if terms.has_intercept else table[1:]).T
    X.setflags(write=False)
    y.setflags(write=False)
    design = Design(terms.response, names, X, y, terms.has_intercept, model, tuple(columns.notes))
    refuse_collinear(design)
    if model == "logistic":
        refuse_separable(design)
    return design
