"""Contenders are timed by turns, and another copy of sgdcheck runs in a process of its own."""

import os
from functools import partial
from importlib import import_module
from operator import truediv
from pkgutil import resolve_name

import numpy as np
import pytest

from benchmarks.copies import worker
from benchmarks.turns import by_turns, ratio


def test_a_change_of_speed_in_the_middle_of_a_round_leaves_the_ratio():
    slowness = iter([1, 1, 1, 1, 1, 3, 3, 3, 3, 3])
    times = by_turns({"fast": partial(next, slowness), "slow": lambda: 2 * next(slowness)}, 5)
    assert np.median(times["slow"]) == 6 * np.median(times["fast"])
    assert ratio(times["slow"], times["fast"]) == 2


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="the benchmark needs Linux")
def test_a_worker_has_the_given_sgdcheck_and_these_benchmarks(tmp_path):
    for package in ("sgdcheck", "benchmarks"):
        (tmp_path / package).mkdir()
        (tmp_path / package / "__init__.py").write_text('"""The other copy."""')
    core = min(os.sched_getaffinity(0))
    with worker(tmp_path, [core]) as other:
        with pytest.raises(ZeroDivisionError):
            other.call(truediv, 1, 0)
        assert other.call(resolve_name, "sgdcheck:__doc__")[1] == "The other copy."
        assert other.call(resolve_name, "benchmarks:__doc__")[1] == import_module("benchmarks").__doc__
        assert other.call(os.sched_getaffinity, 0)[1] == {core}
