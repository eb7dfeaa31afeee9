"""One pass of averaged SGD over the rows, as a run that the interval methods can read."""

import numpy as np

from sgdcheck.builtins.intervals.trajectory import Trajectory
from sgdcheck.engine import Request, Simulation, Simulator, Streams
from sgdcheck.formula import build
from sgdcheck.formula.build import K, add, apply, const, div, matmul, mul, power, sub
from sgdcheck.formula.graph import Array, Node, Recurrence, variable
from sgdcheck.formula.values import Interval
from sgdcheck.inference.coordinates import Coordinates

# The theory of sub-sampling needs more than 1/α for noise of tail index α, and this covers α from 1.5 on.
STEP_DECAY = 0.67
STEP_SCALE = 0.5


def one_pass(data: Coordinates, is_logistic: bool, readout: Array) -> Trajectory:
    size = data.z.shape[1]
    # The loss of one row curves by at most this much.
    leverage = np.einsum("ij,ij->i", data.z, data.z) / (4 if is_logistic else 1)
    columns = (data.z, data.offset, data.y, leverage)
    # Not `const`, which would copy them.
    samples = tuple(build.lookup(Node("const", (), each.shape, each), sub(K, 1)) for each in columns)
    z, offset, y, curvature = samples
    # c·k^-ρ, shortened so that no row is overshot. For least squares that is the implicit update.
    step = div(1, add(div(power(K, STEP_DECAY), STEP_SCALE), curvature))

    def predicted(theta: Node) -> Node:
        return apply("sigmoid", add(offset, matmul(z, theta))) if is_logistic else matmul(z, theta)

    def gradient(theta: Node) -> Node:
        return mul(sub(predicted(theta), y), z)

    old, total = variable("theta", (size,)), variable("total", (size,))
    new = sub(old, mul(step, gradient(old)))
    start = dict.fromkeys(("theta", "total"), const(np.zeros(size)))
    sgd = Recurrence(start, {"theta": new, "total": add(total, new)})
    theta = sgd.before("theta")

    def hessian() -> Node:
        if not is_logistic:
            return const(np.eye(size))
        return build.outer(mul(mul(predicted(theta), sub(1, predicted(theta))), z), z)

    mean = div(sgd.after("total"), K)
    return Trajectory(sgd, len(data.y), mean, gradient(theta), hessian, samples, const(readout))


def computed(run: Trajectory, interval: Interval) -> tuple[Array, Array]:
    """The average of the iterates, and the interval's half width."""
    output = build.kept(build.stack([run.at_end(run.mean), div(interval.width, 2)]))
    simulation = Simulation(run.dynamics, Streams(0, "infer", b""), (output,))
    (answer,) = Simulator(jobs=1, cache=None).run([Request(simulation, (output,), 0, 1)])
    mean, radius = answer[output][..., 0]
    return mean, radius
