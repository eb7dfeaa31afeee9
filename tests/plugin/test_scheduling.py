from pathlib import Path

import pytest
import tiny_claims as tiny

from sgdcheck.plugin import scheduling


@pytest.mark.parametrize(
    ("cores", "workers", "jobs"), [(1, 4, 1), (8, 1, 8), (8, 2, 8), (8, 3, 6), (8, 8, 2)]
)
def test_a_worker_gets_twice_its_share_of_the_cores(monkeypatch, cores, workers, jobs):
    monkeypatch.setattr(scheduling, "available_cores", lambda: cores)
    assert scheduling.jobs_per_worker(workers) == jobs


def test_the_longest_claims_start_on_different_workers():
    assert scheduling.deal(range(8), workers=3) == [0, 5, 1, 4, 2, 3, 6, 7]
    assert scheduling.deal(range(5), workers=3) == [0, 1, 2, 3, 4]


def test_claims_are_handed_out_one_at_a_time(run_pytest):
    """The longest claim waits for all that its worker does not hold, which a batch would never allow."""
    tiny.write(**{f"c{number:02}": "" for number in range(32)})
    tiny.write_python(
        "conftest",
        """
        import os
        import time
        from pathlib import Path

        def pytest_runtest_setup(item):
            for _ in range(1200):
                if item.name != "c00" or len(list(Path().glob("*.started"))) >= 30:
                    break
                time.sleep(0.05)
            Path(f"{item.name}.started").write_text(os.environ["PYTEST_XDIST_WORKER"])
    """,
    )
    run_pytest("-n2").assert_outcomes(failed=32)
    workers = {file.stem: file.read_text() for file in Path().glob("*.started")}
    assert {name for name, worker in workers.items() if worker == workers["c00"]} == {"c00", "c03"}
