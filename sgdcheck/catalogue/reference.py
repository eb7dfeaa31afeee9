"""Writes the manual's generated pages: `python -m sgdcheck.catalogue.reference`, in a checkout."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from sgdcheck.builtins import Role
from sgdcheck.catalogue import entries
from sgdcheck.catalogue.json_schema import SCHEMA_FILE, schema_text

_HEAD = """\
# Reference

Everything that a claim can name; `sgdcheck list` prints the same. [Claim files](claims.md) gives the rules.

This page and [the schema](claim.schema.json) are generated. After changing a built-in, run
`python -m sgdcheck.catalogue.reference` in the checkout.
"""


def generated_pages() -> dict[str, str]:
    lines = [_HEAD, *_built_ins("problem"), *_built_ins("algorithm"), *_formula_names()]
    return {"reference.md": "\n".join(lines), SCHEMA_FILE: schema_text()}


def _built_ins(role: Role) -> Iterator[str]:
    yield f"## {role.capitalize()}s\n"
    yield "Each is defined by the file shown. A parameter with no default is required.\n"
    for each in entries.definitions(role):
        yield f"### `{each.name}`\n\n```yaml\n{each.file.read_text('utf-8').strip()}\n```\n"


def _formula_names() -> Iterator[str]:
    yield "## Functions and names\n\nAn argument with `=` may be left out.\n"
    for group, names in entries.formula_names().items():
        yield f"### {group.capitalize()}\n\n| name | meaning |\n|---|---|"
        for meaning, usages in groupby(names, key=names.__getitem__):
            cells = (", ".join(f"`{usage}`" for usage in usages), _escaped(meaning))
            yield f"| {' | '.join(cells)} |"
        yield ""


def _escaped(text: str) -> str:
    return text.replace("|", r"\|")


if __name__ == "__main__":
    for _name, _text in generated_pages().items():
        Path("docs", _name).write_text(_text, encoding="utf-8", newline="\n")
