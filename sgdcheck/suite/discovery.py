"""From the paths that a user names to claim files."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from sgdcheck.claim import shown_path
from sgdcheck.claim.bundled import bundled_claims
from sgdcheck.errors import InputError, Place, nearest
from sgdcheck.suite.options import CLAIM_SUFFIX


def find_claims(paths: Sequence[Path]) -> list[Path]:
    """Each file once, in the order of their paths. Folders are searched, except for hidden ones."""
    found = {_identity(file): file for path in paths for file in _claims_at(path)}
    if not found:
        raise InputError(f"`paper.yaml` is not a claim. Name its folder, or a `*{CLAIM_SUFFIX}` file.")
    return sorted(found.values(), key=shown_path)


def bundled_path(name: str) -> Path:
    """`name` is a bundled source, or one of its claims, as `sgdcheck list claims` shows them."""
    folder = bundled_claims()
    if folder is None:
        raise InputError("this installation has no bundled claims.")
    sources = sorted(path for path in folder.iterdir() if path.is_dir())
    paths = {
        path.relative_to(folder).as_posix().removesuffix(CLAIM_SUFFIX): path
        for path in (*sources, *_below(folder))
    }
    if path := paths.get(name.lower().rstrip("/").removesuffix(CLAIM_SUFFIX)):
        return path
    known = ", ".join(source.name for source in sources)
    raise InputError(f"nothing bundled is called `{name}`.{nearest(name, paths)} The sources are {known}.")


def omitted_beside(run: Iterable[Path]) -> list[str]:
    """The claim files that share a folder with one that was run, and were not run themselves."""
    ran = {_identity(path): path for path in run}
    folders = {identity.parent: path.parent for identity, path in ran.items()}
    beside = (file for folder in folders.values() for file in folder.glob(f"*{CLAIM_SUFFIX}"))
    return sorted(shown_path(file) for file in beside if file.is_file() and _identity(file) not in ran)


def _claims_at(path: Path) -> list[Path]:
    place = Place(shown_path(path))
    try:
        if path.is_dir():
            if files := list(_below(path)):
                return files
            raise InputError(f"this folder holds no `*{CLAIM_SUFFIX}` file.", place)
        if not path.exists():
            hint = nearest(path.name, (other.name for other in path.parent.glob("*")))
            raise InputError(f"there is no such file or folder.{hint}", place)
    except OSError as error:
        raise InputError(f"cannot read this: {error.strerror}.", place) from None
    return [] if path.name == "paper.yaml" else [path]  # the shell's `folder/*` lists it too


def _below(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(parent, name) for name in files if name.endswith(CLAIM_SUFFIX))


def _identity(path: Path) -> Path:
    """A link in another folder is another claim, since it sees that folder's `paper.yaml`."""
    return path.parent.resolve() / path.name
