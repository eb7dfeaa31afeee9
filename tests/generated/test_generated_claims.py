"""The drawn claims have the promised mix, and their files say what their truths were derived for."""

import json
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from benchmarks.generated import divergent, scoring
from benchmarks.generated.__main__ import main
from benchmarks.generated.bends import Bend
from benchmarks.generated.chance import UnsuitableError
from benchmarks.generated.claim import GROUPS, IN_SCOPE, SETTLED, UNSETTLED
from benchmarks.generated.draws import Axis, draw_problem
from benchmarks.generated.dynamics import Algorithm, Problem
from benchmarks.generated.estimands import MedianSize, draw_probe
from benchmarks.generated.generator import generate
from benchmarks.generated.noises import SKEWED, UNIFORM
from benchmarks.generated.paths import simulate
from benchmarks.generated.statements import TOLERANCES, draw_statement
from benchmarks.generated.trials import outcome
from benchmarks.generated.twin import twin_moments
from sgdcheck import check


@pytest.fixture(scope="module")
def claims():
    return [generate(0, number) for number in range(48)]


def test_half_are_false_and_half_of_each_are_bent(claims):
    for is_true in (True, False):
        bendings = [claim.problem.bending for claim in claims if claim.is_true == is_true]
        assert (len(bendings), bendings.count(0), sum(share >= 0.3 for share in bendings)) == (24, 12, 12)


def test_every_kind_group_method_and_limit_is_drawn(claims):
    assert {claim.check["kind"] for claim in claims} == set(TOLERANCES)
    assert {claim.group for claim in claims} == set(GROUPS)
    assert {claim.algorithm.method for claim in claims} == {"sgd", "averaged", "momentum", "nesterov"}
    assert {claim.check.get("as") for claim in claims} == {None, "n", "n -> inf", "gamma -> 0"}
    assert not any(claim.is_in_scope and claim.problem.bend for claim in claims)


def test_a_claim_depends_only_on_its_seed_and_number(claims):
    assert generate(0, 7).text() == claims[7].text() != generate(1, 7).text()


def test_a_file_opens_with_its_truth(claims):
    for claim in claims:
        comment = " ".join(line[2:] for line in claim.text().splitlines() if line.startswith("# "))
        assert comment == f"{'TRUE' if claim.is_true else 'FALSE'}. {claim.reason}"


def test_every_claim_loads_and_plans(claims, tmp_path, sgdcheck):
    for number, claim in enumerate(claims):
        (tmp_path / f"{number}.claim.yaml").write_text(claim.text())
    ran = sgdcheck("run", str(tmp_path), "--dry-run")
    assert ran.exit_code == 0, ran.output


@pytest.mark.parametrize("number", range(16))
def test_the_file_describes_the_paths_that_the_truth_is_about(claims, number, tmp_path):
    assert_same_paths(claims[number], np.random.default_rng(number), tmp_path)


@pytest.mark.parametrize("covariate", [None, UNIFORM], ids=["additive", "least squares"])
@pytest.mark.parametrize("bend", [None, Bend("logistic", 0.3, 1)], ids=["straight", "bent"])
def test_the_file_turns_the_axes_the_right_way(claims, covariate, bend, tmp_path):
    # A drawn rotation of the plane is its own transpose, and would hide a slip.
    rotation, start = np.array([[0.6, -0.8], [0.8, 0.6]]), np.array([6.0, 2.0])
    problem = Problem(np.array([1.0, 0.1]), rotation, np.ones(2), start, SKEWED, 0.5, covariate, bend)
    claim = replace(claims[0], problem=problem, algorithm=Algorithm("sgd", 0.2))
    assert_same_paths(claim, np.random.default_rng(0), tmp_path)


def assert_same_paths(claim, rng, tmp_path):
    estimand = MedianSize(draw_probe(rng, claim.problem, claim.algorithm))
    bound = {"kind": "bound", "of": estimand.formula, "at_most": 1e300}
    text = replace(claim, grid={"n": [20]}, check=bound, names={}).text()
    path = tmp_path / "short.claim.yaml"
    path.write_text(text.replace("max_replicates", "replicates"))
    (point,) = check(path, jobs=1, cache=False).checks[0].points
    value, error = estimand.of_sample(simulate(claim.problem, claim.algorithm, [20], 50_000, rng)[0])
    assert point.low - 3 * error <= value <= point.high + 3 * error


