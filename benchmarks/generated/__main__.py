"""Check claims that are drawn at random, and count the wrong and the undecided.

The exit status is 1 if a verdict is wrong or an error, if a claim in the solver's scope is undecided, or if
fewer than nine in ten are decided of the others whose linearised twin settles by a million steps.
"""

import argparse
import os
import sys
from functools import partial
from pathlib import Path

import pandas as pd

from benchmarks.calibration.trials import workers
from benchmarks.generated import scoring
from benchmarks.generated.trials import OUTCOMES, run_trial


def main(arguments: list[str] | None = None) -> int:
    options = _parse(arguments)
    if options.save:
        options.save.mkdir(parents=True, exist_ok=True)
    numbers = options.only or range(options.count)
    print(f"## Seed {options.seed}: {len(numbers)} claims\n", flush=True)
    rows = []
    with workers(options.jobs) as pool:
        run = partial(run_trial, options.seed, options.method, options.save)
        for row in (pool.map if pool else map)(run, numbers):
            rows.append(row)
            if options.csv:  # after each claim, so that an interrupted run keeps its results
                pd.DataFrame(rows).to_csv(options.csv, index=False)
    trials = pd.DataFrame(rows)
    print(scoring.table(trials))
    for outcome in OUTCOMES[1:]:
        if lines := scoring.listing(trials, outcome):
            print(f"\n### {outcome.capitalize()}\n", *lines, sep="\n")
    failures = scoring.failures(trials)
    print("\nFAILED." if failures else "\nPassed.", *(f"- {failure}" for failure in failures), sep="\n")
    return int(bool(failures))


def _parse(arguments: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.generated", description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the draw")
    parser.add_argument("--count", type=int, default=300, help="of claims, which are numbered from 0")
    parser.add_argument("--only", type=int, nargs="+", metavar="NUMBER", help="run just these claims")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="worker processes")
    parser.add_argument("--method", choices=["auto", "simulate"], help="passed on to sgdcheck")
    parser.add_argument("--csv", type=Path, help="write a row for each claim")
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="keep the claim files there")
    options = parser.parse_args(arguments)
    if min(options.count, options.jobs) < 1:
        parser.error("--count and --jobs must be 1 or more")
    if min([options.seed, *(options.only or [])]) < 0:
        parser.error("--seed and --only must be 0 or more")
    if options.csv and not options.csv.parent.is_dir():
        parser.error(f"there is no folder {options.csv.parent}")
    return options


if __name__ == "__main__":
    sys.exit(main())
