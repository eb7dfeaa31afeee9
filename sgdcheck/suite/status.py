"""Exit statuses."""

from collections.abc import Iterable
from enum import IntEnum


class Status(IntEnum):
    AS_EXPECTED = 0
    UNEXPECTED = 1
    INVALID = 2
    INTERRUPTED = 130


def status_of(outcomes: Iterable[str]) -> Status:
    """The status of a run, from each claim's `Result.outcome`."""
    found = set(outcomes)
    if "error" in found:
        return Status.INVALID
    return Status.UNEXPECTED if "failed" in found else Status.AS_EXPECTED
