"""The functions of arrays and matrices inside a step, on both back ends, against NumPy and SciPy."""

import numpy as np
import pytest
from engine.graphs import STREAMS, draw, on_both_evaluators
from formula.formulas import graph
from scipy import linalg, special, stats

from sgdcheck.engine import sample
from sgdcheck.engine.backends import LANES
from sgdcheck.engine.backends.lanes.sorting import comparators
from sgdcheck.engine.chunks import run_program
from sgdcheck.engine.program import Program
from sgdcheck.engine.samplers import expand
from sgdcheck.formula import build
from sgdcheck.formula.build import K, at, const
from sgdcheck.formula.graph import Recurrence, variable, walk
from sgdcheck.formula.prices import scalar_operations

INPUTS = {
    "X": "normal(size=[5, 3])",
    "A": "normal(size=[4, 4])",
    "v": "normal(size=7)",
    "w": "index(3, size=7) - 1",
    "s": "index(4)",
    "a": "index(3)",
}
LET = INPUTS | {"S": "A @ A.T + eye(4)", "T": "softmax(A, axis=1)", "C": "reshape(arange(24), [4, 3, 2])"}
CUBE = np.arange(24.0).reshape(4, 3, 2)


def top(x, count):
    return np.where(np.argsort(np.argsort(-np.abs(x), kind="stable")) < count, x, 0)


def replaced(x, key, value):
    copy = x.copy()
    copy[key] = value
    return copy


def definite(A):
    return A @ A.T + np.eye(4)


CASES = {
    "frobenius(X)": lambda X, **_: np.linalg.norm(X),
    "nuclear(X)": lambda X, **_: np.linalg.norm(X, "nuc"),
    "norm(X.T)": lambda X, **_: np.linalg.norm(X, 2),
    "svdvals(1e200 * X) / 1e200": lambda X, **_: linalg.svdvals(X),
    "polar(X)": lambda X, **_: linalg.polar(X)[0],
    "polar(X.T)": lambda X, **_: linalg.polar(X.T)[0],
    "polar(polar(A) + A)": lambda A, **_: linalg.polar(A)[0],
    "polar(outer(v, v[:3]))": lambda v, **_: np.outer(v, v[:3]) / linalg.norm(v) / linalg.norm(v[:3]),
    "polar(0 * X)": lambda X, **_: 0 * X,
    "eigvalsh(A + A.T)": lambda A, **_: linalg.eigvalsh(A + A.T),
    "matrix_power(S, -1/4)": lambda A, **_: linalg.fractional_matrix_power(definite(A), -0.25),
    "matrix_power(A, 5)": lambda A, **_: np.linalg.matrix_power(A, 5),
    "matrix_power(S, -2)": lambda A, **_: np.linalg.matrix_power(definite(A), -2),
    "inv(A)": lambda A, **_: linalg.inv(A),
    "solve(A * (1 - eye(4)), X[:4])": lambda A, X, **_: linalg.solve(A * (1 - np.eye(4)), X[:4]),
    "stationary(T)": lambda A, **_: np.linalg.matrix_power(special.softmax(A, axis=1), 4096)[0],
    "sort(X.T)": lambda X, **_: np.sort(X.T),
    "reshape(X, [-1, 5])": lambda X, **_: X.reshape(3, 5),
    "concat(v, s, [1, 2])": lambda v, s, **_: np.r_[v, s, 1, 2],
    "concat(X[:4], A, axis=1)": lambda X, A, **_: np.hstack([X[:4], A]),
    "roll(v, -2)": lambda v, **_: np.roll(v, -2),
    "roll(X, s, axis=1)": lambda X, s, **_: np.roll(X, s, axis=1),
    "[argmax(w), argmin(w), argmax(X)]": lambda w, X, **_: [w.argmax(), w.argmin(), X.argmax()],
    "argmin(X, axis=0)": lambda X, **_: X.argmin(axis=0),
    "softmax(1000 * X, axis=0)": lambda X, **_: special.softmax(1000 * X, axis=0),
    "topk(v, 3)": lambda v, **_: top(v, 3),
    "topk(w, 3)": lambda w, **_: top(w, 3),
    "topk(X, 1, axis=1)": lambda X, **_: [top(row, 1) for row in X],
    "min(X, axis=0) + max(X.T, axis=-1)": lambda X, **_: X.min(axis=0) + X.max(axis=0),
    "norm(X, 3, axis=1)": lambda X, **_: np.linalg.norm(X, 3, axis=1),
    "X[s, a]": lambda X, s, a, **_: X[s, a],
    "X[1:, a]": lambda X, a, **_: X[1:, a],
    "X[w + 1, w + 1]": lambda X, w, **_: X[w + 1, w + 1],
    "X[w + 1, [0, 2]]": lambda X, w, **_: X[w + 1][:, [0, 2]],
    "C[s, a]": lambda s, a, **_: CUBE[s, a],
    "C[:, w + 1, -1]": lambda w, **_: CUBE[:, w + 1, -1],
    "C[s, :, abs(w)]": lambda s, w, **_: CUBE[s, :, abs(w)],
    "put(X, [s, a], 9)": lambda X, s, a, **_: replaced(X, (s, a), 9),
    "v[:5, None] * X": lambda v, X, **_: v[:5, None] * X,
    "[m * X[m, j] for m in range(1, 4) for j in range(3) if j < m]": lambda X, **_: [
        m * X[m, j] for m in range(1, 4) for j in range(m)
    ],
    "round(concat(3 * v, w + 0.5))": lambda v, w, **_: np.round(np.r_[3 * v, w + 0.5]),
    "[log2(abs(v)), log10(abs(v))]": lambda v, **_: [np.log2(abs(v)), np.log10(abs(v))],
}


