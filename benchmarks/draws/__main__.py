"""Time a draw in the engine and by the published methods, by turns on one core."""

import argparse
import os
from functools import partial

import numpy as np

from benchmarks.draws.laws import LAWS, Fill, Law
from benchmarks.speed.by_claim import draw, summed
from benchmarks.speed.numpy_samplers import AT_ONCE
from benchmarks.tables import hardware, header, row
from benchmarks.turns import Timer, beside, by_turns, timer

ENGINE = "sgdcheck"
REPLICATES, DRAWS_IN_A_STEP = 2048, 10
# The engine compiles only for long runs.
ENGINE_SECONDS, METHOD_SECONDS = 0.6, 0.1


def _engine(law: Law, steps: int) -> Timer:
    draws = [draw(law.name, (DRAWS_IN_A_STEP,), *law.parameters)]
    return timer(partial(summed, draws, steps, REPLICATES), steps * REPLICATES * DRAWS_IN_A_STEP)


def _method(fill: Fill, dtype: type, calls: int) -> Timer:
    """It only fills an array that stays in the cache, where the engine also adds up its draws."""
    rng, out = np.random.Generator(np.random.SFC64(0)), np.empty(AT_ONCE, dtype)
    return timer(lambda: [fill(rng, out) for _ in range(calls)], calls * AT_ONCE)


def _warm(timed: Timer) -> float:
    timed()
    return timed()


def timers(law: Law) -> dict[str, Timer]:
    """All of them warmed up, and sized by a short run."""
    steps = round(ENGINE_SECONDS / (_warm(_engine(law, 1000)) * REPLICATES * DRAWS_IN_A_STEP))
    sized = {ENGINE: _engine(law, steps)}
    _warm(sized[ENGINE])
    for name, fill in law.methods.items():
        calls = 1 + int(METHOD_SECONDS / (_warm(_method(fill, law.dtype, 10)) * AT_ONCE))
        sized[name] = _method(fill, law.dtype, calls)
    return sized


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.draws", description=__doc__)
    parser.add_argument("--laws", nargs="+", choices=LAWS, default=list(LAWS))
    parser.add_argument("--rounds", type=int, choices=range(1, 100), default=5, metavar="COUNT")
    options = parser.parse_args()
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    print(hardware(), header("ns per draw", ENGINE, "the fastest other", "the rest"), sep="\n\n")
    for title in options.laws:
        times = by_turns(timers(LAWS[title]), options.rounds)
        ours = times.pop(ENGINE)
        ranking = sorted(times, key=lambda name: np.median(times[name] / ours))
        best, *rest = (f"{name}: {beside(times[name], ours)}" for name in ranking)
        print(row([title, f"{1e9 * np.median(ours):.2f}", best, "; ".join(rest)]), flush=True)


if __name__ == "__main__":
    main()
