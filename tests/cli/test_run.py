import subprocess
import sys
from pathlib import Path

import pytest
import tiny_claims as tiny
from tiny_claims import verdicts, write, written_run

from sgdcheck import __version__


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=False)


def test_version(sgdcheck):
    assert sgdcheck("--version").output == f"sgdcheck {__version__}\n"


def test_help_imports_nothing_heavy():
    ran = python("-X", "importtime", "-m", "sgdcheck", "run", "--help")
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "--dry-run" in ran.stdout
    assert "typer" in imported
    assert not imported & {"numpy", "scipy"}


def test_a_run_ends_with_its_verdicts_and_the_report(sgdcheck):
    write(b=tiny.KNOWN_FALSE)
    write("claims/deeper", a=tiny.TRUE)
    write("claims/.hidden", c=tiny.BROKEN)
    ran = sgdcheck("run", "claims", "claims/b.claim.yaml", "--seed", "7", "--alpha", "0.01")
    run = written_run()
    assert ran.exit_code == 0
    assert [claim["path"] for claim in run["claims"]] == ["claims/b.claim.yaml", "claims/deeper/a.claim.yaml"]
    assert (run["seed"], run["alpha"], run["omitted"]) == (7, 0.01, [])
    assert all(claim["summary"] in ran.stdout for claim in run["claims"])
    assert ran.stdout.endswith("2 claims: 1 supported, 1 refuted.\nReport: reports/latest/index.html\n")


@pytest.mark.parametrize(
    ("claim", "why"),
    [
        (tiny.FALSE, "Expected supported, but the verdict is refuted."),
        (tiny.TRUE + "expect: refuted\n", "Expected refuted, but the verdict is supported."),
        (tiny.WEAK_CONTROL, "The control {C: 3} must be refuted, but is supported."),
    ],
    ids=["refuted", "supported", "control"],
)
def test_a_surprise_is_explained_and_gives_status_1(sgdcheck, claim, why):
    write(a=claim)
    ran = sgdcheck("run", "claims")
    assert ran.exit_code == 1
    assert why in ran.stdout


@pytest.mark.parametrize("fault", tiny.BAD_INPUTS)
def test_a_bad_file_gives_one_message_and_the_others_still_run(sgdcheck, fault):
    text, line, cause = tiny.BAD_INPUTS[fault]
    write(bad=text, good=tiny.TRUE)
    ran = sgdcheck("run", "claims")
    (message,) = (each for each in ran.output.splitlines() if cause in each)
    assert message.startswith(f"error: claims/bad.claim.yaml:{line}: ")
    assert ran.exit_code == 2
    assert verdicts() == {"bad": "error", "good": "supported"}


@pytest.mark.parametrize(("flags", "method"), [("", "auto"), (" --method simulate", "simulate")])
def test_the_method_is_recorded_and_rerun(sgdcheck, flags, method):
    write(a=tiny.TRUE)
    sgdcheck("run", "claims", *flags.split())
    run = written_run()
    assert run["method"] == method
    assert run["claims"][0]["rerun"] == f"sgdcheck run claims/a.claim.yaml --seed 0{flags}"
    assert f"<dt>Method</dt><dd>{method}:" in Path("reports/latest/index.html").read_text()


def test_a_warning_is_in_the_terminal_and_the_report(sgdcheck):
    write(a=tiny.WARNED)
    ran = sgdcheck("run", "claims")
    assert ran.exit_code == 0
    (warning,) = written_run()["claims"][0]["warnings"]
    assert f"Warning: {warning}" in ran.stdout
    assert "<strong>Warning.</strong>" in Path("reports/latest/index.html").read_text()
    assert "Warning: " in Path("reports/latest/summary.md").read_text()


def test_an_error_in_a_control_is_shown(sgdcheck):
    write(a=tiny.TRUE + "controls:\n  - {C: unheard_of}\n")
    ran = sgdcheck("run", "claims")
    assert ran.exit_code == 2
    assert "a.claim.yaml:9: unknown name `unheard_of`" in ran.stderr


def test_claims_that_were_left_out_are_recorded(sgdcheck):
    write(a=tiny.TRUE, b=tiny.TRUE)
    Path("claims/paper.yaml").write_text("title: A paper\n")
    sgdcheck("run", "claims/a.claim.yaml", "claims/paper.yaml", "--out", "elsewhere")
    assert verdicts("elsewhere") == {"a": "supported"}
    assert written_run("elsewhere")["omitted"] == ["claims/b.claim.yaml"]


