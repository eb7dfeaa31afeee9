"""Derivatives, refusals and hints of the functions of arrays and matrices."""

import numpy as np
import pytest
from formula.formulas import at_point, graph, refusal, value

from sgdcheck.errors import InputError, nearest
from sgdcheck.formula.differentiate import gradient
from sgdcheck.formula.graph import variable

LET = {
    "S": "X.T @ X + eye(3)",
    "A": "X[:3] + 3 * eye(3)",
    "wave(y)": "sum(sin(reshape(y, -1) + 1) * (1 + arange(len(reshape(y, -1)))))",
}


@pytest.mark.parametrize(
    "text",
    [
        *("frobenius(X)", "nuclear(X)", "norm(X)", "norm(X.T)", "svdvals(X)", "svdvals(X.T)"),
        *("polar(X)", "polar(X.T)", "polar(X[0])", "eigvalsh(S)", "inv(A)", "solve(A, X[3])"),
        *("matrix_power(S, -1/4)", "matrix_power(X[0, 0]^2 * eye(2), 1/3)", "matrix_power(A, -3)"),
        *("stationary(softmax(A, axis=1))", "sort(X)", "topk(X, 5)", "softmax(X)", "norm(X, axis=0)"),
        *("roll(concat(X, A), 2)", "X[argmax(X[:, 0]), argmin(X[0])]", "put(X, [1, 2], X[0, 0]^2)"),
    ],
)
def test_derivatives_agree_with_differences(text):
    point = variable("X", (4, 3))
    loss, x = graph(f"wave({text})", LET, X=point), np.random.default_rng(3).normal(size=(4, 3))
    nudges = 1e-6 * np.eye(12).reshape(12, 4, 3)
    expected = [(at_point(loss, X=x + h) - at_point(loss, X=x - h)) / 2e-6 for h in nudges]
    assert np.any(expected)
    np.testing.assert_allclose(at_point(gradient(loss, point), X=x).ravel(), expected, rtol=1e-5, atol=1e-6)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("matrix_power(diag([1, -2]), 1/2)", "positive definite matrix for the power 0.5"),
        ("matrix_power(diag([1, 0]), -1/4)", "go from 0 to 1"),
        ("matrix_power([[2, 1], [0, 2]], 1/2)", "must be symmetric"),
        ("stationary([[0.5, 0.5], [0.5, 0.4]])", "row 1 sums to 0.9"),
        ("stationary([[1.5, -0.5], [0.5, 0.5]])", "row 0 has the entry -0.5"),
        ("stationary(eye(2))", "no unique stationary law"),
        ("stationary(ones(2, 3))", "needs a square matrix"),
        ("polar(zeros([2, 2, 2]))", "needs a matrix"),
        ("svdvals(zeros(1001, 2))", "up to 1,000 rows"),
        ("reshape(ones(6), [4, -1])", "cannot reshape a vector of length 6 to [4, -1]"),
        ("reshape(ones(6), [0, -1])", "cannot reshape"),
        ("concat(eye(2), ones(2))", "cannot join a 2×2 matrix and a vector"),
        ("concat(zeros(3e6), zeros(3e6))", "over the limit"),
        ("roll(ones(3), 0.5)", "whole number"),
        ("topk(ones(3), 4)", "cannot keep 4 of 3"),
        ("max(eye(2), axis=2)", "has no axis 2"),
        ("max(eye(2), 1, axis=0)", "not both"),
        ("put(eye(2), [index(2), 2], 1)", "index 2 is not among 0 to 1"),
        ("eye(2)[index(2, size=2), index(2, size=3)]", "equally long"),
        ("1 + None", "only adds an axis"),
        ("[m for m in 3]", "one name and a range"),
        ("[a for a, b in eye(2)]", "one name and a range"),
        ("[m for m in range(1e6)]", "10,000 values at most"),
        ("[m for m in range(2) if normal() > 0]", "must be a fixed number"),
        ("[m for m in range(2.5)]", "whole number"),
        ("geometric(0)", "above 0"),
        ("subset(3, 4)", "cannot take 4 distinct numbers out of 3"),
        ("permutation(1e9)", "over the limit"),
        ("sphere(1e9)", "over the limit"),
        ("hstack(1)", "Write `concat`"),
        ("prox(1)", "`prox(x, t): sign(x)"),
    ],
)
def test_a_fault_is_named_at_its_line(text, words):
    message = refusal(text)
    assert message.startswith("f.yaml:1: ") and words in message


def test_a_second_derivative_of_a_spectrum_is_refused_with_the_way_round():
    point = variable("X", (4, 3))
    slope = gradient(graph("eigvalsh(S)[0]", LET, X=point), point)
    with pytest.raises(InputError, match="`hessian` under `known`"):
        gradient(graph("sum(slope)", slope=slope), point)


def test_fixed_values():
    assert value("logspace(0, 3, 4)").tolist() == pytest.approx([1, 10, 100, 1000])
    assert value("[log10(1000), log2(2^29)]").tolist() == [3, 29]
    assert value("stationary([[0, 1], [1, 0]])").tolist() == pytest.approx([0.5, 0.5])
    assert value("stationary([[0.3, 0.7], [0, 1]])").min() >= 0


def test_own_names_hide_built_in_ones_and_a_list_hides_both():
    let = {"polar(x)": "2 * x", "round": "5", "m": "100"}
    assert value("[polar(m) + round for m in range(2)] + m", let).tolist() == [105, 107]


def test_each_item_of_a_list_draws_afresh():
    assert len(set(graph("[normal() for m in range(3)]").args)) == 3


def test_an_unrelated_name_is_not_suggested():
    assert nearest("roll", ["bernoulli"]) == nearest("constant", ["count"]) == ""
