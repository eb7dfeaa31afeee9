"""`sgdcheck schema`."""

import typer

from sgdcheck import interrupts
from sgdcheck.suite.status import Status


def schema() -> Status:
    """Print the JSON Schema of claim files, for an editor."""
    with interrupts.held():
        from sgdcheck.catalogue.json_schema import schema_text

    typer.echo(schema_text(), nl=False)
    return Status.AS_EXPECTED
