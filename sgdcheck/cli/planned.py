"""What `--dry-run` prints."""

import time
from collections.abc import Sequence
from pathlib import Path

from sgdcheck.audit.forecast import forecast
from sgdcheck.audit.pace import pace
from sgdcheck.audit.settings import Settings
from sgdcheck.claim import shown_path
from sgdcheck.cli import terminal
from sgdcheck.english import counted
from sgdcheck.errors import InputError, Place, blame
from sgdcheck.suite.overrides import settings_for
from sgdcheck.suite.status import Status

# A range whose ends are nearer than this factor says no more than one time does.
_DISTINCT = 1.5


def show_planned_work(files: Sequence[Path], settings: Settings) -> Status:
    firsts, mosts = [], []
    for file in files:
        label, start = shown_path(file), time.process_time()
        try:
            with blame(Place(label)):
                work = forecast(file, settings_for(file, settings))
        except InputError as error:
            terminal.complain(str(error))
            continue
        planning = time.process_time() - start
        firsts.append(pace() * (work.seconds + work.overhead))
        mosts.append(pace() * (work.most_seconds + work.overhead))
        sizes = f"{counted(work.points, 'point')}, {counted(work.replicates, 'replicate')}"
        terminal.say(f"{label}: {sizes}, {_time(planning + firsts[-1], planning + mosts[-1])}")
        for line in (*work.simulations, *(f"Warning: {warning}" for warning in work.warnings)):
            terminal.say(f"  {line}")
    if firsts:
        spent = time.process_time()  # on starting and planning, as a real run would
        total = _time(spent + sum(firsts), spent + sum(mosts))
        terminal.say(f"In all, for {counted(len(firsts), 'claim')} on one core with an empty cache: {total}.")
    return Status.AS_EXPECTED if len(firsts) == len(files) else Status.INVALID


def _time(first: float, most: float) -> str:
    if most < max(_DISTINCT * first, 1):
        return _duration(first)
    return f"{_duration(first)} if the first look decides, and {_duration(most)} if none does"


def _duration(seconds: float) -> str:
    for unit, length in (("day", 86_400), ("hour", 3600), ("minute", 60)):
        if seconds >= 2 * length:
            return f"about {counted(round(seconds / length), unit)}"
    return f"about {counted(round(seconds), 'second')}" if seconds >= 1 else "under a second"
