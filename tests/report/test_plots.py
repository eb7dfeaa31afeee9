import math

import matplotlib
import pytest
from report import sample_runs as sample
from report.reading import Page

from sgdcheck.report.plots import Illustrator
from sgdcheck.report.plots.scale import Scale


def plots(*checks):
    claim = sample.claim("a", *checks)
    return [exhibit.plot for exhibit in Illustrator(sample.run(claim)).exhibits(claim)]


def pairs(panel, name):
    return next(trace.pairs for trace in panel.traces if trace.style.name.startswith(name))


def log_slope(line):
    (x0, y0), (x1, y1) = line[0], line[-1]
    return math.log(y1 / y0) / math.log(x1 / x0)


def test_bounds_on_one_quantity_share_three_linear_panels():
    (plot,) = plots(*sample.tail_bounds())
    assert [panel.title for panel in plot.panels] == ["gamma = 0.005", "gamma = 0.001", "gamma = 0.0002"]
    assert {(panel.x_label, panel.x_log, panel.y_log) for panel in plot.panels} == {("x", False, False)}
    markov, nagaev = plot.key[:2]
    assert [(s.name, s.colour) for s in (markov, nagaev)] == [("Markov", "#1b7f3b"), ("Nagaev", "#d0312d")]
    assert markov.dashes != nagaev.dashes


def test_a_huge_bound_does_not_flatten_the_estimates():
    points = [sample.point({"x": x}, 0.1 / x, 5e5 / x**12) for x in (1, 2, 3)]
    ((panel,),) = (plot.panels for plot in plots(sample.check("bound", points)))
    assert (panel.x_log, panel.y_log) == (False, True)


def test_different_quantities_get_their_own_figures():
    assert len(plots(sample.covariance(), *sample.coverages())) == 2


def test_names_in_lockstep_are_one_axis():
    ((panel,),) = [plot.panels for plot in plots(*sample.coverages())]
    assert panel.x_label == "r"
    assert pairs(panel, "published") == [(0.6, 0.972), (0.7, 0.966), (0.8, 0.94)]


def test_name_determined_by_two_others_is_no_axis():
    grid = [{"alpha": a, "r": r, "published": a + r / 7} for a in (1.5, 2) for r in (0.6, 0.7, 0.8)]
    (plot,) = plots(sample.check("coverage", [sample.point(at, 0.9, 0.95) for at in grid]))
    assert [(panel.title, panel.x_label) for panel in plot.panels] == [
        ("alpha = 1.5", "r"),
        ("alpha = 2", "r"),
    ]


def test_named_axis_wins_over_its_partner():
    points = [sample.point({"n": n, "gamma": 1 / n}, 1, 2) for n in sample.STEPS]
    (plot,) = plots(sample.check("bound", points, axis="gamma"))
    assert [(panel.x_label, panel.x_log) for panel in plot.panels] == [("gamma", True)]


def test_capped_figure_keeps_the_refuted_and_the_tightest_series():
    estimates = dict.fromkeys(range(12), 0.1) | {9: 0.8, 11: 3}
    points = [sample.point({"h": h, "n": n}, value, 1) for h, value in estimates.items() for n in range(13)]
    (plot,) = plots(sample.check("bound", points))
    assert {"h = 9", "h = 11"} <= {panel.title for panel in plot.panels}
    assert "Showing 6 of 12 series" in plot.caption


def test_entries_and_text_axes_get_a_dot_plot():
    noises = sample.check(
        "bound", [sample.point({"noise": name}, 1, 2) for name in ("normal()", "pareto(3)")]
    )
    entries, texts = plots(sample.covariance(), noises)
    assert entries.panels[0].rows[:2] == ["entry [0, 0]", "entry [0, 1]"]
    assert texts.panels[0].rows == ["noise = normal()", "noise = pareto(3)"]


@pytest.mark.parametrize("kind", ["rate", "order"])
def test_lines_have_the_claimed_and_the_fitted_slope(kind):
    (plot,) = plots(sample.slope(kind, [1.5]))
    log_log, local = plot.panels
    assert log_slope(pairs(log_log, "claimed")) == pytest.approx(-1 / 3)
    fitted = pairs(log_log, "fitted")
    assert log_slope(fitted) == pytest.approx(-1 / 3 - 0.009)
    assert fitted[0] == pytest.approx(pairs(log_log, "estimate")[6], rel=0.01)
    band = [y for _, y in pairs(local, "its tolerance")]
    assert (min(band), max(band)) == pytest.approx((-1 / 3 - 0.05, -1 / 3 + 0.05))


def test_law_gets_distance_difference_and_quantiles():
    (plot,) = plots(sample.law())
    assert [panel.y_label for panel in plot.panels] == [
        "distance between laws",
        "observed − claimed",
        "observed quantile",
    ]


def test_a_law_names_its_distance():
    check = sample.law()
    (plain,) = plots(check)
    last = check.points[-1]
    last = last.model_copy(update={"curves": last.curves.model_copy(update={"levy_unit": 2})})
    (weak,) = plots(check.model_copy(update={"points": [*check.points[:-1], last]}))
    assert "Kolmogorov" in plain.panels[1].alt and "Lévy" not in plain.caption
    assert "Lévy" in weak.panels[1].alt and "horizontal unit 2" in weak.caption


@pytest.mark.parametrize(
    ("values", "log", "labels", "unit"),
    [
        ([0.9, 1], False, ["0.90", "0.95", "1.00"], ""),
        ([0, 3e-300], False, ["0", "1", "2", "3"], "  (×10⁻³⁰⁰)"),
        ([0, 100, 1e5], True, ["10²", "10³", "10⁴", "10⁵"], ""),
    ],
)
def test_ticks(values, log, labels, unit):
    assert Scale(values, log).ticks()[1:] == (labels, unit)


def test_users_matplotlib_settings_neither_matter_nor_change():
    run = sample.run(sample.claim("a", sample.covariance()))
    plain = Page(run).html
    with matplotlib.rc_context({"text.usetex": True, "axes.grid": True, "font.size": 30}):
        assert Page(run).html == plain
        assert matplotlib.rcParams["font.size"] == 30
