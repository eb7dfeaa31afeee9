"""Measure how often verdicts are wrong. The exit status is 1 if a part fails."""

import argparse
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pandas as pd

from benchmarks.calibration import scoring, tables
from benchmarks.calibration.case import Case
from benchmarks.calibration.cases import CASES, POWER_CASES
from benchmarks.calibration.trials import run_trials, workers
from sgdcheck.suite.options import Options


@dataclass(frozen=True)
class Part:
    cases: list[Case]
    alpha: float
    seeds: int
    requirement: str
    failures: Callable[[pd.DataFrame], list[str]]
    table: Callable[[pd.DataFrame], str] = tables.error_tables
    usual_seeds: int = 0


PARTS = {
    "errors": Part(
        CASES,
        0.05,
        400,
        "no case is wrong significantly more often than α",
        partial(scoring.above_alpha, alpha=0.05),
        usual_seeds=100,
    ),
    "default": Part(
        CASES, Options.alpha, 100, "no verdict off the edge is wrong", scoring.wrong_off_the_edge
    ),
    "power": Part(
        POWER_CASES,
        Options.alpha,
        40,
        f"each claim is decided rightly with {scoring.LEAST_POWER:.0%} of the seeds",
        scoring.underpowered,
        tables.power_table,
    ),
}


def main(arguments: list[str] | None = None) -> int:
    options = _parse(arguments)
    finished, has_failed = [], False
    with workers(options.jobs) as pool:
        for name in options.part:
            part = PARTS[name]
            if not (cases := _selected(part, options.case)):
                continue
            seeds = range(options.first_seed, options.first_seed + (options.seeds or part.seeds))
            print(f"## {name}: α = {part.alpha:g}, {len(cases)} cases, {len(seeds)} seeds each\n", flush=True)
            trials = run_trials(cases, seeds, part.alpha, pool)
            failures = part.failures(scoring.tally(trials))
            if part.usual_seeds:
                usual = run_trials(cases, seeds[: part.usual_seeds], part.alpha, pool, is_usual=True)
                trials = pd.concat([trials, usual], ignore_index=True)
            outcome = "FAILED" if failures else "Passed"
            print(f"{part.table(trials)}\n\n{outcome}: {part.requirement}.")
            print(*(f"- {failure}" for failure in failures), sep="\n")
            print(f"{len(trials):,} checks took {trials.seconds.sum():,.0f} CPU-seconds.\n", flush=True)
            has_failed |= bool(failures)
            finished.append(trials.assign(part=name))
            if options.csv:
                pd.concat(finished).to_csv(options.csv, index=False)
    return int(has_failed)


def _selected(part: Part, words: list[str]) -> list[Case]:
    return [case for case in part.cases if any(word in case.name for word in words)]


def _positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return number


def _parse(arguments: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.calibration", description=__doc__)
    parser.add_argument("--part", nargs="+", choices=PARTS, default=list(PARTS), help="by default, all")
    parser.add_argument(
        "--case", nargs="+", default=[""], help="only the cases whose name holds one of these"
    )
    parser.add_argument("--seeds", type=_positive, help="for each case, in place of the part's own number")
    parser.add_argument("--first-seed", type=int, default=0, help="added to every seed, for a fresh sample")
    parser.add_argument("--jobs", type=_positive, default=os.cpu_count() or 1, help="worker processes")
    parser.add_argument("--csv", type=Path, help="write a row for each check, with the seed that repeats it")
    options = parser.parse_args(arguments)
    if not any(_selected(PARTS[name], options.case) for name in options.part):
        parser.error("no case matches --case")
    if options.csv and not options.csv.parent.is_dir():
        parser.error(f"there is no folder {options.csv.parent}")
    return options


if __name__ == "__main__":
    sys.exit(main())
