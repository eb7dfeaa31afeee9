"""Answer requests: split them into chunks, and take each from the cache, a thread or a cluster."""

import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TypeVar

import numpy as np

from sgdcheck.engine.cache import Cache
from sgdcheck.engine.chunks import Chunk, chunk_ranges, compute_chunk
from sgdcheck.engine.cluster import cluster_at
from sgdcheck.engine.host import most_chunks_at_once, one_blas_thread, package_fingerprint
from sgdcheck.engine.simulation import Request, cost_of
from sgdcheck.formula.graph import Array, Node

_RETRY_SECONDS = 0.02
# Whoever holds a chunk for this long, plus twenty times its cost, is taken to be suspended.
_PATIENCE_SECONDS = 30.0
_MIXED = "The cluster's workers have different processors, so the last digits may differ from run to run."

Task = TypeVar("Task")
Attempt = Callable[[Task, Callable[[], None]], bool]
"""Gets a function to call now and then, which may raise. Returns False to be tried again later."""


@dataclass(frozen=True)
class Job:
    """Work other than a chunk. Its text is a pure function of its name."""

    name: str
    work: Callable[[Callable[[], None]], str]


@dataclass
class _Task:
    chunk: Chunk
    nanoseconds: float
    request: Request
    answer: dict[Node, Array]
    refused_at: float | None = None

    def deliver(self, values: dict[Node, Array]) -> None:
        replicates, first = self.chunk.replicates, self.request.start
        start, stop = max(replicates.start, first), min(replicates.stop, self.request.stop)
        for output, array in values.items():
            part = array[..., start - replicates.start : stop - replicates.start]
            self.answer[output][..., start - first : stop - first] = part

    def keeps_waiting(self) -> bool:
        self.refused_at = self.refused_at or time.monotonic()
        return time.monotonic() - self.refused_at < _PATIENCE_SECONDS + 20e-9 * self.nanoseconds


