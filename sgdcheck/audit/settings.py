"""The options of a run, in the one form that the command line, pytest and `check` pass on."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from sgdcheck.results import Effort, Method


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    alpha: float = 0.001
    effort: Effort = "standard"
    jobs: int = os.cpu_count() or 1
    cache: Path | None = None
    """None turns the cache off."""
    overrides: Mapping[str, str] = field(default_factory=dict)
    """`--set`: the text of a formula for some `let` names and axes."""
    cluster: str | None = None
    """The address of a Dask scheduler."""
    method: Method = "auto"
    """`simulate` turns the solver's values off, and keeps the guards."""
