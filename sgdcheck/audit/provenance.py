"""What a reader needs to repeat a run."""

import platform
import shlex
from collections.abc import Sequence
from importlib.metadata import version

from sgdcheck.audit.settings import Settings
from sgdcheck.claim import from_python
from sgdcheck.claim.bundled import BUNDLED
from sgdcheck.engine import processor
from sgdcheck.results import Result, Run

_PACKAGES = ("sgdcheck", "numpy", "scipy", "llvmlite", "statsmodels", "pandas")


def rerun_command(path: str, settings: Settings) -> str:
    default = Settings()
    named = [f"./{path}" if path.startswith("-") else path]
    if path.startswith(BUNDLED):
        named = ["--bundled", path.removeprefix(BUNDLED)]
    words = ["sgdcheck", "run", *named, "--seed", str(settings.seed)]
    words += ["--alpha", repr(settings.alpha)] * (settings.alpha != default.alpha)
    words += ["--effort", settings.effort] * (settings.effort != default.effort)
    words += ["--method", settings.method] * (settings.method != default.method)
    for name, formula in settings.overrides.items():
        words += ["--set", f"{name}={formula}"]
    return shlex.join(words)


def rerun_call(path: str, settings: Settings, has_samples: bool) -> str:
    """For what no command can repeat: a dict, or samples from Python."""
    words = ["claim" if path == from_python.LABEL else repr(path), *["samples=samples"] * has_samples]
    for name in ("seed", "alpha", "effort", "method"):
        if name == "seed" or getattr(settings, name) != getattr(Settings, name):
            words.append(f"{name}={getattr(settings, name)!r}")
    words += [f"set={dict(settings.overrides)!r}"] * bool(settings.overrides)
    return f"sgdcheck.check({', '.join(words)})"


def assemble_run(results: Sequence[Result], settings: Settings, omitted: Sequence[str]) -> Run:
    return Run(
        seed=settings.seed,
        alpha=settings.alpha,
        effort=settings.effort,
        method=settings.method,
        versions={name: version(name) for name in _PACKAGES} | {"python": platform.python_version()},
        processor=processor(),
        omitted=list(omitted),
        claims=sorted(results, key=lambda result: result.path),
    )
