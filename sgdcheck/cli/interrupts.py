"""Ctrl-C without a traceback. This loads first, so it imports next to nothing."""

import sys

from sgdcheck.suite.status import Status


def announce() -> Status:
    print("Interrupted.", file=sys.stderr)
    return Status.INTERRUPTED
