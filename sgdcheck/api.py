"""`sgdcheck.check`: a claim file checked from Python."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from sgdcheck.audit.claims import check_claim
from sgdcheck.errors import InputError
from sgdcheck.results import Effort, Method, Result
from sgdcheck.suite.options import Options

Override = str | float | Sequence["Override"]


def check(
    path: str | os.PathLike[str],
    *,
    seed: int = Options.seed,
    alpha: float = Options.alpha,
    effort: Effort = "standard",
    jobs: int | None = None,
    cache: bool | str | os.PathLike[str] = True,
    set: Mapping[str, Override] | None = None,
    cluster: str | None = None,
    method: Method = "auto",
) -> Result:
    """Check one claim file, and return the verdict with its evidence. No report is written.

    `alpha` bounds the chance of a wrong verdict. `jobs` threads simulate, by default one for each core.
    `cache` is a folder, or whether to use the default one. `set` overrides `let` names and axes, each with
    a formula's text, a number or a list of these. `cluster` is the address of a Dask scheduler.
    `method="simulate"` takes every estimate from a sample, even one that could be solved exactly.

    A fault in the file or in `set` gives the verdict `error`, with the message as its `summary`. Any other
    invalid argument raises `ValueError`.
    """
    try:
        options = Options(
            seed=seed,
            alpha=alpha,
            effort=effort,
            jobs=jobs,
            cache=cache if isinstance(cache, bool) else Path(cache),
            overrides={name: _as_formula(value) for name, value in (set or {}).items()},
            cluster=cluster,
            method=method,
        )
        options.require_cluster()
    except InputError as error:
        raise ValueError(str(error)) from None
    return check_claim(Path(path), options.settings())


def _as_formula(value: object) -> str:
    plain = value.tolist() if hasattr(value, "tolist") else value  # NumPy prints arrays without commas
    if isinstance(plain, Sequence) and not isinstance(plain, str | bytes):
        return f"[{', '.join(map(_as_formula, plain))}]"
    return str(plain)
