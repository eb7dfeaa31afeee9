"""Oversized input is refused with its file, line, cause and fix. `benchmarks/refusals.py` has the times."""

import re

import pytest
from inline_claims import HALVING, NOISY, checks, run

import sgdcheck
from benchmarks.oversized import ERROR, PROBES, SGD, Probe, bound, regression
from sgdcheck.audit.forecast import forecast
from sgdcheck.audit.settings import Settings
from sgdcheck.errors import InputError
from sgdcheck.report import mathml, prose

REFUSED = [name for name, probe in PROBES.items() if probe.refusal]
ANSWERED = [name for name in PROBES if name not in REFUSED]
# One for each place where a refusal can arise.
THROUGH_EACH_DOOR = [
    *("10,000 brackets in YAML", "a billion points on three axes", "zeros(1e12)", "n: 1e18", "n: 1e12"),
    *("normal(size=4e6)", "a huge condition", "d = 1e6", "an inverse of estimates"),
]


def checked(probe, folder):
    return sgdcheck.check(probe.write(folder), cache=False, jobs=1, set=probe.overrides)


@pytest.mark.parametrize("name", REFUSED)
def test_refused(name, tmp_path):
    result = checked(PROBES[name], tmp_path)
    faults = [each.reason for each in result.controls if each.verdict == "error"]
    assert faults or result.verdict == "error"
    for message in faults or [result.summary]:
        assert PROBES[name].refusal in message
        assert re.search(r"\.yaml:\d+: |^--set \w+: ", message)


@pytest.mark.parametrize("name", ANSWERED)
def test_answered(name, tmp_path):
    result = checked(PROBES[name], tmp_path)
    assert result.verdict == "supported", result.summary


@pytest.mark.parametrize("name", THROUGH_EACH_DOOR)
def test_a_dry_run_refuses_alike(name, tmp_path):
    with pytest.raises(InputError) as refusal:
        forecast(PROBES[name].write(tmp_path), Settings(jobs=1))
    assert str(refusal.value) == checked(PROBES[name], tmp_path).summary


@pytest.mark.parametrize(
    "body",
    [
        bound(ERROR, regression(10) + "algorithm: {use: sgd, step: 1, batch: 1024}"),
        bound("E(sum(width(plug_in())))", regression(100) + SGD),
        bound("a[x]", "let: {a: arange(1e6)}\ngrid: {x: arange(100)}"),
        # The first points build every path, and the many after them cost little.
        bound(
            "P(norm(theta) > t)",
            regression(2)
            + "algorithm: {use: sgd, step: g, batch: 100}\ngrid: {t: arange(200), g: [0.1, 0.2, 0.3, 0.4]}",
        ),
    ],
    ids=["the largest batch", "d = 100", "one array at many points", "dear dynamics on a large grid"],
)
def test_large_claims_still_plan(body, tmp_path):
    assert forecast(Probe(body, None).write(tmp_path), Settings(jobs=1)).points


def test_a_fault_in_a_built_in_points_at_the_parameter():
    setup = NOISY.replace("{use: sgd, step: 0.5}", "\n  use: sgd\n  step: 1\n  batch: 1e9\nlet: {n: 1}")
    assert "a.claim.yaml:6: `batch`" in run(setup, checks("kind: bound, of: E(theta), at_most: 1")).summary


def test_a_quick_run_skips_a_long_path_without_noise():
    result = run(HALVING, "let: {n: 1e9}", checks("kind: bound, of: theta, at_most: 1"), effort="quick")
    assert result.verdict == "skipped"


def test_long_mathematics_is_shown_as_typed_and_escaped():
    long_formula = "$" + "x<" * mathml.MAX_LATEX + "1$"
    assert prose.inline(long_formula).startswith("<code>$x&lt;")
    long_text = "$x$ <b>\n\n" * prose.MAX_TEXT
    assert prose.paragraphs(long_text).startswith("<p>$x$ &lt;b&gt;</p>")
    assert prose.inline(long_text).startswith("$x$ &lt;b&gt;")
