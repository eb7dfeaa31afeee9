"""Small graphs, and short ways to simulate them."""

from contextlib import contextmanager
from unittest.mock import patch

import numpy as np

from sgdcheck.engine import Request, Simulation, Simulator, Streams
from sgdcheck.engine.backends import BACKENDS
from sgdcheck.engine.backends.lanes import tiers
from sgdcheck.engine.chunks import run_program
from sgdcheck.engine.program import Program
from sgdcheck.formula.build import K, add, apply, const, lift, matmul, mul, power, sub
from sgdcheck.formula.graph import Node, Recurrence, Source, variable

STREAMS = Streams(seed=1, purpose="check", dynamics=b"tests")
STILL = Recurrence({"theta": const(0)}, {"theta": variable("theta", ())})


def draw(law, *parameters, shape=(), stream="noise", per_step=True):
    return Node("draw", tuple(map(lift, parameters)), shape, Source(law, stream, per_step))


def recurrence(update, start=0.0, name="theta"):
    start = lift(start)
    return Recurrence({name: start}, {name: update(variable(name, start.shape))})


def quadratic(noise, curvature=1.0, step=None, start=1.0):
    step = mul(0.5, power(K, -0.7)) if step is None else step
    return recurrence(lambda theta: sub(theta, mul(step, add(mul(curvature, theta), noise))), start)


def logistic(dimension=5):
    a = draw("student_t", 3, shape=(dimension,), stream="a")
    y = draw("bernoulli", apply("sigmoid", matmul(a, const(np.linspace(-1, 1, dimension)))), stream="y")
    return recurrence(
        lambda theta: sub(theta, mul(0.05, mul(sub(apply("sigmoid", matmul(a, theta)), y), a))),
        np.zeros(dimension),
    )


def dense(dimension=160):
    """Large enough to run on whole arrays."""
    matrix = const(np.eye(dimension) + np.random.default_rng(0).normal(size=(dimension, dimension)) / 50)
    noise = draw("normal", shape=(dimension,))
    return recurrence(
        lambda theta: sub(theta, mul(0.1, add(matmul(matrix, theta), noise))), np.ones(dimension)
    )


def request(dynamics, outputs, stop, start=0, streams=STREAMS):
    return Request(Simulation(dynamics, streams, tuple(outputs)), tuple(outputs), start, stop)


def simulate(dynamics, outputs, stop, start=0, streams=STREAMS, jobs=1, cache=None):
    (answer,) = Simulator(jobs, cache).run([request(dynamics, outputs, stop, start, streams)])
    return [answer[output] for output in outputs]


@contextmanager
def tier(compiles):
    """Every step on the lane machine is compiled at once, or never."""
    tiers.account_of.cache_clear()
    with patch.object(tiers, "SAVED", 1e18 if compiles else 0.0):
        yield
    tiers.account_of.cache_clear()


def on_both_evaluators(outputs, replicates=128):
    """For each output, its values on the lane machine and on NumPy."""
    program = Program(outputs)
    lanes, arrays = (
        run_program(program, backend, STREAMS, range(replicates), lambda: None) for backend in BACKENDS
    )
    return [(lanes[output], arrays[output]) for output in outputs]
