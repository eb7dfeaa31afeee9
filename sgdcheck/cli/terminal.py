"""Printing. Every string passes through `plain`, so that no user's text is read as Rich's markup."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.table import Column, Table
from rich.text import Text

from sgdcheck.suite.messages import printable

_UNLIMITED_WIDTH = 100_000


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def say(text: str = "") -> None:
    Console().print(plain(text), soft_wrap=True)


def remark(text: str) -> None:
    Console(stderr=True).print(plain(text), soft_wrap=True)


def complain(message: str) -> None:
    Console(stderr=True).print(plain("error:", "bold red"), plain(message), soft_wrap=True)


def show(table: Table) -> None:
    """In a file or a pipe no line is wrapped, so that a sentence can be searched for and quoted."""
    if Console().is_terminal:
        Console().print(table)
        return
    unwrapped = Console(width=_UNLIMITED_WIDTH)
    with unwrapped.capture() as capture:
        unwrapped.print(table)
    say("\n".join(line.rstrip() for line in capture.get().splitlines()))


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[str, float], None]]:
    """Yields a function of the stage's name and its fraction done. A log gets only the label."""
    console = Console(stderr=True)
    if not console.is_interactive:
        remark(label)
    text = Column(no_wrap=True, overflow="ellipsis", ratio=1)
    with Progress(
        TextColumn("{task.description}", markup=False, table_column=text),
        BarColumn(20),
        TaskProgressColumn(),
        TimeElapsedColumn(),
        console=console,
        transient=True,
        expand=True,
        disable=not console.is_interactive,
    ) as bar:
        task = bar.add_task(printable(label), total=1)

        def advance(stage: str, fraction: float) -> None:
            # Rich stops the clock of a finished task, and another stage may follow.
            bar.update(task, description=printable(f"{label}: {stage}"), completed=min(fraction, 0.999))

        yield advance


def tolerate_any_encoding() -> None:
    """Summaries hold Greek letters, which must not end a run on a stream that is not UTF-8."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