class Simulator:
    """Results do not depend on `jobs`, the cache, or how requests split replicates and outputs."""

    def __init__(
        self,
        jobs: int,
        cache: Path | None,
        progress: Callable[[float, float], None] | None = None,
        cluster: str | None = None,
    ) -> None:
        self.warnings: list[str] = []
        self._jobs = jobs
        self._cluster = cluster_at(cluster) if cluster else None
        made_on = self._cluster.hardware if self._cluster else ""
        self.cache = None if cache is None else Cache(cache, self.warnings, made_on=made_on)
        self._progress = progress
        self._errands: deque[Callable[[], None]] = deque()

    def meanwhile(self, errand: Callable[[], None]) -> None:
        """Have the next caller of `run` or `complete` do this, while it would only wait for the threads."""
        self._errands.append(errand)

    def run(self, requests: Sequence[Request]) -> list[dict[Node, Array]]:
        """For each request, its outputs' values with a last axis over its replicates."""
        answers = [
            {output: np.empty((*output.shape, request.stop - request.start)) for output in request.outputs}
            for request in requests
        ]
        tasks = [task for pair in zip(requests, answers, strict=True) for task in _split(*pair)]
        tasks.sort(key=lambda task: task.nanoseconds, reverse=True)
        threads = min(self._cluster.slots() if self._cluster else self._jobs, most_chunks_at_once())
        self._finish(tasks, self._attempt, threads, lambda task: task.nanoseconds)
        return answers

    def complete(self, jobs: Sequence[Job]) -> list[str]:
        """Each job's text, from the cache or from a thread of this machine."""
        texts: dict[Job, str] = {}

        def attempt(job: Job, check_in: Callable[[], None]) -> bool:
            key = job.name + package_fingerprint()
            texts[job] = self.cache.recall(key).decode() if self.cache else ""
            if not texts[job]:
                texts[job] = job.work(check_in)
                if self.cache:
                    self.cache.remember(key, texts[job])
            return True

        self._finish(jobs, attempt, self._jobs, lambda _: 1.0)
        return [texts[job] for job in jobs]

    def _finish(
        self, tasks: Sequence[Task], attempt: Attempt[Task], threads: int, size: Callable[[Task], float]
    ) -> None:
        done, planned, threads = 0.0, sum(map(size, tasks)), min(threads, len(tasks))
        finished = self._on_threads(tasks, attempt, threads) if threads > 1 else self._in_turn(tasks, attempt)
        with one_blas_thread(), closing(finished):
            for count, task in enumerate(finished, start=1):
                done = planned if count == len(tasks) else done + size(task)
                if self._progress:
                    self._progress(done, planned)

    def _in_turn(self, tasks: Sequence[Task], attempt: Attempt[Task]) -> Generator[Task, None, None]:
        self._run_errands()
        queue = deque(tasks)
        while queue:
            task = queue.popleft()
            if attempt(task, lambda: None):
                yield task
            else:
                queue.append(task)

    def _on_threads(
        self, tasks: Sequence[Task], attempt: Attempt[Task], jobs: int
    ) -> Generator[Task, None, None]:
        stopping = threading.Event()

        def check_in() -> None:
            if stopping.is_set():
                raise CancelledError

        pool = ThreadPoolExecutor(jobs, thread_name_prefix="sgdcheck", initializer=one_blas_thread)
        unfinished: dict[Future[bool], Task] = {}
        ended: SimpleQueue[Future[bool]] = SimpleQueue()

        def submit(task: Task) -> None:
            unfinished[future := pool.submit(attempt, task, check_in)] = task
            future.add_done_callback(ended.put)

        try:
            for task in tasks:
                submit(task)
            self._run_errands()
            while unfinished:
                task = unfinished.pop(future := _next_of(ended))
                if future.result():
                    yield task
                else:
                    submit(task)
        finally:
            stopping.set()
            pool.shutdown(cancel_futures=True)

    def _run_errands(self) -> None:
        while self._errands:
            self._errands.popleft()()

    def _attempt(self, task: _Task, check_in: Callable[[], None]) -> bool:
        """Finish a task, unless another thread or process is working on its chunk."""
        check_in()
        chunk = task.chunk
        if self.cache is None:
            task.deliver(self._compute(chunk, check_in))
            return True
        if task.refused_at:
            time.sleep(_RETRY_SECONDS)
        values = self.cache.read(chunk)
        if len(values) < len(chunk.outputs):
            with self.cache.reserve(chunk) as reserved:
                if not reserved and task.keeps_waiting():
                    return False
                values = self.cache.read(chunk)
                if missing := tuple(output for output in chunk.outputs if output not in values):
                    fresh = self._compute(replace(chunk, outputs=missing), check_in)
                    self.cache.add(chunk, fresh)
                    values |= fresh
        task.deliver(values)
        return True

    def _compute(self, chunk: Chunk, check_in: Callable[[], None]) -> dict[Node, Array]:
        if self._cluster is None:
            return compute_chunk(chunk, check_in)
        values, made_on = self._cluster.compute(chunk, check_in)
        if made_on != self._cluster.hardware and _MIXED not in self.warnings:
            self.warnings.append(_MIXED)
        return values


def _next_of(ended: SimpleQueue[Future[bool]]) -> Future[bool]:
    while True:
        with suppress(Empty):  # without a timeout, Ctrl-C does not end this wait on Windows
            return ended.get(timeout=0.2)


def _split(request: Request, answer: dict[Node, Array]) -> list[_Task]:
    if not answer or request.start == request.stop:
        return []
    simulation, outputs = request.simulation, tuple(answer)
    cost = cost_of(simulation.dynamics, outputs)
    return [
        _Task(
            Chunk(simulation.dynamics, simulation.streams, outputs, part), cost * len(part), request, answer
        )
        for part in chunk_ranges(simulation, request.start, request.stop)
    ]
