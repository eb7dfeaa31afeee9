"""A problem and an algorithm, as numbers and as the keys of a claim file.

With y = Q.T @ (theta - theta_star), the mean gradient is Q @ (h * f(y)), where f is the bend or the identity.
An entry of y is called a mode. Additive noise is independent for each coordinate. In least squares the
gradient is a * (a @ Q @ f(y) - noise), with a = Q @ (sqrt(h) * u) for independent, symmetric u.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from benchmarks.generated.bends import Bend
from benchmarks.generated.noises import NORMAL, Noise

Method = Literal["sgd", "averaged", "momentum", "nesterov"]


@dataclass(frozen=True)
class Problem:
    curvatures: NDArray
    rotation: NDArray | None
    optimum: NDArray
    start: NDArray
    noise: Noise
    noise_size: float
    covariate: Noise | None = None
    """The law of u in least squares."""
    bend: Bend | None = None

    @property
    def dimension(self) -> int:
        return len(self.curvatures)

    @property
    def axes(self) -> NDArray:
        return np.eye(self.dimension) if self.rotation is None else self.rotation

    @property
    def first_error(self) -> NDArray:
        return self.axes.T @ (self.start - self.optimum)

    @property
    def noise_variances(self) -> NDArray:
        """Of each mode's gradient at the optimum."""
        return self.noise_size**2 * (self.curvatures if self.covariate else np.ones(self.dimension))

    @property
    def slopes(self) -> tuple[float, float]:
        return self.bend.slopes if self.bend else (1, 1)

    @property
    def stiffness(self) -> float:
        """With a step up to its inverse, SGD shrinks the mean square distance between two coupled paths."""
        top = self.curvatures.max()
        if self.covariate:
            top = self.curvatures.sum() + (self.covariate.kurtosis - 1) * top
        return float(top * self.slopes[1])

    @property
    def bending(self) -> float:
        """The share by which the bend changes the mean gradient at the start."""
        if not self.bend:
            return 0
        straight = self.curvatures * self.first_error
        bent = self.curvatures * self.bend(self.first_error)
        return float(np.linalg.norm(bent - straight) / np.linalg.norm(straight))

    @property
    def has_normal_paths(self) -> bool:
        return self.noise is NORMAL and not self.covariate and not self.bend

    def names(self) -> dict[str, object]:
        names: dict[str, object] = {"h": self.curvatures.tolist(), "H": "diag(h)"}
        if self.rotation is not None:
            names |= {"Q": self.rotation.tolist(), "H": "Q @ diag(h) @ Q.T"}
        return names | ({"bend(y)": self.bend.formula} if self.bend else {})

    def keys(self) -> dict[str, object]:
        optimum, noise = self.optimum.tolist(), f"{self.noise_size} * {self.noise.formula()}"
        turn, turn_back = ("", "") if self.rotation is None else ("Q @ ", "Q.T @ ")
        bent = f"bend({turn_back}(theta - theta_star))"
        if self.covariate:
            covariate = f"{turn}(sqrt(h) * {self.covariate.formula(self.dimension)})"
            if not self.bend:
                return {
                    "use": "linear_regression",
                    "optimum": optimum,
                    "covariate": covariate,
                    "noise": noise,
                }
            gradient = f"a * (a @ ({turn}{bent}) - z)"
            return {"optimum": optimum, "draw": {"a": covariate, "z": noise}, "gradient": gradient}
        if not self.bend:
            return {"use": "quadratic", "hessian": "H", "optimum": optimum, "noise": noise}
        draw = {"z": f"{self.noise_size} * {self.noise.formula(self.dimension)}"}
        return {"optimum": optimum, "draw": draw, "gradient": f"{turn}(h * {bent}) + z"}


@dataclass(frozen=True)
class Algorithm:
    """Step k has the size factor / (k + offset)^decay."""

    method: Method
    factor: float
    decay: float = 0
    offset: int = 0
    beta: float = 0

    @property
    def look_ahead(self) -> float:
        return self.beta if self.method == "nesterov" else 0

    @property
    def effective_factor(self) -> float:
        """With small steps, momentum moves as SGD with this factor does."""
        return self.factor / (1 - self.beta)

    @property
    def error(self) -> str:
        return f"{'theta_bar' if self.method == 'averaged' else 'theta'} - theta_star"

    @property
    def step(self) -> str:
        if not self.decay:
            return str(self.factor)
        count = f"(k + {self.offset})" if self.offset else "k"
        return f"{self.factor} / {count}" if self.decay == 1 else f"{self.factor} * {count}^-{self.decay}"

    def keys(self) -> dict[str, object]:
        if self.method in ("sgd", "averaged"):
            return {"use": "sgd", "step": self.step}
        return {"use": self.method, "step": self.step, "beta": self.beta}
