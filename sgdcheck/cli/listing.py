"""`sgdcheck list`."""

from typing import Annotated

import typer

from sgdcheck import interrupts
from sgdcheck.cli import terminal
from sgdcheck.errors import InputError, nearest
from sgdcheck.suite.status import Status

_CHOICES = "problems, algorithms, functions or claims"


def list_(
    group: Annotated[str | None, typer.Argument(metavar="GROUP", help=f"Only the {_CHOICES}.")] = None,
) -> Status:
    """Show the built-ins and the bundled claims."""
    with interrupts.held():
        from sgdcheck.catalogue import listing

    groups = {
        "problems": listing.built_ins("problem"),
        "algorithms": listing.built_ins("algorithm"),
        "functions": listing.functions(),
        "claims": listing.claims(),
    }
    if group is not None and group not in groups:
        raise InputError(f"the group must be {_CHOICES}, but it is `{group}`.{nearest(group, groups)}")
    terminal.say("\n\n".join("\n".join(groups[name]) for name in ([group] if group else groups)))
    return Status.AS_EXPECTED
