import pytest
from inline_claims import checks, run


def outcome(update, *more, of="theta^2", n=5):
    setup = f"""
    let: {{n: {n}, guarded: true}}
    problem: {{optimum: [0], draw: {{z: bernoulli(0.5)}}, gradient: z * theta}}
    algorithm: {{start: 1, update: {{g: grad(theta), theta: '{update}'}}}}
    """
    return run(setup, *more, "replicates: 256", checks(f"kind: bound, of: E({of}), at_most: 100"))


@pytest.mark.parametrize(
    "update",
    [
        "theta - 0.1 * g / norm(g)",
        "sqrt(theta - 2 * z)",
        "log(theta - 1)",
        "(theta - 2)^0.5",
        "theta - g / (k - 1)",
    ],
)
def test_an_undefined_update_is_refuted_with_a_warning(update):
    result = outcome(update)
    (warning,) = result.warnings
    assert result.verdict == "refuted" and "0/0" in warning and "`where(" in warning
    assert warning.startswith(f"{result.checks[0].points[0].diverged} of ")


def test_so_is_an_undefined_track():
    track = "track: {state: {s: zeros(d)}, update: {s: s + g / norm(g)}}"
    assert len(outcome("theta - g / 2", track, of="s").warnings) == 1


@pytest.mark.parametrize("update", ["theta * 1e9 + where(z, g / norm(g), 0)", "theta * 1e9 / sqrt(1 + z)"])
def test_an_overflow_is_not_blamed_on_a_division(update):
    result = outcome(update, n=50)
    assert "diverged" in result.summary and result.warnings == []


def test_a_control_that_is_refuted_by_it_says_so():
    result = outcome("theta - where(z or not guarded, g / norm(g), 0) / 9", "controls: [{guarded: false}]")
    assert result.verdict == "supported" and not any("0/0" in each for each in result.warnings)
    assert "0/0" in result.controls[0].reason
