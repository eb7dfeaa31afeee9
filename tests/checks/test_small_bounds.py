"""Under linear convergence a mean stays undecided for three reasons, each with its own remedy."""

import re

import pytest
from inline_claims import judged

# The error shrinks by a uniform factor, so its mean square is 3^-n, and far above a typical path's.
SHRINKING = """
problem: {optimum: [1], draw: {u: uniform()}, gradient: u * (theta - 1)}
algorithm: {use: sgd, step: 1}
grid: {n: @}
"""


def undecided(n, check, cap=1024):
    found = judged(SHRINKING.replace("@", str(n)), check, cap=cap)
    assert found.verdict == "inconclusive"
    return found.reason


@pytest.mark.parametrize(
    ("n", "check"),
    [
        ([15], "kind: bound, at_most: 0.5^n"),
        ([2, 8, 20], "kind: rate, at_most: -1, tolerance: 0.1, as: n"),
    ],
)
def test_rare_paths_are_not_called_a_mean_that_may_not_exist(n, check):
    reason = undecided(n, f"{check}, of: E((theta - 1)^2)")
    assert "rare paths" in reason and "contraction" in reason and "may not exist" not in reason


def test_light_draws_can_still_make_a_mean_that_does_not_exist():
    assert "may not exist" in judged("", "kind: bound, of: E(exp(normal()^2)), at_most: 1e12").reason


def test_a_small_bound_on_a_capped_mean_says_how_many_replicates_it_takes():
    check = "kind: bound, of: 'E(min((theta - 1)^2, 1))', at_most: 1e-3"
    reason = undecided([15], check)
    assert "one unseen path" in reason and "equality" not in reason
    enough = int(re.search(r"([\d,]+) replicates", reason)[1].replace(",", ""))
    assert judged(SHRINKING.replace("@", "[15]"), check, cap=enough).verdict == "supported"
    undecided([15], check, cap=enough // 6)


@pytest.mark.parametrize("of", ["E((theta - 1)^2)", "'E(min((theta - 1)^2, 1))'"])
def test_a_bound_under_the_rounding_floor_asks_for_no_replicates(of):
    assert "rounding floor" in undecided([200], f"kind: bound, of: {of}, at_most: 0.5^n")
