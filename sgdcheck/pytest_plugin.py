"""Each `*.claim.yaml` is a test. This loads in every pytest run, so heavy imports wait for a claim file."""

from pathlib import Path

import pytest

from sgdcheck.plugin import flags
from sgdcheck.plugin.reporter import Reporter
from sgdcheck.plugin.scheduling import OneAtATime, worker_count
from sgdcheck.suite.options import CLAIM_SUFFIX


def pytest_addoption(parser: pytest.Parser) -> None:
    flags.declare(parser)


def pytest_configure(config: pytest.Config) -> None:
    flags.read(config)
    if worker_count(config) is None:
        config.pluginmanager.register(Reporter(config), "sgdcheck-reporter")
        config.pluginmanager.register(OneAtATime(), "sgdcheck-scheduling")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not file_path.name.endswith(CLAIM_SUFFIX):
        return None
    from sgdcheck.plugin import items

    if not parent.config.pluginmanager.is_registered(items):
        parent.config.pluginmanager.register(items, "sgdcheck-items")
    return items.ClaimCollector.from_parent(parent, path=file_path)
