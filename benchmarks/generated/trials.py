"""Generate one claim and run it through `sgdcheck.check`."""

import tempfile
import time
import traceback
import zlib
from pathlib import Path
from typing import Any

import sgdcheck
from benchmarks.generated.generator import generate

OUTCOMES = ["right", "wrong", "undecided", "error"]


def outcome(verdict: str, is_true: bool) -> str:
    if verdict in ("supported", "refuted"):
        return "right" if (verdict == "supported") == is_true else "wrong"
    return "undecided" if verdict == "inconclusive" else "error"


def run_trial(seed: int, method: str | None, keep_in: Path | None, number: int) -> dict[str, object]:
    claim = generate(seed, number)
    # Claims with one seed would share their noise, and err together.
    check_seed = zlib.crc32(f"{seed}/{number}".encode()) // 4
    options: dict[str, Any] = {"method": method} if method else {}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(keep_in or folder, f"seed-{seed}-{number:03}.claim.yaml")
        path.write_text(f"{claim.text()}# Checked with --seed {check_seed}.\n")
        started = time.process_time()
        try:
            result = sgdcheck.check(path, seed=check_seed, jobs=1, cache=False, **options)
            verdict, summary = result.verdict, result.summary
        except Exception:  # a crash is a finding, and must not cost the other claims
            verdict, summary = "error", traceback.format_exc(limit=-3)
    return {
        "number": number,
        "truth": "true" if claim.is_true else "false",
        "bent": bool(claim.problem.bend),
        "in_scope": claim.is_in_scope,
        "twin_settles": claim.twin_settles,
        "group": claim.group,
        "kind": claim.check["kind"],
        "title": claim.title,
        "reason": claim.reason,
        "seed": check_seed,
        "verdict": verdict,
        "outcome": outcome(verdict, claim.is_true),
        "seconds": time.process_time() - started,
        "summary": summary,
    }
