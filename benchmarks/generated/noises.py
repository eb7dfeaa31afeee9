"""Laws with mean 0 and variance 1, each as a formula and as a NumPy sampler."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf, sqrt

from numpy.random import Generator
from numpy.typing import NDArray


@dataclass(frozen=True)
class Noise:
    name: str
    template: str
    sample: Callable[[Generator, tuple[int, ...]], NDArray]
    kurtosis: float
    tail_index: float = inf

    def formula(self, size: int | None = None) -> str:
        return self.template.format(f"size={size}" if size else "").replace(", )", ")")


def student(df: int) -> Noise:
    return Noise(
        f"Student t({df})",
        f"sqrt({df - 2} / {df}) * student_t({df}, {{}})",
        lambda rng, shape: sqrt((df - 2) / df) * rng.standard_t(df, shape),
        3 + 6 / (df - 4) if df > 4 else inf,
        tail_index=df,
    )


NORMAL = Noise("normal", "normal({})", lambda rng, shape: rng.standard_normal(shape), 3)
UNIFORM = Noise(
    "uniform", "sqrt(3) * uniform(-1, 1, {})", lambda rng, shape: sqrt(3) * rng.uniform(-1, 1, shape), 1.8
)
RADEMACHER = Noise("Rademacher", "rademacher({})", lambda rng, shape: rng.integers(0, 2, shape) * 2.0 - 1, 1)
SKEWED = Noise("skewed", "(exponential({}) - 1)", lambda rng, shape: rng.standard_exponential(shape) - 1, 9)
