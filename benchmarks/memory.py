"""Peak memory of one worker, as the path grows a hundredfold. By default each claim gets a fresh process."""

import argparse
import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import sgdcheck
from benchmarks.tables import hardware, header, row

WORKLOAD = Path(__file__).parent / "speed" / "claims" / "logistic.claim.yaml"
BUNDLED = Path(__file__).parents[1] / "claims"


def peak_megabytes(claim: Path, overrides: dict[str, int]) -> float:
    result = sgdcheck.check(claim, jobs=1, cache=False, set=overrides)
    if result.verdict == "error":
        raise RuntimeError(result.summary)
    return (
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    )


def in_fresh_worker(claim: Path, **overrides: int) -> float:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(peak_megabytes, claim, overrides).result()


def by_steps() -> None:
    print(header("steps of the logistic workload", "peak, MB"))
    for steps in (10**4, 10**5, 10**6):
        print(row([f"{steps:,}", f"{in_fresh_worker(WORKLOAD, n=steps):.0f}"]), flush=True)


def bundled(pattern: str) -> dict[str, Path]:
    files = sorted(BUNDLED.rglob("*.claim.yaml"))
    named = {file.relative_to(BUNDLED).as_posix().removesuffix(".claim.yaml"): file for file in files}
    return {name: file for name, file in named.items() if pattern in name}


def in_turn(pattern: str) -> None:
    """As in a pytest worker, where each claim finds what the earlier ones have left."""
    print(header("one worker, after", "peak so far, MB"))
    highest = 0
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        for name, claim in bundled(pattern).items():
            if (peak := round(pool.submit(peak_megabytes, claim, {}).result())) > highest:
                print(row([f"`{name}`", f"{peak}"]), flush=True)
                highest = peak


def by_claim(pattern: str) -> None:
    peaks = {}
    for name, claim in bundled(pattern).items():
        peaks[name] = in_fresh_worker(claim)
        print(f"{name}: {peaks[name]:.0f} MB", file=sys.stderr)
    print(header(f"the largest of {len(peaks)} bundled claims", "peak, MB"))
    for name in sorted(peaks, key=peaks.get, reverse=True)[:5]:
        print(row([f"`{name}`", f"{peaks[name]:.0f}"]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.memory", description=__doc__)
    parser.add_argument(
        "--bundled",
        nargs="?",
        const="",
        metavar="TEXT",
        help="instead, each bundled claim with TEXT in its path",
    )
    parser.add_argument("--in-turn", action="store_true", help="the bundled claims, all in one worker")
    options = parser.parse_args()
    print(hardware(), end="\n\n", flush=True)
    in_fresh_worker(WORKLOAD, n=1)  # leaves the compiled engine in its cache
    if options.in_turn:
        in_turn(options.bundled or "")
    elif options.bundled is None:
        by_steps()
    else:
        by_claim(options.bundled)
