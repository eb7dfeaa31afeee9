"""From a design to coefficients with their intervals, and to doubts about them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from sgdcheck.builtins.intervals import METHODS
from sgdcheck.builtins.intervals.subsampling import blocks_needed
from sgdcheck.data import Design
from sgdcheck.errors import InputError
from sgdcheck.formula.build import const
from sgdcheck.formula.graph import Array, Node
from sgdcheck.inference.chain import computed, one_pass
from sgdcheck.inference.coordinates import Coordinates, informative_rows
from sgdcheck.stats.estimate import root_sum_square

MAX_COEFFICIENTS = 500

_FEWEST_ROWS = 4
_SETTLED_FROM, _SETTLED_PER_COEFFICIENT = 2000, 300


@dataclass(frozen=True)
class Estimates:
    centre: Array
    radius: Array
    warnings: list[str]


def estimate(design: Design, method: str, level: float, seed: int) -> Estimates:
    rows, size = design.X.shape
    if rows < _FEWEST_ROWS or size > MAX_COEFFICIENTS:
        raise InputError(
            f"averaged SGD needs {_FEWEST_ROWS} rows or more, and takes at most {MAX_COEFFICIENTS} "
            f"coefficients. These data have {rows:,} and {size:,}."
        )
    data, is_logistic = Coordinates.of(design, seed), design.model == "logistic"
    # A joint interval has one width for all coordinates, so each coefficient is measured in its own error.
    scale = root_sum_square(data.to_units)
    readout = data.to_units / scale[:, None]
    run = one_pass(data, is_logistic, readout)
    options, doubts = _blocks(rows, level) if method == "subsampling" else ({}, [])
    mean, radius = computed(run, METHODS[method](run, level=const(level), **options))
    lag = np.abs(readout @ _newton_step(data, is_logistic, mean))
    warnings = [*_unsettled(design, (lag > radius / 2 + 1e-12).tolist()), *doubts]
    return Estimates(data.origin + data.to_units @ mean, scale * radius, warnings)


def _blocks(rows: int, level: float) -> tuple[dict[str, Node], list[str]]:
    """Blocks of √rows, with the conservative quantile if there are enough of them."""
    needed = blocks_needed(level)
    blocks = rows // math.isqrt(rows)
    doubt = (
        f"Sub-sampling has {blocks} blocks, and needs {needed} at this level, so it covers too rarely. "
        "Use more rows, a lower level or another interval."
    )
    return {"r": const(0.5), "conservative": const(blocks >= needed)}, [doubt] * (blocks < needed)


def _newton_step(data: Coordinates, is_logistic: bool, theta: Array) -> Array:
    """About how far the full-data fit is, since the Hessian is near the identity."""
    score = data.offset + data.z @ theta
    return np.asarray(((expit(score) if is_logistic else score) - data.y) @ data.z / len(data.y))


def _unsettled(design: Design, is_lagging: list[bool]) -> Iterator[str]:
    rows, size = design.X.shape
    wanted = max(_SETTLED_FROM, _SETTLED_PER_COEFFICIENT * size) * rows / informative_rows(design)
    advice = "Treat the intervals as rough, or fit all rows at once."
    if rows < wanted:
        yield (
            f"{rows:,} rows are too few for the iterates to have settled: this model needs about "
            f"{float(f'{wanted:.2g}'):,.0f}. {advice}"
        )
    elif any(is_lagging):
        names = ", ".join(f"`{name}`" for name, lags in zip(design.names, is_lagging, strict=True) if lags)
        yield f"The iterates have not settled: for {names} their mean is far from the best fit. {advice}"
