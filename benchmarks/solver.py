"""How long the exact solver takes on whole claims, and how far its values are from known ones."""

import math
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.tables import hardware, header, row
from sgdcheck import check

Step = Callable[[int], float]

N = 10_000
# Not symmetric, and with no entry that is 0.
DENSE = np.eye(64) + np.random.default_rng(0).normal(size=(64, 64)).round(3) / 16
VARIANCES = 1 / np.arange(1, 1001)


@dataclass(frozen=True)
class Case:
    title: str
    target: float
    """In seconds."""
    text: str
    truth: Callable[[], float]


def at_the_end(setup: str, formula: str) -> str:
    return f"{setup}\ngrid: {{n: [100, {N}]}}\nchecks: [{{kind: bound, of: '{formula}', at_least: 0}}]"


def dense_truth(step: Step) -> float:
    moments = np.ones((64, 64))
    for k in range(1, N + 1):
        a = np.eye(64) - step(k) * DENSE
        moments = a @ moments @ a.T + step(k) ** 2 * np.eye(64)
    return float(moments.trace())


def least_squares_truth(step: Step) -> float:
    h, squares = VARIANCES, np.ones(len(VARIANCES))
    for k in range(1, N + 1):
        squares = squares * (1 - 2 * step(k) * h + 2 * (step(k) * h) ** 2) + step(k) ** 2 * h * (
            h @ squares + 1
        )
    return float(squares.sum())


def eighth_truth(step: Step) -> float:
    """For x' = (1 - g) x - g z with z = exponential - 1, whose j-th cumulant is (j - 1)!."""
    orders, cumulants = np.arange(1, 9), np.eye(8)[0]
    of_noise = np.array([0, *map(math.factorial, range(1, 8))])
    for k in range(1, N + 1):
        cumulants = (1 - step(k)) ** orders * cumulants + (-step(k)) ** orders * of_noise
    moments = [1.0]
    for p in orders:
        moments.append(sum(math.comb(p - 1, j) * cumulants[j] * moments[p - 1 - j] for j in range(p)))
    return moments[8]


def _cases(schedule: str, formula: str, step: Step) -> list[Case]:
    sgd = f"algorithm: {{use: sgd, step: {formula}, start: 1}}"
    rows = ", ".join(f"'{each}'" for each in DENSE.tolist())
    dense = f"problem: {{use: quadratic, hessian: [{rows}]}}\n{sgd}"
    covariate = "normal(size=1000) / sqrt(arange(1, 1001))"
    regression = f"problem: {{use: linear_regression, optimum: zeros(1000), covariate: '{covariate}'}}\n{sgd}"
    skewed = f"problem: {{use: quadratic, hessian: 1, noise: exponential() - 1}}\n{sgd}"
    return [
        Case(f"{title}, {schedule} step", 10, at_the_end(setup, of), partial(truth, step))
        for title, setup, of, truth in [
            ("a dense state of 64 numbers", dense, "trace(E(outer(theta, theta)))", dense_truth),
            ("least squares with 1,000 covariates", regression, "E(norm(theta)^2)", least_squares_truth),
            ("a scalar's eighth moment", skewed, "E(theta^8)", eighth_truth),
        ]
    ]


FAR = """
problem: {use: quadratic, hessian: 0.01}
algorithm: {use: sgd, step: 0.5 * k^-0.75, start: 1}
grid: {n: [100, 1000, 1e4, 1e6, 1e12]}
checks: [{kind: value, of: n * 0.01^2 * E(theta_bar^2), equals: 1, tolerance: 1%, as: n -> inf}]
"""
CASES = [
    Case("the averaged iterate, followed to n = 1e40", 2, FAR, lambda: 1.0),
    *_cases("constant", "0.05", lambda k: 0.05),
    *_cases("decaying", "0.1 * k^-0.6", lambda k: 0.1 * k**-0.6),
]


def measure(case: Case) -> tuple[float, float]:
    """The processor's seconds, and the last value or the upper end of the limit."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "a.claim.yaml")
        path.write_text(f"title: A benchmark\n{case.text}")
        start = time.process_time()
        result = check(path, cache=False, jobs=1)
        seconds = time.process_time() - start
    assert result.verdict == "supported", result.summary
    (judged,) = result.checks
    assert all(point.method == "exact" for point in judged.points), result.warnings
    return seconds, judged.limits[0].high if judged.limits else judged.points[-1].estimate


if __name__ == "__main__":
    print(hardware("SciPy"), end="\n\n")
    print(header("claim", "CPU seconds", "target", "relative error"))
    with threadpool_limits(1):
        measure(CASES[0])  # loads the compiled engine
        for case in CASES:
            seconds, value = measure(case)
            print(row([case.title, f"{seconds:.1f}", case.target, f"{abs(value / case.truth() - 1):.0e}"]))
