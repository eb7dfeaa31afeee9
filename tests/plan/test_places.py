"""A fault met inside a built-in's file points at the line of the claim that can mend it."""

import pytest
from inline_claims import checks, run

CLAIM = """problem:
  use: quadratic
  hessian: {hessian}
  optimum: {optimum}
algorithm:
  use: sgd
  step: 0.1
  batch: {batch}
let: {{n: 2}}"""


@pytest.mark.parametrize(
    ("given", "line", "cause"),
    [
        ({"batch": 1.5}, 9, "`batch` must be a whole number"),
        ({"batch": 2000}, 9, "`batch` may be at most"),
        ({"batch": "uniform()"}, 9, "`batch` must be a fixed number"),
        ({"hessian": "[1, 2]", "optimum": "[0, 0, 0]"}, 3, "shape mismatch"),
    ],
)
def test_it_points_at_the_parameter_or_else_at_the_use(given, line, cause):
    claim = CLAIM.format(**{"hessian": 1, "optimum": 0, "batch": 1} | given)
    summary = run(claim, checks("kind: bound, of: trace(hessian), at_most: 9")).summary
    assert f"a.claim.yaml:{line}: " in summary
    assert cause in summary


def test_a_known_constant_of_the_wrong_shape_points_at_the_parameter_of_its_name():
    problem = "problem:\n  use: quadratic\n  hessian: 1\n  optimum: [0, 0]"
    summary = run(problem, checks("kind: bound, of: trace(hessian), at_most: 9")).summary
    assert "a.claim.yaml:4: shape mismatch: `hessian` must be" in summary
