from pathlib import Path

import pytest
import tiny_claims as tiny

from sgdcheck.audit.forecast import Forecast, forecast
from sgdcheck.audit.settings import Settings
from sgdcheck.cli import planned

LONG = tiny.SGD.replace("[20, 50]", "[1e4]")


def work(text, **options):
    tiny.write(a=text)
    return forecast(Path("claims/a.claim.yaml"), Settings(method="simulate", **options))


@pytest.mark.parametrize(
    ("key", "factor"), [("replicates: 4096", 1), ("max_replicates: 8192", 8), ("", 1024)]
)
def test_the_most_work_is_that_of_the_last_look_with_shared_paths_counted_once(key, factor):
    found = work(LONG + key)
    assert found.most_seconds == pytest.approx(factor * found.seconds)


def test_the_most_work_stops_at_the_efforts_seconds():
    text = LONG.replace("[1e4]", "[1e6]").partition("controls")[0]
    assert 150 < work(text).most_seconds <= 300
    assert work(text, effort="thorough").most_seconds > 1000


def test_a_first_look_over_the_budget_is_the_only_one():
    found = work(tiny.OVER_BUDGET)
    assert found.most_seconds == pytest.approx(found.seconds)


@pytest.mark.parametrize(
    ("most", "said"),
    [
        (150, "about 10 minutes"),
        (2950, "about 10 minutes if the first look decides, and about 3 hours if none does"),
    ],
)
def test_a_dry_run_gives_times_at_this_machines_pace_and_the_warnings(sgdcheck, monkeypatch, most, said):
    sizes = {"points": 2, "replicates": 1024, "simulations": []}
    found = Forecast(seconds=100, most_seconds=most, overhead=50, warnings=["Extend the grid."], **sizes)
    monkeypatch.setattr(planned, "forecast", lambda *_: found)
    monkeypatch.setattr(planned, "pace", lambda: 4)
    tiny.write(a=tiny.TRUE)
    ran = sgdcheck("run", "claims", "--dry-run")
    assert ran.stdout.splitlines()[:2] == [
        f"claims/a.claim.yaml: 2 points, 1,024 replicates, {said}",
        "  Warning: Extend the grid.",
    ]
