"""Ctrl-C without a traceback. This loads first, so it imports next to nothing."""

import sys

from sgdcheck.interrupts import held
from sgdcheck.suite.status import Status

__all__ = ["announce", "held"]


def announce() -> Status:
    print("Interrupted.", file=sys.stderr)
    return Status.INTERRUPTED
