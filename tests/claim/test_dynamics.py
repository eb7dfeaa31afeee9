"""Problems, algorithms and tracks, written out or named by `use`."""

from pathlib import Path

import pytest

from sgdcheck.builtins import built_ins
from sgdcheck.claim import schema
from sgdcheck.claim.section import read_section

PROBLEM = "problem: {use: quadratic, hessian: 1}\n"
SGD = PROBLEM + "algorithm: {use: sgd, step: 0.1}\n"
MINE = (
    "about: A bowl.\nparams:\n  h:\n  noise: normal()\nscalar: [noise]\n"
    "optimum: [0]\ngradient: h * theta + noise\n"
)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("problem:\n  optimum: [0]", 1, "exactly one of `loss` and `gradient`"),
        ("problem:\n  optimum: [0]\n  loss: 1\n  gradient: 1", 4, "exactly one of"),
        ("problem:\n  loss: 1", 2, "needs `optimum`"),
        ("problem:\n  Use: quadratic", 2, "Did you mean `use`?"),
        ("problem: quadratic", 1, "`use`"),
        ("problem:\n  use: quadrtic", 2, "Did you mean `quadratic`?"),
        ("problem:\n  use: quadratic", 2, "needs the parameter `hessian`"),
        ("problem:\n  use: quadratic\n  hesian: 1", 3, "Did you mean `hessian`?"),
        ("problem:\n  use: quadratic\n  hessian: 1\n  known: {noise_cv: 1}", 4, "Did you mean `noise_cov`?"),
        ("problem:\n  use: quadratic\n  hessian: 1\n  known: {lipschitz: 1}", 4, "as `lipschitz(p)`"),
        ("problem:\n  use: quadratic\n  hessian: 1\n  known: {hessian(x): 1}", 4, "as `hessian`"),
        ("problem:\n  use: ./lion.py", 2, "never runs Python, so it cannot use `./lion.py`"),
        ("problem:\n  use: lion.py", 2, "a file such as `./lion.yaml`"),
        ("problem:\n  use: ./gone.yaml", 2, "no file `./gone.yaml`"),
        (PROBLEM + "algorithm:\n  update: {m: 1}", 3, "must update `theta`"),
        (PROBLEM + "algorithm:\n  state: {theta: 0}\n  update: {theta: 1}", 3, "as `start`"),
        (SGD + "track:\n  update: {theta: 0}", 4, "cannot set `theta`"),
        (SGD + "track:\n  start: 0\n  update: {s: 0}", 4, "no key `start`"),
        (SGD + "track:\n  use: sgd", 4, "no built-in track"),
    ],
)
def test_refusals_name_the_line_and_the_fix(refusal, text, line, cause):
    message = refusal(text)
    assert message.startswith(f"a.claim.yaml:{line}: ")
    assert cause in message


def test_a_built_in_is_split_into_arguments_and_defaults(read):
    problem = read("problem:\n  use: quadratic\n  hessian: [1, 2]\n  known: {noise_cov: eye(2)}").problem
    assert problem.use.built_in
    assert (list(problem.use.arguments), list(problem.use.defaults)) == (["hessian"], ["noise", "optimum"])
    assert list(problem.stated) == ["noise_cov"]
    assert problem.gradient.place.file == "<built-in quadratic>"


@pytest.mark.parametrize(
    ("model", "path"),
    [(schema.ProblemFile, path) for path in built_ins("problem").values()]
    + [(schema.AlgorithmFile, path) for path in built_ins("algorithm").values()],
    ids=lambda value: getattr(value, "stem", ""),
)
def test_every_built_in_is_valid_and_says_what_it_is(model, path):
    assert read_section(model, path.read_text(encoding="utf-8"), path.name).about


def test_a_file_in_a_subfolder(read):
    Path("parts").mkdir()
    Path("parts/mine.yaml").write_text(MINE)
    problem = read("problem: {use: ./parts/mine.yaml, h: 2}").problem
    assert (problem.use.built_in, problem.use.scalar) == (False, {"noise"})
    assert str(problem.gradient.place) == "parts/mine.yaml:7"


def test_a_track_may_use_a_file(read):
    Path("sum.yaml").write_text("params: {weight: 1}\nstate: {s: 0}\nupdate: {s: s + weight * theta}\n")
    track = read(SGD + "track: {use: ./sum.yaml, weight: k}").track
    assert (list(track.update), track.use.arguments["weight"].formula.text) == (["s"], "k")


@pytest.mark.parametrize("name", ["../mine.yaml", "{parent}/mine.yaml", "./link.yaml", "./up/mine.yaml"])
def test_a_used_file_stays_inside_the_folder(refusal, tmp_path, name):
    (tmp_path / "mine.yaml").write_text(MINE)
    Path("link.yaml").symlink_to(tmp_path / "mine.yaml")
    Path("up").symlink_to(tmp_path)
    assert "outside the claim's folder" in refusal(f"problem:\n  use: {name.format(parent=tmp_path)}\n  h: 1")


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("use: quadratic\n", "mine.yaml:1: a file named by `use` cannot itself `use`"),
        (MINE.replace("[noise]", "[nois]"), "mine.yaml:5: `scalar` names `nois`"),
        (MINE + "let: {h: 1}\n", "mine.yaml:8: `h` is under both"),
    ],
)
def test_a_fault_in_a_used_file_is_placed_there(refusal, text, start):
    Path("mine.yaml").write_text(text)
    assert refusal("problem: {use: ./mine.yaml, h: 2}").startswith(start)
