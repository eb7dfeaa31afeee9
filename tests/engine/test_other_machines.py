"""Processors, settings and libraries unlike this machine's, as far as they can be staged."""

import os
import platform
import subprocess
import sys
import threading
import tomllib
from contextlib import nullcontext
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from threadpoolctl import ThreadpoolController

from sgdcheck.engine.backends.lanes.vectors import NATIVE
from sgdcheck.engine.simulator import Job, Simulator

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]

WITHOUT_FMA = """
import sys
import numpy as np
import pytest
from sgdcheck.engine.backends.lanes.arrays import apply_kernel
from sgdcheck.engine.backends.lanes.compiling import assembly
from sgdcheck.engine.backends.lanes.instructions import VARIANTS
from sgdcheck.engine.backends.lanes.machine import function_of

code = "".join(assembly(function_of(name, each, False)) for name, each in VARIANTS if not any(each))
assert "mulpd" in code and "fma" not in code.replace("fmax", "")
assert "numba" not in sys.modules
x = np.full(128, 1 + 2.0**-30)
assert not apply_kernel("mul_sub", x, x, x * x).any()
sys.exit(pytest.main(["-q", "-p", "no:cacheprovider", *sys.argv[1:]]))
"""

OTHER_WIDTH = """
import sys
import pytest
from sgdcheck.engine.backends.lanes import vectors

vectors.NATIVE, vectors.WIDTH = int(sys.argv[1]), 4 * int(sys.argv[1])
sys.exit(pytest.main(["-q", "-p", "no:cacheprovider", sys.argv[2]]))
"""


@pytest.mark.skipif(platform.machine() != "x86_64", reason="it stages an older x86 processor")
def test_without_fma_kernels_are_inline_and_as_accurate(tmp_path):
    staged = {
        "NUMBA_CPU_NAME": "nehalem",
        "NUMBA_CPU_FEATURES": "+sse4.2,+sse4.1,+ssse3,+sse3,+sse2,+popcnt",
        "SGDCHECK_CODE_CACHE": str(tmp_path),
    }
    command = [sys.executable, "-c", WITHOUT_FMA, "tests/engine/test_kernels.py"]
    command += ["tests/engine/test_stages.py::test_rows_of_any_table_are_fetched_whole"]
    ran = subprocess.run(command, cwd=ROOT, env=os.environ | staged, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr


@pytest.mark.parametrize("native", sorted({2, 4, 8} - {NATIVE}))
def test_stages_for_registers_of_any_width_keep_the_bits(native, tmp_path):
    """LLVM splits or pads the vectors for this processor, so the code for the others can run here."""
    test = "tests/engine/test_stages.py::test_a_step_with_every_kind_of_instruction_keeps_its_bits"
    command = [sys.executable, "-c", OTHER_WIDTH, str(native), test]
    staged = os.environ | {"SGDCHECK_CODE_CACHE": str(tmp_path)}
    ran = subprocess.run(command, cwd=ROOT, env=staged, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_a_blas_whose_limit_is_for_one_thread_is_limited_in_each(monkeypatch):
    own = threading.local()

    def limit(_, limits, user_api):
        setattr(own, user_api, limits)
        return nullcontext()

    monkeypatch.setattr(ThreadpoolController, "limit", limit)
    jobs = [Job(name, lambda _: str(getattr(own, "blas", "all"))) for name in "abcd"]
    assert Simulator(2, None).complete(jobs) == ["1"] * 4


@pytest.mark.parametrize(
    ("system", "processor", "newest_allowed"),
    [("darwin", "x86_64", False), ("darwin", "arm64", True), ("linux", "x86_64", True)],
)
def test_only_intel_macs_are_held_to_an_older_llvmlite(system, processor, newest_allowed):
    machine = {"sys_platform": system, "platform_machine": processor}
    ranges = [
        each.specifier
        for each in map(Requirement, PROJECT["dependencies"])
        if each.name == "llvmlite" and (each.marker is None or each.marker.evaluate(machine))
    ]
    assert all("0.45.1" in each for each in ranges)
    assert all("0.46.0" in each for each in ranges) == newest_allowed


def test_the_manual_covers_each_system_that_the_package_names():
    systems = [each.split(" :: ")[-1] for each in PROJECT["classifiers"] if each.startswith("Operating")]
    page = (ROOT / "docs" / "platforms.md").read_text("utf-8").lower()
    assert [system for system in systems if f"| {system.lower()}" in page] == ["MacOS", "Windows", "Linux"]
