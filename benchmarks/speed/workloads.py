"""What every contender must simulate."""

import math
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.special import softmax
from statsmodels.datasets import randhie

ALPHA, DECAY, LEVEL = 1.5, 0.7, 0.95
BETA1, BETA2, EPSILON = 0.9, 0.999, 1e-8
WORKERS, STATES, DISCOUNT = 32, 50, 0.9
# Every number of steps is a multiple of this, so that a program may draw for as many at once.
BATCH = 10


@dataclass(frozen=True)
class Workload:
    """`model` names a claim file, and each contender's function.

    That function returns, for each replicate, the quantity whose median the claim estimates.
    """

    title: str
    model: str
    size: int
    gamma: float
    steps: int
    replicates: int = 2048
    df: float = math.inf
    """The degrees of freedom of the logistic model's covariates. Infinity stands for the normal law."""

    @property
    def claim(self) -> Path:
        return Path(__file__).with_name("claims") / f"{self.model}.claim.yaml"

    @property
    def updates(self) -> int:
        return self.steps * self.replicates

    def shortened(self, share: float) -> "Workload":
        """The same with about this share of the steps. Sub-sampling needs a square number of them."""
        power = 2 if self.model == "stable" else 1
        batches = max(1, round((min(share, 1) * self.steps) ** (1 / power) / BATCH))
        return replace(self, steps=(BATCH * batches) ** power)


WORKLOADS = {
    "logistic": Workload("logistic, five t(3) covariates", "logistic", 5, 0.005, 15_000, df=3),
    "logistic2.5": Workload("logistic, five t(2.5) covariates", "logistic", 5, 0.005, 15_000, df=2.5),
    "linear1": Workload("linear, d = 1", "linear", 1, 0.01, 50_000),
    "linear20": Workload("linear, d = 20", "linear", 20, 0.01, 6_000),
    "linear200": Workload("linear, d = 200", "linear", 200, 0.002, 2_500, 512),
    "stable": Workload("stable noise, sub-sampling", "stable", 1, 0.05, 40_000),
    "adam": Workload("Adam, d = 5", "adam", 5, 0.01, 10_000),
    "dataset": Workload("randhie data, d = 10", "dataset", 10, 0.002, 30_000),
    "gossip": Workload("gossip, 32 workers, d = 10", "gossip", 10, 0.05, 3_000, 512),
    "markov": Workload("TD(0), 50 states, d = 5", "markov", 5, 0.02, 30_000),
    "muon": Workload("Muon, a 16 by 16 matrix", "muon", 16, 0.05, 200, 512),
}


@cache
def table() -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The standardised rows of randhie, their responses, and the least-squares fit."""
    data = randhie.load_pandas()
    x, y = data.exog.to_numpy(float), np.array(data.endog, dtype=float)
    x = np.ascontiguousarray(np.column_stack([np.ones(len(y)), (x - x.mean(axis=0)) / x.std(axis=0)]))
    return x, y, np.linalg.lstsq(x, y)[0]


class Chain(NamedTuple):
    """Alias tables. From state s, a uniform u below `STATES` falls in the cell c = s `STATES` + ⌊u⌋.

    The next state is `outcomes[c, 0]` if u lies under `limits[c]`, and otherwise `outcomes[c, 1]`.
    """

    limits: np.ndarray
    outcomes: np.ndarray
    features: np.ndarray
    rewards: np.ndarray
    weights: np.ndarray
    optimum: np.ndarray


@cache
def chain(size: int) -> Chain:
    states = np.arange(STATES)
    transitions = softmax(np.sin(np.outer(states + 1, states + 1)), axis=1)
    features, rewards = np.cos(np.outer(states, np.arange(size))), np.sin(states)
    weights = np.linalg.matrix_power(transitions, 1000)[0]
    weighted = features.T * weights
    optimum = np.linalg.solve(weighted @ (features - DISCOUNT * transitions @ features), weighted @ rewards)
    keep, alias = np.ones((STATES, STATES)), np.tile(states, (STATES, 1))
    for state, left in enumerate(STATES * transitions):
        for _ in range(STATES - 1):
            short, tall = np.nanargmin(left), np.nanargmax(left)
            keep[state, short], alias[state, short] = left[short], tall
            left[tall] -= 1 - left[short]
            left[short] = np.nan
    outcomes = np.column_stack([np.tile(states, STATES), alias.ravel()])
    return Chain((keep + states).ravel(), outcomes, features, rewards, weights, optimum)


def width(mean: np.ndarray, squares: np.ndarray, blocks: np.ndarray, steps: int) -> np.ndarray:
    """Of the sub-sampling interval. `blocks[j]` holds block j's mean and its sum of squared gradients."""
    statistics = steps // len(blocks) * np.abs(blocks[:, 0] - mean) / np.sqrt(blocks[:, 1])
    return 2 * np.quantile(statistics, LEVEL, axis=0) * np.sqrt(squares) / steps
