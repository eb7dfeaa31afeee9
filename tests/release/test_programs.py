"""Programs and files written for release 0.1.0. The folder `stored` holds its files, and never changes."""

import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

import sgdcheck
from sgdcheck.cli import app

STORED = Path(__file__).parent / "stored"
RESULTS = json.loads((STORED / "results.json").read_text("utf-8"))


@pytest.fixture(autouse=True)
def beside_a_copy(tmp_path, monkeypatch):
    shutil.copytree(STORED, tmp_path / "stored")
    monkeypatch.chdir(tmp_path)


def status(command):
    return CliRunner().invoke(app, command.split(), catch_exceptions=False).exit_code


def holds_all_of(new, old):
    if isinstance(old, dict):
        return all(key in new and holds_all_of(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds_all_of, new, old))
    return new == old


def endings(claim):
    return claim["verdict"], [each["verdict"] for each in (*claim["checks"], *claim["controls"])]


@pytest.mark.parametrize("stored", RESULTS["claims"], ids=lambda claim: claim["path"])
def test_a_stored_claim_ends_as_it_did(stored):
    result = sgdcheck.check(stored["path"])
    assert isinstance(result, sgdcheck.Result)
    assert result.sha256 == stored["sha256"]
    assert endings(result.model_dump()) == endings(stored)
    assert result.outcome == {"supported": "passed", "refuted": "xfailed"}[stored["expect"]]


def test_stored_results_open_whole():
    assert status("report stored/results.json --out rebuilt") == 0
    assert holds_all_of(json.loads(Path("rebuilt/results.json").read_text("utf-8")), RESULTS)
    page = Path("rebuilt/index.html").read_text("utf-8")
    assert all(claim["title"] in page for claim in RESULTS["claims"])


def test_the_table_of_points_keeps_its_columns_in_their_places():
    assert status("report stored/results.json --out rebuilt") == 0
    old, new = (Path(name, "points.csv").read_text("utf-8").splitlines() for name in ("stored", "rebuilt"))
    assert all(line.startswith(start) for line, start in zip(new, old, strict=True))


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("run stored/too-small.claim.yaml", 0),
        ("run stored/every-key.claim.yaml --set C=0.1", 1),
        ("run stored/missing.claim.yaml", 2),
        ("run stored --alpha 2", 2),
        ("hunt stored/every-key.claim.yaml --trials 2", 0),
        ("hunt stored/on-data.claim.yaml", 2),
        ("report stored/paper.yaml", 2),
        ("new lemma --kind law", 0),
        ("new stored/on-data", 2),
        ("infer stored/table.csv --formula y~a --json", 0),
        ("infer stored/table.csv --formula y~b", 2),
        ("list claims", 0),
        ("schema", 0),
        ("cache --clear", 0),
    ],
)
def test_exit_status(command, expected):
    assert status(command) == expected


def test_a_find_and_a_disagreement_exit_with_1():
    claim = Path("stored/every-key.claim.yaml")
    claim.write_text(
        claim.read_text().replace("low: 1, high: 10, log: true, whole: true", "low: 0, high: 0.1")
    )
    assert status(f"hunt {claim} --trials 2") == 1
    assert status(f"run {claim} --set C=0.1 --out other") == 1
    assert status("report stored other") == 1


def test_an_interrupted_command_exits_with_130(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("sgdcheck.engine.Simulator.run", interrupt)
    assert status("run stored") == 130


def test_invalid_arguments_raise_value_error_and_a_bad_file_is_a_verdict():
    with pytest.raises(ValueError, match="alpha"):
        sgdcheck.check("stored/on-data.claim.yaml", alpha=2)
    with pytest.raises(ValueError, match="no column"):
        sgdcheck.infer("stored/table.csv", "y ~ b")
    assert sgdcheck.check("stored/missing.claim.yaml").verdict == "error"


def test_the_manuals_example_of_infer():
    import statsmodels.api as sm

    visits = sm.datasets.randhie.load_pandas().data
    fit = sgdcheck.infer(visits, "mdvis ~ lncoins + disea")
    assert "disea" in fit.summary()
    assert list(fit.coefficients.loc["disea"].index) == ["estimate", "low", "high"]
    facts = (fit.response, fit.model, fit.interval, fit.level, fit.joint, fit.rows, fit.seed, fit.notes)
    assert facts == ("mdvis", "linear", "subsampling", 0.95, True, 20190, 0, ())
    assert isinstance(fit.warnings, tuple)


def test_the_manuals_example_of_the_engine():
    from sgdcheck.engine import Request, Simulation, Simulator, Streams, divergence
    from sgdcheck.formula.build import K, add, at, const, mul, power, sub
    from sgdcheck.formula.graph import Node, Recurrence, Source, variable

    theta = variable("theta", ())
    noise = Node("draw", (), (), Source("normal", stream="noise", per_step=True))
    sgd = Recurrence({"theta": const(1)}, {"theta": sub(theta, mul(power(K, -0.7), add(theta, noise)))})

    last = at(sgd.after("theta"), 1000)
    simulation = Simulation(sgd, Streams(0, "check", sgd.digest), (last, divergence(sgd, 1000)))
    (answer,) = Simulator(jobs=2, cache=None).run([Request(simulation, simulation.outputs, 0, 4096)])

    variance = 0
    for k in range(1, 1001):
        variance = (1 - k**-0.7) ** 2 * variance + k**-1.4
    assert answer[last].var() == pytest.approx(variance, rel=0.1)
