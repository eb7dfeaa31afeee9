"""No text makes sgdcheck fail. `SGDCHECK_EXAMPLES=3000` searches for longer."""

import os
import tempfile
import warnings
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, seed, settings
from limits.claim_texts import VALID, mutated, written

import sgdcheck
from sgdcheck.audit.settings import Settings
from sgdcheck.suite.publishing import publish

EXAMPLES = int(os.environ.get("SGDCHECK_EXAMPLES", "35"))


def checked_and_reported(text):
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("error", RuntimeWarning)  # it would reach the user's terminal
        path = Path(folder, "a.claim.yaml")
        path.write_text(text, encoding="utf-8")
        result = sgdcheck.check(path, effort="quick", cache=False, jobs=1)
        assert "a bug in sgdcheck" not in result.summary, result.summary
        publish({path: result}, Settings(effort="quick"), Path(folder, "report"))
        assert "</html>" in Path(folder, "report", "index.html").read_text(encoding="utf-8")
    return result


@pytest.mark.parametrize("text", VALID, ids=lambda text: text.partition("\n")[0])
def test_the_files_to_mutate_are_valid(text):
    assert checked_and_reported(text).verdict != "error"


@pytest.mark.parametrize("texts", [written, mutated])
def test_any_text_gets_a_result_and_a_report(texts):
    @seed(0)
    @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
    @given(texts())
    def holds(text):
        checked_and_reported(text)

    holds()
