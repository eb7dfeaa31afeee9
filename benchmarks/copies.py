"""Run a copy of sgdcheck in a process of its own, since two copies of a package cannot share one."""

import argparse
import os
import pickle
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

THIS_COPY = Path(__file__).parents[1]
_CACHES = ("SGDCHECK_CACHE", "SGDCHECK_CODE_CACHE", "NUMBA_CACHE_DIR", "XDG_CACHE_HOME", "MPLCONFIGDIR")


def copy_folder(text: str) -> Path:
    """The type of an option that names a copy."""
    if not Path(text, "sgdcheck", "__init__.py").is_file():
        raise argparse.ArgumentTypeError(f"{text} does not hold the package `sgdcheck/`")
    return Path(text).resolve()


def empty_caches(scratch: Path) -> dict[str, str]:
    """The environment variables that hide all compiled code and stored results."""
    return {name: tempfile.mkdtemp(dir=scratch) for name in _CACHES}


class Worker:
    """Calls functions of the benchmarks in its process, and times them there."""

    def __init__(self, process: subprocess.Popen) -> None:
        self._process = process

    def start(self, function: Callable[..., object], *arguments: object) -> None:
        pickle.dump((function, arguments), self._process.stdin)
        self._process.stdin.flush()

    def finish(self) -> tuple[float, object]:
        """The seconds on the wall clock, and the result."""
        answer = pickle.load(self._process.stdout)
        if isinstance(answer, Exception):
            raise answer
        return answer

    def call(self, function: Callable[..., object], *arguments: object) -> tuple[float, object]:
        self.start(function, *arguments)
        return self.finish()


@contextmanager
def worker(copy: Path, cores: Sequence[int]) -> Iterator[Worker]:
    """A process on these cores that imports sgdcheck from the folder `copy`, with empty caches."""
    with tempfile.TemporaryDirectory() as scratch:
        # The other copy's folder has benchmarks of its own, which must not hide these.
        Path(scratch, "sgdcheck").symlink_to(copy / "sgdcheck")
        Path(scratch, "benchmarks").symlink_to(THIS_COPY / "benchmarks")
        environment = os.environ | empty_caches(Path(scratch))
        environment |= {"PYTHONPATH": scratch, "OPENBLAS_NUM_THREADS": "1"}
        command = [sys.executable, "-m", "benchmarks.copies", *map(str, cores)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, cwd=scratch, env=environment, **pipes) as process:
            yield Worker(process)


def _serve() -> None:
    os.sched_setaffinity(0, map(int, sys.argv[1:]))
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    while sys.stdin.buffer.peek():
        function, arguments = pickle.load(sys.stdin.buffer)
        start = time.perf_counter()
        try:
            result = function(*arguments)
            answer = time.perf_counter() - start, result
        except Exception as error:
            answer = error
        pickle.dump(answer, answers)
        answers.flush()


if __name__ == "__main__":
    _serve()
