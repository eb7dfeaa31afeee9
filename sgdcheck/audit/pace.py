"""How this machine compares with the prices of work. It scales the times of a dry run, and never a budget."""

import time
from functools import cache

from sgdcheck.engine import Request, Simulation, Simulator, Streams
from sgdcheck.formula.build import K, add, at, const, mul, power, sub
from sgdcheck.formula.graph import Node, Recurrence, Source, variable

_SIZE, _STEPS, _REPLICATES = 4, 10_000, 2048


@cache
def pace() -> float:
    """The processor's seconds for each priced second, from a short run of SGD."""
    theta = variable("theta", (_SIZE,))
    noise = Node("draw", (), (_SIZE,), Source("normal", stream="noise", per_step=True))
    update = sub(theta, mul(power(K, -0.7), add(theta, noise)))
    sgd = Recurrence({"theta": const([1.0] * _SIZE)}, {"theta": update})
    simulation = Simulation(sgd, Streams(0, "check", sgd.digest), (at(sgd.after("theta"), _STEPS),))
    _processor_seconds(simulation, 1)  # loads the kernels
    return _processor_seconds(simulation, _REPLICATES) / (simulation.cost * _REPLICATES / 1e9)


def _processor_seconds(simulation: Simulation, replicates: int) -> float:
    start = time.process_time()
    Simulator(jobs=1, cache=None).run([Request(simulation, simulation.outputs, 0, replicates)])
    return time.process_time() - start
