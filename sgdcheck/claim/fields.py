"""The kinds of value that the schema is made of: formulas, names with formulas, axes and numbers."""

import keyword
import math
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any

from pydantic import GetPydanticSchema, WithJsonSchema
from pydantic_core.core_schema import no_info_plain_validator_function

from sgdcheck.claim.document import Entries, Items, Text, YamlValue
from sgdcheck.claim.model import Axis, Binding, Bindings, Tolerance
from sgdcheck.errors import InputError, Place
from sgdcheck.formula.parse import Formula, as_list, normal_name, parse
from sgdcheck.formula.typography import typographic_hint

MAX_REPLICATES = 1 << 40
_MOST_AXES = 4

_YAML_CONSTANTS = {".inf": "inf", "+.inf": "inf", "-.inf": "-inf", "true": "True", "false": "False"}


def formula(node: YamlValue) -> Formula:
    if isinstance(node, Items):
        return as_list([formula(item) for item in node], node.place)
    if isinstance(node, Entries):
        cause = "a formula belongs here, not keys with values. Check the indentation, or quote the formula."
        raise InputError(cause, node.place)
    if not node.strip():
        raise InputError("a formula is missing here.", node.place)
    if node.lower() in _YAML_CONSTANTS:
        return replace(parse(_YAML_CONSTANTS[node.lower()], node.place), text=str(node))
    return parse(node, node.place)


def name(text: str, place: Place) -> str:
    normal = normal_name(text.strip())
    if entry := re.fullmatch(r"(\w+)\[([^,:]+)(?:, *:)?\]", normal):
        whole = f"{entry[1]}: put({entry[1]}, {entry[2]}, ...)"
        raise InputError(f"`{text}` is not a name. To set one row or entry, write `{whole}`.", place)
    if not normal.isidentifier() or normal.startswith("__"):
        raise InputError(f"`{text}` is not a name. Use letters, digits and `_`, with a letter first.", place)
    if keyword.iskeyword(normal) and normal != "lambda":
        raise InputError(f"`{text}` is a reserved word. Choose another name, such as `{text}_`.", place)
    return normal


def signature(key: Text) -> tuple[str, tuple[str, ...] | None]:
    """Split `phi(b, t)` into its name and parameters. A plain name has None."""
    call = re.fullmatch(r"([^()]*)\(([^()]*)\)", key.strip())
    if not call:
        return name(key, key.place), None
    parameters = tuple(name(part, key.place) for part in call[2].split(",")) if call[2].strip() else ()
    if len(set(parameters)) < len(parameters):
        raise InputError(f"`{key}` has two parameters of the same name. Rename one.", key.place)
    return name(call[1], key.place), parameters


def _named(
    node: YamlValue, functions: bool = False
) -> list[tuple[str, tuple[str, ...] | None, Text, YamlValue]]:
    if not isinstance(node, Entries):
        raise InputError("write `name: formula` here, one to a line and without a dash.", node.place)
    found = {}
    for key, value in node.items():
        defined, parameters = signature(key)
        if parameters is not None and not functions:
            raise InputError(f"`{key}` cannot be a function here. Define functions under `let`.", key.place)
        if defined in found:
            raise InputError(f"`{defined}` is defined twice. Keep only one.", key.place)
        found[defined] = (defined, parameters, key, value)
    return list(found.values())


def definitions(node: YamlValue) -> Bindings:
    return {
        defined: Binding(formula(value), key.place, parameters)
        for defined, parameters, key, value in _named(node, functions=True)
    }


def assignments(node: YamlValue) -> Bindings:
    return {defined: Binding(formula(value), key.place) for defined, _, key, value in _named(node)}


def _parameters(node: YamlValue) -> dict[str, Binding | None]:
    return {
        defined: None
        if value == "" and parameters is None
        else Binding(formula(value), key.place, parameters)
        for defined, parameters, key, value in _named(node, functions=True)
    }


def _conditions(node: YamlValue) -> tuple[Formula, ...]:
    return tuple(formula(item) for item in (node if isinstance(node, Items) else [node]))


def _grid(node: YamlValue) -> tuple[Axis, ...]:
    return tuple(_axis(defined, key.place, value) for defined, _, key, value in _named(node))


def _axis(axis: str, place: Place, node: YamlValue) -> Axis:
    if isinstance(node, Entries):
        raise InputError(
            f"the axis `{axis}` must be a list, or a formula such as `linspace(0, 1, 5)`.", place
        )
    if isinstance(node, Text):
        return Axis(axis, place, formula(node))
    if not node:
        raise InputError(f"the axis `{axis}` has no values. Give it at least one.", place)
    if not any(isinstance(item, Entries) for item in node):
        return Axis(axis, place, rows=tuple({axis: formula(item)} for item in node))
    rows = [assignments(item) if isinstance(item, Entries) else {} for item in node]
    bound = next((list(row) for row in rows if row), [])
    for item, row in zip(node, rows, strict=True):
        if not row or set(row) != set(bound):
            raise InputError(
                f"every row of the axis `{axis}` must bind the same names "
                f"({', '.join(bound) or 'one or more'}), but this one binds {', '.join(row) or 'none'}.",
                item.place,
            )
    return Axis(axis, place, rows=tuple({each: row[each].formula for each in bound} for row in rows))


