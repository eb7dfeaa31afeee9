"""What a claim takes from the files beside it, as text for a reader who has only the report."""

import re

from sgdcheck.claim.model import Binding, Claim

_WORD = re.compile(r"\w+")


def borrowed_text(claim: Claim) -> dict[str, str]:
    """By file name: the shared names that the claim mentions, directly or not, and its own `use` files."""
    mentioned: set[str] = set()
    pending = [*claim.setup.values(), *(condition.text for condition in claim.requires)]
    pending += [formula.text for formula in claim.assumes.values()]
    for check in claim.checks:
        pending += [each.text for each in (check.of, check.target, check.tolerance, check.where) if each]
    while pending:
        for name in {*_WORD.findall(pending.pop())} - mentioned:
            mentioned.add(name)
            pending += [claim.shared[name].formula.text] if name in claim.shared else []
    lines = [_line(name, binding) for name, binding in claim.shared.items() if name in mentioned]
    uses = (part.use for part in (claim.problem, claim.algorithm, claim.track) if part)
    files = {use.name: use.text for use in uses if use and not use.built_in}
    return ({"paper.yaml": "\n".join(lines)} if lines else {}) | files


def conditions(claim: Claim) -> list[str]:
    """Those of `requires`. One that is only a name comes with its meaning."""
    names, texts = {**claim.shared, **claim.let}, (condition.text for condition in claim.requires)
    return [_line(text, names[text]) if text in names else text for text in texts]


def _line(name: str, binding: Binding) -> str:
    return f"{binding.key(name)}: {binding.formula.text}"
