"""What `--dry-run` prints."""

from collections.abc import Sequence
from pathlib import Path

from sgdcheck.audit.forecast import forecast
from sgdcheck.audit.settings import Settings
from sgdcheck.claim import shown_path
from sgdcheck.cli import terminal
from sgdcheck.english import counted
from sgdcheck.errors import InputError, Place, blame
from sgdcheck.suite.overrides import settings_for
from sgdcheck.suite.status import Status


def show_planned_work(files: Sequence[Path], settings: Settings) -> Status:
    seconds = []
    for file in files:
        label = shown_path(file)
        try:
            with blame(Place(label)):
                work = forecast(file, settings_for(file, settings))
        except InputError as error:
            terminal.complain(str(error))
            continue
        seconds.append(work.seconds)
        sizes = f"{counted(work.points, 'point')}, {counted(work.replicates, 'replicate')}"
        terminal.say(f"{label}: {sizes}, {_duration(work.seconds)}")
        for simulation in work.simulations:
            terminal.say(f"  {simulation}")
    if seconds:
        terminal.say(
            f"The first look at {counted(len(seconds), 'claim')} takes {_duration(sum(seconds))} on one "
            "core. Points that it leaves undecided take more."
        )
    return Status.AS_EXPECTED if len(seconds) == len(files) else Status.INVALID


def _duration(seconds: float) -> str:
    for unit, length in (("day", 86_400), ("hour", 3600), ("minute", 60)):
        if seconds >= 2 * length:
            return f"about {counted(round(seconds / length), unit)}"
    return f"about {counted(round(seconds), 'second')}" if seconds >= 1 else "under a second"
