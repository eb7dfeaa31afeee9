"""Warm up the contenders on one workload, and time them by turns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from types import ModuleType

import numpy as np

from benchmarks.copies import Worker
from benchmarks.speed import by_claim, pilot, yardstick
from benchmarks.speed.agreement import WRONG_STEP, errors_apart
from benchmarks.speed.workloads import Workload
from benchmarks.turns import Timer, by_turns, timer

OURS, DRAWS, RELEASE, RELEASE_AGAIN = "claim file", "draws alone", "release", "release again"
ONE_JOB, TWO_JOBS, ONE_PROCESS, TWO_PROCESSES = "one job", "two jobs", "one process", "two processes"
BY_HAND = "Numba, vectorised by hand"

# A program's time is proportional to its steps, so it runs only as many as take about this long.
_PEER_SECONDS = 0.2
_LONGER = 9


@dataclass(frozen=True)
class Workers:
    ours: Worker
    releases: Mapping[str, Worker]
    on_two_cores: Worker | None
    one_on_each_core: Sequence[Worker]


@dataclass
class Race:
    """All times but those of the first runs are in seconds for one step of one replicate."""

    work: Workload
    times: dict[str, np.ndarray] = field(default_factory=dict)
    first_runs: list[float] = field(default_factory=list)
    choices: dict[str, pilot.Choice] = field(default_factory=dict)
    from_claim: dict[str, float] = field(default_factory=dict)
    from_wrong_claim: dict[str, float] = field(default_factory=dict)


def run(work: Workload, workers: Workers, peers: Mapping[str, ModuleType], rounds: int) -> Race:
    race = Race(work)
    race.first_runs, (median, _) = zip(
        *(workers.ours.call(by_claim.estimate, work) for _ in range(2)), strict=True
    )
    _, wrong = workers.ours.call(by_claim.estimate, replace(work, gamma=WRONG_STEP * work.gamma))

    timers = _releases(work, workers.releases)
    timers[OURS] = _compiled(workers.ours, by_claim.estimate, work)
    timers[DRAWS] = _compiled(workers.ours, by_claim.draws_alone, work)
    for name, peer in peers.items():
        if name == BY_HAND and work.model != "logistic":
            continue
        choice = race.choices[name] = pilot.fastest(peer.variants(work), work)
        sample = choice.program(work)
        race.from_claim[name] = errors_apart(median, sample)
        race.from_wrong_claim[name] = errors_apart(wrong, sample)
        short = work.shortened(_PEER_SECONDS / (min(choice.seconds.values()) * work.updates))
        choice.program(short)
        timers[name] = timer(partial(choice.program, short), short.updates)
    race.times = by_turns(timers | _two_cores(work, workers), rounds)
    return race


def _remote(worker: Worker, function: Callable[..., object], work: Workload, *more: object) -> Timer:
    return lambda: worker.call(function, work, *more)[0] / work.updates


def _compiled(worker: Worker, function: Callable[..., object], work: Workload, *more: object) -> Timer:
    """The engine compiles a step only for a run that repays it, so its warm-up is a long one."""
    worker.call(function, replace(work, steps=_LONGER * work.steps), *more)
    return _remote(worker, function, work, *more)


def _warmed(timed: Timer) -> Timer:
    timed()
    timed()
    return timed


def _releases(work: Workload, releases: Mapping[str, Worker]) -> dict[str, Timer]:
    try:
        return {name: _warmed(_remote(each, by_claim.estimate, work)) for name, each in releases.items()}
    except by_claim.RefusedError:
        return {}


def _two_cores(work: Workload, workers: Workers) -> dict[str, Timer]:
    """On twice the replicates, so that each core has the work of the other columns."""
    if workers.on_two_cores is None:
        return {}
    doubled = replace(work, replicates=2 * work.replicates)
    return {
        ONE_JOB: _remote(workers.on_two_cores, by_claim.estimate, doubled, 1),
        TWO_JOBS: _compiled(workers.on_two_cores, by_claim.estimate, doubled, 2),
        ONE_PROCESS: partial(yardstick.at_once, workers.one_on_each_core[0]),
        TWO_PROCESSES: _warmed(partial(yardstick.at_once, *workers.one_on_each_core)),
    }
