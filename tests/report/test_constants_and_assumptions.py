from inline_claims import checks, run

from sgdcheck.report.plots.ratios import ratio_plot
from sgdcheck.report.tables import assumption_table, constant_table


def test_the_tables_and_the_figure_give_the_constant_and_the_broken_assumption():
    result = run(
        "problem: {use: quadratic, hessian: mu}\nassumes: {smooth: 1}",
        "grid: {n: [10, 100], mu: [2, 0.1, 0.01]}",
        checks("kind: order, of: 'min(n, 1 / mu)', at_most: 2, as: [n -> inf, mu -> 0], tolerance: 0.1"),
    )
    (check,) = result.checks
    assert assumption_table(result.assumptions).rows[0][1][:3] == [
        "smooth: 1",
        "broken: out of scope",
        "computed",
    ]
    assert constant_table(check).rows[0][1][:2] == ["refuted", "50"]
    along_n, _ = ratio_plot(check).panels
    assert along_n.title == "n → ∞: the ratio grows"
    assert along_n.traces[1].pairs == [(10, 5), (100, 50)]
