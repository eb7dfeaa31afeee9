import ast
from collections import Counter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ORDER = [
    *(
        "errors",
        "english",
        "interrupts",
        "results",
        "formula",
        "stats",
        "engine",
        "exact",
        "data",
        "builtins",
        "claim",
        "plan",
    ),
    *("estimation", "checks", "audit", "hunt", "report", "suite", "inference", "catalogue", "api", "cli"),
    *("plugin", "entry points"),
]
ENTRY_POINTS = {"__init__", "__main__", "pytest_plugin", "check", "infer", "simulate", "Result"}

# The one exception: a `Result` shows itself through the report, which its methods import when called.
WHEN_CALLED = {"sgdcheck.results": "report"}

ROOT = Path(__file__).parent.parent
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): path for path in ROOT.glob("sgdcheck/**/*.py")
}


def layer(name):
    part = [*name.split("."), "__init__"][1]
    return "entry points" if part in ENTRY_POINTS else part


def outside_functions(node):
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.FunctionDef):
            yield from outside_functions(child)


def imports(module, source, walk=ast.walk):
    """Each of our own names that a module imports, by default also inside functions."""
    names = []
    for node in walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            names += [f"{origin}.{alias.name}" for alias in node.names]
    return [name for name in names if name.split(".")[0] == "sgdcheck" and name != "sgdcheck.__version__"]


def out_of_order(module, source):
    allowed = ORDER[: ORDER.index(layer(module)) + 1]
    at_once = imports(module, source, outside_functions)
    later = [name for name in imports(module, source) if layer(name) not in allowed]
    return [name for name in later if name in at_once or layer(name) != WHEN_CALLED.get(module)]


def test_every_module_has_a_place_in_the_order():
    assert MODULES
    assert {layer(module) for module in MODULES} <= set(ORDER)


def test_each_folder_imports_only_from_earlier_ones():
    found = {module: out_of_order(module, path.read_text("utf-8")) for module, path in MODULES.items()}
    assert {module: names for module, names in found.items() if names} == {}


def test_no_class_name_means_two_things():
    trees = [ast.parse(path.read_text("utf-8")) for path in MODULES.values()]
    names = [node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef)]
    assert [name for name, count in Counter(names).items() if count > 1] == []


@pytest.mark.parametrize(
    "source",
    [
        "import sgdcheck.engine",
        "import sgdcheck",
        "from sgdcheck import engine",
        "from sgdcheck import check",
        "from ..engine import sample",
        "def late():\n    from sgdcheck.engine.once import sample",
    ],
)
def test_an_import_from_a_later_folder_is_noticed(source):
    assert len(out_of_order("sgdcheck.formula.build", source)) == 1


@pytest.mark.parametrize(
    ("module", "source", "count"),
    [
        ("sgdcheck.results", "def late():\n    from sgdcheck.report import page", 0),
        ("sgdcheck.results", "from sgdcheck.report import page", 1),
        ("sgdcheck.results", "class Result:\n    from sgdcheck.report import page", 1),
        ("sgdcheck.results", "def late():\n    from sgdcheck.engine import sample", 1),
        ("sgdcheck.errors", "def late():\n    from sgdcheck.report import page", 1),
    ],
)
def test_the_exception_goes_no_further(module, source, count):
    assert len(out_of_order(module, source)) == count
