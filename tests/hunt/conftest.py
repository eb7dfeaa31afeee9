from pathlib import Path
from textwrap import dedent

import pytest
from typer.testing import CliRunner

from sgdcheck.audit.settings import Settings
from sgdcheck.claim import load
from sgdcheck.cli import app
from sgdcheck.hunt.search import hunt_claim


@pytest.fixture
def claim():
    def write(*parts):
        path = Path("a.claim.yaml")
        path.write_text("\n".join(["title: A test", *map(dedent, parts)]), "utf-8")
        return path

    return write


@pytest.fixture
def hunted(claim):
    """The hunt itself."""

    def run(*parts, trials=20, **options):
        return hunt_claim(load(claim(*parts)), Settings(jobs=1, **options), trials, lambda stage, done: None)

    return run


@pytest.fixture
def hunt():
    """The command."""

    def run(path, *more):
        arguments = ["hunt", str(path), "--out", "out", "--trials", "12", "--jobs", "1", "--no-cache", *more]
        return CliRunner().invoke(app, arguments, catch_exceptions=False)

    return run
