"""A generated claim, with what is known about it."""

import json
import textwrap
from dataclasses import dataclass, field

from benchmarks.generated.dynamics import Algorithm, Problem
from benchmarks.generated.statements import Check

MAX_REPLICATES = 32_768
GROUPS = IN_SCOPE, SETTLED, UNSETTLED = ("solver's scope", "other, twin settled", "other")


@dataclass(frozen=True)
class Claim:
    problem: Problem
    algorithm: Algorithm
    grid: dict[str, object]
    check: Check
    is_true: bool
    reason: str
    """The true value, and where it comes from."""
    is_in_scope: bool
    twin_settles: bool = True
    names: dict[str, object] = field(default_factory=dict)

    @property
    def group(self) -> str:
        return IN_SCOPE if self.is_in_scope else SETTLED if self.twin_settles else UNSETTLED

    @property
    def step(self) -> str:
        return "gamma" if "gamma" in self.grid else self.algorithm.step

    @property
    def title(self) -> str:
        problem, h = self.problem, self.problem.curvatures
        where = f"as {self.check['as']}" if "as" in self.check else "at each point"
        parts = [
            f"{self.check['kind']} {where}",
            f"{self.algorithm.method} with step {self.step}",
            f"{'least squares' if problem.covariate else 'quadratic'} with {problem.noise.name} noise",
            f"d = {problem.dimension}",
            f"condition {h.max() / h.min():.0f}",
        ]
        return ", ".join(parts + ([problem.bend.name] if problem.bend else []))

    def text(self) -> str:
        """The claim file. Its values are JSON, which is YAML and keeps every digit."""
        truth = f"{'TRUE' if self.is_true else 'FALSE'}. {self.reason}"
        comment = textwrap.fill(
            truth, 110, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False
        )
        keys = {
            "title": self.title,
            "expect": "supported" if self.is_true else "refuted",
            "let": self.problem.names() | self.names,
            "problem": self.problem.keys(),
            "algorithm": self.algorithm.keys() | {"step": self.step, "start": self.problem.start.tolist()},
            "grid": self.grid,
            "checks": [self.check],
            "max_replicates": MAX_REPLICATES,
        }
        return f"{comment}\n" + "".join(f"{key}: {json.dumps(value)}\n" for key, value in keys.items())
