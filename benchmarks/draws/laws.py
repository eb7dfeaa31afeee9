"""Each law as the engine draws it, and the methods to compare it with."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from benchmarks.draws import textbook
from benchmarks.speed import numba_samplers, numpy_samplers
from benchmarks.speed.workloads import ALPHA

ROWS = 20_000

Fill = Callable[[np.random.Generator, np.ndarray], object]


class Law(NamedTuple):
    name: str
    parameters: tuple[float, ...]
    methods: dict[str, Fill]
    dtype: type = np.float64


def _symmetric(df: float) -> dict[str, Fill]:
    in_numpy = {f"NumPy, {name}": partial(fill, df=df) for name, fill in numpy_samplers.SYMMETRIC.items()}
    return in_numpy | {f"Numba, {name}": sampler(df) for name, sampler in numba_samplers.SYMMETRIC.items()}


def _student_t(df: float) -> Law:
    methods = {
        "Numba, Bailey's polar method": textbook.bailey_polar(df),
        "Numba, normal over gamma": textbook.normal_over_gamma(df),
        "Numba, ratio of uniforms": textbook.ratio_of_uniforms(df),
    }
    return Law("student_t", (df,), _symmetric(df) | methods)


_NORMAL = _symmetric(math.inf) | {"Numba, Marsaglia's polar method": textbook.marsaglia_polar}
_STABLE = {
    "Numba, Chambers–Mallows–Stuck": textbook.chambers_mallows_stuck(ALPHA),
    "Numba, the same for α = 1.5 alone": numba_samplers.stable,
    **{f"NumPy, for α = 1.5 alone, {name}": fill for name, fill in numpy_samplers.STABLE.items()},
}
_INDEX = {
    "NumPy, built-in Lemire": lambda rng, out: np.copyto(
        out, rng.integers(ROWS, size=len(out), dtype=out.dtype)
    ),
    "Numba, Lemire, two from 64 bits": numba_samplers.lemire(ROWS),
}
LAWS = {
    "normal": Law("normal", (), _NORMAL),
    **{f"t({df})": _student_t(df) for df in (3, 2.5, 30)},
    f"stable({ALPHA})": Law("stable", (ALPHA, 0), _STABLE),
    "index": Law("index", (ROWS,), _INDEX, np.uint32),
}
