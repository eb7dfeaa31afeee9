import math

import pytest

from sgdcheck.claim.model import SearchRange
from sgdcheck.errors import Place
from sgdcheck.hunt.margin import margin
from sgdcheck.hunt.numbers import ladder, spelt
from sgdcheck.results import Point

INF = math.inf


def of(estimate, low, high, verdict="inconclusive"):
    return margin(Point(at={}, verdict=verdict, estimate=estimate, band=(low, high)))


@pytest.mark.parametrize("unit", [1e-30, 1, 1e30])
def test_margins_have_no_unit(unit):
    assert of(unit, -INF, 3 * unit) == pytest.approx(0.5)
    assert of(unit, 3 * unit, INF) == pytest.approx(-0.5)
    assert of(11 * unit, 7 * unit, 13 * unit) == pytest.approx(0.5)


def test_odd_estimates_are_in_order():
    ordered = [
        of(INF, -INF, 1),
        of(math.nan, 0, 1, "refuted"),
        of(0, -INF, 0),
        of(-1, -INF, 0),
        of(-9, -INF, 0),
    ]
    assert [*ordered, of(1, -INF, INF)] == sorted({*ordered, of(1, -INF, INF)})


@pytest.mark.parametrize(
    "check",
    [
        "kind: bound, of: E(uniform() + c), at_most: 0.7",
        "kind: value, of: E(uniform() + c), equals: 0.5, tolerance: 0.1",
        "kind: coverage, of: uniform() < 0.5 + c/2, equals: 0.5, tolerance: 0.1",
        "kind: law, of: normal() + 2*c, equals: normal(), tolerance: 0.1",
        "kind: rate, of: m^c, as: m -> inf, at_most: 0, tolerance: 0.1",
        "kind: order, of: m^(1 + c), as: m, equals: m, tolerance: 0.1",
    ],
)
def test_every_kind_has_a_margin_that_changes_sign_with_the_truth(hunted, check):
    grid = "grid: {m: [1, 10, 100, 1000]}" * ("as:" in check)
    hunt = hunted("let: {c: 0}\nsearch: {c: {low: 0, high: 1, whole: true}}", grid, f"checks: [{{{check}}}]")
    margins = {each.values[0]: each.margin for each in hunt.judged}
    assert -1.1 < margins[1] < 0 < margins[0] < 1.1
    assert hunt.find.values == (1,)


@pytest.mark.parametrize(
    ("low", "high", "log"),
    [(0.1, 100, True), (-3, 3, False), (1, 1 + 1e-9, False), (1e-300, 1e300, True), (-1e308, 1e308, False)],
)
def test_a_ladder_spans_its_range_and_reads_back(low, high, log):
    rungs = ladder(SearchRange(Place("a"), float(low), float(high), log), 100)
    assert (rungs[0], rungs[-1]) == (low, high) and 60 < len(rungs) <= 100
    assert [float(spelt(each)) for each in rungs] == rungs
