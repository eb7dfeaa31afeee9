"""The counts of a run as Markdown, and the requirements that it fails."""

import pandas as pd

from benchmarks.generated.claim import GROUPS, IN_SCOPE, SETTLED
from benchmarks.generated.trials import OUTCOMES
from benchmarks.tables import header, row


def table(trials: pd.DataFrame) -> str:
    lines = [header("the claim is", "group", "claims", *OUTCOMES, "CPU seconds")]
    for truth in ("true", "false"):
        alike = trials[trials.truth == truth]
        for group, part in {**{group: alike[alike.group == group] for group in GROUPS}, "all": alike}.items():
            counts = [_with_rate((part.outcome == outcome).sum(), len(part)) for outcome in OUTCOMES]
            lines.append(row([truth, group, len(part), *counts, f"{part.seconds.sum():.0f}"]))
    return "\n".join(lines)


def listing(trials: pd.DataFrame, outcome: str) -> list[str]:
    return [
        f"- {trial.number} ({trial.truth}; {trial.group}): {trial.title}.\n"
        f"  {trial.reason}\n  {trial.summary}"
        for trial in trials[trials.outcome == outcome].itertuples()
    ]


def failures(trials: pd.DataFrame) -> list[str]:
    is_decided, is_settled = trials.outcome.isin(["right", "wrong"]), trials.group == SETTLED
    counts = {
        "wrong verdicts": (trials.outcome == "wrong").sum(),
        "errors": (trials.outcome == "error").sum(),
        "claims in the solver's scope without a decision": (~is_decided & (trials.group == IN_SCOPE)).sum(),
    }
    found = [f"{what}: {count}" for what, count in counts.items() if count]
    if 10 * (decided := (is_decided & is_settled).sum()) < 9 * is_settled.sum():
        found.append(f"other claims with a settled twin: only {decided} of {is_settled.sum()} are decided")
    return found


def _with_rate(count: int, total: int) -> str:
    return f"{count} ({count / total:.1%})" if count else "0"
