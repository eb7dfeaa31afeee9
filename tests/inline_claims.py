"""Check a claim that is written in a test."""

import tempfile
import textwrap
import warnings
from pathlib import Path

from sgdcheck import check

# theta_k = theta_(k-1) / 2 - z_k / 2 from 0, so its variance is (1 - 4^-k) / 3.
NOISY = "problem: {use: quadratic, hessian: 1}\nalgorithm: {use: sgd, step: 0.5}"
# theta_k = 2^-k.
HALVING = "problem: {use: quadratic, hessian: 1, noise: 0}\nalgorithm: {use: sgd, step: 0.5, start: 1}"


def run(*parts, files=None, **options):
    """A floating-point warning would reach the user's terminal, so it fails the test.

    Most tests are about simulation, so the solver's values are off unless `method="auto"` is given.
    """
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("error", RuntimeWarning)
        for name, text in (files or {}).items():
            Path(folder, name).write_text(textwrap.dedent(text))
        path = Path(folder, "a.claim.yaml")
        path.write_text("\n".join(["title: A test", *map(textwrap.dedent, parts)]))
        return check(path, cache=False, jobs=1, **{"method": "simulate", **options})


def checks(*each):
    return "checks:\n" + "".join(f"  - {{{one}}}\n" for one in each)


def judged(setup, one_check, cap=4096, **options):
    result = run(setup, f"max_replicates: {cap}", checks(one_check), **options)
    assert result.verdict != "error", result.summary
    return result.checks[0]


def points(setup, *formulas, replicates=4096, **options):
    """The points of each formula in turn."""
    bounds = (f"kind: bound, of: '{formula}', at_most: 1e300" for formula in formulas)
    result = run(setup, f"replicates: {replicates}", checks(*bounds), **options)
    assert result.verdict != "error", result.summary
    return [point for each in result.checks for point in each.points]


def values(setup, *formulas, **options):
    return [point.estimate for point in points(setup, *formulas, **options)]


def assert_near(setup, truths, **options):
    """Each interval holds its truth, and is narrow enough to rule out a wrong factor of 2."""
    found = points(setup, *truths, **options)
    wanted = [x for truth in truths.values() for x in (truth if isinstance(truth, list) else [truth])]
    for point, truth in zip(found, wanted, strict=True):
        assert point.low - 1e-12 <= truth <= point.high + 1e-12, (point, truth)
        assert point.high - point.low < (abs(truth) / 2 or 0.5), (point, truth)
