"""Claims that are settled in a moment, one for each way that a claim can end."""

import json
from pathlib import Path
from textwrap import dedent

TRUE = """\
title: A uniform draw is small on average
let:
  C: 2
checks:
  - kind: bound
    of: E(uniform())
    at_most: C
"""
FALSE = TRUE.replace("C: 2", "C: 0.1")
KNOWN_FALSE = FALSE + "expect: refuted\n"
WEAK_CONTROL = TRUE + "controls:\n  - {C: 3}\n"
BROKEN = TRUE.replace("at_most: C", "at_most: unheard_of")

SGD = """\
title: SGD on a bowl comes near the optimum
let:
  C: 1
problem: {use: quadratic, hessian: [1, 2]}
algorithm: {use: sgd, step: gamma, start: [1, 1]}
grid:
  gamma: [0.1, 0.2]
  n: [20, 50]
checks:
  - kind: bound
    of: E(norm(theta)^2)
    at_most: C
controls:
  - {C: 0.01}
"""
WARNED = """\
title: The optimum is mistyped
let: {n: 5}
problem: {optimum: [1], draw: {z: normal()}, gradient: theta + z}
algorithm: {use: sgd, step: 0.1}
checks: [{kind: bound, of: P(theta > 5), at_most: 0.5}]
"""
UNSOLVED = SGD.replace("E(norm(theta)^2)", "E(norm(theta))")
OVER_BUDGET = UNSOLVED.replace("n: [20, 50]", "n: [1e9]")

# Each with the line of its fault and a part of the message.
BAD_INPUTS = {
    "key": (TRUE.replace("checks:", "chekcs:"), 4, "Did you mean `checks`?"),
    "name": (TRUE.replace("uniform", "unifrom"), 6, "Did you mean `uniform`?"),
    "shape": (TRUE.replace("C: 2", "C: ones(2) + ones(3)"), 3, "shape mismatch"),
    "circle": (TRUE.replace("C: 2", "C: D\n  D: C"), 4, "circular definition: C -> D -> C"),
    "repeat": (TRUE.replace("C: 2", "C: 2\n  C: 3"), 4, "repeated from line 3"),
    "empty": ("", 1, "is empty"),
    "python": (TRUE.replace("C: 2", 'C: __import__("os")'), 3, "never run Python"),
}


def write(folder="claims", **texts):
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        Path(folder, f"{name}.claim.yaml").write_text(text, encoding="utf-8")


def write_python(name, source):
    Path(f"{name}.py").write_text(dedent(source), encoding="utf-8")


def written_run(out="reports/latest"):
    return json.loads(Path(out, "results.json").read_text(encoding="utf-8"))


def verdicts(out="reports/latest"):
    claims = written_run(out)["claims"]
    return {Path(claim["path"]).name.removesuffix(".claim.yaml"): claim["verdict"] for claim in claims}
