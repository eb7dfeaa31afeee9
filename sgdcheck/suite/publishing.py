"""From the results of a run to its report on disk."""

from collections.abc import Mapping
from pathlib import Path

from sgdcheck.audit.provenance import assemble_run
from sgdcheck.audit.settings import Settings
from sgdcheck.report import write_report
from sgdcheck.results import Result
from sgdcheck.suite.discovery import omitted_beside


def publish(results: Mapping[Path, Result], settings: Settings, out: Path) -> Path:
    """Write the report, and return the page's path."""
    return write_report(assemble_run(list(results.values()), settings, omitted_beside(results)), out)
