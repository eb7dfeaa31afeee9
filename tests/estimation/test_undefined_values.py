"""No operation passes over a NaN, unless a guard keeps it out."""

import pytest
from inline_claims import HALVING, NOISY, assert_near, checks, run
from scipy import stats

SETUP = NOISY + "\nlet: {n: 30, x: 'theta[0]'}"
OVER_ONE = stats.norm.sf(3**0.5)


def summary_of_error(*parts):
    result = run(*parts)
    assert result.verdict == "error"
    return result.summary


@pytest.mark.parametrize(
    "of",
    [
        "P(log(x) > 0)",
        "P(log(x) != 0)",
        "P(not log(x) > 0)",
        "P(x < 5 and log(x) > 0)",
        "P(x > 5 or log(x) > 0)",
        "P(any([log(x) > 0, x > 5]))",
        "P(all([log(x), 1]))",
        "E(where(log(x) > 0, 1, 2))",
        "E(where(log(x), 1, 2))",
        "E(min(log(x), 1))",
        "E(max([log(x), 1]))",
        "E(sign(log(x)))",
        "E(sort([log(x), 1])[0])",
        "E(1^log(x))",
        "P(bernoulli(sqrt(x) / 9))",
        "P(covers(interval(-sqrt(x), sqrt(x))))",
        "median(log(x) > 0)",
        "distance(x, log(normal()) > 0)",
        "P(x > 0 and log(-1) > 0)",
        "E(where(log(-1) > 0, x, 0))",
        "P(log(-1) > 0)",
    ],
)
def test_an_undefined_value_is_an_error(of):
    assert "not a number (NaN)" in summary_of_error(SETUP, checks(f"kind: bound, of: '{of}', at_most: 9"))


def test_so_is_one_on_a_path_without_noise():
    check = checks("kind: bound, of: P(log(-theta) > 0), at_most: 0.5")
    assert "not a number (NaN)" in summary_of_error(HALVING, "let: {n: 3}", check)


def test_an_undefined_formula_of_estimates_supports_nothing():
    check = checks("kind: bound, of: log(E(x) - 5) > 0, at_most: 0.5")
    assert run(SETUP, "max_replicates: 1024", check).verdict == "inconclusive"


@pytest.mark.parametrize(
    "of",
    [
        "P(x > 0 and log(x) > 0)",
        "P(log(x) > 0 and x > 0)",
        "P(not (x <= 0 or log(x) <= 0))",
        "P(where(x > 0, log(x) > 0, 0))",
        "P((x > 0) * (log(x) > 0))",
        "P(all([x > 0, log(x) > 0]))",
        "P(where(log(x) == log(x), log(x), 0) > 0)",
        "P(x > 1 or (x > 99 and log(-1) > 0))",
    ],
)
def test_a_guard_keeps_it_out(of):
    assert_near(SETUP, {of: OVER_ONE}, replicates=16384)


def tracking(event):
    return SETUP + f"\ntrack: {{state: {{seen: 0}}, update: {{now: '{event}', seen: seen + now}}}}"


@pytest.mark.parametrize("of", ["P(now)", "E(seen)"])
def test_a_tracked_comparison_hides_none(of):
    check = checks(f"kind: bound, of: {of}, at_most: 99")
    assert "inside `track`" in summary_of_error(tracking("log(theta[0]) > 0"), check)


@pytest.mark.parametrize(
    "event", ["theta[0] > 0 and log(theta[0]) > 0", "where(theta[0] > 0, log(theta[0]), 0) > 0"]
)
def test_a_tracked_comparison_can_be_guarded(event):
    assert_near(tracking(event), {"P(now)": OVER_ONE}, replicates=16384)


GRID = "grid: {c: [-1, 2]}"


@pytest.mark.parametrize(
    ("requires", "where"),
    [("requires: [log(c) > 0]", ""), ("requires: [not log(c) < 0]", ""), ("", "log(c) > 0")],
)
def test_an_undefined_condition_is_an_error(requires, where):
    check = checks("kind: bound, of: c, at_least: 0" + (where and f", where: {where}"))
    assert "(NaN) at c = -1" in summary_of_error(GRID, requires, check)


@pytest.mark.parametrize("conditions", ["c > 0 and log(c) > 0", "c > 0, log(c) > 0", "log(c) > 0, c > 0"])
def test_a_condition_can_be_guarded(conditions):
    assert (
        run(GRID, f"requires: [{conditions}]", checks("kind: bound, of: c, at_least: 0")).verdict
        == "supported"
    )
