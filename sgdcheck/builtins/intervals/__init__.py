"""Confidence intervals around the averaged iterate. Each adds states to the run, and so works online."""

from functools import partial

from sgdcheck.builtins.intervals.plug_in import plug_in
from sgdcheck.builtins.intervals.random_scaling import random_scaling
from sgdcheck.builtins.intervals.subsampling import subsampling
from sgdcheck.builtins.intervals.trajectory import Trajectory
from sgdcheck.formula.values import Function

METHODS = {method.__name__: method for method in (subsampling, plug_in, random_scaling)}


def methods_on(run: Trajectory) -> dict[str, Function]:
    return {name: Function(name, "intervals", partial(method, run)) for name, method in METHODS.items()}
