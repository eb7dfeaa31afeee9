import subprocess
import sys
from pathlib import Path

from tiny_claims import SGD, TRUE, write

from sgdcheck.builtins import built_ins
from sgdcheck.builtins.intervals import METHODS
from sgdcheck.catalogue import entries
from sgdcheck.claim import bundled
from sgdcheck.formula.values import BUILT_INS


def test_everything_in_the_registries_is_listed(sgdcheck):
    output = sgdcheck("list").stdout
    files = [*built_ins("problem"), *built_ins("algorithm")]
    claims = list(bundled.bundled_claims().rglob("*.claim.yaml"))
    wanted = [f"  {name}: " for name in files] + [f" {name}(" for name in (*BUILT_INS, *METHODS, "grad")]
    assert claims
    assert [text for text in (*wanted, *(claim.name for claim in claims)) if text not in output] == []


def test_a_group_is_listed_alone_with_its_parameters(sgdcheck):
    output = sgdcheck("list", "algorithms").stdout
    assert "  sgd: step, start=zeros(d), batch=1, project(x)=x\n      Stochastic gradient descent" in output
    assert "  quadratic: " not in output


def test_an_unknown_group_gets_a_hint(sgdcheck):
    ran = sgdcheck("list", "problem")
    assert ran.exit_code == 2
    assert "Did you mean `problems`?" in ran.stderr


def test_every_built_in_is_described():
    meanings = {name: text for names in entries.formula_names().values() for name, text in names.items()}
    meanings |= {
        each.name: each.about for role in ("problem", "algorithm") for each in entries.definitions(role)
    }
    assert [name for name, text in meanings.items() if not text] == []


def test_the_names_of_the_run_exist(sgdcheck):
    total = " + ".join(entries.formula_names()["run"])
    write(a=f"{SGD}track:\n  state: {{total: 0}}\n  update: {{total: {total}}}\n")
    assert sgdcheck("run", "claims", "--dry-run").exit_code == 0


def test_an_installed_package_lists_its_own_claims_and_no_neighbours(sgdcheck, monkeypatch):
    monkeypatch.setattr(bundled, "_PACKAGE", Path("site/sgdcheck").absolute())
    write("site/claims", foreign=TRUE)
    assert sgdcheck("list", "claims").stdout == "This installation has no bundled claims.\n"
    write("site/sgdcheck/claims/paper", own=SGD)
    assert sgdcheck("list", "claims").stdout.splitlines()[1:] == [
        "  paper/own.claim.yaml: C, gamma, n",
        "      SGD on a bowl comes near the optimum",
    ]
    write("site/sgdcheck/claims", draft="")
    output = sgdcheck("list", "claims").stdout
    assert "error: bundled:draft.claim.yaml:1: " in output
    assert "paper/own.claim.yaml" in output


def test_the_help_of_no_command_imports_the_heavy_libraries():
    program = """\
import sys
from typer.main import get_command
from sgdcheck.cli import app
for words in ([], *([name] for name in get_command(app).commands)):
    app([*words, "--help"], standalone_mode=False)
print({"llvmlite", "numpy", "sgdcheck.results"} & set(sys.modules))
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert "--kind" in ran.stdout
    assert ran.stdout.endswith("set()\n")


def test_a_switch_is_listed_as_true_or_false(sgdcheck):
    output = sgdcheck("list", "functions").stdout
    assert "reshuffle=false" in output and "conservative=false" in output
