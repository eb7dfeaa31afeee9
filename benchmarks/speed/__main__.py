"""Time claim files and hand-written simulations by turns, and check that they compute the same thing."""

import argparse
import os
import sys
from contextlib import ExitStack
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from threadpoolctl import threadpool_limits

from benchmarks.copies import THIS_COPY, Worker, copy_folder, worker
from benchmarks.speed import by_claim, race, results
from benchmarks.speed.workloads import WORKLOADS
from benchmarks.tables import hardware, header, row

CONTENDERS = {"NumPy": "by_numpy", "Numba": "by_numba", "JAX": "by_jax"}


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--workloads", nargs="+", choices=WORKLOADS, default=list(WORKLOADS))
    parser.add_argument("--contenders", nargs="*", choices=CONTENDERS, default=list(CONTENDERS))
    parser.add_argument("--release", type=copy_folder, metavar="FOLDER", help="holds another `sgdcheck/`")
    parser.add_argument("--rounds", type=int, choices=range(1, 100), default=5, metavar="COUNT")
    options = parser.parse_args()
    if "JAX" in options.contenders and not find_spec("jax"):
        parser.error("JAX is missing. Run `pip install -e '.[benchmark]'`, or choose other --contenders.")
    return options


def _workers(stack: ExitStack, cores: list[int], release: Path | None) -> race.Workers:
    def started(copy: Path, *own: int) -> Worker:
        return stack.enter_context(worker(copy, own))

    ours = started(THIS_COPY, cores[0])
    releases = {name: started(release, cores[0]) for name in (race.RELEASE, race.RELEASE_AGAIN) if release}
    if len(cores) < 2:
        return race.Workers(ours, releases, None, ())
    return race.Workers(ours, releases, started(THIS_COPY, *cores), [started(THIS_COPY, c) for c in cores])


def _start_up_seconds(ours: Worker) -> float:
    """What any first claim costs, which would otherwise count towards the first workload's compiling."""
    short = WORKLOADS["linear1"].shortened(0)
    first, second = (ours.call(by_claim.estimate, short)[0] for _ in range(2))
    return first - second


def main() -> None:
    options = _options()
    names, cores = options.contenders, sorted(os.sched_getaffinity(0))[:2]
    os.sched_setaffinity(0, cores[:1])
    modules = {name: CONTENDERS[name] for name in names}
    if "Numba" in names:
        modules[race.BY_HAND] = "by_vectors"
    # After pinning, so that JAX sizes its threads for one core.
    peers = {name: import_module(f"benchmarks.speed.{module}") for name, module in modules.items()}
    print(hardware(*["JAX"] * ("JAX" in names)), end="\n\n", flush=True)

    races = []
    with ExitStack() as stack, threadpool_limits(1):
        workers = _workers(stack, cores, options.release)
        start_up = _start_up_seconds(workers.ours)
        for name in options.workloads:
            races.append(race.run(WORKLOADS[name], workers, peers, options.rounds))
            line = results.cells(races[-1], names, bool(options.release))
            if len(races) == 1:
                print(header(*line))
            print(row(line.values()), flush=True)

    print("", *results.by_hand(races), sep="\n")
    print(
        f"Compiling is left out. With empty caches, a process's first short claim took {start_up:.1f} s more."
    )
    print("", *results.compiling(races, names), sep="\n")
    if names:
        print("", *results.pilots(races, names), "", results.agreement(races), sep="\n")
    if faults := list(results.faults(races)):
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
