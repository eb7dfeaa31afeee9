"""Time several contenders by turns, so that a drift in the machine's speed falls on all alike."""

import time
from collections.abc import Callable, Mapping

import numpy as np

Timer = Callable[[], float]
"""Does the work once, and returns how long it took."""


def timer(work: Callable[[], object], units: float = 1, clock: Timer = time.perf_counter) -> Timer:
    """Times the work, in seconds for each of its units."""

    def timed() -> float:
        start = clock()
        work()
        return (clock() - start) / units

    return timed


def by_turns(timers: Mapping[str, Timer], rounds: int) -> dict[str, np.ndarray]:
    """Each contender's time in each round. Every other round runs backwards, so that none is always first."""
    times = {name: np.empty(rounds) for name in timers}
    for turn in range(rounds):
        for name in reversed(timers) if turn % 2 else timers:
            times[name][turn] = timers[name]()
    return times


def ratio(times: np.ndarray, others: np.ndarray) -> float:
    """The median of the ratios within the rounds."""
    return float(np.median(times / others))


def beside(times: np.ndarray, ours: np.ndarray) -> str:
    """Nanoseconds at the machine's median speed, and the ratio to our own."""
    return f"{1e9 * np.median(ours) * ratio(times, ours):,.1f} ({ratio(times, ours):.2f}×)"
