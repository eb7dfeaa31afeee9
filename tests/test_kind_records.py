"""The record of a kind of check is split by layer. These tests run over every kind, and hold it together."""

import ast
from dataclasses import MISSING, fields
from pathlib import Path
from typing import get_args

import pytest

import sgdcheck
from sgdcheck.checks.kinds import JUDGES
from sgdcheck.claim.kinds import SCHEMAS
from sgdcheck.plan.kinds import SIDES
from sgdcheck.report.kinds import DISPLAYS
from sgdcheck.results import Kind, Relation, for_every_kind

KINDS = get_args(Kind)
RELATIONS = set(get_args(Relation))
PACKAGE = Path(sgdcheck.__file__).parent

each_kind = pytest.mark.parametrize("kind", KINDS)


@each_kind
def test_a_part_that_forgets_a_kind_cannot_be_built(kind):
    with pytest.raises(TypeError, match=kind):
        for_every_kind(**{other: None for other in KINDS if other != kind})


def test_a_part_with_an_unknown_kind_cannot_be_built():
    with pytest.raises(TypeError, match="moment"):
        for_every_kind(**dict.fromkeys([*KINDS, "moment"]))


@each_kind
def test_no_field_can_be_left_to_a_default(kind):
    for part in (SCHEMAS, SIDES, JUDGES, DISPLAYS):
        assert all(each.default is each.default_factory is MISSING for each in fields(part[kind]))


def test_the_starter_files_are_those_of_the_kinds():
    assert {path.stem for path in (PACKAGE / "cli" / "templates").glob("*.yaml")} == set(KINDS)


@each_kind
def test_every_relation_is_worded_and_a_refused_one_has_a_kind_that_takes_it(kind):
    schema = SCHEMAS[kind]
    assert set(DISPLAYS[kind].assertions) == RELATIONS
    for relation in RELATIONS - set(schema.relations):
        assert relation in SCHEMAS[schema.instead].relations


@each_kind
def test_the_layers_agree_on_what_is_judged(kind):
    schema, sides, judge, display = SCHEMAS[kind], SIDES[kind], JUDGES[kind], DISPLAYS[kind]
    assert schema.fits_slope == (display.figure == "slope") == (display.slope is not None)
    assert judge.is_ratio == bool(display.slope and display.slope.target_is_curve)
    assert judge.is_distance == (display.figure == "law")
    assert sides.is_probability == display.is_probability
    assert judge.noun or not schema.fits_slope
    assert not (judge.is_bound and "equals" in schema.relations)


def names_a_kind(node):
    return any(isinstance(each, ast.Constant) and each.value in KINDS for each in ast.walk(node))


def branches_on_a_kind(source):
    """The lines that compare a `kind` with a kind's name, or look it up with a fallback."""
    lines = []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Compare(left=ast.Attribute(attr="kind") | ast.Name(id="kind")) if names_a_kind(node):
                lines.append(node.lineno)
            case ast.Match(subject=ast.Attribute(attr="kind")) if names_a_kind(node):
                lines.append(node.lineno)
            case ast.Call(func=ast.Attribute(attr="get"), args=[ast.Attribute(attr="kind"), *_]):
                lines.append(node.lineno)
    return lines


def test_no_code_branches_on_the_name_of_a_kind():
    found = {str(path): branches_on_a_kind(path.read_text("utf-8")) for path in PACKAGE.rglob("*.py")}
    assert {path: lines for path, lines in found.items() if lines} == {}


@pytest.mark.parametrize(
    "source",
    [
        "check.kind == 'law'",
        "kind in ('rate', 'order')",
        "NOUNS.get(check.kind, 'the estimate')",
        "match check.kind:\n    case 'law': pass",
    ],
)
def test_such_a_branch_is_noticed(source):
    assert branches_on_a_kind(source) == [1]
