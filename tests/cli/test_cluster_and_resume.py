"""However a run is spread or interrupted, its numbers are the same. Each begins from an empty cache."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest
import tiny_claims as tiny
from cli.clusters import LoopbackCluster, deaf_address, process, wait_until

import sgdcheck as package
from sgdcheck.engine import cluster as cluster_module

DEEP = ", ".join(f"deep{level + 1}: deep{level}{' * 0.9 + 1' * 40}" for level in range(6))
# Many chunks, with data, a second chain and a formula too deep for pickle.
CLAIM = """\
title: Long enough to be interrupted
let: {n: 20000, deep0: theta, DEEP}
problem: {use: dataset, name: engel, formula: foodexp ~ income}
algorithm: {use: sgd, step: 0.1 * k^-0.6}
replicates: 16384
checks:
  - {kind: bound, of: E(norm(deep6)), at_most: 1e9}
  - {kind: coverage, of: all(covers(subsampling(0.6))), at_least: 0.5, tolerance: 0}
""".replace("DEEP", DEEP)
RUN = ("sgdcheck", "run", "claims", "--cache", "cache")


def chunks():
    return {path.name: path.stat().st_ino for path in Path("cache").glob("chunk-*.npz")}


def numbers():
    return tiny.written_run()["claims"][0]["checks"]


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    path = tmp_path_factory.mktemp("expected") / "a.claim.yaml"
    path.write_text(CLAIM)
    result = package.check(path, jobs=1, cache=False)
    assert result.verdict == "supported", result.summary
    return result.model_dump(mode="json")["checks"]


@pytest.fixture(autouse=True)
def claim(in_own_folder):
    tiny.write(a=CLAIM)


@pytest.fixture
def cluster(tmp_path):
    with LoopbackCluster(tmp_path / "elsewhere") as started:
        yield started


@pytest.mark.parametrize("blow", [signal.SIGINT, signal.SIGKILL])
def test_a_run_that_was_stopped_goes_on_from_its_chunks(sgdcheck, expected, blow):
    # A shell's background job inherits an ignored Ctrl-C.
    with process(*RUN, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as run:
        wait_until(lambda: len(chunks()) >= 3)
        run.send_signal(blow)
        assert run.wait() in (130, -signal.SIGKILL)
    finished = chunks()
    assert sgdcheck(*RUN[1:], "--jobs", "2").exit_code == 0
    assert finished.items() < chunks().items()
    assert numbers() == expected


def test_a_cluster_gives_the_same_numbers_even_if_it_loses_a_worker(cluster, expected, run_pytest):
    doomed, _ = cluster.add_workers(2)
    assert (
        run_pytest("-n", "2", "claims", "--sgdcheck-cluster", cluster.address, "--sgdcheck-no-cache").ret == 0
    )
    assert numbers() == expected
    with process(*RUN, "--cluster", cluster.address) as run:
        wait_until(lambda: len(chunks()) >= 3)
        doomed.kill()
        before = len(chunks())
        assert run.wait() == 0
    assert before < len(chunks())
    assert numbers() == expected
    assert not (cluster.folder / "cache").exists()


def test_a_lost_scheduler_ends_the_run_with_a_message(cluster):
    cluster.add_workers(1)
    with process(*RUN, "--cluster", cluster.address, stderr=subprocess.PIPE, text=True) as run:
        wait_until(chunks)
        cluster.scheduler.kill()
        complaint = run.communicate(timeout=100)[1]
    assert (run.returncode, "the connection was lost" in complaint) == (2, True), complaint
    assert "Traceback" not in complaint


def test_missing_and_unlike_workers_are_refused(cluster, sgdcheck, monkeypatch):
    monkeypatch.setattr(cluster_module, "_WITHOUT_WORKERS_SECONDS", 1)
    assert "has no workers" in sgdcheck(*RUN[1:], "--cluster", cluster.address).stderr
    (cluster.folder / "older.py").write_text("import sgdcheck\nsgdcheck.__version__ = '0.0.1'\n")
    (older,) = cluster.add_workers(1, "--preload", "older.py")
    ran = sgdcheck(*RUN[1:], "--cluster", cluster.address)
    assert (ran.exit_code, "another version of sgdcheck: 0.0.1" in ran.stderr) == (2, True)

    # The same faults after the run has begun.
    monkeypatch.setattr(cluster_module.Cluster, "connect", lambda self: None)
    assert "another version" in package.check("claims/a.claim.yaml", cluster=cluster.address).summary
    older.kill()
    assert "lost all its workers" in package.check("claims/a.claim.yaml", cluster=cluster.address).summary


@pytest.mark.parametrize("form", ["tcp://{}", "http://{}", "tcp://{}x"])
def test_a_silent_port_or_a_malformed_address_gets_one_message_and_no_traceback(form):
    with deaf_address(accepts=True) as address:
        command = [sys.executable, "-m", *RUN, "--cluster", form.format(address.removeprefix("tcp://"))]
        ran = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (ran.returncode, "cannot reach a cluster" in ran.stderr) == (2, True)
    assert "Traceback" not in ran.stderr


def test_an_unreachable_cluster_is_refused_by_every_interface(sgdcheck, run_pytest, monkeypatch):
    monkeypatch.setattr(cluster_module, "_CONNECT_SECONDS", 0.5)
    with deaf_address() as address:
        ran = sgdcheck(*RUN[1:], "--cluster", address)
        assert (ran.exit_code, "cannot reach a cluster" in ran.stderr) == (2, True)
        assert run_pytest("claims", "--sgdcheck-cluster", address).ret == 2
        with pytest.raises(ValueError, match="cannot reach a cluster"):
            package.check("claims/a.claim.yaml", cluster=address)
    assert not Path("reports").exists()
