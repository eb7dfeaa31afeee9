import pytest
from report import sample_runs as sample
from report.reading import Page

from sgdcheck.report.agreement import compare, merge
from sgdcheck.report.markdown import render_summary
from sgdcheck.results import ControlResult


def merged(*runs):
    return merge({f"env-{index}": sample.run(*claims) for index, claims in enumerate(runs)})


def test_a_different_verdict_is_marked():
    run = merged(*[[sample.claim("a", verdict=each), sample.claim("b")] for each in ("supported", "refuted")])
    assert [row.disagrees for row in compare(run).rows.values()] == [True, False]
    page = Page(run)
    assert "The 2 runs disagree on 1 claim." in page.text
    assert page.text.count("≠ The runs disagree.") == 1


def test_a_control_that_ends_otherwise_is_a_disagreement():
    controls = [[ControlResult(set={"C": "1"}, verdict=each)] for each in ("refuted", "inconclusive")]
    assert compare(merged(*[[sample.claim("a", controls=each)] for each in controls])).disagreements == 1


def test_a_skipped_or_missing_claim_disagrees_with_nothing_and_hides_no_evidence():
    run = merged([sample.claim("a", verdict="skipped")], [sample.claim("a"), sample.claim("b")])
    assert [claim.verdict for claim in run.claims] == ["supported"] * 2
    assert compare(run).disagreements == 0
    assert "not run" in Page(run).text


def test_one_file_under_two_paths_is_one_claim():
    elsewhere = sample.claim("a", path="bundled:notes/a.claim.yaml", verdict="refuted")
    run = merged([sample.claim("a")], [elsewhere])
    assert len(run.claims) == compare(run).disagreements == 1


def test_copies_within_one_run_stay_apart():
    copies = [sample.claim("a", path=f"{folder}/a.claim.yaml") for folder in "xy"]
    assert [len(merged(*runs).claims) for runs in ([copies, copies], [copies[:1], copies[::-1]])] == [2, 2]


def test_an_edited_file_is_pointed_out():
    assert (
        "The claim file differs." in Page(merged([sample.claim("a")], [sample.claim("a", sha256="0")])).text
    )


def test_a_merged_run_merges_again():
    both = merged([sample.claim("a")], [sample.claim("a", verdict="refuted")])
    again = merge({"both": both, "third": sample.run(sample.claim("a"))})
    assert [each.name for each in again.environments] == ["env-0", "env-1", "third"]
    assert compare(again).disagreements == 1


@pytest.mark.parametrize("change", [{"overrides": {"C": "9"}}, {"setup": {"paper.yaml": "C: 9"}}])
def test_one_file_run_with_other_values_is_pointed_out(change):
    run = merged([sample.claim("a"), sample.claim("b")], [sample.claim("a", **change), sample.claim("b")])
    assert Page(run).text.count("or a file that the claim uses, differs.") == 1


def test_the_summary_marks_the_claim_in_dispute():
    run = merged(*[[sample.claim("a", verdict=each), sample.claim("b")] for each in ("supported", "refuted")])
    items = [line for line in render_summary(run).splitlines() if line.startswith("- **Supported")]
    assert ["The runs disagree." in item for item in items] == [True, False]


def test_runs_with_nothing_in_common_do_not_agree():
    assert compare(merged([sample.claim("a")], [sample.claim("b")])).sentence == "The 2 runs share no claim."
