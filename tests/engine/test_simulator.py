"""The numbers depend on the streams alone, never on how the work is asked for or shared out."""

import subprocess
import sys
import threading
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from engine.graphs import STREAMS, dense, draw, logistic, quadratic, recurrence, request, simulate

from sgdcheck.engine import Simulation, Simulator, divergence
from sgdcheck.engine.backends import ARRAYS, LANES
from sgdcheck.engine.chunks import chunk_ranges
from sgdcheck.engine.cost import backend_for
from sgdcheck.formula.build import K, add, apply, at, const, every, kept, lookup, matmul, mul, total

REPLICATES = 2500


def with_data_and_a_random_start():
    rng = np.random.default_rng(0)
    row = lookup(const(rng.normal(size=(7, 9))), draw("shuffle", 7))
    start = matmul(const(rng.normal(size=(9, 9))), draw("normal", shape=(9,), stream="start", per_step=False))
    return quadratic(mul(row, apply("exp", apply("sin", K))), start=start)


DYNAMICS = {
    "logistic": logistic(),
    "stable": quadratic(draw("stable", 1.5, 0.5)),
    "normal": quadratic(draw("normal")),
    "data": with_data_and_a_random_start(),
    "dense": dense(),
}


@pytest.fixture(scope="module", params=DYNAMICS)
def case(request):
    dynamics = DYNAMICS[request.param]
    theta = dynamics.after("theta")
    outputs = [at(theta, 9), every(total(mul(theta, theta)), 2, 3), kept(total(apply("exp", at(theta, 4))))]
    return dynamics, outputs, simulate(dynamics, outputs, REPLICATES)


def assert_identical(found, expected):
    for first, second in zip(found, expected, strict=True):
        np.testing.assert_array_equal(first, second, strict=True)


@pytest.mark.parametrize("jobs", [2, 5])
def test_any_number_of_jobs(case, jobs):
    dynamics, outputs, expected = case
    assert_identical(simulate(dynamics, outputs, REPLICATES, jobs=jobs), expected)


def test_any_split_of_replicates(case):
    dynamics, outputs, expected = case
    edges = [0, 1, 1, 130, 1024, 1151, REPLICATES]
    parts = Simulator(2, None).run([request(dynamics, outputs, b, a) for a, b in pairwise(edges)])
    assert_identical([np.concatenate([part[o] for part in parts], axis=-1) for o in outputs], expected)


def test_any_split_of_outputs(case):
    dynamics, outputs, expected = case
    whole = request(dynamics, outputs, REPLICATES)
    parts = Simulator(1, None).run([replace(whole, outputs=(output,)) for output in outputs])
    assert_identical([part[output] for part, output in zip(parts, outputs, strict=True)], expected)


def test_a_cold_and_a_warm_cache(case, tmp_path):
    dynamics, outputs, expected = case
    for _ in ("cold", "warm"):
        assert_identical(simulate(dynamics, outputs, REPLICATES, jobs=2, cache=tmp_path), expected)


def test_added_outputs_move_no_path(case):
    dynamics, outputs, expected = case
    theta = dynamics.after("theta")
    tracked = recurrence(lambda old: add(old, mul(total(theta), draw("normal", stream="extra"))), name="sum")
    parts = [every(part, 3, 3) for part in theta.args]
    more = [at(tracked.after("sum"), 9), *parts, *outputs, at(theta, 12), divergence(dynamics, 9)]
    assert_identical(simulate(dynamics, more, REPLICATES)[3:6], expected)


def test_only_dense_or_enormous_steps_leave_the_lane_machine():
    steps = [dense(50), logistic(2000), dense(160), logistic(30_000)]
    assert [backend_for(dynamics) for dynamics in steps] == [LANES, LANES, ARRAYS, ARRAYS]


def test_nothing_asked_is_nothing_answered():
    dynamics = DYNAMICS["logistic"]
    output = at(dynamics.after("theta"), 3)
    assert Simulator(2, None).run([]) == []
    assert Simulator(2, None).run([request(dynamics, [], 10)]) == [{}]
    assert simulate(dynamics, [output], 7, start=7)[0].shape == (5, 0)


@pytest.mark.parametrize("steps", [1, 1000, 10**7])
def test_chunks_cover_the_range_and_a_longer_request_reuses_them(steps):
    dynamics = DYNAMICS["logistic"]
    simulation = Simulation(dynamics, STREAMS, (at(dynamics.after("theta"), steps),))
    short, long = (list(chunk_ranges(simulation, 0, stop)) for stop in (4096, 100_000))
    assert long[: len(short)] == short
    assert [replicate for part in long for replicate in part] == list(range(100_096))


@pytest.mark.parametrize("jobs", [1, 2])
def test_progress_rises_to_the_planned_work(jobs):
    dynamics, reports = DYNAMICS["logistic"], []
    simulator = Simulator(jobs, None, lambda done, planned: reports.append(done / planned))
    simulator.run([request(dynamics, [at(dynamics.after("theta"), 5)], 5000)])
    assert len(reports) > 1
    assert reports == sorted(reports)
    assert reports[-1] == 1


def test_an_interrupt_leaves_no_thread_behind():
    def interrupt(done, planned):
        raise KeyboardInterrupt

    dynamics = DYNAMICS["logistic"]
    with pytest.raises(KeyboardInterrupt):
        Simulator(2, None, interrupt).run([request(dynamics, [at(dynamics.after("theta"), 100)], 100_000)])
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("sgdcheck")]


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_errand_is_run_once_by_the_caller(jobs):
    dynamics, callers = DYNAMICS["logistic"], []
    simulator = Simulator(jobs, None)
    simulator.meanwhile(lambda: callers.append(threading.current_thread()))
    for _ in range(2):
        simulator.run([request(dynamics, [at(dynamics.after("theta"), 5)], 5000)])
    assert callers == [threading.current_thread()]


def test_the_threads_finish_every_chunk_while_an_errand_lasts(monkeypatch):
    dynamics, computed = DYNAMICS["logistic"], threading.Semaphore(0)
    wanted = request(dynamics, [at(dynamics.after("theta"), 5)], 100_000)
    chunks = list(chunk_ranges(wanted.simulation, 0, wanted.stop))
    monkeypatch.setattr("sgdcheck.engine.simulator.compute_chunk", lambda *_: computed.release() or {})
    simulator, seen = Simulator(2, None), []
    simulator.meanwhile(lambda: seen.extend(computed.acquire(timeout=10) for _ in chunks))
    simulator.run([wanted])
    assert len(seen) > 4 and all(seen)


def test_importing_the_engine_does_not_load_llvm():
    code = "import sys, sgdcheck.engine; print('llvmlite' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
