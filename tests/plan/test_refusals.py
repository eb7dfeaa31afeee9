"""A claim that cannot be planned ends in `error`, with its line and the cause."""

import re

import pytest
from inline_claims import NOISY, checks, run

RUN = NOISY + "\nlet: {n: 3}"
LOGISTIC = "problem: {use: logistic_regression, optimum: [1]}"
STEPS = "grid: {n: [1, 10, 100, 1000]}"
FINE = "kind: bound, of: 0, at_most: 1"
RATE = "kind: rate, tolerance: 0.1, as: n"


@pytest.mark.parametrize(
    ("setup", "check", "words"),
    [
        (NOISY, FINE, "needs `n`"),
        (NOISY + "\nlet: {n: 0.2}", FINE, "between 1 and"),
        (NOISY + "\nlet: {n: normal()}", FINE, "`n`"),
        (NOISY + "\nlet: {n: 1e12}", "kind: bound, of: E(theta), at_most: 1", "hours"),
        (NOISY + "\nlet: {n: 3, d: 2}", FINE, "length of the optimum"),
        (NOISY + "\nlet: {n: 3, theta: 2}", FINE, "Rename"),
        (RUN + "\ntrack: {state: {n: 0}, update: {n: 1}}", FINE, "Rename"),
        (RUN + "\ntrack: {update: {theta: 0}}", FINE, "theta"),
        (RUN + "\ntrack: {update: {a: b, b: 1}}", FINE, "top to bottom"),
        (RUN.replace("0.5", "E(theta)"), FINE, "during a step"),
        (RUN.replace("0.5", "0.5, start: [1, 2]"), FINE, "shape mismatch"),
        (LOGISTIC + "\nalgorithm: {use: sgd, step: 1 / norm(hessian)}\nlet: {n: 3}", FINE, "estimated value"),
        (LOGISTIC, "kind: bound, of: strong_convexity, at_most: 1", "never guessed"),
        ("grid: {x: [1]}\nrequires: [x > 1]", FINE, "no grid point"),
        ("grid: {x: [1]}\nrequires: [x + 1]", FINE, "true or false"),
        ("grid: {x: [1]}", FINE + ", where: x > 1", "picks no grid point"),
        (RUN, FINE + ", where: theta > 1", "before the run"),
        (RUN, "kind: value, of: theta, equals: 1, tolerance: 1", "differs from one replicate"),
        (RUN, "kind: bound, of: E(sqrt(theta)), at_most: 1", "NaN"),
        (RUN, "kind: bound, of: P(theta), at_most: 1", "event"),
        (RUN, "kind: coverage, of: theta > 0, equals: 95, tolerance: 0.1", "probability"),
        (RUN, "kind: law, of: theta, equals: normal(size=2), tolerance: 0.1", "shape mismatch"),
        (RUN, "kind: law, of: theta, equals: sqrt(normal()), tolerance: 0.1", "NaN"),
        (RUN, "kind: law, of: theta, equals: normal(), tolerance: 1", "cannot fail"),
        (RUN, "kind: value, of: E(theta), equals: 0, tolerance: Var(theta)", "fixed"),
        ("", "kind: bound, of: ones(2), at_most: ones(3)", "shape mismatch"),
        ("", "kind: bound, of: 0 / 0, at_most: 1", "NaN"),
        ("", "kind: bound, of: 0, at_most: log(-1)", "NaN"),
        (STEPS, f"{RATE}, of: n, equals: n", "kind: order"),
        (STEPS, f"{RATE}, of: n, equals: E(normal())", "exponent"),
        (STEPS, f"{RATE}, of: ones(n), equals: 1", "shape"),
        (STEPS, f"{RATE}, of: n, equals: 1, where: n < 2", "two or more"),
        (STEPS, "kind: order, of: n, equals: log(n), tolerance: 0.1, as: n", "positive"),
        ("grid: {h: [0, 1]}", "kind: rate, of: h, equals: 1, tolerance: 0.1, as: h", "positive"),
    ],
)
def test_refusal(setup, check, words):
    result = run(setup, checks(check))
    assert result.verdict == "error"
    assert words in result.summary
    assert re.search(r"a\.claim\.yaml:\d+", result.summary)
