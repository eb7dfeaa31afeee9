import pytest
from inline_claims import checks, judged, run


@pytest.mark.parametrize(
    ("of", "target", "verdict"),
    [
        ("[[4, 0.9], [0.9, 100]]", "diag([4, 100])", "supported"),
        ("[[4, 1.1], [1.1, 100]]", "diag([4, 100])", "refuted"),
        ("[0.4, 10]", "[0, 10]", "supported"),
        ("[0.6, 10]", "[0, 10]", "refuted"),
        ("[2e-9, 10]", "[1e-9, 10]", "refuted"),
    ],
)
def test_a_zero_entry_takes_its_size_from_the_others(of, target, verdict):
    assert judged("", f"kind: value, of: '{of}', equals: '{target}', tolerance: 5%").verdict == verdict


def test_so_does_one_of_a_moving_target():
    check = "kind: value, of: '[@, 10] / n', equals: '[0, 10] / n', tolerance: 5%, as: n -> inf"
    verdicts = [judged("grid: {n: [1, 10, 100]}", check.replace("@", x)).verdict for x in ("0.4", "0.6")]
    assert verdicts == ["supported", "refuted"]


def test_a_target_that_is_all_zero_gets_a_warning():
    (warning,) = run(checks("kind: value, of: 0.01, equals: 0, tolerance: 5%")).warnings
    assert "target of 0" in warning