def in_a_step(*texts, let=LET, replicates=128):
    """For each formula, its values on each back end."""
    return on_both_evaluators([at(graph(text, let, in_step=True), 2) for text in texts], replicates)


@pytest.mark.parametrize("text", CASES)
def test_both_back_ends_agree_with_numpy(text):
    found, *inputs = in_a_step(text, *INPUTS)
    for replicate in range(0, 128, 5):
        given = {name: lanes[..., replicate] for name, (lanes, _) in zip(INPUTS, inputs, strict=True)}
        given |= {name: given[name].astype(int) for name in "wsa"}
        for values in found:
            np.testing.assert_allclose(values[..., replicate], CASES[text](**given), rtol=1e-8, atol=1e-10)


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{name}(where(eye(4) * (s == 0), log(-s - 1), S))"
            for name in ("polar", "svdvals", "eigvalsh", "inv")
        ),
        *(f"{name}(put(v, 2, sqrt(s - 1)))" for name in ("sort", "argmax", "softmax")),
        "topk(put(v, 2, sqrt(s - 1)), 2)",
        "inv(S * [1, 1, s, 1])",
        "matrix_power(S * (s - 0.5), 1/2)",
        "matrix_power(S * s, -1/2)",
        "matrix_power(S + (s == 0) * A, 1/2)",
        "multivariate_normal(zeros(4), S * (s - 0.5))",
        "stationary(T * where(s, 1, 0.9))",
        "X[1, 3 - s]",
        "C[a + 1, s - 1]",
        "put(X, [1, 3 - s], 0)",
        "choice(eye(8)[where(s, s, 0.5)])",
        "choice((eye(8) - diag([2, 0, 0, 0, 0, 0, 0, 0]))[s])",
        "geometric(s / 4)",
    ],
)
def test_a_fault_that_only_the_run_shows_is_undefined_in_that_replicate_alone(text):
    found, (state, _) = in_a_step(text, "s")
    assert 0 < (state == 0).sum() < 128
    for values in found:
        assert np.isnan(values[..., state == 0]).all() and np.isfinite(values[..., state > 0]).all()


def test_a_state_passes_through_decompositions_with_or_without_chance():
    start = np.random.default_rng(0).normal(size=(3, 3))
    update = graph("W - polar(W + eye(3)) / k + inv(W @ W.T + eye(3))", W=variable("W", (3, 3)), k=K)
    path = Recurrence({"W": const(start)}, {"W": update})
    expected = start
    for k in range(1, 6):
        expected = (
            expected
            - linalg.polar(expected + np.eye(3))[0] / k
            + linalg.inv(expected @ expected.T + np.eye(3))
        )
    for values in on_both_evaluators([at(path.after("W"), 5)])[0]:
        np.testing.assert_allclose(values[..., 0], expected, rtol=1e-9)


def test_a_lane_has_the_same_bits_whatever_its_neighbours_hold():
    def run(text):
        output = at(graph(text, LET, in_step=True), 1)
        return run_program(Program([output]), LANES, STREAMS, range(128), lambda: None)[output]

    chosen = run("s") == 0
    for function in ("polar", "eigvalsh"):
        alone = run(f"{function}(where(s, eye(4), S))")
        assert alone[..., chosen].tobytes() == run(f"{function}(S)")[..., chosen].tobytes()


