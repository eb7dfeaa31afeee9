"""Smooth nonlinearities f with f(0) = 0 and f'(0) = 1, whose slope lies between two positive numbers.

A bent problem is therefore strongly convex, has a Lipschitz gradient, and keeps its Hessian at the optimum.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

Shape = Literal["tanh", "algebraic", "logistic"]

_LOGISTIC_SHIFT = 1.5
_LOGISTIC_SLOPE = float(expit(_LOGISTIC_SHIFT) * expit(-_LOGISTIC_SHIFT))


@dataclass(frozen=True)
class Bend:
    """f(y) = far_slope * y + (1 - far_slope) * width * g(y / width), for a bounded g with g'(0) = 1."""

    shape: Shape
    far_slope: float
    """Under 1 the gradient saturates, and over 1 it stiffens."""
    width: float

    def __call__(self, y: NDArray) -> NDArray:
        u = y / self.width
        if self.shape == "tanh":
            bounded = np.tanh(u)
        elif self.shape == "algebraic":
            bounded = u / np.sqrt(1 + u * u)
        else:
            bounded = (expit(u + _LOGISTIC_SHIFT) - expit(_LOGISTIC_SHIFT)) / _LOGISTIC_SLOPE
        return self.far_slope * y + (1 - self.far_slope) * self.width * bounded

    @property
    def formula(self) -> str:
        u, shift = f"y / {self.width}", _LOGISTIC_SHIFT
        bounded = {
            "tanh": f"tanh({u})",
            "algebraic": f"({u}) / sqrt(1 + ({u})^2)",
            "logistic": f"(sigmoid({u} + {shift}) - sigmoid({shift})) / sigmoid({shift}) / sigmoid(-{shift})",
        }[self.shape]
        return f"{self.far_slope} * y + (1 - {self.far_slope}) * {self.width} * {bounded}"

    @property
    def slopes(self) -> tuple[float, float]:
        """The least and the greatest f'."""
        steepest = 1 / (4 * _LOGISTIC_SLOPE) if self.shape == "logistic" else 1
        ends = self.far_slope, self.far_slope + (1 - self.far_slope) * steepest
        return min(ends), max(ends)

    @property
    def name(self) -> str:
        return f"{'stiffening' if self.far_slope > 1 else 'saturating'} {self.shape}"
