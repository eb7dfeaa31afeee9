import os
import subprocess
import sys
import zipfile
from pathlib import Path

import tiny_claims as tiny
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]


def test_the_wheel_has_every_file_and_runs_a_bundled_claim_anywhere(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall("site")
        packed = set(archive.namelist())
    for folder, prefix in (("sgdcheck", ""), ("claims", "sgdcheck/")):
        files = (path for path in (ROOT / folder).rglob("*.*") if "__pycache__" not in path.parts)
        assert {prefix + path.relative_to(ROOT).as_posix() for path in files} <= packed

    name = "wei2025/lemma-a.1-rio.claim.yaml"
    command = [sys.executable, "-m", "sgdcheck", "run", "--bundled", name]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(tmp_path / "site")}, check=True)
    assert [claim["path"] for claim in tiny.written_run()["claims"]] == [f"bundled:{name}"]
