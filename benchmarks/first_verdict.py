"""The wait for the tutorial's first verdict, from a fresh installation and after an edit."""

import argparse
import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.copies import THIS_COPY, copy_folder, empty_caches
from benchmarks.tables import hardware, header, row
from benchmarks.turns import ratio

CLAIM = "theorem-1.claim.yaml"
NEW, RUN = ("new", "theorem-1", "--kind", "rate"), ("run", CLAIM)
# Each edit follows the last, and leaves the claim true.
EDITS = {"a number": ("  c: 1\n", "  c: 2\n"), "the formula": ("step: c / k ", "step: c / (k + 1) ")}


def installing_seconds(copy: Path) -> float:
    """To make an environment, and to download and install the copy and all that it needs."""
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        pip = [Path(folder, "bin", "pip"), "--disable-pip-version-check", "--no-cache-dir", "--quiet"]
        subprocess.run([*pip, "install", copy], check=True, env=os.environ | {"PYTHONPATH": ""})
        return time.perf_counter() - start


class Installation:
    """A copy as pip leaves it, with byte code but no machine code, and an empty folder to work in."""

    def __init__(self, copy: Path, scratch: Path) -> None:
        package, self.folder = scratch / "site" / "sgdcheck", scratch / "work"
        shutil.copytree(copy / "sgdcheck", package, ignore=shutil.ignore_patterns("__pycache__"))
        compileall.compile_dir(package, quiet=1)
        self.folder.mkdir()
        self._command = [sys.executable, "-c", _console_script(copy)]
        self._environment = os.environ | empty_caches(scratch)
        # A terminal would show each line as it is printed.
        self._environment |= {"PYTHONPATH": str(package.parent), "PYTHONUNBUFFERED": "1"}

    def seconds(self, arguments: tuple[str, ...], awaited: str) -> tuple[float, float]:
        """Until the command prints a line that starts with `awaited`, and until it exits."""
        start, command = time.perf_counter(), [*self._command, *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen(command, cwd=self.folder, env=self._environment, **pipes) as process:
            lines = [(line.decode(), time.perf_counter() - start) for line in process.stdout]
        ended = time.perf_counter() - start
        printed = [seconds for line, seconds in lines if line.startswith(awaited)]
        if process.returncode or not printed:
            raise RuntimeError(
                f"`sgdcheck {' '.join(arguments)}` failed:\n{''.join(line for line, _ in lines)}"
            )
        return printed[0], ended

    def edit(self, old: str, new: str) -> None:
        text = (self.folder / CLAIM).read_text()
        if old not in text:
            raise RuntimeError(f"The tutorial's first claim has no {old!r} to edit.")
        (self.folder / CLAIM).write_text(text.replace(old, new))


def _console_script(copy: Path) -> str:
    """What the command `sgdcheck` runs. A bare package is taken to have this copy's entry point."""
    project = next(path for folder in (copy, THIS_COPY) if (path := folder / "pyproject.toml").is_file())
    module, function = tomllib.loads(project.read_text())["project"]["scripts"]["sgdcheck"].split(":")
    return f"import sys; from {module} import {function}; sys.argv[0] = 'sgdcheck'; sys.exit({function}())"


def waits(copy: Path, install: bool) -> Iterator[dict[str, float]]:
    """A newcomer's steps, one for each request, so that two copies can take turns."""
    if install:
        yield {"installing into a fresh environment": installing_seconds(copy)}
    with tempfile.TemporaryDirectory() as scratch:
        installation = Installation(copy, Path(scratch))

        def verdict(title: str) -> dict[str, float]:
            printed, ended = installation.seconds(RUN, "supported")
            return {f"{title}, to the verdict": printed, f"{title}, to the exit": ended}

        yield {"`sgdcheck new`": installation.seconds(NEW, "Wrote")[1]}
        yield verdict("the first run")
        for name, edit in EDITS.items():
            installation.edit(*edit)
            yield verdict(f"after an edit of {name}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.first_verdict", description=__doc__)
    parser.add_argument("--release", type=copy_folder, metavar="FOLDER", help="holds another `sgdcheck/`")
    parser.add_argument("--install", action="store_true", help="also time pip, once, which takes minutes")
    parser.add_argument("--rounds", type=int, choices=range(1, 100), default=5, metavar="COUNT")
    options = parser.parse_args()
    copies = {"this copy": THIS_COPY} | ({"the other": options.release} if options.release else {})
    print(hardware(), end="\n\n", flush=True)

    times: dict[str, dict[str, list[float]]] = {}
    for turn in range(options.rounds):
        names = list(copies)[:: -1 if turn % 2 else 1]
        for step in zip(*(waits(copies[name], options.install and not turn) for name in names), strict=True):
            for name, measured in zip(names, step, strict=True):
                for title, seconds in measured.items():
                    times.setdefault(title, {each: [] for each in copies})[name].append(seconds)

    print(header("seconds on the wall clock", *copies, *["ratio"] * (len(copies) - 1)))
    for title, by_copy in times.items():
        ours, *others = both = list(map(np.array, by_copy.values()))
        medians = [f"{np.median(each):.2f}" for each in both]
        print(row([title, *medians, *(f"{ratio(ours, other):.2f}" for other in others)]))


if __name__ == "__main__":
    main()
