"""The `--sgdcheck-…` options."""

from pathlib import Path
from typing import Any

import pytest

from sgdcheck.errors import InputError
from sgdcheck.plugin.scheduling import jobs_per_worker, worker_count
from sgdcheck.suite.options import (
    DEFAULT_OUT,
    EFFORTS,
    HELP,
    METHODS,
    Options,
    choose_cache,
    read_assignments,
    require_writable,
)
from sgdcheck.suite.status import Status

OPTIONS = pytest.StashKey[Options]()
OUT = pytest.StashKey[Path]()


def declare(parser: pytest.Parser) -> None:
    group = parser.getgroup("sgdcheck", "checking *.claim.yaml files")

    def add(name: str, **details: Any) -> None:
        default = " Default: %(default)s." if details.get("default") is not None else ""
        group.addoption(f"--sgdcheck-{name}", help=HELP[name] + default, **details)

    add("out", metavar="DIR", type=Path, default=DEFAULT_OUT)
    add("seed", metavar="N", type=_number, default=Options.seed)
    add("jobs", metavar="N", type=_number)
    add("alpha", metavar="A", type=_number, default=Options.alpha)
    add("effort", metavar="|".join(EFFORTS), default=Options.effort)
    add("method", metavar="|".join(METHODS), default=Options.method)
    add("set", metavar="NAME=FORMULA", action="append")
    add("cache", metavar="DIR", type=Path)
    add("no-cache", action="store_true")
    add("cluster", metavar="ADDRESS")


def read(config: pytest.Config) -> None:
    """Put the options in the stash, or end the run if one is invalid."""
    given, start, workers = config.option, config.invocation_params.dir, worker_count(config)
    cache = given.sgdcheck_cache and start / given.sgdcheck_cache
    config.stash[OUT] = start / given.sgdcheck_out
    try:
        config.stash[OPTIONS] = Options(
            seed=given.sgdcheck_seed,
            alpha=given.sgdcheck_alpha,
            effort=given.sgdcheck_effort,
            jobs=jobs_per_worker(workers or 1) if given.sgdcheck_jobs is None else given.sgdcheck_jobs,
            cache=choose_cache(cache, given.sgdcheck_no_cache),
            overrides=read_assignments(given.sgdcheck_set or ()),
            cluster=given.sgdcheck_cluster,
            method=given.sgdcheck_method,
        )
        if workers is None:
            config.stash[OPTIONS].require_cluster()
        if given.sgdcheck_out != DEFAULT_OUT:  # the default must not trouble a run that has no claims
            require_writable(config.stash[OUT])
    except InputError as error:
        pytest.exit(f"sgdcheck: {error}", returncode=Status.INVALID)


def _number(text: str) -> int | float | str:
    """Text that is no number is left for `Options` to refuse, so that `run` gives the same exit status."""
    for kind in (int, float):
        try:
            return kind(text)
        except ValueError:
            continue
    return text
