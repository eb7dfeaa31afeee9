"""Share `--set` among several claims, so that each gets only the names that it has."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from sgdcheck import claim
from sgdcheck.audit.settings import Settings
from sgdcheck.errors import InputError, nearest


def settings_for(path: Path, settings: Settings) -> Settings:
    if not settings.overrides:
        return settings
    try:
        own = claim.names(claim.load(path))
    except InputError:
        own = set()  # checking the claim reports the fault
    kept = {key: text for key, text in settings.overrides.items() if claim.read_override(key, text)[0] in own}
    return replace(settings, overrides=kept)


def require_readable(settings: Settings) -> None:
    for key, text in settings.overrides.items():
        claim.read_override(key, text)


def require_known(paths: Iterable[Path], settings: Settings) -> None:
    """A name that no claim has is a slip, and running without it would answer another question."""
    if not settings.overrides:
        return
    claims, faults = [], []
    for path in paths:
        try:
            claims.append(claim.load(path))
        except InputError as fault:
            faults.append(fault)
    known = {name for each in claims for name in claim.names(each)}
    for key, text in settings.overrides.items():
        name, binding = claim.read_override(key, text)
        if claims and name not in known:
            listed = f" They have {', '.join(f'`{each}`' for each in sorted(known))}." if known else ""
            unread = f" One claim could not be read: {faults[0]}" if faults else ""
            raise InputError(
                f"no claim of this run has a `let` name or an axis `{name}`."
                f"{nearest(name, known) or listed}{unread}",
                binding.place,
            )
