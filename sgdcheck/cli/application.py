"""The commands. To add a command, write a module in this folder and list its function here.

Each module imports what is slow inside its function, so that `--help` is quick.
"""

import atexit
import gc
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from sgdcheck import __version__
from sgdcheck.cli import cache, hunt, infer, interrupts, listing, new, report, run, schema, terminal
from sgdcheck.errors import InputError
from sgdcheck.suite.status import Status

COMMANDS = (
    new.new,
    run.run,
    report.report,
    hunt.hunt,
    infer.infer,
    listing.list_,
    schema.schema,
    cache.cache,
)


def _collect_seldom() -> None:
    """Most objects belong to the libraries, and searching them for cycles is much of a short run."""
    gc.set_threshold(50_000, 3, 3)
    atexit.register(gc.freeze)  # skips the last searches, whose memory is about to be returned anyway


class _Application(typer.Typer):
    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        _collect_seldom()
        try:
            return super().__call__(*arguments, **keywords)
        except KeyboardInterrupt:  # Typer builds the commands before it begins to catch this
            raise SystemExit(interrupts.announce()) from None


app = _Application(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"sgdcheck {__version__}")
        raise typer.Exit


@app.callback()
def main(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Check theorems about stochastic gradient descent by simulation."""
    terminal.tolerate_any_encoding()


def _exiting(command: Callable[..., Status]) -> Callable[..., None]:
    """A command returns its exit status, and raises `InputError` for what the user got wrong."""

    @wraps(command)
    def call(**arguments: object) -> None:
        try:
            status = command(**arguments)
        except InputError as error:
            terminal.complain(str(error))
            status = Status.INVALID
        except KeyboardInterrupt:
            status = interrupts.announce()
        raise typer.Exit(status)

    return call


for _command in COMMANDS:
    app.command(_command.__name__.removesuffix("_"))(_exiting(_command))
