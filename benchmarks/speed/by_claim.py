"""The claim file, and the engine's random draws without the rest of the step."""

import re
import tempfile
from functools import reduce
from pathlib import Path

import numpy as np

import sgdcheck
from benchmarks.speed.workloads import ALPHA, WORKERS, Workload, table
from sgdcheck.engine import Request, Simulation, Simulator, Streams
from sgdcheck.formula.build import add, at, const, total
from sgdcheck.formula.graph import Node, Recurrence, Source, variable


class RefusedError(Exception):
    """This copy of sgdcheck cannot state the workload."""


def claim_text(work: Workload) -> str:
    names = f"n: {work.steps}, gamma: {work.gamma}, size: {work.size}"
    if work.model == "logistic":
        names += f", df: {work.df}"
    text = re.sub("let: .*", f"let: {{{names}}}", work.claim.read_text())
    return re.sub("replicates: .*", f"replicates: {work.replicates}", text)


def estimate(work: Workload, jobs: int = 1) -> float:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, work.claim.name)
        path.write_text(claim_text(work))
        result = sgdcheck.check(path, jobs=jobs, cache=False)
    if result.verdict != "supported":
        raise (RefusedError if result.verdict == "error" else RuntimeError)(result.summary)
    return result.checks[0].points[0].estimate


def draw(law: str, shape: tuple[int, ...], *parameters: float) -> Node:
    constants = tuple(const(np.full(shape, parameter)) for parameter in parameters)
    return Node("draw", constants, shape, Source(law, stream=f"{law}{shape}", per_step=True))


def summed(draws: list[Node], steps: int, replicates: int) -> np.ndarray:
    """Each replicate's sum of all its draws.

    One running sum is the least state that needs every draw. A compiler may skip a draw that is only stored
    and then overwritten.
    """
    running = Recurrence(
        {"sum": const(0.0)}, {"sum": add(variable("sum", ()), reduce(add, map(total, draws)))}
    )
    outputs = (at(running.after("sum"), steps),)
    simulation = Simulation(running, Streams(0, "check", b""), outputs)
    (answer,) = Simulator(jobs=1, cache=None).run([Request(simulation, outputs, 0, replicates)])
    return answer[outputs[0]]


def draws_alone(work: Workload) -> None:
    summed(_draws(work), work.steps, work.replicates)


def _draws(work: Workload) -> list[Node]:
    match work.model:
        case "logistic":
            return [draw("student_t", (work.size,), work.df), draw("uniform", ())]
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