def test_each_claim_gets_the_overrides_that_it_has(sgdcheck):
    write(has=tiny.TRUE, lacks=tiny.TRUE.replace("C", "D"), unreadable="")
    sgdcheck("run", "claims", "--set", "C=5", "--set", "C = 0.1 * (1 == 1)")
    assert verdicts() == {"has": "refuted", "lacks": "supported", "unreadable": "error"}
    assert ["--set" in claim["rerun"] for claim in written_run()["claims"]] == [True, False, False]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--seed -1", "`seed` must be a whole number, 0 or more"),
        ("--seed one", "--seed"),
        ("--jobs 0", "`jobs` must be a whole number, 1 or more"),
        ("--alpha 1", "strictly between 0 and 1"),
        ("--alpha nan", "strictly between 0 and 1"),
        ("--effort quik", "Did you mean `quick`?"),
        ("--method simulation", "auto or simulate, but it is 'simulation'. Did you mean `simulate`?"),
        ("--set C", "NAME=FORMULA"),
        ("--set C=1+", "cannot read the formula"),
        ("--set c=1", "no claim of this run has a `let` name or an axis `c`. Did you mean `C`?"),
        ("--set other=1", "They have `C`."),
        ("--cache here --no-cache", "Give only one"),
        ("--cache claims/a.claim.yaml", "is a file"),
        ("--out claims/a.claim.yaml/below", "is not a folder"),
        ("claims/b.claim.yaml", "no such file or folder. Did you mean `a.claim.yaml`?"),
        ("empty", "holds no `*.claim.yaml` file"),
        ("--colour", "--colour"),
    ],
)
def test_an_invalid_option_stops_the_run_before_it_starts(sgdcheck, arguments, cause):
    write(a=tiny.TRUE)
    Path("empty").mkdir()
    ran = sgdcheck("run", "claims", *arguments.split())
    assert (ran.exit_code, ran.stdout) == (2, "")
    assert cause in ran.stderr
    assert not Path("reports").exists()


@pytest.mark.parametrize("on_terminal", ["0", "1"])
def test_users_text_is_neither_markup_nor_an_escape_code(sgdcheck, monkeypatch, on_terminal):
    monkeypatch.setenv("TTY_COMPATIBLE", on_terminal)
    write("[/bold]:smile:", **{"[red]\x1b[5m": tiny.TRUE.replace("C: 2", "C: x[/y]")})
    ran = sgdcheck("run", ".")
    assert "[/bold]:smile:/[red]\ufffd[5m.claim.yaml" in ran.stdout
    assert "`x[/y]`" in ran.stderr
    assert "\x1b[5m" not in ran.output


def test_a_stream_that_is_not_utf_8_gets_escapes(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    ran = python("-m", "sgdcheck", "cache", "--cache", "γ")
    assert (ran.returncode, ran.stdout) == (0, "0 bytes in \\u03b3\n")


def test_a_dry_run_plans_and_validates_and_writes_nothing(sgdcheck, temporary_cache):
    write(a=tiny.OVER_BUDGET)
    ran = sgdcheck("run", "claims", "--dry-run", "--set", "gamma=[0.1, 0.2, 0.3]")
    assert ran.exit_code == 0
    assert ran.stdout.startswith("claims/a.claim.yaml: 3 points, ")
    write(_broken=tiny.BROKEN)
    ran = sgdcheck("run", "claims", "--dry-run")
    assert ran.exit_code == 2
    assert ran.stderr.startswith("error: claims/_broken.claim.yaml:7: ")
    assert ran.stdout.startswith("claims/a.claim.yaml: 2 points, ")
    assert not Path("reports").exists()
    assert not list(temporary_cache.iterdir())


def test_a_quick_run_skips_what_is_over_budget(sgdcheck):
    write(a=tiny.OVER_BUDGET)
    assert sgdcheck("run", "claims", "--effort", "quick").exit_code == 0
    assert verdicts() == {"a": "skipped"}


def test_an_interrupted_run_leaves_the_previous_report(sgdcheck, monkeypatch):
    from sgdcheck.audit import claims

    def interrupted_at_b(path, *rest, check_claim=claims.check_claim):
        if path.name == "b.claim.yaml":
            raise KeyboardInterrupt
        return check_claim(path, *rest)

    write(a=tiny.TRUE, b=tiny.TRUE)
    sgdcheck("run", "claims")
    before = {file: file.read_bytes() for file in Path("reports/latest").iterdir()}
    monkeypatch.setattr(claims, "check_claim", interrupted_at_b)
    ran = sgdcheck("run", "claims", "--seed", "1")
    assert ran.exit_code == 130
    assert {file: file.read_bytes() for file in Path("reports/latest").iterdir()} == before


def test_the_cache_can_be_measured_and_cleared(sgdcheck, temporary_cache):
    write(a=tiny.SGD)
    (temporary_cache / "notes.txt").write_text("mine")
    empty = f"0 bytes in {temporary_cache}\n"
    sgdcheck("run", "claims", "--no-cache")
    assert sgdcheck("cache").output == empty
    sgdcheck("run", "claims")
    assert sgdcheck("cache").output != empty
    assert sgdcheck("cache", "--clear").output.startswith("Removed ")
    assert [file.name for file in temporary_cache.iterdir()] == ["notes.txt"]
