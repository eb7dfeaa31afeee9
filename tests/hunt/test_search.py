import pytest

from sgdcheck.audit.context import ClaimContext
from sgdcheck.hunt import search
from sgdcheck.hunt.numbers import complexity

H = "let: {h: 1}\nsearch:\n  h: {low: 0.1, high: 100, log: true}"
XY = "let: {x: 1, y: 1}\nsearch:\n  x: {low: 0, high: 10}\n  y: {low: 0, high: 10}"


def bound(of, at_most):
    return f"checks:\n  - {{kind: bound, of: '{of}', at_most: '{at_most}'}}"


def tried(hunt):
    return [trial.values for trial in (*hunt.judged, *hunt.discarded)]


def test_a_true_bound_that_is_attained_gives_no_find(hunted):
    hunts = [
        hunted(H, bound("E(h * uniform())", "h / 2"), trials=4, seed=seed, method="simulate")
        for seed in range(4)
    ]
    assert [each.find for each in hunts] == [None] * 4
    assert any(each.unconfirmed for each in hunts)  # about half of all estimates exceed the bound


def test_confirmation_uses_other_random_numbers_than_the_search(hunted):
    hunt = hunted(H, bound("E(uniform() + 0 * h)", 0.1), trials=5, method="simulate")
    (searched,) = {(each.closest.point.replicates, each.closest.point.estimate) for each in hunt.judged}
    assert hunt.find.closest.point.replicates == searched[0]
    assert hunt.find.closest.point.estimate != searched[1]


def test_candidates_share_alpha_and_a_false_alarm_hides_no_fault(hunted, monkeypatch):
    confirm, alphas = search.confirm, []

    def doubting_large_values(space, values, settings, progress):
        alphas.append(settings.alpha)
        return None if values[0] > 1 else confirm(space, values, settings, progress)

    monkeypatch.setattr(search, "confirm", doubting_large_values)
    hunt = hunted(H, bound("where(h > 5, 9, where(h < 0.2, 2, 0))", 1), alpha=0.04)
    assert hunt.unconfirmed[0][0] > 5 and hunt.find.values == (0.1,)
    assert alphas == [0.01, 0.01]


def test_requires_is_respected(hunted):
    hunt = hunted(H, "requires: h < 3", bound("h", 3))
    assert hunt.find is None
    assert max(each.values for each in hunt.judged) < (3,) <= min(each.values for each in hunt.discarded)


def test_the_search_is_steered(hunted):
    """Blind draws would hit this corner in about one hunt of ten."""
    found = [hunted(XY, bound("x + y", 19.6), trials=60, seed=seed).find for seed in range(3)]
    assert [each and each.values for each in found] == [(10, 10)] * 3


def test_a_find_is_round_and_an_idle_name_keeps_its_value(hunted):
    hunt = hunted(XY, bound("3 - abs(x - 7.3182)", 1), trials=30)
    assert hunt.find.values in ((7, 1), (8, 1))


def test_rounding_keeps_clear_of_the_edge(hunted):
    hunt = hunted("let: {h: 1}\nsearch:\n  h: {low: 1, high: 1.77}", bound("h", 0.999))
    assert hunt.find.values[0] >= 1.3 and complexity(hunt.find.values[0]) == 4


def test_a_violation_too_slight_for_a_trial_is_still_found(hunted):
    hunt = hunted(H, bound("P(uniform() < 0.5 + 0 * h)", 0.489), trials=3)
    assert not any(each.is_refuted for each in hunt.judged)
    assert hunt.find.closest.point.replicates > 4096


def test_the_seed_decides_the_trials(hunted):
    first, again, other = (tried(hunted(XY, bound("x + y", 30), seed=seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_trials_are_bounded(hunted, monkeypatch):
    contexts = []
    monkeypatch.setattr("sgdcheck.hunt.trials.ClaimContext", lambda *a, **k: note(contexts, *a, **k))
    hunt = hunted(XY, bound("x + y", 3), trials=7)
    assert hunt.find and hunt.trials <= 7
    assert hunt.trials <= contexts.count("search") <= 7 + search.SHRINKING_TRIALS


def note(purposes, *arguments, purpose):
    purposes.append(purpose)
    return ClaimContext(*arguments, purpose=purpose)


@pytest.mark.parametrize(
    ("name", "more", "of", "whole"),
    [
        ("d", "", "d", True),
        ("m", "", "sum(ones(m))", True),
        ("t", ", whole: true", "t", True),
        ("x", "", "x", False),
    ],
)
def test_whole_numbers(hunted, name, more, of, whole):
    hunt = hunted(f"let: {{{name}: 1}}\nsearch:\n  {name}: {{low: 1, high: 5{more}}}", bound(of, 9))
    assert not hunt.discarded
    assert all(value.is_integer() for (value,) in tried(hunt)) == whole


def test_a_costly_trial_is_skipped_and_counted(hunted):
    hunt = hunted(
        "let: {t: 0, n: 10^(1 + 8*t)}\nsearch:\n  t: {low: 0, high: 1, whole: true}",
        "problem: {use: quadratic, hessian: 1}\nalgorithm: {use: sgd, step: 0.5}",
        bound("P(theta > 0)", 0.9),
    )
    assert [(each.values, each.too_costly) for each in hunt.discarded] == [((1,), True)]
    assert hunt.trials == 2