@pytest.mark.parametrize("is_true", [True, False])
@pytest.mark.parametrize(("axis", "arrow"), [("n", "n"), ("n", "n -> inf"), ("gamma", "gamma -> 0")])
def test_a_target_has_its_label_in_the_claim_language(is_true, axis, arrow, tmp_path):
    """On an exact power there is no noise and no transient, so only a misread convention can differ."""
    rng, path = np.random.default_rng(0), tmp_path / "power.claim.yaml"
    grid = {axis: "geomspace(3, 3000, 6)" if axis == "n" else "geomspace(0.3, 0.003, 6)"}
    for _ in range(20):
        statement = draw_statement(rng, is_true, ["rate", "order"] + ["bound", "value"] * (arrow != "n"))
        if statement.is_slope:
            stated = statement.check(f"7 * {axis}^0.6", statement.exponent(0.6, axis))
        else:
            stated = statement.check(f"7 * {axis}^0.6", f"{statement.value(7)} * {axis}^0.6")
        path.write_text(json.dumps({"title": "A power", "grid": grid, "checks": [stated | {"as": arrow}]}))
        assert outcome(check(path, jobs=1, cache=False).verdict, is_true) == "right", stated


def test_an_axis_has_the_steps_that_the_truth_is_computed_at(tmp_path):
    axis, path = Axis(2, 200, 7), tmp_path / "axis.claim.yaml"
    bound = {"kind": "bound", "of": "n", "at_most": 1000}
    path.write_text(json.dumps({"title": "An axis", "grid": {"n": axis.formula}, "checks": [bound]}))
    points = check(path, jobs=1, cache=False).checks[0].points
    assert [point.estimate for point in points] == axis.steps.tolist()


@pytest.mark.parametrize("is_bent", [False, True])
def test_a_divergent_claim_explodes(is_bent):
    rng, growths = np.random.default_rng(0), []
    while len(growths) < 12:
        try:
            statement = draw_statement(rng, False, divergent.KINDS)
            claim = divergent.divergent(rng, draw_problem(rng, is_bent), statement)
        except UnsuitableError:
            continue
        problem = claim.problem
        if is_bent and not problem.covariate:
            squares = [
                np.mean(errors**2) for errors in simulate(problem, claim.algorithm, [60, 120], 200, rng)
            ]
        else:
            # A sample misses the rare paths that explode. A bend grows no slower than its least slope.
            flattest = replace(problem, curvatures=problem.curvatures * problem.slopes[0])
            moments = twin_moments(flattest, claim.algorithm, [60, 120])
            squares = [np.sum(each.mean**2 + each.variance) for each in moments]
        growths.append(squares[1] / squares[0])
    assert min(growths) > 5


@pytest.mark.parametrize(
    ("outcomes", "fails"),
    [
        ([(IN_SCOPE, "right"), (UNSETTLED, "undecided")], False),
        ([(IN_SCOPE, "undecided")], True),
        ([(UNSETTLED, "wrong")], True),
        ([(UNSETTLED, "error")], True),
        ([(SETTLED, "right")] * 9 + [(SETTLED, "undecided")], False),
        ([(SETTLED, "right")] * 8 + [(SETTLED, "undecided")], True),
    ],
)
def test_what_fails_a_run(outcomes, fails):
    assert bool(scoring.failures(pd.DataFrame(outcomes, columns=["group", "outcome"]))) == fails


def test_the_command_scores_chosen_claims_and_keeps_them(claims, tmp_path, capsys, monkeypatch):
    verdicts, methods = iter(["supported", "supported", "inconclusive", "refuted"]), []

    def scripted(path, *, method, **options):
        methods.append(method)
        return SimpleNamespace(verdict=next(verdicts), summary="")

    monkeypatch.setattr("sgdcheck.check", scripted)
    table, folder = tmp_path / "trials.csv", tmp_path / "kept"
    options = ["--jobs", "1", "--method", "simulate", "--csv", str(table), "--save", str(folder)]
    assert main(["--only", "0", "1", "2", "5", *options]) == 1
    assert methods == ["simulate"] * 4
    assert pd.read_csv(table).outcome.tolist() == ["right", "wrong", "undecided", "right"]
    assert (folder / "seed-0-005.claim.yaml").read_text().startswith(claims[5].text())
    printed = capsys.readouterr().out
    assert "| true | all | 2 | 1 (50.0%) | 0 | 1 (50.0%) | 0 |" in printed
    assert "| false | all | 2 | 1 (50.0%) | 1 (50.0%) | 0 | 0 |" in printed
