"""The races as tables and sentences."""

from collections.abc import Iterator, Sequence

import numpy as np

from benchmarks.speed.agreement import MOST_ERRORS, WRONG_STEP
from benchmarks.speed.race import (
    BY_HAND,
    DRAWS,
    ONE_JOB,
    ONE_PROCESS,
    OURS,
    RELEASE,
    RELEASE_AGAIN,
    TWO_JOBS,
    TWO_PROCESSES,
    Race,
)
from benchmarks.tables import header, row
from benchmarks.turns import beside, ratio


def cells(race: Race, peers: Sequence[str], has_release: bool) -> dict[str, str]:
    """A workload's line of the main table, by column."""
    times, ours = race.times, race.times[OURS]

    def quotient(above: str, below: str) -> str:
        return f"{ratio(times[above], times[below]):.2f}×" if above in times else "–"

    line = {"ns per replicate and step": race.work.title, OURS: f"{1e9 * np.median(ours):,.1f}"}
    if has_release:
        line[RELEASE] = beside(times[RELEASE], ours) if RELEASE in times else "–"
        line["release against itself"] = quotient(RELEASE_AGAIN, RELEASE)
    if peers:
        line |= {name: beside(times[name], ours) for name in peers}
        line["best peer"] = quotient(min(peers, key=lambda name: ratio(times[name], ours)), OURS)
    return line | {
        DRAWS: f"{1e9 * np.median(ours) / ratio(ours, times[DRAWS]):,.1f}",
        "claim over draws": quotient(OURS, DRAWS),
        "two cores": quotient(ONE_JOB, TWO_JOBS),
        "two plain processes": quotient(ONE_PROCESS, TWO_PROCESSES),
    }


def by_hand(races: Sequence[Race]) -> Iterator[str]:
    for race in races:
        if BY_HAND in race.times:
            yield (
                f"Not a peer, but the engine rewritten for one model ({race.work.title}): {BY_HAND} with "
                f"its own generator and polynomials, takes {beside(race.times[BY_HAND], race.times[OURS])}."
            )


def compiling(races: Sequence[Race], peers: Sequence[str]) -> Iterator[str]:
    yield header("seconds more than a later run", "claim file, first run", "second run", *peers)
    for race in races:
        later = np.median(race.times[OURS]) * race.work.updates
        extra = [*(first - later for first in race.first_runs), *(race.choices[n].compiling for n in peers)]
        yield row([race.work.title, *(f"{seconds:z.2f}" for seconds in extra)])


def pilots(races: Sequence[Race], peers: Sequence[str]) -> Iterator[str]:
    yield header("the variant that won the pilot (the others' ratios to it)", *peers)
    for race in races:
        yield row([race.work.title, *(_ranking(race.choices[name].seconds) for name in peers)])


def _ranking(seconds: dict[str, float]) -> str:
    best, *others = seconds
    ratios = "; ".join(f"{name}: {seconds[name] / seconds[best]:.1f}" for name in others)
    return f"{best} ({ratios})" if others else best


def agreement(races: Sequence[Race]) -> str:
    farthest = max(z for race in races for z in race.from_claim.values())
    nearest = min(z for race in races for z in race.from_wrong_claim.values())
    return (
        f"The contenders' medians lie within {farthest:.1f} standard errors of the claims', "
        f"and at least {nearest:.1f} from those with {WRONG_STEP} times the step."
    )


def faults(races: Sequence[Race]) -> Iterator[str]:
    for race in races:
        for name in race.choices:
            if race.from_claim[name] > MOST_ERRORS:
                yield f"{name} on {race.work.title} disagrees with the claim."
            if race.from_wrong_claim[name] <= MOST_ERRORS:
                yield f"{name} on {race.work.title} agrees with a wrong claim too."
