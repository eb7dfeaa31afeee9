import subprocess
import sys

import pytest
from hypothesis import settings
from typer.testing import CliRunner

from sgdcheck.cli import app
from sgdcheck.engine import cost

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def temporary_cache(tmp_path_factory, monkeypatch):
    """No test reads or fills the user's own cache of simulations."""
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("SGDCHECK_CACHE", str(folder))
    return folder


@pytest.fixture(autouse=True, scope="session")
def temporary_code_cache(tmp_path_factory):
    """Nor the cache of machine code. Tests share this one, so that their subprocesses need not compile."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SGDCHECK_CODE_CACHE", str(tmp_path_factory.mktemp("code")))
        yield


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    """No test writes a report into the checkout."""
    monkeypatch.chdir(tmp_path)
    # Colour would break up the text that tests look for.
    for name in ("FORCE_COLOR", "PY_COLORS", "TTY_COMPATIBLE", "TTY_INTERACTIVE", "PYTEST_ADDOPTS"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def sgdcheck():
    return lambda *arguments: CliRunner().invoke(app, arguments, catch_exceptions=False)


@pytest.fixture
def run_pytest(tmp_path, monkeypatch):
    """Not `pytester`, which unloads the modules that a test imported: NumPy cannot be loaded twice."""
    monkeypatch.delenv("TOX_ENV_DIR", raising=False)  # or all tests would share the cache that `--lf` reads

    def run(*arguments):
        (tmp_path / "pytest.ini").touch()  # so that no folder above lends its settings
        command = [sys.executable, "-m", "pytest", *arguments]
        ran = subprocess.run(command, capture_output=True, text=True, check=False)
        print(ran.stdout, ran.stderr)
        return pytest.RunResult(ran.returncode, ran.stdout.splitlines(), ran.stderr.splitlines(), duration=0)

    return run


@pytest.fixture(params=["lanes", "arrays"])
def each_back_end(request, monkeypatch):
    """Runs a test twice, with every small simulation on one back end."""
    if request.param == "arrays":
        monkeypatch.setattr(cost, "MAX_DYNAMICS_ON_LANES", -1)
    cost.backend_for.cache_clear()
    yield
    cost.backend_for.cache_clear()
