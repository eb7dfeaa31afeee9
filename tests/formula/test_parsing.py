import math
from pathlib import Path

import pytest
from formula.formulas import graph, refusal, value
from hypothesis import given
from hypothesis import strategies as st

from sgdcheck.errors import InputError


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 * 3^2 + 1", 19),
        ("-2^2", -4),
        ("2^-1", 0.5),
        ("2^3^2", 512),
        ("2 ** 3", 8),
        ("1e-3", 0.001),
        ("1_000", 1000),
        ("1.5e308", 1.5e308),
        ("1" + "0" * 400, math.inf),
        ("9^9^9^9", math.inf),
        ("1 / 0", math.inf),
        ("-7 // 2", -4),
        ("-7 % 3", 2),
        ("+3", 3),
        ("1 < 2 <= 2", 1),
        ("1 < 3 < 2", 0),
        ("2 and 3", 1),
        ("0 or false", 0),
        ("not 1 == 2", 1),
        ("true != True", 0),
        ("6 − 2 · 2 × 1 ≥ 2", 1),
        ("1 +\n  2", 3),
    ],
    ids=lambda item: str(item)[:20],
)
def test_operators_mean_what_they_do_on_paper(text, expected):
    assert value(text) == expected


def test_lambda_and_greek_letters_are_ordinary_names():
    let = {"lambda": "2", "lambda_max": "3", "γ": "5", "f(lambda)": "lambda + 1"}
    assert value("lambda * lambda_max * γ * f(lambda=6)", let) == 210


def test_the_micro_sign_is_mu():
    assert value("\u00b5", {"\u03bc": "4"}) == 4


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "cannot read"),
        ("2 x", "Is a `*` missing?"),
        ("normal(0", "in quotes"),
        ("1 # one", "`#` has no meaning"),
        ("x = 1", "cannot read"),
        ("1\x00", "cannot read"),
        ("1 if 2 else 3", "where(condition, a, b)"),
        ("1 & 2", "Write `and`"),
        ("{1 + 2}", "round brackets"),
        ("sum(x for x in [1])", "syntax that formulas do not have"),
        ("(x := 1)", "syntax that formulas do not have"),
        ("1 in [1]", "syntax that formulas do not have"),
        ("max(*[1, 2])", "syntax that formulas do not have"),
        ("max(**x)", "Name each argument"),
        ("'a'", "not a number"),
        ("2j", "not a number"),
        ("None", "not a number"),
        ("np.exp(1)", "no prefix"),
        ("pi.__class__", "the only attribute is `.T`"),
        ("pi.T()", "no meaning here"),
        ("(1 + 2)(3)", "write `*`"),
        ('__import__("os")', "never run Python"),
        ("eval(1)", "unknown function `eval`"),
        ("(" * 300 + "1" + ")" * 300, "nested more than 100 deep"),
        ("-" * 5000 + "1", "nested more than 100 deep"),
        ("1+" * 20_000 + "1", "longer than 20,000 characters"),
    ],
    ids=lambda item: repr(item[:20]),
)
def test_refusals_give_the_place_and_the_cause(text, cause):
    message = refusal(text)
    assert message.startswith("f.yaml:1: ")
    assert cause in message


def test_python_in_a_formula_is_not_run(tmp_path):
    refusal(f"open({str(tmp_path / 'made')!r}, 'w')")
    assert not list(Path(tmp_path).iterdir())


WORDS = "( ) [ ] , : + - * / ^ @ < .T 0 1 2.5 inf max sum diag eye inv norm normal E Cov size= and not"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=12).map(" ".join) | st.text(max_size=12))
def test_any_text_gives_a_graph_or_a_placed_message(text):
    try:
        node = graph(text)
    except InputError as error:
        assert str(error).startswith("f.yaml:1: ")
    else:
        assert node.size >= 1
