"""A claim's finding, in words that a reviewer can quote."""

import re

from sgdcheck.checks.question import overall
from sgdcheck.english import counted
from sgdcheck.results import CheckResult

_FIRST_SENTENCE = re.compile(r"(?:`[^`]*`|.)*?\.(?= |$)", re.DOTALL)


def summarise(checks: list[CheckResult]) -> str:
    """Support takes one sentence. Any other verdict keeps its whole reason, with what would settle it."""
    verdict = overall(check.verdict for check in checks)
    deciding = next(check for check in checks if check.verdict == verdict)
    if verdict != "supported":
        name = deciding.label or f"Check {checks.index(deciding) + 1}"
        return deciding.reason if len(checks) == 1 else f"{name}: {deciding.reason}"
    first = _FIRST_SENTENCE.match(deciding.reason)
    sentence = first[0] if first else deciding.reason
    if len(checks) > 1:
        every = "Both checks" if len(checks) == 2 else f"All {len(checks)} checks"
        example = sentence.partition(": ")[2] if sentence.startswith("It holds") else sentence
        sentence = f"{every} hold{_extent(checks)}; in the first, {example[0].lower()}{example[1:]}"
    if vacuous := sum(point.vacuous for check in checks for point in check.points):
        return f"{sentence.removesuffix('.')} (the bound is vacuous at {counted(vacuous, 'point')})."
    return sentence


def _extent(checks: list[CheckResult]) -> str:
    in_scope = (point for check in checks for point in check.points if point.verdict != "out_of_scope")
    points = len({tuple(point.at.items()) for point in in_scope})
    return f" on a grid of {points:,} points" if points > 1 else ""
