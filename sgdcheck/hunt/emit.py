"""Write a claim's tree as YAML that reads back as the same text."""

from collections.abc import Iterator, Mapping, Sequence
from io import StringIO
from typing import TypeAlias

from ruamel.yaml import YAML, events

from sgdcheck.claim.document import MAX_BYTES

Tree: TypeAlias = "str | Sequence[Tree] | Mapping[str, Tree]"


def as_yaml(tree: Tree) -> str:
    """From events, since dumping would quote every number that the reader has kept as text."""
    yaml, text = YAML(typ="safe", pure=True), StringIO()
    yaml.width = MAX_BYTES
    yaml.indent(mapping=2, sequence=4, offset=2)
    start = [events.StreamStartEvent(), events.DocumentStartEvent()]
    yaml.emit([*start, *_events(tree), events.DocumentEndEvent(), events.StreamEndEvent()], text)
    return text.getvalue()


def _events(tree: Tree) -> Iterator[events.Event]:
    if isinstance(tree, str):
        style = "|" if "\n" in tree else "'" if tree.lower() in ("~", "null") else None
        yield events.ScalarEvent(None, None, (True, True, True), str(tree), style=style)
    elif isinstance(tree, Mapping):
        yield events.MappingStartEvent(None, None, True, flow_style=False)
        for key, value in tree.items():
            yield from _events(key)
            yield from _events(value)
        yield events.MappingEndEvent()
    else:
        is_short = all(isinstance(item, str) and len(item.split()) == 1 for item in tree)
        yield events.SequenceStartEvent(None, None, True, flow_style=is_short)
        for item in tree:
            yield from _events(item)
        yield events.SequenceEndEvent()
