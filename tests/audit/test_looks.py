"""Looks, error rates and controls."""

import pytest
from inline_claims import NOISY, checks, judged, run

TRUE = "kind: bound, of: E(uniform()), at_most: 0.9"
FALSE = "kind: bound, of: E(uniform()), at_most: 0.1"
OPEN = "kind: bound, of: E(uniform()), at_most: 0.5"


@pytest.mark.parametrize(
    ("each", "verdict"),
    [([TRUE, TRUE], "supported"), ([TRUE, OPEN], "inconclusive"), ([OPEN, FALSE, TRUE], "refuted")],
)
def test_the_worst_check_decides(each, verdict):
    assert run("max_replicates: 1024", checks(*each)).verdict == verdict


def test_replicates_double_only_where_a_point_is_open():
    found = judged("grid: {c: [0.9, 0.5]}", "kind: bound, of: E(uniform()), at_most: c", cap=5000)
    assert [point.replicates for point in found.points] == [1024, 5000]


def test_alpha_is_shared_between_looks_and_points():
    found = judged("grid: {c: [0.1, 0.2]}", "kind: bound, of: P(normal() > 9), at_least: c", alpha=0.01)
    assert found.points[0].high == pytest.approx(1 - (0.01 / 3 / 2) ** (1 / 1024))


def test_the_p_value_is_adjusted_for_looks():
    found = judged("", "kind: bound, of: P(normal() > 9), at_most: 0.02")
    assert 1 <= found.test.p / (3 * 0.98**1024) < 1.08  # the search for p is good to 7%


def test_a_claim_on_its_very_edge_is_seldom_decided():
    check = "kind: bound, of: E(exponential()), at_most: 1"
    verdicts = [judged("", check, seed=seed, alpha=0.1).verdict for seed in range(60)]
    assert 60 - verdicts.count("inconclusive") <= 14  # the 99.9% point of Binomial(60, 0.1)


def test_a_quick_run_skips_what_it_cannot_decide():
    assert run(checks(OPEN), effort="quick").verdict == "skipped"


def test_controls_override_lets_and_axes_at_the_points_in_scope():
    result = run(
        """
        let: {C: 2}
        grid: {x: [1, 2, 100]}
        requires: [x < 10]
        controls: [{C: 1}, {x: 50}, {x: [1, 3]}, {C: 3}, {C: sqrt(-1)}]
        """,
        checks("kind: bound, of: x, at_most: C"),
    )
    assert [each.verdict for each in result.controls] == ["refuted"] * 3 + ["supported", "error"]
    assert result.verdict == "supported"


@pytest.mark.parametrize(("step", "outcome"), [(1, "passed"), (0.4, "failed")])
def test_a_control_reruns_the_dynamics_and_must_be_refuted(step, outcome):
    setup = NOISY.replace("0.5", "h") + f"\nlet: {{n: 20, h: 0.5}}\ncontrols: [{{h: {step}}}]"
    assert run(setup, checks("kind: bound, of: E(theta^2), at_most: 0.5")).outcome == outcome


def test_a_band_with_two_edges_splits_the_share_for_refutation():
    found = judged("", "kind: value, of: P(normal() > 9), equals: 0.5, tolerance: 0.1", alpha=0.01)
    assert found.points[0].high == pytest.approx(1 - (0.01 / 3 / 2) ** (1 / 1024))


def test_a_formula_that_turns_splits_the_share_between_the_limits_of_its_input():
    found = judged("", "kind: bound, of: abs(P(normal() > 9) - 0.5), at_most: 0.1", alpha=0.01)
    assert found.points[0].low == pytest.approx(0.5 - (1 - (0.01 / 3 / 2) ** (1 / 1024)))
