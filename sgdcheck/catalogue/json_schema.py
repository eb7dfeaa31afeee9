"""The JSON Schema of a claim file, for editors: the models' own, with the built-ins' parameters added."""

import json
import re
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from sgdcheck.builtins import Role
from sgdcheck.catalogue import entries
from sgdcheck.claim.schema import ClaimFile

SCHEMA_FILE = "claim.schema.json"

Schema = dict[str, Any]

_OWN_FILE = {"type": "string", "pattern": r"/|\.ya?ml$", "description": "A file in the claim's folder."}


class _ForEditors(GenerateJsonSchema):
    """An editor would show a field's title in place of its key, and offer `null` as a value."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def default_schema(self, schema: Any) -> Schema:
        found = super().default_schema(schema)
        return {key: value for key, value in found.items() if key != "default" or value}


def schema_text() -> str:
    schema = ClaimFile.model_json_schema(ref_template="#/definitions/{model}", schema_generator=_ForEditors)
    models, keys = schema.pop("$defs"), schema["properties"]
    formula = keys["let"]["additionalProperties"]
    for problem in ("UsedProblem", "WrittenProblem"):
        models[problem]["properties"]["known"]["properties"] = {
            name: formula | {"description": meaning} for name, meaning in entries.problem_names().items()
        }
    models["UsedTrack"] = _with_names(models["Used"], [])
    models["UsedAlgorithm"] = _with_built_ins(models.pop("Used"), "algorithm", formula)
    models["UsedProblem"] = _with_built_ins(models["UsedProblem"], "problem", formula)
    for key in ("problem", "algorithm", "track"):
        forms = [{"$ref": f"#/definitions/{form}{key.capitalize()}"} for form in ("Used", "Written")]
        keys[key]["anyOf"] = [*forms, {"type": "null"}]
    for name, model in models.items():
        model["title"] = " ".join(re.findall("[A-Z][a-z]*", name.removesuffix("Section"))).lower()
    for model in (schema, *models.values()):
        _allow_empty_values(model)
    # Draft 7 is the one that all editors read, and they know this address without fetching it.
    schema |= {"title": "An sgdcheck claim", "definitions": models}
    return json.dumps({"$schema": "http://json-schema.org/draft-07/schema#"} | schema, indent=1) + "\n"


def _allow_empty_values(model: Schema) -> None:
    """An optional key with nothing after it counts as left out."""
    for key, field in model["properties"].items():
        if key not in model.get("required", ()) and field.get("type") in ("object", "array"):
            field["type"] = [field["type"], "null"]


def _with_names(used: Schema, names: list[Schema]) -> Schema:
    use = {"description": used["properties"]["use"]["description"], "anyOf": [*names, _OWN_FILE]}
    return used | {"properties": used["properties"] | {"use": use}}


def _with_built_ins(used: Schema, role: Role, formula: Schema) -> Schema:
    built_ins = entries.definitions(role)
    names = [{"const": each.name, "description": each.about} for each in built_ins]
    return _with_names(used, names) | {"allOf": [_parameters(used, each, formula) for each in built_ins]}


def _parameters(used: Schema, built_in: entries.BuiltIn, formula: Schema) -> Schema:
    parameters = {
        name: formula | {"description": f"Default: {default}" if default else "Required."}
        for name, default in built_in.parameters.items()
    }
    return {
        "if": {"properties": {"use": {"const": built_in.name}}, "required": ["use"]},
        "then": {
            "properties": used["properties"] | {"use": {}} | parameters,
            "required": [name for name, default in built_in.parameters.items() if not default],
            "additionalProperties": False,
        },
    }
