import json
import shlex
from pathlib import Path
from typing import get_args

import pytest
from tiny_claims import written_run

from sgdcheck.results import Kind


@pytest.mark.parametrize("kind", get_args(Kind))
def test_each_kind_is_supported_and_has_a_refuted_control(sgdcheck, kind):
    assert sgdcheck("new", "a", "--kind", kind).exit_code == 0
    assert sgdcheck("run", "a.claim.yaml").exit_code == 0
    (claim,) = written_run()["claims"]
    assert (claim["verdict"], claim["warnings"]) == ("supported", [])
    assert [check["kind"] for check in claim["checks"]] == [kind]
    assert [control["verdict"] for control in claim["controls"]] == ["refuted"]


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("theorem-2.3", "theorem-2.3"),
        ("a.claim.yaml", "a"),
        ("a.YML", "a"),
        ("a.claim", "a"),
        ("my paper/deep/Itô's lemma", "my paper/deep/Itô's lemma"),
        ("-x/lemma[2]::b\n", "-x/lemma-2-b"),
    ],
)
def test_the_advised_command_finds_the_file_and_the_file_its_schema(sgdcheck, name, stem):
    _, *advice = shlex.split(sgdcheck("new", "--", name).stdout.splitlines()[-1])
    assert sgdcheck(*advice, "--dry-run").stdout.startswith(f"{stem}.claim.yaml: ")
    file = Path(f"{stem}.claim.yaml")
    schema = file.parent / file.read_text("utf-8").splitlines()[0].partition("$schema=")[2]
    assert json.loads(schema.read_text("utf-8")) == json.loads(sgdcheck("schema").stdout)


def test_nothing_is_overwritten(sgdcheck):
    sgdcheck("new", "a")
    assert "schema" not in sgdcheck("new", "b").output
    files = [Path("a.claim.yaml"), Path("claim.schema.json")]
    for file in files:
        file.write_text("mine")
    ran = sgdcheck("new", "a.yaml")
    assert ran.exit_code == 2
    assert ran.stderr.startswith("error: a.claim.yaml: this exists already")
    assert "sgdcheck schema > claim.schema.json" in sgdcheck("new", "c").stdout
    assert [file.read_text() for file in files] == ["mine", "mine"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["a", "--kind", "rates"], "Did you mean `rate`?"),
        ([""], "no name"),
        ([".."], "no name"),
        ([".claim.yaml"], "no name"),
        (["paper/"], "sgdcheck new paper/theorem-2"),
        (["file/a"], "file/a.claim.yaml: cannot write"),
        (["a" * 300], "cannot write"),
    ],
)
def test_a_bad_name_or_kind_writes_nothing(sgdcheck, arguments, cause):
    Path("file").touch()
    ran = sgdcheck("new", *arguments)
    assert (ran.exit_code, ran.stdout) == (2, "")
    assert cause in ran.stderr
    assert list(Path().iterdir()) == [Path("file")]
