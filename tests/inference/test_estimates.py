import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy.stats import binom, norm

from benchmarks.simulated_data import simulated
from sgdcheck import infer

INTERVALS = ["subsampling", "plug_in", "random_scaling"]


def full_fit(frame, model):
    x = sm.add_constant(frame.drop(columns="y"))
    if model == "linear":
        return sm.OLS(frame.y, x).fit(method="qr", cov_type="HC0")
    return sm.Logit(frame.y, x).fit(disp=False, cov_type="HC0")


@pytest.mark.parametrize("model", ["linear", "logistic"])
def test_it_lands_by_the_full_fit_with_the_sandwich_width(model):
    frame, formula, _ = simulated(200_000, 4, model, seed=1)
    fit = full_fit(frame, model)
    for interval in INTERVALS:
        found = infer(frame, formula, model=model, interval=interval)
        table = found.coefficients
        radius = (table.high - table.low).to_numpy() / 2
        assert (np.abs(table.estimate.to_numpy() - fit.params) < radius / 2).all()
        assert not found.warnings
        if interval == "plug_in":
            assert radius == pytest.approx(norm.ppf(0.975) * fit.bse.to_numpy(), rel=0.02)
        if interval == "subsampling":
            # The joint normal quantile lies between these two. Short blocks are noisier than the limit.
            one, bonferroni = norm.isf(0.025), norm.isf(0.025 / 5)
            assert ((radius > one * fit.bse) & (radius < 1.5 * bonferroni * fit.bse)).all()


def test_subsampling_covers_jointly_under_skewed_infinite_variance():
    files, misses = 60, 0
    for seed in range(files):
        frame, formula, truth = simulated(10_000, 1, "linear", seed, "skewed, α = 1.5")
        table = infer(frame, formula).coefficients
        misses += not ((table.low <= truth) & (truth <= table.high)).all()
    assert misses <= binom.ppf(0.999, files, 0.05)


@pytest.mark.parametrize("interval", INTERVALS)
def test_a_change_of_units_changes_only_the_units(interval):
    frame, formula, _ = simulated(3000, 2, "linear", seed=2)
    moved = frame.assign(x0=frame.x0 * 1e12, y=frame.y * 1e-100)
    before, after = (infer(each, formula, interval=interval).coefficients for each in (frame, moved))
    assert after.to_numpy() / [[1e-100], [1e-112], [1e-100]] == pytest.approx(before.to_numpy(), rel=1e-6)


def test_a_sorted_file_with_a_huge_offset_and_no_noise_is_fitted():
    x = 1.7e9 + np.arange(5000.0)
    table = infer(pd.DataFrame({"t": x, "y": 3 * (x - 1.7e9)}), "y ~ t").coefficients
    assert table.to_numpy() == pytest.approx(np.array([[-5.1e9] * 3, [3] * 3]))


def test_without_an_intercept_no_column_is_centred():
    frame, _, _ = simulated(20_000, 2, "linear", seed=3)
    table = infer(frame, "y ~ x0 + x1 - 1").coefficients
    fit = sm.OLS(frame.y, frame[["x0", "x1"]]).fit(method="qr")
    assert ((table.low < fit.params) & (fit.params < table.high)).all()


def test_the_seed_orders_the_rows():
    frame, formula, _ = simulated(500, 1, "linear", seed=4)
    first, again, other = (infer(frame, formula, seed=seed).coefficients for seed in (0, 0, 1))
    assert first.equals(again) and not first.equals(other)


@pytest.mark.parametrize("model", ["linear", "logistic"])
def test_few_rows_get_a_warning(model):
    frame, formula, _ = simulated(100, 1, model, seed=5)
    settling, blocks = infer(frame, formula, model=model).warnings
    assert "too few" in settling and "10 blocks" in blocks


def test_a_rare_label_counts_as_few_rows():
    rng = np.random.default_rng(6)
    frame = pd.DataFrame({"x": rng.normal(size=20_000), "y": rng.random(20_000) < 0.002}).astype(float)
    assert "too few" in infer(frame, "y ~ x", model="logistic").warnings[0]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"level": 95}, "such as 0.95"),
        ({"model": "probit"}, "linear or logistic"),
        ({"interval": "plugn"}, "Did you mean `plug_in`"),
        ({"seed": -1}, "whole number"),
    ],
)
def test_a_bad_argument_is_named(options, words):
    with pytest.raises(ValueError, match=words):
        infer(*simulated(100, 1, "linear", seed=0)[:2], **options)