@pytest.mark.parametrize("length", range(1, 14))
def test_the_network_sorts_every_list_of_zeros_and_ones(length):
    rows = np.arange(1 << length) >> np.arange(length)[:, None] & 1
    for low, high in comparators(length):
        rows[low], rows[high] = rows[low] & rows[high], rows[low] | rows[high]
    assert (np.diff(rows, axis=0) >= 0).all()


@pytest.mark.parametrize("states", [5, 8, 9, 50])
def test_a_transition_picks_the_same_state_as_the_plain_comparison_with_few_operations(states):
    let = {"T": f"max(sin(outer(arange({states}), arange({states})) + 1), 0)", "s": f"index({states})"}
    # Weights that read the step's number cannot be tabulated.
    fast, plain = (graph(f"choice(T[s]{more})", let, in_step=True, k=K) for more in ("", " + 0 * k"))
    (expected, _), found = on_both_evaluators([at(plain, 1), at(fast, 1)], 2048)
    assert len(np.unique(expected)) == states
    assert (found[0] == expected).all() and (found[1] == expected).all()
    assert sum(scalar_operations(node) for node in walk(expand([fast])) if not node.is_const) < 40


@pytest.mark.parametrize(
    "weights",
    [
        "eye(40) + roll(eye(40), 1, axis=1) + roll(eye(40), -1, axis=1)",
        "0.5^abs(arange(40)[:, None] - arange(40))",
        "ones([16, 16])",
        "eye(40)",
        "1 + cos(outer(arange(300), arange(300)))",
    ],
    ids=["sparse", "crowded", "on the cells' edges", "certain", "large"],
)
def test_a_transition_is_right_wherever_its_running_sums_lie(weights):
    let = {"T": weights, "s": "index(len(T))"}
    texts = ("choice(T[s])", "choice(T[s] + 0 * k)")
    (found, again), (expected, _) = on_both_evaluators(
        [at(graph(t, let, in_step=True, k=K), 1) for t in texts], 2048
    )
    assert (found == expected).all() and (again == expected).all()


def test_a_count_that_only_looks_like_a_transition_may_compare_any_number():
    table = np.linspace(-2, 2, 30).reshape(5, 6)
    x, s = draw("normal"), draw("index", 5, stream="s")
    row = build.lookup(const(table), s)
    count = build.where(
        build.apply("gt", build.pick(row, 0), -9), build.total(build.apply("ge", x, row)), np.nan
    )
    (found, _), (xs, _), (states, _) = on_both_evaluators([at(each, 1) for each in (count, x, s)])
    np.testing.assert_array_equal(found, (xs >= table[states.astype(int)].T).sum(axis=0))


def drawn(text, count=20_000):
    return sample([graph(text)], {}, STREAMS, 0, count)[0]


@pytest.mark.parametrize(
    ("text", "law"),
    [("laplace(2)", stats.laplace(scale=2)), ("sphere(3, size=2)[1, 0]", stats.uniform(-1, 2))],
)
def test_a_continuous_law_is_scipys(text, law):
    assert stats.kstest(drawn(text), law.cdf).pvalue > 1e-4


def test_geometric_counts_from_one():
    counts = np.bincount(drawn("geometric(0.3)").astype(int))[:8]
    np.testing.assert_allclose(counts / 20_000, stats.geom(0.3).pmf(np.arange(8)), atol=0.012)
    assert (drawn("geometric(1)", 128) == 1).all()


@pytest.mark.parametrize(("text", "orders"), [("permutation(4)", 24), ("subset(5, 3)", 60)])
def test_every_order_is_equally_likely_and_steps_are_independent(text, orders):
    node = graph(text, in_step=True)
    (first, again), (second, _) = on_both_evaluators([at(node, 1), at(node, 2)], 8192)
    assert (first == again).all() and (np.diff(np.sort(second, axis=0), axis=0) > 0).all()
    counts = np.unique(second, axis=1, return_counts=True)[1]
    assert len(counts) == orders and stats.chisquare(counts).pvalue > 1e-4
    assert stats.binomtest(int((first == second).all(axis=0).sum()), 8192, 1 / orders).pvalue > 1e-4


def test_a_large_subset_is_distinct():
    values = np.sort(drawn("subset(100, 90)", 128), axis=0)
    assert len(values) == 90 and (np.diff(values, axis=0) > 0).all() and values.max() == 99
