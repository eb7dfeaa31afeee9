"""`sgdcheck new`."""

import os
import re
import shlex
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from sgdcheck import interrupts
from sgdcheck.cli import terminal
from sgdcheck.errors import InputError, Place, nearest
from sgdcheck.suite.naming import CLAIM_SUFFIX
from sgdcheck.suite.status import Status

_TEMPLATES = {file.stem: file for file in sorted((Path(__file__).parent / "templates").glob("*.yaml"))}
_ANY_SUFFIX = re.compile(r"(\.claim)?(\.ya?ml)?\.?$", re.IGNORECASE)
# pytest reads `[` and `::` in a path as its own syntax, and Windows allows none of the others.
_AWKWARD = re.compile(r'[\x00-\x1f\x7f-\x9f\ud800-\udfff\[\]:<>"\\|?*]+')


def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Such as theorem-2, or paper/theorem-2.")],
    kind: Annotated[
        str, typer.Option("--kind", metavar="KIND", help=f"The kind of check: {', '.join(_TEMPLATES)}.")
    ] = "bound",
) -> Status:
    """Write a commented claim that runs as it stands.

    It goes to NAME.claim.yaml, with a schema beside it for completion in editors. Nothing is overwritten.
    """
    if kind not in _TEMPLATES:
        choices = ", ".join(_TEMPLATES)
        raise InputError(f"`kind` must be one of {choices}, but it is `{kind}`.{nearest(kind, _TEMPLATES)}")
    path = _claim_path(name)

    with interrupts.held():
        from sgdcheck.catalogue.json_schema import SCHEMA_FILE, schema_text

    schema_path, schema = path.with_name(SCHEMA_FILE), schema_text()
    claim = f"# yaml-language-server: $schema=./{SCHEMA_FILE}\n{_TEMPLATES[kind].read_text('utf-8')}"
    if not _create(path, claim):
        raise InputError("this exists already, and was left as it is. Choose another name.", Place(str(path)))
    terminal.say(f"Wrote {path}")
    if _create(schema_path, schema):
        terminal.say(f"Wrote {schema_path}, for completion in editors")
    elif not _holds(schema_path, schema):
        terminal.say(f"Kept {schema_path}. To update it: sgdcheck schema > {_quoted(schema_path)}")
    terminal.say(f"Next, run it, and then edit it into your theorem:\n  sgdcheck run {_quoted(path)}")
    return Status.AS_EXPECTED


def _claim_path(name: str) -> Path:
    folder, last = os.path.split(name)
    stem = _AWKWARD.sub("-", _ANY_SUFFIX.sub("", last.strip(), count=1)).strip(" .-")
    if not stem:
        example = _quoted(Path(folder, "theorem-2"))
        raise InputError(f"`{name}` gives the claim no name. Try `sgdcheck new {example}`.")
    return Path(folder, stem + CLAIM_SUFFIX)


def _create(path: Path, text: str) -> bool:
    """Whether the name was free."""
    try:
        with suppress(FileExistsError):  # a file in the folder's place, which opening reports
            path.parent.mkdir(parents=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        return False
    except OSError as error:
        raise InputError(f"cannot write this file: {error.strerror}.", Place(str(path))) from None
    return True


def _holds(path: Path, text: str) -> bool:
    try:
        return path.read_text("utf-8") == text
    except (OSError, UnicodeError):
        return False


def _quoted(path: Path) -> str:
    text = path.as_posix()
    return shlex.quote(f"./{text}" if text.startswith("-") else text)
