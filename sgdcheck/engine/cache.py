"""Finished work on disk. Trouble here costs time and gives one warning, but never changes a result."""

import os
import re
import threading
import uuid
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from typing import BinaryIO

import numpy as np
from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from sgdcheck.engine.chunks import Chunk
from sgdcheck.engine.host import hardware, software
from sgdcheck.formula.graph import Array, Node

LIMIT_BYTES = 2_000_000_000

_INDEX = np.dtype([("name", "U32"), ("rows", np.int64)])
_OUR_FILES = re.compile(r"(chunk|text)-[0-9a-f]{32}\.(npz|lock|[0-9a-f]{32}\.part)")
# The bytes that may be written before a folder is surveyed again. All claims of a process share them.
_ROOM: Counter[tuple[Path, int]] = Counter()


def default_cache() -> Path:
    return Path(os.environ.get("SGDCHECK_CACHE") or user_cache_path("sgdcheck")).expanduser()


def code_cache() -> Path:
    """Apart from the results, whose folder people share, since what is read from here is run."""
    return Path(os.environ.get("SGDCHECK_CODE_CACHE") or user_cache_path("sgdcheck-code")).expanduser()


def cache_size(path: Path) -> int:
    """The bytes that entries take up in a folder."""
    return sum(status.st_size for _, status in _survey(path))


def clear_cache(path: Path) -> None:
    """Remove the entries from a folder, and nothing else."""
    for file, _ in _survey(path):
        Path(file).unlink(missing_ok=True)


class Cache:
    """One `.npz` entry per dynamics, streams and range of replicates, with rows for each output."""

    def __init__(
        self, folder: Path, warnings: list[str], limit: int = LIMIT_BYTES, made_on: str = ""
    ) -> None:
        """`made_on` is the hardware that simulates, if it is not this machine's."""
        self._origin = repr((software(), made_on or hardware()))
        self._folder = folder
        self._warnings = warnings
        self._limit = limit
        self._writable = True
        self._mutex = threading.Lock()

    def read(self, chunk: Chunk) -> dict[Node, Array]:
        """Those of the chunk's outputs that are stored."""
        entry = self._entry(chunk)
        stored = _load(entry)
        with suppress(OSError):
            os.utime(entry)
        count = len(chunk.replicates)
        return {
            output: rows.reshape(*output.shape, count)
            for output in chunk.outputs
            if (rows := stored.get(_name(output))) is not None and rows.shape == (output.size, count)
        }

    def add(self, chunk: Chunk, values: Mapping[Node, Array]) -> None:
        if not self._writable:
            return
        entry = self._entry(chunk)
        count = len(chunk.replicates)
        stored = {name: rows for name, rows in _load(entry).items() if rows.shape[1] == count}
        stored |= {_name(output): array.reshape(-1, count) for output, array in values.items()}
        self._write(entry, lambda file: _save(file, stored))

    def holds(self, key: str) -> bool:
        return os.path.exists(self._path("text", key))  # noqa: PTH110, since Path.exists may raise

    def recall(self, key: str) -> bytes:
        """What was remembered under the key, or else nothing."""
        entry = self._path("text", key)
        with suppress(OSError):
            os.utime(entry)
        # Damage shows as almost any exception.
        with suppress(Exception), entry.open("rb") as file, np.load(file, allow_pickle=False) as archive:
            return bytes(archive["text"])
        return b""

    def remember(self, key: str, text: str | bytes) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        content = np.frombuffer(text.encode() if isinstance(text, str) else text, np.uint8)
        self._write(self._path("text", key), lambda file: np.savez(file, text=content))

    def _write(self, entry: Path, save: Callable[[BinaryIO], None]) -> None:
        part = entry.with_suffix(f".{uuid.uuid4().hex}.part")
        try:
            with part.open("wb") as file:
                save(file)
                size = file.tell()
            part.replace(entry)
            self._make_room(size)
        except FileNotFoundError:
            pass  # The cache was cleared meanwhile.
        except OSError as error:
            self._stop_writing(error)
        finally:
            with suppress(OSError):
                part.unlink()

    @contextmanager
    def reserve(self, chunk: Chunk) -> Iterator[bool]:
        """Yields False if someone else is working on the chunk's entry. Never waits."""
        with ExitStack() as stack:
            free = True
            try:
                if self._writable:
                    self._folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                self._stop_writing(error)
            try:
                if self._writable:
                    stack.enter_context(FileLock(self._entry(chunk).with_suffix(".lock"), timeout=0))
            except Timeout:
                free = False
            except (NotImplementedError, OSError):
                pass  # Without locks work may be done twice, but writes are still atomic.
            yield free

    def _entry(self, chunk: Chunk) -> Path:
        return self._path("chunk", repr((chunk.streams, chunk.dynamics.digest, chunk.replicates)))

    def _path(self, kind: str, key: str) -> Path:
        digest = blake2b((key + self._origin).encode(), digest_size=16)
        return self._folder / f"{kind}-{digest.hexdigest()}.npz"

    def _make_room(self, written: int) -> None:
        """Evict the least recently used, surveying the folder once per twentieth of the limit written."""
        with self._mutex:
            key = self._folder, self._limit
            _ROOM[key] -= written
            if _ROOM[key] >= 0:
                return
            room = _ROOM[key] = self._limit // 20
            files = sorted(_survey(self._folder), key=lambda found: found[1].st_mtime_ns)
            excess = sum(status.st_size for _, status in files) + room - self._limit
            for file, status in files:
                if excess <= 0:
                    break
                Path(file).unlink(missing_ok=True)
                excess -= status.st_size

    def _stop_writing(self, error: OSError) -> None:
        with self._mutex:
            if self._writable:
                self._warnings.append(
                    f"cannot write to the cache in {self._folder} ({error.strerror or error}). "
                    "Results are unaffected, but the next run will simulate them again."
                )
            self._writable = False


def _name(output: Node) -> str:
    return output.digest.hex()


def _save(file: BinaryIO, stored: Mapping[str, Array]) -> None:
    # One table, since opening a member of the archive takes longer than reading most outputs.
    index = np.array([(name, len(rows)) for name, rows in stored.items()], dtype=_INDEX)
    np.savez(file, index=index, table=np.concatenate(list(stored.values())))


def _load(entry: Path) -> dict[str, Array]:
    try:
        with entry.open("rb") as file, np.load(file, allow_pickle=False) as archive:
            index, table = archive["index"], archive["table"]
        if table.dtype != np.float64 or table.ndim != 2:
            return {}
        parts = np.split(table, index["rows"].cumsum()[:-1])
        return dict(zip(index["name"].tolist(), parts, strict=True))
    except Exception:
        # Damage shows as almost any exception, from the zip reader to the parser of an array's header.
        return {}


def _survey(folder: Path) -> list[tuple[os.DirEntry[str], os.stat_result]]:
    found = []
    with suppress(FileNotFoundError, NotADirectoryError), os.scandir(folder) as files:
        for file in files:
            if _OUR_FILES.fullmatch(file.name):
                with suppress(FileNotFoundError):
                    found.append((file, file.stat()))
    return found
