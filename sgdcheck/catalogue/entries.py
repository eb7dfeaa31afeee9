"""What a claim can name, read from the registries. `sgdcheck list`, the reference and the schema show it."""

import inspect
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import cast

from sgdcheck.builtins import Role, built_ins
from sgdcheck.builtins.intervals import methods_on
from sgdcheck.builtins.intervals.reading import readers
from sgdcheck.builtins.intervals.trajectory import Trajectory
from sgdcheck.claim.document import Entries, Items, YamlValue, read_document
from sgdcheck.claim.dynamics import KNOWN_PARAMETERS
from sgdcheck.formula.maths import CONSTANTS
from sgdcheck.formula.values import BUILT_INS, Function
from sgdcheck.plan.oracle import Oracle

# These get their values from the run, so no function's docstring describes them.
_RUN = {
    "k": "The step, from 1.",
    "n": "The number of steps.",
    "d": "The number of entries of `theta`.",
    "workers": "The number of workers; 1 if the problem names none.",
    "worker": "The number of the worker, from 0, in the problem or in a line under `update`.",
    "theta": "The iterate: a vector, even when `d` is 1, or a matrix.",
    "theta_prev": "The iterate before it.",
    "theta_bar": "The mean of the iterates, without the start.",
    "theta0": "The start.",
    "theta_star": "The optimum.",
}
_PROBLEM = {
    "hessian": "The objective's Hessian at the optimum.",
    "noise_cov": "The covariance of one sample's gradient at the optimum.",
    "noise_moment": "E(norm(g)^p)^(1/p), for one sample's gradient g at the optimum.",
    "strong_convexity": "The objective's constant of strong convexity.",
    "lipschitz": "The Lipschitz constant of one sample's gradient, in the p-th mean.",
    "mean_grad": "The objective's gradient at x.",
    "objective": "The objective at x.",
}


@dataclass(frozen=True)
class BuiltIn:
    """A built-in problem or algorithm."""

    name: str
    about: str
    parameters: dict[str, str]
    """Each with its default, which is empty if the parameter is required."""
    file: Path


def definitions(role: Role) -> list[BuiltIn]:
    found = []
    for name, file in built_ins(role).items():
        entries = _entries(read_document(file.read_text("utf-8"), name))
        parameters = {key: _spelt(default) for key, default in _entries(entries.get("params")).items()}
        found.append(BuiltIn(name, _spelt(entries.get("about", "")), parameters, file))
    return found


def formula_names() -> dict[str, dict[str, str]]:
    """For each group, how each of its names is written and what it means."""
    groups = {"run": dict(_RUN), "problem": problem_names(), "oracle": {}, "maths": {}}
    groups["maths"][", ".join(CONSTANTS)] = "Constants."
    # Some functions are made for each run, which only a call of them would read.
    oracle, methods = Oracle.functions(cast(Oracle, None)), methods_on(cast(Trajectory, None))
    registered = sorted(BUILT_INS.values(), key=lambda each: each.group)  # not by the order of imports
    for function in (
        *oracle.values(),
        Oracle.copying(cast(Oracle, None)),
        *registered,
        *methods.values(),
        *readers(None).values(),
    ):
        groups.setdefault(function.group, {})[function.usage] = _meaning(function)
    return groups


def problem_names() -> dict[str, str]:
    """The keys of `known`."""
    return {f"{name}({each})" if each else name: _PROBLEM[name] for name, each in KNOWN_PARAMETERS.items()}


def _entries(node: YamlValue | None) -> dict[str, YamlValue]:
    return {str(key): value for key, value in node.items()} if isinstance(node, Entries) else {}


def _spelt(node: YamlValue | str) -> str:
    """A value on one line."""
    if isinstance(node, Items):
        return f"[{', '.join(map(_spelt, node))}]"
    return " ".join(str(node).split())


def _meaning(function: Function) -> str:
    body = function.body.func if isinstance(function.body, partial) else function.body
    return " ".join((inspect.getdoc(body) or "").split())