def _tolerance(node: YamlValue) -> Tolerance:
    if isinstance(node, Text) and node.rstrip().endswith("%"):
        return Tolerance(formula(Text(node.rstrip()[:-1], node.place)), percent=True)
    return Tolerance(formula(node), percent=False)


def _number(node: YamlValue) -> float:
    base, _, exponent = str(node).replace("**", "^").replace("\u2212", "-").partition("^")
    try:
        sign = -1 if base.startswith("-") else 1
        value = sign * math.pow(sign * float(base), float(exponent or 1))
    except (ValueError, OverflowError):
        value = math.nan
    if not math.isfinite(value):
        hint = typographic_hint(node) if isinstance(node, Text) else ""
        raise InputError(f"a plain number belongs here, such as 4096, 1e4 or 2^20.{hint}", node.place)
    return value


def _count(node: YamlValue) -> int:
    value = _number(node)
    if not (value.is_integer() and 2 <= value <= MAX_REPLICATES):
        raise InputError(f"the number of replicates must be whole, from 2 to 2^40, not {node}.", node.place)
    return int(value)


def _length(node: YamlValue) -> int:
    if not (isinstance(node, Text) and re.fullmatch(r"[1-9][0-9]{0,17}", node.strip())):
        raise InputError("a length belongs here: a whole number from 1, in digits, such as 3.", node.place)
    return int(node)


def _lengths(node: YamlValue) -> tuple[int, ...]:
    if isinstance(node, Items) and not 1 <= len(node) <= _MOST_AXES:
        raise InputError(f"a shape has from 1 to {_MOST_AXES} lengths, as `[4, 2]` has 2.", node.place)
    return tuple(map(_length, node if isinstance(node, Items) else [node]))


def _prose(node: YamlValue) -> Text:
    if not isinstance(node, Text):
        raise InputError("text belongs here. Put it in quotes if it starts with a bracket.", node.place)
    return node


def _limits(node: YamlValue) -> Text | tuple[Text, ...]:
    if isinstance(node, Entries):
        raise InputError("write a limit such as `n -> inf` here, or a list of limits.", node.place)
    return tuple(map(_prose, node)) if isinstance(node, Items) else node


def _reads(
    reader: Callable[[YamlValue], object], schema: dict[str, Any]
) -> tuple[GetPydanticSchema, WithJsonSchema]:
    # A `PlainValidator` would also work out how to write the value, which is slow and never needed.
    return GetPydanticSchema(lambda *_: no_info_plain_validator_function(reader)), WithJsonSchema(schema)


_LISTED = {"type": ["string", "number", "boolean", "array"], "pattern": r"\S"}
_FORMULA = _LISTED | {"items": _LISTED}
_NAME = r"^\s*[^\x00-@\[-^`{-~][^\x00-/:-@\[-^`{-~]*\s*"
_FORMULAS = {"type": "object", "additionalProperties": _FORMULA, "propertyNames": {"pattern": _NAME + "$"}}
_FUNCTIONS = _FORMULAS | {"propertyNames": {"pattern": _NAME + r"(\([^()]*\))?\s*$"}}
_ROWS = {"type": "array", "items": _FORMULAS | {"minProperties": 1}}
_AXES = _FORMULAS | {"additionalProperties": {"anyOf": [_FORMULA, _ROWS], "minItems": 1}}
_NUMBER = {"type": ["number", "string"], "pattern": r"^[-+\u2212\d\s._eE^*]*\d[.\s]*$"}
_LENGTH = {"type": ["integer", "string"], "minimum": 1, "pattern": r"^\s*[1-9][0-9]*\s*$"}
_COUNT = _NUMBER | {"type": ["integer", "string"], "minimum": 2, "maximum": MAX_REPLICATES}
_LENGTHS = {"type": ["integer", "string", "array"], "items": _LENGTH, "minItems": 1, "maxItems": _MOST_AXES}

FormulaField = Annotated[Formula, *_reads(formula, _FORMULA)]
Conditions = Annotated[tuple[Formula, ...], *_reads(_conditions, _FORMULA)]
Definitions = Annotated[Bindings, *_reads(definitions, _FUNCTIONS)]
Assignments = Annotated[Bindings, *_reads(assignments, _FORMULAS)]
Parameters = Annotated[dict[str, Binding | None], *_reads(_parameters, {"type": "object"})]
Grid = Annotated[tuple[Axis, ...], *_reads(_grid, _AXES)]
ToleranceField = Annotated[Tolerance, *_reads(_tolerance, _FORMULA)]
PlainNumber = Annotated[float, *_reads(_number, _NUMBER)]
Count = Annotated[int, *_reads(_count, _COUNT)]
Length = Annotated[int, *_reads(_length, _LENGTH)]
Lengths = Annotated[tuple[int, ...], *_reads(_lengths, _LENGTH | _LENGTHS)]
Prose = Annotated[Text, *_reads(_prose, {"type": ["string", "number", "boolean"]})]
LimitsField = Annotated[
    Text | tuple[Text, ...], *_reads(_limits, {"type": ["string", "array"], "items": {"type": "string"}})
]
