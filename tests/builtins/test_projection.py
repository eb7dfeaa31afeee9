import pytest
from inline_claims import checks, run, values

from sgdcheck.builtins import built_ins

FAR = "let: {n: 20, R: 0.5}\nproblem: {use: quadratic, hessian: [1, 1], optimum: [9, -9], noise: 0}\n"


@pytest.mark.parametrize("name", built_ins("algorithm"))
def test_every_built_in_algorithm_takes_a_projection(name):
    more = ", threshold: 5" * (name == "clipped_sgd") + ", temperature: 0" * (name == "langevin")
    algorithm = f"algorithm: {{use: {name}, step: 0.1{more}, project(y): 'clip(y, -R, R)'}}"
    assert values(FAR + algorithm, "theta") == [0.5, -0.5]


@pytest.mark.parametrize(
    ("parameter", "hint"),
    [
        ("project: 'clip(theta, -1, 1)'", "Write `project(x): ...`"),
        ("'project(x, y)': x", "Write `project(x): ...`"),
        ("projection(x): x", "Did you mean `project`?"),
        ("batch(x): x", "cannot be a function"),
        ("update: {theta: theta}", "leave out `use`"),
    ],
)
def test_another_way_of_asking_for_it_gets_a_hint(parameter, hint):
    result = run(
        f"{FAR}algorithm: {{use: sgd, step: 1, {parameter}}}", checks("kind: bound, of: 0, at_most: 1")
    )
    assert result.verdict == "error" and hint in result.summary
