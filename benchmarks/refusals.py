"""Time and peak memory of each oversized claim, in a fresh process, as a Markdown table.

    python -m benchmarks.refusals [--command run|dry-run|collect]... [WORDS]...

WORDS pick the probes whose names hold them. A process gets 4 GB of address space and 20 seconds.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.oversized import AT_THE_LIMIT, FINE, PROBES
from benchmarks.tables import header, row

COMMANDS = {
    "run": ("sgdcheck run a.claim.yaml --no-cache --jobs 1", "--set"),
    "dry-run": ("sgdcheck run a.claim.yaml --dry-run", "--set"),
    "collect": ("pytest --collect-only -q", "--sgdcheck-set"),
}
ADDRESS_SPACE = 4_000_000 * 1024
TIMEOUT = 20


def confine():
    resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE, ADDRESS_SPACE))


def measure(probe, command):
    words, flag = COMMANDS[command]
    command = ["timeout", str(TIMEOUT), sys.executable, "-m", *words.split()]
    command += [f"{flag}={name}={text}" for name, text in probe.overrides.items()]
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as log:
        probe.write(Path(folder))
        # pytest plans claims only if there are two to order.
        Path(folder, "b.claim.yaml").write_text(f"title: Another\nchecks: [{FINE}]")
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log, preexec_fn=confine)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        log.seek(0)
        outcome = describe(process.returncode, log.read(), command)
    return seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, outcome


def describe(status, output, command):
    if status == 124:
        return "TIMED OUT"
    if status not in (0, 1, 2) or "Traceback" in output or "a bug in sgdcheck" in output:
        return "CRASHED"
    return "refused" if status == 2 else {"run": "answered", "dry-run": "planned"}.get(command, "collected")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--command", action="append", choices=COMMANDS)
    parser.add_argument("words", nargs="*")
    arguments = parser.parse_args()
    print(header("probe", "command", "seconds", "CPU seconds", "MB", "outcome"))
    for name, probe in (PROBES | AT_THE_LIMIT).items():
        if not arguments.words or any(word in name for word in arguments.words):
            for command in arguments.command or COMMANDS:
                seconds, cpu, megabytes, outcome = measure(probe, command)
                figures = f"{seconds:.1f}", f"{cpu:.1f}", f"{megabytes:.0f}"
                print(row([f"`{name}`", command, *figures, outcome]), flush=True)


if __name__ == "__main__":
    main()
