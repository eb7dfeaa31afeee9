"""Gather results where pytest was started, and write the one report."""

from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from sgdcheck.errors import InputError
from sgdcheck.plugin.flags import OPTIONS, OUT
from sgdcheck.suite import messages
from sgdcheck.suite.status import Status, status_of

if TYPE_CHECKING:
    from sgdcheck.results import Result

INVALID_OVERRIDE = "--sgdcheck-set"
"""The id of the collection report that refuses an override."""

_ATTRIBUTE = "sgdcheck_result"


def attach(report: pytest.TestReport, path: Path, result_json: str) -> None:
    """xdist carries a report's plain attributes. `user_properties` would also end up in JUnit's XML."""
    setattr(report, _ATTRIBUTE, (str(path), result_json))


class Reporter:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._results: dict[Path, Result] = {}
        self._invalid = False
        self._interrupted = False
        self._last_line = ""

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._invalid |= report.nodeid == INVALID_OVERRIDE

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if attached := getattr(report, _ATTRIBUTE, None):
            from sgdcheck.results import Result

            path, result_json = attached
            self._results[Path(path)] = Result.model_validate_json(result_json)

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        # Under xdist, `-x` stops by raising a subclass, and such a run does have a report.
        self._interrupted = excinfo.type is KeyboardInterrupt

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._results:
            self._last_line = (
                "Interrupted, so no report was written." if self._interrupted else self._publish()
            )
        if self._invalid or status_of(result.outcome for result in self._results.values()) is Status.INVALID:
            session.exitstatus = int(Status.INVALID)

    def pytest_terminal_summary(self, terminalreporter: "pytest.TerminalReporter") -> None:
        if not self._results:
            return
        lines = []
        for result in sorted(self._results.values(), key=lambda result: result.path):
            if self._config.get_verbosity() >= 0 or result.warnings:
                lines.append(f"{result.verdict:<13}{result.path}")
            lines += [f"{'':<13}Warning: {warning}" for warning in result.warnings]
        terminalreporter.section("sgdcheck")
        for line in (*lines, messages.tally(self._results.values()), self._last_line):
            terminalreporter.line(messages.printable(line))

    def _publish(self) -> str:
        from sgdcheck.claim import shown_path
        from sgdcheck.suite.publishing import publish

        stash = self._config.stash
        try:
            return f"Report: {shown_path(publish(self._results, stash[OPTIONS].settings(), stash[OUT]))}"
        except InputError as error:
            self._invalid = True
            return str(error)
