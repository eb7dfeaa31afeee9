import subprocess
import sys

SLOW = {
    "matplotlib",
    "pandas",
    "scipy.integrate",
    "scipy.optimize",
    "scipy.stats",
    "statsmodels",
    "hypothesis",
}


def test_the_slow_libraries_wait_until_a_claim_needs_them():
    modules = "sgdcheck.api, sgdcheck.cli.planned, sgdcheck.cli.verdicts, sgdcheck.suite.publishing"
    code = f"import sys, {modules}; print(sorted({SLOW} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
