"""Time claim files and hand-written simulations on one core, and check that they compute the same thing."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib.util import find_spec

from threadpoolctl import threadpool_limits

from benchmarks.speed import by_claim, by_numba, by_numpy
from benchmarks.speed.agreement import MOST_ERRORS, WRONG_STEP, errors_apart
from benchmarks.speed.workloads import WORKLOADS, Workload
from benchmarks.tables import hardware, header, row
from sgdcheck.engine.backends.lanes.machine import machine

CONTENDERS = ("NumPy", "Numba", "JAX")
_CORES = sorted(os.sched_getaffinity(0))
_COMPILE_ENGINE = (
    f"import time; from {machine.__module__} import machine; "
    "start = time.perf_counter(); machine(); print(time.perf_counter() - start)"
)


def timed(work: Callable[[], object], repeats: int = 1) -> tuple[float, object]:
    """The least seconds on the wall clock, and the result."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return min(times), result


def prepared(name: str, work: Workload) -> tuple[float, Callable[[], object]]:
    """The seconds that a contender takes to compile, and its simulation."""
    if name == "JAX":
        from benchmarks.speed import by_jax  # after pinning, so that it sizes its threads for one core

        return timed(partial(by_jax.compiled, work, by_jax.fastest_generator(work)))
    simulate = (by_numpy if name == "NumPy" else by_numba).simulate
    return timed(partial(simulate, replace(work, steps=4)))[0], partial(simulate, work)


def two_cores(work: Workload) -> str:
    """On twice the replicates, so that each core has the work of the other columns."""
    if len(_CORES) < 2:
        return "–"
    os.sched_setaffinity(0, _CORES[:2])
    doubled = replace(work, replicates=2 * work.replicates)
    turns = [[timed(partial(by_claim.estimate, doubled, jobs))[0] for jobs in (1, 2)] for _ in range(3)]
    os.sched_setaffinity(0, _CORES[:1])
    one, two = map(min, zip(*turns, strict=True))
    return f"{one / two:.2f}×"


class Race:
    def __init__(self, contenders: list[str], repeats: int) -> None:
        self.contenders, self.repeats = contenders, repeats
        self.compiling = dict.fromkeys(contenders, 0.0)
        self.apart: dict[str, float] = {}
        self.controls: dict[str, float] = {}
        self.notes: list[str] = []

    def cells(self, work: Workload) -> list[str]:
        unit = 1e9 / (work.steps * work.replicates)
        ours, median = timed(partial(by_claim.estimate, work), self.repeats + 1)
        wrong = by_claim.estimate(replace(work, gamma=WRONG_STEP * work.gamma))

        def against(name: str, simulate: Callable[[], object]) -> str:
            seconds, sample = timed(simulate, self.repeats)
            self.apart[f"{name} on {work.title}"] = errors_apart(median, sample)
            self.controls[f"{name} on {work.title}"] = errors_apart(wrong, sample)
            return f"{seconds * unit:,.1f} ({seconds / ours:.1f}×)"

        cells = [work.title, f"{ours * unit:,.1f}"]
        for name in self.contenders:
            seconds, simulate = prepared(name, work)
            self.compiling[name] = max(self.compiling[name], seconds)
            cells.append(against(name, simulate))
        if work.model == "logistic" and "NumPy" in self.contenders:
            usual = against("`standard_t`", partial(by_numpy.with_standard_t, work))
            self.notes.append(f"With its own `standard_t`, NumPy takes {usual} on the logistic model.")
        ceiling, _ = timed(partial(by_claim.draws_alone, work), self.repeats + 1)
        return [*cells, f"{ceiling * unit:,.1f}", two_cores(work)]

    def faults(self) -> list[str]:
        return [f"{who} disagrees with the claim." for who, z in self.apart.items() if z > MOST_ERRORS] + [
            f"{who} agrees with a wrong claim too." for who, z in self.controls.items() if z <= MOST_ERRORS
        ]


def engine_compile_seconds() -> float:
    with tempfile.TemporaryDirectory() as empty:
        fresh = os.environ | {"NUMBA_CACHE_DIR": empty}
        return float(subprocess.check_output([sys.executable, "-c", _COMPILE_ENGINE], env=fresh))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--workloads", nargs="+", choices=WORKLOADS, default=list(WORKLOADS))
    parser.add_argument("--contenders", nargs="+", choices=CONTENDERS, default=list(CONTENDERS))
    parser.add_argument("--repeats", type=int, choices=range(1, 10), default=2, help="the best is shown")
    options = parser.parse_args()
    has_jax = "JAX" in options.contenders
    if has_jax and not find_spec("jax"):
        parser.error("JAX is missing. Run `pip install -e '.[benchmark]'`, or choose other --contenders.")

    os.sched_setaffinity(0, _CORES[:1])
    print(hardware(*["JAX"] * has_jax), end="\n\n")
    print(header("ns per replicate and step", "claim file", *options.contenders, "draws alone", "two cores"))
    race = Race(options.contenders, options.repeats)
    with threadpool_limits(1):
        for name in options.workloads:
            print(row(race.cells(WORKLOADS[name])), flush=True)
    print("", *race.notes, sep="\n")
    print(f"Compiling is left out. The engine takes {engine_compile_seconds():.1f} s, once per installation.")
    for name, seconds in race.compiling.items():
        if name != "NumPy":
            print(f"{name} takes up to {seconds:.1f} s for each model.")
    print(
        f"The contenders' medians lie within {max(race.apart.values()):.1f} standard errors of the claims', "
        f"and at least {min(race.controls.values()):.1f} from those with {WRONG_STEP} times the step."
    )
    if faults := race.faults():
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
