from report import sample_runs as sample

from sgdcheck.audit.summary import summarise
from sgdcheck.checks.conclude import Headline

REASON = "It holds at both points; the tightest: at n = 2, `1. + x` is 0.5. The two sides differ."
EXAMPLE = "at n = 2, `1. + x` is 0.5"
FIRST = Headline(f"It holds at both points; the tightest: {EXAMPLE}", EXAMPLE)


def holding(**fields):
    return sample.check("bound", [sample.point({"n": n}, 1, 2, **fields) for n in (1, 2)], reason=REASON)


def test_support_takes_one_sentence():
    assert summarise([holding()], FIRST) == REASON.removesuffix(" The two sides differ.")
    assert summarise([holding(), holding()], FIRST) == (
        "Both checks hold on a grid of 2 points; in the first, at n = 2, `1. + x` is 0.5."
    )


def test_a_vacuous_bound_is_not_quoted_without_saying_so():
    assert summarise([holding(), holding(vacuous=True)], FIRST).endswith(
        "0.5 (the bound is vacuous at 2 points)."
    )


def test_a_refutation_keeps_its_whole_reason():
    refuted = sample.check("bound", [sample.point({}, 3, 2)], reason="It is 3. All runs diverged.")
    assert summarise([holding(), refuted], FIRST) == "Check 2: It is 3. All runs diverged."
