import pytest
from inline_claims import NOISY, checks, run

import sgdcheck
from sgdcheck.audit import spot_checks

RIGHT = {
    "hessian": "2",
    "noise_cov": "1",
    "noise_moment(p)": "1",
    "strong_convexity": "2",
    "lipschitz(p)": "2",
    "mean_grad(x)": "2 * (x - 1)",
    "objective(x)": "sum((x - 1)^2)",
}


def warnings_of(known, optimum=1):
    stated = ", ".join(f"{name}: '{formula}'" for name, formula in known.items())
    loss = "sum((theta - 1)^2 + z * theta)"
    problem = f"problem: {{optimum: [{optimum}], draw: {{z: normal()}}, loss: {loss}, known: {{{stated}}}}}"
    result = run(problem, checks("kind: bound, of: 0, at_most: 1"))
    assert result.verdict == "supported", result.summary
    return result.warnings


def test_right_constants_give_no_warning():
    assert warnings_of(RIGHT) == []


@pytest.mark.parametrize("name", RIGHT)
def test_a_wrong_factor_is_a_warning(name):
    factor = 2 if name == "strong_convexity" else 0.5
    (warning,) = warnings_of(RIGHT | {name: f"{factor} * {RIGHT[name]}"})
    assert warning.startswith(f"`{name.split('(')[0]}` disagrees")


def test_a_wrong_optimum_is_a_warning():
    (warning,) = warnings_of({"strong_convexity": 2}, optimum=1.1)
    assert warning.startswith("`optimum` disagrees") and "`constrained: true`" in warning


@pytest.mark.parametrize(
    ("problem", "count"),
    [
        ("optimum: [1], loss: 'max(theta - 1, 2 - 2 * theta)'", 0),
        ("optimum: [1.1], loss: 'max(theta - 1, 2 - 2 * theta)'", 1),
        ("optimum: [0.9], loss: 'max(theta - 1, 2 - 2 * theta)'", 1),
        ("optimum: [0.5], draw: {y: uniform()}, loss: abs(theta - y)", 0),
        ("optimum: [0.8], draw: {y: uniform()}, loss: abs(theta - y)", 1),
        ("optimum: [1], loss: theta^2, constrained: true", 0),
        ("optimum: [1], loss: theta^2", 1),
    ],
)
def test_an_optimum_may_lie_on_a_kink_or_a_boundary(problem, count):
    result = run(f"problem: {{{problem}}}", checks("kind: bound, of: 0, at_most: 1"))
    assert (result.verdict, len(result.warnings)) == ("supported", count)


TABLE = "optimum: [2], draw: {i: index(4), y: '[0, 1, 2, 5][i]'}, loss: (theta - y)^2 / 2"


def test_constants_that_hold_over_a_whole_table_are_not_sampled(monkeypatch):
    monkeypatch.setattr(spot_checks, "_mismatch", lambda spot, *_: spot.name)
    known = "hessian: 1, noise_cov: 3.5, strong_convexity: 1, mean_grad(x): x - 2"
    result = run(f"problem: {{{TABLE}, known: {{{known}}}}}", checks("kind: bound, of: 0, at_most: 1"))
    assert (result.verdict, result.warnings) == ("supported", [])


def test_a_constant_that_a_table_belies_is_a_warning():
    result = run(f"problem: {{{TABLE}, known: {{noise_cov: 3.7}}}}", checks("kind: bound, of: 0, at_most: 1"))
    (warning,) = result.warnings
    assert warning.startswith("`noise_cov` disagrees")


def test_checks_made_beside_the_simulation_give_the_same_result():
    claim = {
        "title": "A wrong constant",
        "problem": {"use": "quadratic", "hessian": 1, "known": {"noise_cov": 2}},
        "algorithm": {"use": "sgd", "step": 0.5},
        "let": {"n": 10},
        "replicates": 4096,
        "checks": [{"kind": "bound", "of": "median(norm(theta))", "at_most": 1}],
    }
    alone, beside = (sgdcheck.check(claim, jobs=jobs, cache=False) for jobs in (1, 2))
    assert alone == beside
    assert alone.warnings[0].startswith("`noise_cov` disagrees")


def test_a_fault_in_checks_made_ahead_is_not_lost(monkeypatch):
    monkeypatch.setattr(spot_checks, "spot_check", lambda *_: 1 / 0)
    result = run(NOISY, "let: {n: 3}", checks("kind: bound, of: median(norm(theta)), at_most: 9"))
    assert result.verdict == "error" and "ZeroDivisionError" in result.summary
