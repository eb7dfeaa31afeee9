"""What this installation and processor are, as far as they can change a result's last digits."""

import ctypes
import os
import platform
import sys
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager, suppress
from functools import cache
from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path
from typing import cast

import numpy as np
from threadpoolctl import ThreadpoolController

from sgdcheck import __version__

_ENGINE = Path(__file__).parent
_WIDEST_FIRST = {"avx512f": "AVX-512", "avx2": "AVX2", "avx": "AVX", "sse2": "SSE2", "neon": "NEON"}
# A lock, an entry, a connection to a cluster, and one to spare.
_FILES_PER_CHUNK = 4
_OTHER_FILES = 64

_libraries = cache(ThreadpoolController)


@cache
def target() -> tuple[str, str]:
    """The processor and instruction sets to compile for. As in Numba, two variables can name others."""
    from llvmlite import binding

    name, listed = os.environ.get("NUMBA_CPU_NAME"), os.environ.get("NUMBA_CPU_FEATURES")
    if listed is None and name != "generic":
        with suppress(RuntimeError):
            listed = binding.get_host_cpu_features().flatten()
    return name or binding.get_host_cpu_name(), listed or ""


@cache
def features() -> frozenset[str]:
    return frozenset(name[1:] for name in target()[1].split(",") if name.startswith("+"))


@cache
def has_fma() -> bool:
    """Whether a product and a sum can be one instruction. Of 64-bit processors only some x86 lack it."""
    from llvmlite import binding

    is_x86 = binding.get_process_triple().startswith("x86")
    return not is_x86 or not features().isdisjoint({"fma", "fma4", "avx512f"})


def processor() -> str:
    """The processor's model and widest vector extension."""
    model = platform.processor() or platform.machine()
    with suppress(OSError, StopIteration), Path("/proc/cpuinfo").open() as lines:
        model = next(line for line in lines if line.startswith("model name")).partition(":")[2].strip()
    widest = next((name for flag, name in _WIDEST_FIRST.items() if flag in features()), None)
    return f"{model} with {widest}" if widest else model


def source_fingerprint(files: Iterable[Path]) -> str:
    return blake2b(b"".join(file.read_bytes() for file in sorted(files)), digest_size=16).hexdigest()


@cache
def package_fingerprint() -> str:
    package = _ENGINE.parent
    return source_fingerprint([*package.rglob("*.py"), *(package / "builtins").rglob("*.yaml")])


@cache
def engine_fingerprint() -> str:
    formula = _ENGINE.parent / "formula"
    semantics = [
        *(formula / f"{name}.py" for name in ("build", "evaluate", "graph")),
        *formula.glob("ops/*.py"),
    ]
    return source_fingerprint([*_ENGINE.rglob("*.py"), *semantics])


@cache
def software() -> Mapping[str, str]:
    """With `hardware`, equal on two installations only if they simulate the same bits."""
    return {
        "sgdcheck": __version__,
        "Python": ".".join(platform.python_version_tuple()[:2]),
        **{package: version(package) for package in ("numpy", "scipy", "llvmlite")},
        "the engine's source": engine_fingerprint(),
    }


@cache
def hardware() -> str:
    return repr((sorted(features()), np.show_config(mode="dicts").get("SIMD Extensions")))


def most_chunks_at_once() -> int:
    """As far as the limit on open files goes, which is 256 on macOS."""
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    limit, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    if limit == resource.RLIM_INFINITY:
        return sys.maxsize
    return max(1, (limit - _OTHER_FILES) // _FILES_PER_CHUNK)


def return_free_memory() -> None:
    """glibc keeps what large arrays leave behind, which adds up in a worker that checks many claims."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def one_blas_thread() -> AbstractContextManager[object]:
    """Chunks are the one level of parallelism. This holds at once, and leaving the context undoes it.

    With MKL or OpenMP it holds for the calling thread alone.
    """
    return cast(AbstractContextManager[object], _libraries().limit(limits=1, user_api="blas"))
