"""Several runs as one, and the table of claims by environment."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePath

from sgdcheck.english import counted
from sgdcheck.results import Ending, Environment, Result, Run


@dataclass(frozen=True)
class Row:
    cells: list[Ending | None]
    """For each environment; None where the claim was not run."""

    @property
    def disagrees(self) -> bool:
        """A skipped claim has no verdict to disagree with."""
        decided = [cell for cell in self.cells if cell and cell.verdict != "skipped"]
        return len({(cell.verdict, cell.outcome) for cell in decided}) > 1

    @property
    def difference(self) -> str:
        """Why the runs may not have checked the same statement."""
        if len({cell.sha256 for cell in self.cells if cell}) > 1:
            return "The claim file differs."
        if len({cell.setup_sha256 for cell in self.cells if cell and cell.setup_sha256}) > 1:
            return "`--set`, or a file that the claim uses, differs."
        return ""


@dataclass(frozen=True)
class Agreement:
    rows: dict[str, Row]
    """By the claim's path."""
    runs: int

    @property
    def disagreements(self) -> int:
        return sum(row.disagrees for row in self.rows.values())

    @property
    def sentence(self) -> str:
        gaps = sum(None in row.cells for row in self.rows.values())
        missing = f" Some run lacks {counted(gaps, 'claim')}." if gaps else ""
        if self.disagreements:
            return f"The {self.runs} runs disagree on {counted(self.disagreements, 'claim')}.{missing}"
        if not any(sum(cell is not None for cell in row.cells) > 1 for row in self.rows.values()):
            return f"The {self.runs} runs share no claim."
        return f"The {self.runs} runs agree on every claim that they share.{missing}"


def compare(run: Run) -> Agreement:
    rows = {
        claim.path: Row([each.endings.get(claim.path) for each in run.environments]) for claim in run.claims
    }
    return Agreement(rows, len(run.environments))


def merge(runs: Mapping[str, Run]) -> Run:
    """The evidence for each claim is that of the first run that has a verdict on it."""
    shown: dict[str, Result] = {}
    paths: dict[tuple[str, str], str] = {}
    environments = []
    for name, run in runs.items():
        # Runs begun in different folders give one file different paths.
        own = {claim.path for claim in run.claims}
        known = {key: path for key, path in paths.items() if path not in own}
        renamed = {}
        for claim in run.claims:
            key = (PurePath(claim.path).name, claim.sha256)
            path = renamed[claim.path] = claim.path if claim.path in shown else known.pop(key, claim.path)
            paths.setdefault(key, path)
            if path not in shown or shown[path].verdict == "skipped":
                shown[path] = claim.model_copy(update={"path": path})
        for each in run.environments or [_environment(name, run)]:
            endings = {renamed.get(path, path): ending for path, ending in each.endings.items()}
            environments.append(each.model_copy(update={"endings": endings}))
    merged = {
        "alpha": max(run.alpha for run in runs.values()),
        "claims": [shown[path] for path in sorted(shown)],
        "omitted": sorted({path for run in runs.values() for path in run.omitted} - {*shown}),
        "environments": environments,
    }
    return next(iter(runs.values())).model_copy(update=merged)


def _environment(name: str, run: Run) -> Environment:
    endings = {claim.path: _ending(claim) for claim in run.claims}
    facts = run.model_dump(include={"seed", "alpha", "effort", "method", "versions", "processor"})
    return Environment(name=name, endings=endings, **facts)


def _ending(claim: Result) -> Ending:
    setup = hashlib.sha256(json.dumps([claim.setup, claim.overrides], sort_keys=True).encode()).hexdigest()
    return Ending(verdict=claim.verdict, outcome=claim.outcome, sha256=claim.sha256, setup_sha256=setup)
