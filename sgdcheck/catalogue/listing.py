"""The groups that `sgdcheck list` prints, as lines of text."""

from collections.abc import Iterator
from pathlib import Path
from textwrap import wrap

from sgdcheck.builtins import Role
from sgdcheck.catalogue import entries
from sgdcheck.claim import load
from sgdcheck.claim.bundled import bundled_claims
from sgdcheck.errors import InputError
from sgdcheck.suite.discovery import find_claims


def built_ins(role: Role) -> Iterator[str]:
    yield f"{role.capitalize()}s, for `use`. A parameter with no default is required."
    for each in entries.definitions(role):
        parameters = (f"{name}={default}" if default else name for name, default in each.parameters.items())
        yield f"  {each.name}: {', '.join(parameters)}"
        yield from wrap(each.about, 100, initial_indent=" " * 6, subsequent_indent=" " * 6)


def functions() -> Iterator[str]:
    yield "Functions and names, for formulas. An argument with `=` may be left out."
    for group, names in entries.formula_names().items():
        yield f"  {group}"
        width = max(map(len, names))
        yield from (f"    {usage:<{width}}  {meaning}" for usage, meaning in names.items())


def claims() -> Iterator[str]:
    folder = bundled_claims()
    if folder is None:
        yield "This installation has no bundled claims."
        return
    yield "Bundled claims, for `run --bundled`, with the names that `--set` can change."
    for file in find_claims([folder]):
        yield from _claim(file, file.relative_to(folder).as_posix())


def _claim(file: Path, label: str) -> list[str]:
    try:
        claim = load(file)
    except InputError as error:  # a checkout may hold a draft, which must not hide the rest
        return [f"  {label}", f"      error: {error}"]
    names = ", ".join([*claim.let, *(name for axis in claim.grid for name in axis.names)])
    expected = "" if claim.expect == "supported" else f" (expected: {claim.expect})"
    return [f"  {label}: {names}" if names else f"  {label}", f"      {claim.title}{expected}"]
