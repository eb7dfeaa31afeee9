"""A problem and an algorithm from the user's own files, together."""

import pytest
from inline_claims import assert_near, checks, run, values

FILES = {
    "ridge.yaml": """
    about: Estimating a mean, with a penalty.
    params: {centre: , penalty: 1, noise: normal()}
    let: {curvature: 1 + penalty}
    optimum: centre / curvature
    draw: {y: centre + noise}
    loss: (norm(theta - y)^2 + penalty * norm(theta)^2) / 2
    known: {strong_convexity: curvature}
    """,
    "adagrad.yaml": """
    params: {step: , start: zeros(d), batch: 1}
    start: start
    state: {squares: zeros(d)}
    update:
      g: grad(theta, batch=batch)
      squares: squares + g^2
      theta: theta - step * g / sqrt(squares)
    """,
}
RIDGE = "problem: {use: ./ridge.yaml, centre: [4, -8], penalty: 3%s}\n"


def test_both_files_follow_the_path_worked_out_by_hand():
    # The gradients are (-4, 8), then (-2, 6).
    setup = RIDGE % ", noise: 0" + "algorithm: {use: ./adagrad.yaml, step: 0.5}\nlet: {n: 2}"
    found = values(setup, "theta", "squares", "theta_star", "strong_convexity", files=FILES)
    assert found == pytest.approx([0.5 + 20**-0.5, -0.8, 20, 100, 1, -2, 4])


def test_a_batch_redraws_the_random_parameter_of_a_users_problem():
    setup = RIDGE % "" + "algorithm: {use: momentum, step: 1, batch: 2}\nlet: {n: 1}"
    assert_near(setup, {"E(theta)": [4, -8], "Cov(theta)": [0.5, 0, 0, 0.5]}, files=FILES)


def test_a_true_and_a_false_statement_get_their_verdicts():
    # Adagrad's first move has the size of its step in each coordinate, whatever the gradient.
    setup = RIDGE % "" + "algorithm: {use: ./adagrad.yaml, step: 0.5}\nlet: {n: 1}"
    claims = (f"kind: bound, of: 'median(norm(theta, 1))', at_most: {bound}" for bound in (1.01, 0.99))
    assert [run(setup, checks(each), files=FILES).verdict for each in claims] == ["supported", "refuted"]


def test_the_result_shows_what_other_files_lend_to_the_claim():
    files = {
        "paper.yaml": "let: {small: rate(1) < 1, rate(x): x / 2, unused: 3}",
        "mine.yaml": "update: {theta: theta / 2}",
    }
    setup = (
        "let: {n: 1}\nproblem: {use: quadratic, hessian: 1}\nalgorithm: {use: ./mine.yaml}\nrequires: [small]"
    )
    result = run(setup, checks("kind: bound, of: norm(theta), at_most: 1"), files=files)
    assert result.setup["paper.yaml"] == "small: rate(1) < 1\nrate(x): x / 2"
    assert result.setup["./mine.yaml"] == files["mine.yaml"]
    assert result.requires == ["small: rate(1) < 1"]
