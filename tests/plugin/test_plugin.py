from pathlib import Path
from xml.etree import ElementTree

import pytest
import tiny_claims as tiny
from tiny_claims import verdicts, write, write_python, written_run

with_and_without_xdist = pytest.mark.parametrize("mode", ["-n2", "-pno:xdist"])


def test_a_run_without_claims_imports_nothing_heavy_and_writes_nothing(run_pytest):
    write_python(
        "test_imports",
        """
        import sys

        def test_imports():
            assert "sgdcheck.pytest_plugin" in sys.modules
            assert not {"numpy", "pydantic", "ruamel.yaml", "typer"} & set(sys.modules)
    """,
    )
    ran = run_pytest()
    ran.assert_outcomes(passed=1)
    ran.stdout.no_fnmatch_line("*= sgdcheck =*")
    assert not Path("reports").exists()


@with_and_without_xdist
def test_each_ending_has_its_outcome(run_pytest, mode):
    write(e=tiny.OVER_BUDGET, d=tiny.WEAK_CONTROL, c=tiny.FALSE, b=tiny.KNOWN_FALSE, a=tiny.TRUE)
    write_python("test_ordinary", "def test_ordinary(): assert True")
    ran = run_pytest(mode, "--sgdcheck-effort=quick", "--junitxml=junit.xml", "-rs", "--disable-warnings")
    ran.assert_outcomes(passed=2, xfailed=1, failed=2, skipped=1)
    assert ran.ret == 1
    assert list(verdicts().values()) == ["supported", "refuted", "refuted", "supported", "skipped"]
    ran.stdout.fnmatch_lines(
        [
            "Expected supported, but the verdict is refuted.",
            "Rerun: sgdcheck run claims/c.claim.yaml*",
            "Report: reports/latest/index.html",
            "SKIPPED * claims/e.claim.yaml:1: *",
        ]
    )
    ran.stdout.no_fnmatch_line("*.py:*")
    cases = {
        case.get("name"): [part.tag for part in case]
        for case in ElementTree.parse("junit.xml").iter("testcase")
    }
    assert cases == {
        "a": [],
        "b": ["skipped"],
        "c": ["failure"],
        "d": ["failure"],
        "e": ["skipped"],
        "test_ordinary": [],
    }


@with_and_without_xdist
def test_bad_files_give_status_2_and_the_others_still_run(run_pytest, mode):
    write(good=tiny.TRUE, **{name: text for name, (text, _, _) in tiny.BAD_INPUTS.items()})
    ran = run_pytest(mode, "claims", "-rN")
    ran.assert_outcomes(passed=1, failed=len(tiny.BAD_INPUTS))
    assert ran.ret == 2
    for name, (_, line, cause) in tiny.BAD_INPUTS.items():
        (message,) = (each for each in ran.outlines if cause in each)
        assert message.startswith(f"claims/{name}.claim.yaml:{line}: ")
    assert verdicts() == {"good": "supported"} | dict.fromkeys(tiny.BAD_INPUTS, "error")


@with_and_without_xdist
def test_a_warning_shows_even_in_a_quiet_run_that_passes(run_pytest, mode):
    write(a=tiny.WARNED)
    ran = run_pytest(mode, "-q", "--disable-warnings")
    ran.assert_outcomes(passed=1)
    (warning,) = written_run()["claims"][0]["warnings"]
    assert f"Warning: {warning}" in ran.stdout.str()


def test_options_reach_the_workers(run_pytest):
    write(has=tiny.KNOWN_FALSE.replace("C", "D").replace("0.1", "2"), lacks=tiny.SGD, left_out=tiny.BROKEN)
    options = ["out=out", "seed=3", "alpha=0.01", "jobs=1", "set=D=0.1", "cache=mine", "method=simulate"]
    ran = run_pytest("-n", "auto", "-k", "not left_out", *(f"--sgdcheck-{option}" for option in options))
    ran.assert_outcomes(passed=1, xfailed=1)
    assert ran.ret == 0
    run = written_run("out")
    assert (run["seed"], run["alpha"], run["omitted"]) == (3, 0.01, ["claims/left_out.claim.yaml"])
    assert all("--seed 3 --alpha 0.01 --method simulate" in claim["rerun"] for claim in run["claims"])
    assert list(Path("mine").glob("*.npz"))


@pytest.mark.parametrize(
    ("option", "cause"), [("seed=one", "`seed` must be a whole number"), ("set=C", "NAME=FORMULA")]
)
def test_an_invalid_option_gives_status_2(run_pytest, option, cause):
    ran = run_pytest("-n2", f"--sgdcheck-{option}")
    assert ran.ret == 2
    assert cause in ran.stderr.str()


@with_and_without_xdist
def test_an_override_that_no_claim_has_stops_the_run(run_pytest, mode):
    write(a=tiny.TRUE)
    ran = run_pytest(mode, "--sgdcheck-set=c=1", "-rN")
    ran.assert_outcomes(errors=1)
    assert ran.ret == 2
    assert ran.stdout.str().count("Did you mean `C`?") == 1
    assert not Path("reports").exists()


def test_stopping_early_and_rerunning_the_failure(run_pytest):
    write(a=tiny.TRUE, b=tiny.FALSE, c=tiny.TRUE)
    run_pytest("-x").assert_outcomes(passed=1, failed=1)
    assert written_run()["omitted"] == ["claims/c.claim.yaml"]
    run_pytest("--lf", "--sgdcheck-set=C=2").assert_outcomes(passed=1)
    assert verdicts() == {"b": "supported"}


def test_a_refuted_claim_never_shows_as_passed(run_pytest):
    write(a=tiny.KNOWN_FALSE)
    run_pytest("--runxfail").assert_outcomes(failed=1)


def test_the_longest_claim_comes_first(run_pytest):
    write(a=tiny.BROKEN, b=tiny.SGD.replace("[20, 50]", "[1e5]"), c=tiny.OVER_BUDGET, d=tiny.SGD)
    ran = run_pytest("--collect-only", "-q")
    assert [line.rpartition("::")[2] for line in ran.outlines if "::" in line] == ["c", "b", "d", "a"]
    assert not Path("reports").exists()


def test_an_interrupted_run_writes_no_report(run_pytest):
    write(a=tiny.TRUE, b=tiny.TRUE)
    write_python(
        "conftest",
        """
        def pytest_runtest_setup(item):
            if item.name == "b":
                raise KeyboardInterrupt
    """,
    )
    ran = run_pytest()
    ran.assert_outcomes(passed=1)
    assert "Interrupted, so no report was written." in ran.outlines
    assert not Path("reports").exists()
