"""A claim's tree with new values, and with the names that it took from `paper.yaml`."""

import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from sgdcheck.claim import fields, shown_path
from sgdcheck.claim.document import decode, read_bytes, read_document
from sgdcheck.claim.model import Axis, Binding, Claim
from sgdcheck.formula.parse import normal_name
from sgdcheck.hunt.emit import Tree

_FORMULAS = ("problem", "algorithm", "track", "grid", "requires", "assumes", "checks")


def formulas(claim: Claim, changed: Collection[str], folder: Path) -> dict[str, Any]:
    """The sections that say what is checked. `claim` has the new values of the `changed` names."""
    document: dict[Any, Any] = read_document(claim.text, claim.path)
    sections = {key: document[key] for key in _FORMULAS if document.get(key)}
    for axis in claim.grid:
        if set(axis.names) & set(changed):
            key = next(key for key in sections["grid"] if normal_name(key.strip()) == axis.name)
            sections["grid"][key] = _axis(axis, sections["grid"][key], changed)
    let = _definitions(document.get("let"), claim.let, changed)
    shared = _definitions(_paper(folder).get("let"), claim.shared, changed) if claim.shared else {}
    for name in _hidden(claim):
        shared.pop(name, None)
    # A run reads `n` and `d` without naming them.
    used = {"n", "d", *changed, *_words([sections, list(let.values())])}
    while needed := [name for name in shared if name in used and name not in let]:
        let |= {name: shared[name] for name in needed}
        used |= set(_words([shared[name][1] for name in needed]))
    return ({"let": dict(let.values())} if let else {}) | sections


def _paper(folder: Path) -> dict[Any, Any]:
    path = folder / "paper.yaml"
    label = shown_path(path)
    return read_document(decode(read_bytes(path, label), label), label)


def _definitions(
    written: Any, bindings: Mapping[str, Binding], changed: Collection[str]
) -> dict[str, tuple[str, Tree]]:
    """The key and the value of each name."""
    found = {fields.signature(key)[0]: (key, value) for key, value in (written or {}).items()}
    return {name: _spelt(name, each) if name in changed else found[name] for name, each in bindings.items()}


def _spelt(name: str, binding: Binding) -> tuple[str, str]:
    key = binding.key(name)
    return key, binding.formula.text


def _axis(axis: Axis, written: Any, changed: Collection[str]) -> Tree:
    if axis.formula:
        return axis.formula.text
    if axis.names == (axis.name,):
        return [row[axis.name].text for row in axis.rows]
    return [
        dict(
            _definitions(
                old, {name: Binding(each, axis.place) for name, each in row.items()}, changed
            ).values()
        )
        for old, row in zip(written, axis.rows, strict=True)
    ]


def _hidden(claim: Claim) -> Iterator[str]:
    """A draw or a state hides a shared name, but would clash with one under `let`."""
    if claim.problem and not claim.problem.use:
        yield from (*claim.problem.draw, *claim.problem.state, *claim.problem.update)
    for updates in (claim.algorithm, claim.track):
        if updates and not updates.use:
            yield from updates.state
    if claim.algorithm:
        yield "theta"


def _words(tree: Tree) -> Iterator[str]:
    if isinstance(tree, str):
        yield from re.findall(r"\w+", normal_name(tree))
    else:
        for part in tree.values() if isinstance(tree, Mapping) else tree:
            yield from _words(part)
