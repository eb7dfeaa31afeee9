from pathlib import Path

import pytest

from sgdcheck import check
from sgdcheck.claim import load
from sgdcheck.claim.document import read_document
from sgdcheck.hunt.emit import as_yaml

FOUND = Path("out/a-counterexample.claim.yaml")
PROBLEM = "params: {h: }\noptimum: [0]\ngradient: h * theta\n"
PAPER = "let: {n: 3, h: 0.1, size(x): scale * norm(x), scale: 1, total: 7, idle: 1}"
CLAIM = """
    corrects: b.claim.yaml
    notes: 'Mine: $\\theta$'
    problem: {use: ./parts/mine.yaml, h: h}
    algorithm: {use: sgd, step: 1, start: 1}
    track: {state: {total: 0}, update: {total: total + size(theta)}}
    checks: [{kind: bound, of: total, at_most: 3}]
    controls: [{h: 5}]
    search: {h: {low: 0.1, high: 10, log: true}}
    max_replicates: 16
"""


@pytest.fixture
def with_files(claim):
    Path("parts").mkdir()
    Path("parts/mine.yaml").write_text(PROBLEM)
    Path("paper.yaml").write_text(PAPER)
    return claim(CLAIM)


def test_a_find_stands_alone(with_files, hunt):
    assert hunt(with_files).exit_code == 1
    found = load(FOUND)
    assert set(found.let) == {"n", "h", "size", "scale"}
    assert not (found.search or found.controls or found.corrects or found.max_replicates)
    assert "`sgdcheck hunt` found" in found.notes and found.notes.endswith("Mine: $\\theta$")
    assert check(FOUND, cache=False).outcome == "xfailed"


def test_no_file_is_overwritten_and_a_repeat_adds_none(with_files, hunt):
    Path("out").mkdir()
    mine = {FOUND: "my claim", Path("out/mine.yaml"): "my problem"}
    for path, text in mine.items():
        path.write_text(text)
    assert [hunt(with_files).exit_code for _ in range(2)] == [1, 1]
    assert {path: path.read_text() for path in mine} == mine
    assert len(list(Path("out").iterdir())) == 4
    assert check("out/a-counterexample-2.claim.yaml", cache=False).outcome == "xfailed"


def test_axes_and_overrides_are_written_and_a_check_along_a_searched_axis_is_not(claim, hunt):
    path = claim("""
        let: {f(x): 0}
        grid:
          m: [1, 2]
          c: [0]
          case: [{a: 0, b: 1}, {a: 0, b: 2}]
        checks:
          - {kind: rate, of: m, as: m, equals: 1, tolerance: 0.1}
          - {kind: bound, of: f(m * a) + b + c, at_most: 10}
        search: {m: {low: 9, high: 10}, a: {low: 9, high: 10}}
    """)
    ran = hunt(path, "--set", "f=x", "--set", "c=[1, 2]")
    assert "Check 1 was left out" in ran.stdout
    (bound,) = check(FOUND, cache=False).checks
    assert sorted(point.estimate for point in bound.points) == [102, 103, 103, 104]


def test_text_stays_text():
    texts = [
        "010",
        "1e3",
        "no",
        "null",
        "a: b",
        "# x",
        "*a",
        "!t",
        "[1, 2] * x",
        "f(a,b)",
        "it's $\\theta$",
        "γ",
    ]
    texts += ["two\nlines\n", " lead\n  more", "2026-01-01", "- x", "long " * 200 + "end"]
    tree = {"let": {f"f{i}(a, b)": text for i, text in enumerate(texts)}, "lists": [[text] for text in texts]}
    assert read_document(as_yaml(tree), "a") == tree
