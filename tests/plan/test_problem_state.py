"""A problem that keeps a state between steps."""

import numpy as np
import pytest
from inline_claims import assert_near, checks, run, values

T = np.array([[0.9, 0.1], [0.3, 0.7]])
CHAIN = f"""
let: {{T: {T.tolist()}, n: 4}}
problem:
  shape: 1
  state: {{s: "choice([1, 3])"}}
  draw: {{s_next: "choice(T[s])"}}
  gradient: -s
  update: {{s: s_next}}
algorithm: {{use: sgd, step: 1}}
"""
IN_SECOND_STATE = [([0.25, 0.75] @ np.linalg.matrix_power(T, k))[1] for k in range(5)]


@pytest.mark.usefixtures("each_back_end")
def test_a_markov_chain_has_its_law():
    truths = {"E(s)": IN_SECOND_STATE[4], "E(theta)": sum(IN_SECOND_STATE[:4]), "P(s == s_next)": 1}
    assert_near(CHAIN, truths | {"E(grad(0))": -IN_SECOND_STATE[3]})


@pytest.mark.usefixtures("each_back_end")
def test_each_worker_has_a_chain_of_its_own():
    setup = CHAIN.replace("shape: 1", "shape: 1\n  workers: 2")
    before = IN_SECOND_STATE[3]
    truths = {"E(s)": [IN_SECOND_STATE[4]] * 2, "E(grads(0)[0] * grads(0)[1])": before**2}
    assert_near(setup, truths)
    assert_near(setup.replace("n: 4", "n: 1"), {"Var(theta)": 0.25 * 0.75 / 2})


@pytest.mark.usefixtures("each_back_end")
def test_data_that_react_to_theta_move_last_in_a_step():
    setup = """
    let: {n: 6}
    problem:
      shape: 2
      state: {c: [1, -2]}
      loss: norm(theta - c)^2 / 2
      update: {move: theta - theta_prev, c: c / 2 + sin(theta) + move / k}
    algorithm: {update: {seen: c, theta: theta - 0.4 * grad(theta)}}
    track: {state: {total: 0}, update: {total: total + loss(theta) + sum(c)}}
    """
    theta, c, total = np.zeros(2), np.array([1.0, -2.0]), 0
    for k in range(1, 7):
        seen, move = c, -0.4 * (theta - c)
        theta = theta + move
        total += np.sum((theta - c) ** 2) / 2 + c.sum()
        c = c / 2 + np.sin(theta) + move / k
    assert values(setup, "theta", "c", "seen", "total") == pytest.approx([*theta, *c, *seen, total])


def test_a_drifting_optimum_is_solved():
    setup = """
    let: {n: 50}
    problem: {shape: 1, state: {c: 0}, gradient: theta - c, update: {c: c + normal()}}
    algorithm: {use: sgd, step: 0.5}
    """
    check = "kind: value, of: E((theta - c)^2), equals: 4 / 3, tolerance: 1e-9"
    assert run(setup, checks(check), method="auto").verdict == "supported"


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("{s: s_next}", '{s: "[s, s]"}', 9, "`s` starts as a number and becomes a vector"),
        ("{s: s_next}", "{theta: s_next}", 9, "a problem cannot set `theta`"),
        ("{s: s_next}", "{s_next: s}", 9, "`s_next` is also a draw"),
        ("choice([1, 3])", "theta", 6, "`theta` is not available here"),
        ("n: 4", "n: 4, s: 1", 3, "also a state of the problem"),
    ],
)
def test_faults_are_named_at_their_line(old, new, line, message):
    summary = run(CHAIN.replace(old, new), checks("kind: bound, of: E(theta), at_most: 1")).summary
    assert f"a.claim.yaml:{line}: " in summary
    assert message in summary


def test_constants_are_not_guessed_from_the_first_state():
    summary = run(CHAIN, checks("kind: bound, of: noise_cov, at_most: 1")).summary
    assert "must be given under `known`" in summary
