"""A scheduler and workers on loopback, started as the manual starts them."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

LOOPBACK = "127.0.0.1"


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            pytest.fail("waited in vain")
        time.sleep(0.01)


@contextmanager
def process(*arguments, **options):
    with subprocess.Popen([sys.executable, "-m", *arguments], **options) as started:
        try:
            yield started
        finally:
            started.kill()


class LoopbackCluster(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        folder.mkdir()
        card = folder / "scheduler.json"
        self.scheduler = self._dask("scheduler", "--port", "0", "--scheduler-file", str(card))
        wait_until(lambda: card.exists() and card.read_text().endswith("}"))
        self.address = json.loads(card.read_text())["address"]

    def add_workers(self, count, *arguments):
        """Their cache folder is one that they must never make."""
        from distributed import Client

        with Client(self.address, set_as_default=False) as client:
            wanted = len(client.nthreads()) + count
            options = (self.address, "--nthreads", "1", "--no-nanny", *arguments)
            workers = [self._dask("worker", *options) for _ in range(count)]
            client.wait_for_workers(wanted, timeout=120)
        return workers

    def _dask(self, role, *arguments):
        quiet = ("--host", LOOPBACK, "--no-dashboard", "--dashboard-address", f"{LOOPBACK}:0")
        environment = os.environ | {"SGDCHECK_CACHE": str(Path(self.folder, "cache"))}
        options = {"cwd": self.folder, "env": environment, "stderr": subprocess.DEVNULL}
        return self.enter_context(process("dask", role, *arguments, *quiet, **options))


@contextmanager
def deaf_address(accepts=False):
    """A port of our own, which never answers."""
    with socket.socket() as held:
        held.bind((LOOPBACK, 0))
        if accepts:
            held.listen()
        yield f"tcp://{LOOPBACK}:{held.getsockname()[1]}"
