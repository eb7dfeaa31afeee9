"""What release 0.1.0 offered to programs. A later release may add to these lists, and never take away."""

import inspect
import subprocess
import sys
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path

import pytest
from typer.main import get_command

import sgdcheck
from sgdcheck import results
from sgdcheck.cli import app

# For each function: its positional arguments in order, and its keywords with their defaults.
FUNCTIONS = {
    "check": (
        ["path"],
        {"seed": 0, "alpha": 0.001, "effort": "standard", "jobs": None, "cache": True, "set": None}
        | {"cluster": None},
    ),
    "infer": (["data", "formula"], {"model": "linear", "interval": "subsampling", "level": 0.95, "seed": 0}),
}
POINT = "at entry verdict estimate low high target band replicates diverged vacuous curves"
FIELDS = {
    "Result": "path sha256 title verdict expect summary rerun warnings controls checks source statement "
    "notes corrects paper setup requires text overrides",
    "CheckResult": "kind verdict reason test points fits label of relation target tolerance axis limit where "
    "tightness",
    "Point": POINT,
    "Fit": f"{POINT} span thirds",
    "LawCurves": "direction x difference band observed_quantiles claimed_quantiles",
    "Test": "name null p",
    "ControlResult": "set verdict reason",
    "Paper": "title authors venue url not_checked",
    "NotChecked": "source reason",
    "Run": "format seed alpha effort versions processor omitted environments claims",
    "Environment": "name seed alpha effort versions processor endings",
    "Ending": "verdict outcome sha256 setup_sha256",
}
SHARED = {"--seed": 0, "--jobs": None, "--alpha": 0.001, "--set": None, "--cache": None, "--no-cache": False}
SHARED["--out"] = Path("reports/latest")
# For each command: how many arguments it takes, -1 for any number, and its options with their defaults.
COMMANDS = {
    "run": (
        [-1],
        SHARED | {"--bundled": None, "--effort": "standard", "--dry-run": False, "--cluster": None},
    ),
    "hunt": ([1], SHARED | {"--trials": 100}),
    "new": ([1], {"--kind": "bound"}),
    "report": ([-1], {"--out": None}),
    "infer": (
        [1],
        {"--model": "linear", "--interval": "subsampling", "--level": 0.95, "--seed": 0, "--json": False},
    ),
    "list": ([1], {}),
    "schema": ([], {}),
    "cache": ([], {"--clear": False, "--cache": None}),
}
IMPORTS = {
    "sgdcheck": "Result __version__ check infer",
    "sgdcheck.engine": "Request Simulation Simulator Streams cache_size clear_cache cluster_at default_cache "
    "divergence processor sample",
    "sgdcheck.formula.build": "K add at const every kept mul power sub",
    "sgdcheck.formula.graph": "Node Recurrence Source variable",
    "sgdcheck.errors": "InputError",
}
FORMULA_FUNCTIONS = """
    E() P() Var() Cov(y=) quantile() median() distance() tail_index() abs() sign() sqrt() exp() log() log1p()
    expm1() sin() cos() tanh() floor() ceil() sigmoid() softplus() gammafn() erfc() normal_cdf()
    normal_quantile() chi2_quantile() mod() min(y=) max(y=) clip() where() sum(axis=) mean(axis=)
    cumsum() put()
    all() any() norm(p=2) outer() trace() diag() matrix() len() eye() zeros(columns=) ones(columns=)
    arange(step=1) linspace(num=50) geomspace(num=50) sort() inv() solve() eigvalsh() expm() matrix_power()
    lyapunov() normal(sd=1) multivariate_normal(size=) uniform(high=1) bernoulli(size=) rademacher(size=)
    exponential(mean=1) student_t(size=) pareto(size=) stable(scale=1) index(reshuffle=false) choice(size=)
    grad(copy=0) loss(batch=1) subsampling(conservative=false) plug_in(level=0.95) random_scaling(level=0.95)
    interval() covers(value=) width()
"""


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_takes_its_released_arguments(name):
    positional, keywords = FUNCTIONS[name]
    signature = inspect.signature(getattr(sgdcheck, name))
    assert list(signature.parameters)[: len(positional)] == positional
    signature.bind(*positional)
    assert {key: signature.parameters[key].default for key in keywords} == keywords


@pytest.mark.parametrize("name", FIELDS)
def test_a_result_has_its_released_fields_and_any_new_one_has_a_default(name):
    fields, released = getattr(results, name).model_fields, set(FIELDS[name].split())
    assert released <= set(fields)
    assert {key for key, field in fields.items() if field.is_required()} <= released


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_takes_its_released_arguments_and_flags(name):
    arguments, flags = COMMANDS[name]
    parameters = get_command(app).commands[name].params
    assert [each.nargs for each in parameters if each.param_type_name == "argument"] == arguments
    defaults = {flag: each.default for each in parameters for flag in each.opts}
    assert {flag: defaults[flag] for flag in flags} == flags


@pytest.mark.parametrize("module", IMPORTS)
def test_a_released_import_path_works(module):
    assert [name for name in IMPORTS[module].split() if not hasattr(import_module(module), name)] == []


def test_no_module_can_replace_a_public_function():
    modules = {path.stem for path in Path(sgdcheck.__file__).parent.iterdir()}
    assert modules.isdisjoint(sgdcheck.__all__)


def test_both_entry_points_and_the_module_run():
    (script,) = entry_points(group="console_scripts", name="sgdcheck")
    (plugin,) = entry_points(group="pytest11", name="sgdcheck")
    assert (script.value, plugin.value) == ("sgdcheck.cli:app", "sgdcheck.pytest_plugin")
    assert script.load() is app
    assert hasattr(plugin.load(), "pytest_collect_file")
    assert run(sys.executable, "-m", "sgdcheck", "--version").stdout == f"sgdcheck {sgdcheck.__version__}\n"
    assert run(sys.executable, "-m", "sgdcheck", "-h").returncode == 0


def test_pytest_takes_its_released_options(pytestconfig):
    released = {flag.removeprefix("--"): default for flag, default in SHARED.items()}
    released |= {"effort": "standard", "cluster": None}
    assert {name: pytestconfig.getoption(f"--sgdcheck-{name}") for name in released} == released


def test_formulas_have_their_released_functions():
    listed = [line.strip() for line in run(sys.executable, "-m", "sgdcheck", "list").stdout.splitlines()]
    for usage in FORMULA_FUNCTIONS.split():
        name, argument = usage.removesuffix(")").split("(")
        assert any(line.startswith(f"{name}(") and argument in line for line in listed), usage
