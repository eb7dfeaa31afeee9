"""Pick the variant of a hand-written program that is the fastest on the machine at hand."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np

from benchmarks.speed.workloads import Workload
from benchmarks.turns import by_turns, timer

Program = Callable[[Workload], np.ndarray]

_SHARE_OF_STEPS = 0.01
_ROUNDS = 4
# After one round, a variant that takes this many times as long as the best drops out.
_HOPELESS = 2


@dataclass(frozen=True)
class Choice:
    program: Program
    seconds: dict[str, float]
    """Each variant's time for one step of one replicate, from the fastest to the slowest."""
    compiling: float
    """The most seconds by which a variant's first run exceeded its later ones."""


def fastest(variants: Mapping[str, Program], work: Workload) -> Choice:
    short = work.shortened(_SHARE_OF_STEPS)
    timers = {
        name: timer(partial(program, short), short.updates, time.process_time)
        for name, program in variants.items()
    }
    first = {name: run() for name, run in timers.items()}
    seconds = {name: run() for name, run in timers.items()}
    close = {name: run for name, run in timers.items() if seconds[name] < _HOPELESS * min(seconds.values())}
    if len(close) > 1:
        seconds |= {name: min(seconds[name], *times) for name, times in by_turns(close, _ROUNDS).items()}
    ranking = sorted(seconds, key=seconds.get)
    compiling = max(first[name] - seconds[name] for name in ranking) * short.updates
    return Choice(variants[ranking[0]], {name: seconds[name] for name in ranking}, compiling)
