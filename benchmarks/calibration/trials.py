"""Run cases through `sgdcheck.check`, one row for each case and seed. All of them simulate."""

import multiprocessing
import tempfile
import time
import zlib
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
from threadpoolctl import threadpool_limits

import sgdcheck
from benchmarks.calibration import usual
from benchmarks.calibration.case import Case

_SEEDS_PER_BATCH = 20


@dataclass(frozen=True)
class Batch:
    case: Case
    seeds: range
    alpha: float
    is_usual: bool


@contextmanager
def workers(jobs: int) -> Iterator[ProcessPoolExecutor | None]:
    if jobs == 1:
        with threadpool_limits(1):
            yield None
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), initializer=_use_one_thread)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def run_trials(
    cases: Sequence[Case],
    seeds: range,
    alpha: float,
    pool: ProcessPoolExecutor | None = None,
    is_usual: bool = False,
) -> pd.DataFrame:
    batches = [
        Batch(case, seeds[first : first + _SEEDS_PER_BATCH], alpha, is_usual)
        for case in cases
        for first in range(0, len(seeds), _SEEDS_PER_BATCH)
    ]
    return pd.DataFrame([row for rows in (pool.map if pool else map)(_run, batches) for row in rows])


def _use_one_thread() -> None:
    threadpool_limits(1)


def _run(batch: Batch) -> list[dict[str, object]]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "case.claim.yaml")
        path.write_text(batch.case.text(usual.REPLICATES if batch.is_usual else None))
        return [_trial(batch, path, seed) for seed in batch.seeds]


def _trial(batch: Batch, path: Path, number: int) -> dict[str, object]:
    case, started = batch.case, time.process_time()
    # Cases with the same dynamics would otherwise share their paths, and err together.
    seed = zlib.crc32(case.name.encode()) // 4 + number
    result = sgdcheck.check(path, seed=seed, alpha=batch.alpha, jobs=1, cache=False, method="simulate")
    if result.verdict == "error":
        raise RuntimeError(f"{case.name}, seed {seed}: {result.summary}")
    (found,) = result.checks
    return {
        "case": case.name,
        "kind": case.check.kind,
        "truth": case.truth,
        "traps": ", ".join(case.traps),
        "undecidable": case.undecidable or "",
        "method": "usual" if batch.is_usual else "sgdcheck",
        "alpha": batch.alpha,
        "seed": seed,
        "verdict": usual.usual_verdict(case.check, found) if batch.is_usual else result.verdict,
        "replicates": max(point.replicates for point in found.points),
        "seconds": time.process_time() - started,
    }
