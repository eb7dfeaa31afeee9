import pytest
from inline_claims import judged

RUN = """
problem: {use: quadratic, hessian: 1, noise: student_t(@)}
algorithm: {use: sgd, step: 0.1}
let: {n: 30}
"""


@pytest.mark.parametrize(
    ("setup", "of"),
    [
        ("", "E(pareto(0.9))"),
        ("", "E(1e6 + pareto(1.2))"),
        ("", "E(1 / uniform())"),
        ("", "E(normal() + 1e-9 * pareto(1))"),
        ("", "Var(stable(1.9))"),
        (RUN.replace("@", "2"), "E(theta^2)"),
        (RUN.replace("@", "8"), "E(theta^8)"),
    ],
)
def test_a_mean_that_may_not_exist_supports_no_upper_bound(setup, of):
    found = judged(setup, f"kind: bound, of: {of}, at_most: 1e12")
    assert found.verdict == "inconclusive" and "Use a quantile" in found.reason


def test_a_truncated_mean_can_still_refute():
    assert judged("", "kind: bound, of: E(pareto(0.9)), at_most: 2").verdict == "refuted"


@pytest.mark.parametrize("of", ["E(min(abs(theta), 5))", "median(abs(theta))", "P(theta > 1)"])
def test_bounded_quantities_and_quantiles_are_exempt(of):
    assert judged(RUN.replace("@", "1"), f"kind: bound, of: '{of}', at_most: 4").verdict == "supported"


@pytest.mark.parametrize(
    "of", ["log(width(subsampling(0.5))[0])", "log(eigvalsh(eye(1) + outer(theta, theta))[0])"]
)
def test_the_guard_takes_what_cannot_be_computed_inside_a_step(of):
    (point,) = judged(RUN.replace("@", "3"), f"kind: bound, of: 'E({of})', at_most: 4").points
    assert point.low < point.estimate < 4
