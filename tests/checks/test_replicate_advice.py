"""Advice on replicates is tested by following it. The steps are bent, so that they must be simulated."""

import re

import pytest
from inline_claims import checks, judged, run

BENT = "problem: {optimum: [0], draw: {z: normal()}, gradient: theta + tanh(theta) + z}\n"
BENT += "algorithm: {use: sgd, step: 0.25}\n"
SEEDS = range(6)


def advised_cap(reason):
    return int(re.search(r"`max_replicates: (\d+)`", reason)[1])


@pytest.mark.parametrize(
    ("setup", "check", "true_room"),
    [
        ("", "kind: bound, of: E(abs(uniform())), at_most: 0.506", 0.006),
        ("", "kind: bound, of: E(abs(normal())), at_most: 0.76", -0.0379),
        ("", "kind: bound, of: P(normal() > 3.2), at_most: 0.002", 0.00131),
        ("", "kind: value, of: median(normal()), equals: 0.1, tolerance: 0.04", -0.06),
        ("", "kind: coverage, of: abs(normal()) < 1.96, equals: 0.95, tolerance: 0.01", 0.01),
        ("", "kind: law, of: normal(), equals: normal() + 0.05, tolerance: 0.045", 0.025),
        (
            BENT + "grid: {n: [20, 40, 80]}",
            "kind: rate, of: E(theta^2), as: n, equals: 0, tolerance: 0.07",
            0.07,
        ),
    ],
)
def test_the_advised_cap_settles_the_claim_on_the_condition_that_it_states(setup, check, true_room):
    endings = []
    for seed in SEEDS:
        first = judged(setup, check, cap=1024, seed=seed, method="simulate")
        margin = re.search(r"within (\S+) of the edge", first.reason)
        if margin and float(margin[1]) <= abs(true_room):
            endings.append(
                judged(setup, check, cap=advised_cap(first.reason), seed=seed, method="simulate").verdict
            )
    assert len(endings) >= len(SEEDS) / 2
    assert set(endings) == {"supported" if true_room > 0 else "refuted"}


def test_the_advised_cap_rules_out_an_event_that_never_happens():
    check = "kind: bound, of: P(normal() > 9), at_most: 1e-4"
    cap = advised_cap(judged("", check, cap=1024).reason)
    assert [judged("", check, cap=each).verdict for each in (cap // 30, cap)] == ["inconclusive", "supported"]


def test_the_advised_cap_allows_for_a_rare_event_that_has_not_turned_up_yet():
    check = "kind: bound, of: P(normal() > 3.2), at_most: 0.002"
    reasons = {seed: judged("", check, cap=1024, seed=seed).reason for seed in range(25)}
    caps = {seed: advised_cap(reason) for seed, reason in reasons.items() if "unseen" in reason}
    assert {judged("", check, cap=cap, seed=seed).verdict for seed, cap in caps.items()} == {"supported"}


def test_no_more_replicates_are_advised_than_a_run_can_hold():
    reason = judged("", "kind: bound, of: P(normal() > 9), at_most: 1e-12", cap=1024).reason
    assert "a run can hold" in reason and "max_replicates" not in reason


@pytest.mark.parametrize(
    ("grid", "check"),
    [
        ("[20]", "kind: bound, of: E(theta^2), at_most: 1"),
        ("[20]", "kind: bound, of: E(abs(theta * student_t(30))), at_most: 1"),
        ("[20, 40, 80]", "kind: rate, of: E(theta^2), as: n, equals: 0, tolerance: 0.2"),
    ],
)
def test_too_few_replicates_are_not_blamed_on_the_tail(grid, check):
    setup = f"{BENT}grid: {{n: {grid}}}"
    found = {seed: run(setup, "replicates: 64", checks(check), seed=seed).summary for seed in SEEDS}
    still_open = {seed: reason for seed, reason in found.items() if "stays open" in reason}
    assert still_open
    for seed, reason in still_open.items():
        assert "64 replicates are too few" in reason
        assert judged(setup, check, cap=advised_cap(reason), seed=seed).verdict == "supported"


def test_a_fourth_moment_that_looks_heavy_is_first_given_more_replicates():
    setup, check = BENT + "let: {n: 20}", "kind: bound, of: E(theta^4), at_most: 1"
    reasons = {seed: judged(setup, check, cap=1024, seed=seed).reason for seed in SEEDS}
    caps = {seed: advised_cap(reason) for seed, reason in reasons.items() if "rare paths" in reason}
    assert {judged(setup, check, cap=cap, seed=seed).verdict for seed, cap in caps.items()} == {"supported"}
