"""The claim file, and the engine's random draws without the rest of the step."""

import re
import tempfile
from pathlib import Path

import numpy as np

import sgdcheck
from benchmarks.speed.workloads import ALPHA, WORKERS, Workload, table
from sgdcheck.engine import Request, Simulation, Simulator, Streams
from sgdcheck.formula.build import at, const
from sgdcheck.formula.graph import Node, Recurrence, Source


def claim_text(work: Workload) -> str:
    text = re.sub(
        "let: .*", f"let: {{n: {work.steps}, gamma: {work.gamma}, size: {work.size}}}", work.claim.read_text()
    )
    return re.sub("replicates: .*", f"replicates: {work.replicates}", text)


def estimate(work: Workload, jobs: int = 1) -> float:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, work.claim.name)
        path.write_text(claim_text(work))
        result = sgdcheck.check(path, jobs=jobs, cache=False)
    if result.verdict != "supported":
        raise RuntimeError(result.summary)
    return result.checks[0].points[0].estimate


def draws_alone(work: Workload) -> None:
    draws = {draw.attr.stream: draw for draw in _draws(work)}
    # Only what a state holds is computed in every step.
    held = Recurrence({name: const(np.zeros(draw.shape)) for name, draw in draws.items()}, draws)
    outputs = tuple(at(held.before(name), work.steps) for name in draws)
    simulation = Simulation(held, Streams(0, "check", b""), outputs)
    Simulator(jobs=1, cache=None).run([Request(simulation, outputs, 0, work.replicates)])


def _draws(work: Workload) -> list[Node]:
    def draw(law: str, shape: tuple[int, ...], *parameters: float) -> Node:
        constants = tuple(const(np.full(shape, parameter)) for parameter in parameters)
        return Node("draw", constants, shape, Source(law, stream=f"{law}{shape}", per_step=True))

    match work.model:
        case "logistic":
            return [draw("student_t", (work.size,), 3), draw("uniform", ())]
        case "stable":
            return [draw("stable", (), ALPHA, 0)]
        case "gossip":
            return [draw("normal", (WORKERS, work.size))]
        case "markov":
            return [draw("uniform", ())]
        case "muon":
            return [draw("normal", (work.size, work.size))]
        case "dataset":
            return [draw("index", (), len(table()[1]))]
    return [draw("normal", (work.size,)), draw("normal", ())]
