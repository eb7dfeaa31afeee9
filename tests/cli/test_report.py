import json
from pathlib import Path

import pytest
import tiny_claims as tiny

from sgdcheck.claim import bundled


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_a_report_is_rebuilt_from_its_results_alone(sgdcheck):
    tiny.write(sgd=tiny.SGD, broken=tiny.BROKEN)
    sgdcheck("run", "claims", "--out", "a")
    for claim in Path("claims").iterdir():
        claim.unlink()
    assert sgdcheck("report", "a/results.json", "--out", "b").exit_code == 0
    assert contents("b") == contents("a")


def test_rebuilding_in_place_leaves_the_results_untouched(sgdcheck):
    tiny.write(a=tiny.TRUE)
    sgdcheck("run", "claims", "--out", "a")
    saved = "\ufeff" + json.dumps(tiny.written_run("a") | {"later": 1})
    Path("a/results.json").write_text(saved, encoding="utf-8")
    Path("a/index.html").unlink()
    assert sgdcheck("report", "a").exit_code == 0
    assert Path("a/index.html").exists()
    assert Path("a/results.json").read_text(encoding="utf-8") == saved


def test_runs_that_disagree_are_named(sgdcheck):
    tiny.write(a=tiny.TRUE)
    for out, constant in (("x", 2), ("y", 3), ("z", 0.1)):
        sgdcheck("run", "claims", "--out", out, "--set", f"C={constant}")
    assert sgdcheck("report", "x", "y").exit_code == 0
    ran = sgdcheck("report", "x", "z")
    assert ran.exit_code == 1
    assert "claims/a.claim.yaml: supported (passed) in x, refuted (failed) in z" in ran.stdout
    assert [each["name"] for each in tiny.written_run("reports/merged")["environments"]] == ["x", "z"]
    assert "would replace" in sgdcheck("report", "x", "z", "--out", "z").stderr


def test_no_report_replaces_the_results_of_another_run(sgdcheck):
    tiny.write(a=tiny.TRUE)
    for seed, out in enumerate("xyz"):
        sgdcheck("run", "claims", "--out", out, "--seed", str(seed))
    before = contents("z")
    for sources in (["x"], ["x", "y"]):
        assert "would replace" in sgdcheck("report", *sources, "--out", "z").stderr
    assert contents("z") == before
    for sources in (["x"], ["x"], ["x", "y"], ["y", "z"]):
        assert sgdcheck("report", *sources, "--out", "derived").exit_code == 0


def test_a_verdict_under_set_says_so_wherever_it_is_quoted(sgdcheck):
    tiny.write(a=tiny.TRUE)
    sgdcheck("run", "claims", "--out", "a", "--set", "C=100")
    assert tiny.written_run("a")["claims"][0]["overrides"] == {"C": "100"}
    assert b"Run with `C = 100`, and not as the file stands." in contents("a")["summary.md"]
    assert contents("a")["index.html"].count(b"Run with <code>C = 100</code>") == 2


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b'{\n"seed": 0,\n', "r.json:3: this is not JSON"),
        (b"[]", "not results"),
        (b'{"seed": "x"}', "At `seed`"),
        (b'{"format": 2}', "Upgrade"),
        (b"[" * 100_000, "not JSON"),
        (b"\xff\xff\xff", "not JSON"),
        (b'"\\ud800"', "not JSON"),
    ],
    ids=range(7),
)
def test_a_file_that_holds_no_results_is_refused(sgdcheck, content, words):
    Path("r.json").write_bytes(content)
    ran = sgdcheck("report", "r.json")
    assert (ran.exit_code, words in ran.stderr) == (2, True)


def test_an_installed_claim_runs_by_name_and_its_report_names_no_folder(sgdcheck, monkeypatch):
    tiny.write("site/sgdcheck/claims/notes", a=tiny.TRUE, b=tiny.TRUE)
    monkeypatch.setattr(bundled, "_PACKAGE", Path("site/sgdcheck").absolute())
    assert sgdcheck("run", "--bundled", "notes").exit_code == 0
    first, _ = tiny.written_run()["claims"]
    assert first["rerun"] == "sgdcheck run --bundled notes/a.claim.yaml --seed 0"
    assert sgdcheck(*first["rerun"].split()[1:]).exit_code == 0
    assert tiny.written_run()["omitted"] == ["bundled:notes/b.claim.yaml"]
    assert "Did you mean `notes`?" in sgdcheck("run", "--bundled", "note").stderr
