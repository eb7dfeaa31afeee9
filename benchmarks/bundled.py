"""Time the bundled claims on one core, each by turns with another copy of sgdcheck, from empty caches."""

import argparse
import os
from collections import defaultdict
from pathlib import Path

import numpy as np

import sgdcheck
from benchmarks.copies import THIS_COPY, copy_folder, worker
from benchmarks.tables import hardware, header, row

BUNDLED = THIS_COPY / "claims"


def replicates_used(claim: Path) -> list[int]:
    result = sgdcheck.check(claim, jobs=1)
    return [point.replicates for check in result.checks for point in check.points]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bundled", description=__doc__)
    parser.add_argument("other", type=copy_folder, metavar="FOLDER", help="holds another `sgdcheck/`")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth claim")
    options = parser.parse_args()
    core = sorted(os.sched_getaffinity(0))[:1]
    # By the module's name, since the workers have another `__main__`.
    from benchmarks.bundled import replicates_used as check

    seconds = defaultdict(list)
    with worker(THIS_COPY, core) as ours, worker(options.other, core) as theirs:
        for claim in sorted(BUNDLED.rglob("*.claim.yaml"))[:: options.every]:
            (new, used), (old, used_before) = (each.call(check, claim) for each in (ours, theirs))
            length = "2 s or more" if max(new, old) >= 2 else "under 2 s"
            seconds[length if used == used_before else "with other numbers of replicates"].append((new, old))
    print(hardware(), end="\n\n")
    print(header("claims", "count", "this copy, s", "the other, s", "ratio"))
    for group, pairs in sorted(seconds.items()):
        new, old = np.sum(pairs, axis=0)
        print(row([group, str(len(pairs)), f"{new:.0f}", f"{old:.0f}", f"{old / new:.2f}×"]))


if __name__ == "__main__":
    main()
