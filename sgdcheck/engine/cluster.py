"""Chunks as tasks of a Dask cluster. Results come back to the client, so workers need no shared disk."""

import asyncio
import logging
import threading
import time
import warnings
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import cache, partial
from typing import Any

from sgdcheck.engine.chunks import Chunk, compute_chunk
from sgdcheck.engine.host import hardware, one_blas_thread, software
from sgdcheck.engine.wire import Parcel
from sgdcheck.errors import InputError
from sgdcheck.formula.graph import Array, Node

_CONNECT_SECONDS = 4
# A worker's first answer waits for it to load its libraries, perhaps from a slow shared disk.
_IMPORT_SECONDS = 60
# Long enough for a lost worker to be restarted.
_WITHOUT_WORKERS_SECONDS = 30
_POLL_SECONDS = 0.2
# The last worker may die while it holds a result.
_FETCH_SECONDS = 600
# Each chunk under way holds a thread.
_MOST_AT_ONCE = 200
_ALIKE = "Give the scheduler and every worker the same installation as this machine."


class Cluster:
    def __init__(self, address: str) -> None:
        self._address = address
        self._client: Any = None
        self._hardware = ""
        self._staffed_at = 0.0

    def connect(self) -> None:
        """Raises `InputError` unless workers are there, with this installation's software."""
        if self._client is None or self._client.status != "running":
            self._client = self._new_client()
        with self._explaining():
            deadline = time.monotonic() + _CONNECT_SECONDS
            while not self._threads():
                if time.monotonic() > deadline:
                    raise InputError(
                        f"it has no workers. Start one with `dask worker {self._address}`, "
                        "in the scheduler's version of Dask."
                    )
                time.sleep(_POLL_SECONDS)
            try:
                versions = _within(_IMPORT_SECONDS, self._client.get_versions)
                _require_same_dask("the scheduler", versions["scheduler"])
                for each in versions["workers"].values():
                    _require_same_dask("a worker", each)
                workers = _within(_IMPORT_SECONDS, lambda: self._client.run(_describe))
            except TimeoutError:
                raise InputError("a worker does not answer. Restart it, or stop it.") from None
            for theirs, _ in workers.values():
                _require_same(software(), theirs)
        self._hardware = min(kind for _, kind in workers.values())

    @property
    def hardware(self) -> str:
        """Of the workers, who may have other processors than the client."""
        if not self._hardware:
            self.connect()
        return self._hardware

    def slots(self) -> int:
        """How many chunks to keep under way: twice the threads, so that none waits for the network."""
        with self._explaining():
            return min(2 * max(self._threads(), 1), _MOST_AT_ONCE)

    def compute(self, chunk: Chunk, check_in: Callable[[], None]) -> tuple[dict[Node, Array], str]:
        """The chunk's outputs, and the hardware that made them. Dask repeats a task whose worker is lost."""
        finished = threading.Event()
        with self._explaining():
            future = self._client.submit(_compute, Parcel.of(chunk), software(), pure=False)
        try:
            future.add_done_callback(lambda _: finished.set())
            while not finished.wait(_POLL_SECONDS):
                check_in()
                self._require_workers()
            with self._explaining():
                arrays, made_on = future.result(timeout=_FETCH_SECONDS)
        finally:
            future.release()
        return dict(zip(chunk.outputs, arrays, strict=True)), made_on

    def _new_client(self) -> Any:
        try:
            from distributed import Client
        except ImportError:
            raise InputError("a cluster needs Dask. Install sgdcheck with its `cluster` extra.") from None
        logging.getLogger("distributed").setLevel(logging.CRITICAL)  # it logs tracebacks of what we report

        class QuietClient(Client):  # type: ignore[misc]
            def __del__(self) -> None:
                # Closing one that never connected waits, and then prints a traceback.
                if getattr(self, "status", None) == "running":
                    self.close()

        start = partial(QuietClient, self._address, timeout=_CONNECT_SECONDS, set_as_default=False)
        try:
            with warnings.catch_warnings(action="ignore"):  # differing versions get our own message
                return _within(2 * _CONNECT_SECONDS, start)
        except Exception as error:  # a malformed address fails in many ways
            if not isinstance(error, OSError):
                self._require_like_scheduler()
            cause = str(error) or "no scheduler answers there"
            raise InputError(
                f"cannot reach a cluster at `{self._address}` ({cause}). Give the address that "
                "`dask scheduler` prints, such as `tcp://HOST:8786`."
            ) from None

    def _require_like_scheduler(self) -> None:
        """Asks without a client, which a scheduler of another version may turn away."""
        from distributed import Security, rpc

        async def ask() -> Any:
            async with rpc(self._address, connection_args=Security().get_connection_args("client")) as remote:
                return await remote.versions()

        versions = None
        with suppress(Exception):
            versions = _within(_CONNECT_SECONDS, lambda: asyncio.run(ask()))
        if versions:
            _require_same_dask(f"the scheduler at `{self._address}`", versions)

    def _threads(self) -> int:
        if threads := sum(self._client.nthreads().values()):
            self._staffed_at = time.monotonic()
        return int(threads)

    def _require_workers(self) -> None:
        if (silence := time.monotonic() - self._staffed_at) > _WITHOUT_WORKERS_SECONDS / 10:
            with self._explaining():
                if not self._threads() and silence > _WITHOUT_WORKERS_SECONDS:
                    raise InputError("it has lost all its workers. Start some, and the same command resumes.")

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        prefix = f"the cluster at `{self._address}`:"
        try:
            if self._client.status != "running":
                raise ConnectionError
            yield
        except InputError as error:
            raise InputError(f"{prefix} {error.cause}") from None
        except Exception as error:  # whatever a worker or the scheduler raised
            if isinstance(error, OSError) or self._client.status != "running":
                cause = "the connection was lost. Once it is back, the same command resumes."
                raise InputError(f"{prefix} {cause}") from None
            raise InputError(f"{prefix} it could not run sgdcheck ({error!r}). {_ALIKE}") from None


cluster_at = cache(Cluster)
"""One connection for each address, which all claims of a process share."""


def _within(seconds: float, call: Callable[[], Any]) -> Any:
    """Dask's own timeout leaves out the greeting, so a port that accepts and stays silent would hang it."""
    answer: Future[Any] = Future()

    def ask() -> None:
        try:
            answer.set_result(call())
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=ask, daemon=True).start()  # an executor's thread would hold up the exit
    return answer.result(seconds)


def _describe() -> tuple[Mapping[str, str], str]:
    return software(), hardware()


def _compute(parcel: Parcel, wanted: Mapping[str, str]) -> tuple[list[Array], str]:
    _require_same(wanted, software())  # a worker may have joined late
    one_blas_thread()
    chunk = parcel.opened()
    values = compute_chunk(chunk)
    return [values[output] for output in chunk.outputs], hardware()


def _require_same_dask(who: str, versions: Mapping[str, Any]) -> None:
    """Dask itself only warns, and then fails as if the network had."""
    from distributed.versions import get_versions

    def essentials(packages: Mapping[str, str]) -> dict[str, str]:
        python = ".".join(packages["python"].split(".")[:2])
        return {"Dask": packages["dask"], "distributed": packages["distributed"], "Python": python}

    _require_same(essentials(get_versions()["packages"]), essentials(versions["packages"]), who)


def _require_same(ours: Mapping[str, str], theirs: Mapping[str, str], who: str = "a worker") -> None:
    for name, version in ours.items():
        if theirs.get(name) != version:
            raise InputError(
                f"{who} has another version of {name}: {theirs.get(name)}, and not {version}. {_ALIKE}"
            )
