"""Limits of steps that are not affine."""

import pytest
from inline_claims import checks, judged, run

from sgdcheck.audit.forecast import forecast
from sgdcheck.audit.settings import Settings

STEPS = "grid: {n: 'geomspace(10, 1000, 5)'}"


def bent(step, start=0, gradient="theta + tanh(theta) + z"):
    """The slope at the optimum is h = 2."""
    return f"""
problem: {{optimum: 0, draw: {{z: normal()}}, gradient: "{gradient}"}}
algorithm: {{use: sgd, step: {step}, start: {start}}}
"""


def rate(exponent, of="E(theta^2)"):
    return f"kind: rate, of: '{of}', equals: {exponent}, tolerance: 0.1, as: n -> inf"


@pytest.mark.parametrize(
    ("exponent", "verdict"), [(-0.75, "supported"), (-0.4, "refuted"), (-1.1, "refuted")]
)
def test_the_twin_sees_past_a_slow_start(exponent, verdict):
    found = judged(bent("0.05 * k^-0.75") + STEPS, rate(exponent), cap=32768, method="auto")
    assert (found.verdict, found.limits[0].basis) == (verdict, "twin")
    assert found.fits[0].method == "simulation"


def test_a_plateau_far_from_the_optimum_is_not_refuted():
    # The clipped gradient moves 30 in about 30,000 steps, and the error then falls as n^-0.6.
    setup = bent("0.2 * k^-0.6", start=30, gradient="clip(theta + z, -1, 1)") + STEPS
    assert judged(setup + "\n", rate(-0.6), cap=1024, effort="quick").verdict != "refuted"


def test_an_axis_is_extended_until_the_limit_shows():
    setup = bent("0.3 * k^-0.6", start=20, gradient="2 * tanh(theta) + z") + STEPS
    found = judged(setup, rate(-0.6), cap=16384)
    assert found.verdict == "supported" and "The axis was extended from n = 1,000" in found.reason
    assert max(point.at["n"] for point in found.points) == found.limits[0].reached > 1000


def test_a_claim_that_fixes_its_replicates_keeps_its_grid():
    setup = bent("0.3 * k^-0.6", start=20, gradient="2 * tanh(theta) + z") + STEPS
    (found,) = run(setup, "replicates: 1024", checks(rate(-0.6)), method="auto").checks
    assert found.verdict == "inconclusive" and max(point.at["n"] for point in found.points) == 1000


@pytest.mark.parametrize("gradient", ["a^2 * theta", "a^2 * (theta + 0.01 * tanh(theta))"])
def test_a_mean_square_that_explodes_on_rare_paths_is_not_supported(gradient):
    # E (1 - 0.7 a^2)^2 = 1.07, while every path that is seen tends to 0.
    setup = f"""
    let: {{n: 500}}
    problem: {{optimum: 0, draw: {{a: normal()}}, gradient: "{gradient}"}}
    algorithm: {{use: sgd, step: 0.7, start: 1}}
    """
    found = judged(setup, "kind: bound, of: E(theta^2), at_most: 0.001")
    assert found.verdict == "inconclusive" and "too rare" in found.reason
    assert judged(setup, "kind: bound, of: median(theta^2), at_most: 0.001").verdict == "supported"


def test_a_kink_leaves_the_trend_to_decide():
    found = judged(bent("1 / k", gradient="sign(theta) + z") + STEPS, rate(-2, "median(theta^2)"), cap=65536)
    assert (found.verdict, found.limits[0].basis) == ("supported", "trend")


@pytest.mark.parametrize("noise", ["z", "0.1 * z * theta"])
def test_a_start_at_the_optimum_is_advised_only_where_it_helps(noise):
    # No twin, as the optimum is a kink. The steps add up to 0.01 by n = 1000, so the start is all there is.
    setup = bent("0.001 / k", start=1, gradient=f"sign(theta) + {noise}") + STEPS
    check = "kind: value, of: E(theta^2), equals: 0, tolerance: 0.05, as: n -> inf"
    found = judged(setup, check, effort="quick")
    if "start at the optimum" in found.reason:
        assert noise == "z" and judged(setup.replace("start: 1", "start: 0"), check).verdict == "supported"
    assert found.verdict == "inconclusive"


@pytest.mark.parametrize(("step", "is_flagged"), [("0.01 * k^-0.9", True), ("0.5 * k^-0.6", False)])
def test_a_dry_run_flags_a_limit_that_the_grid_cannot_decide(tmp_path, step, is_flagged):
    path = tmp_path / "a.claim.yaml"
    path.write_text("\n".join(["title: A test", bent(step), STEPS, checks(rate(-1, "E(theta_bar^2)"))]))
    assert any("may not decide" in each for each in forecast(path, Settings()).warnings) == is_flagged
