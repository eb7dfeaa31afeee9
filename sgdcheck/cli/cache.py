"""`sgdcheck cache`."""

from typing import Annotated

import typer
from rich.filesize import decimal

from sgdcheck import interrupts
from sgdcheck.cli import parameters, terminal
from sgdcheck.errors import InputError
from sgdcheck.suite.status import Status


def cache(
    clear: Annotated[bool, typer.Option("--clear", help="Remove them, and no other file.")] = False,
    folder: parameters.CacheFolder = None,
) -> Status:
    """Show where simulations are cached, and their size."""
    with interrupts.held():
        from sgdcheck.engine import cache_size, clear_cache, default_cache

    folder = folder or default_cache()
    try:
        size = decimal(cache_size(folder))
        if clear:
            clear_cache(folder)
    except OSError as error:
        raise InputError(f"cannot use the cache in `{folder}`: {error.strerror}.") from None
    terminal.say(f"Removed {size} from {folder}" if clear else f"{size} in {folder}")
    return Status.AS_EXPECTED
