"""Under multiplicative noise, paths too rare for any sample can carry a mean.

For x' = (1 - 0.7 a²) x with a normal a, every path that is seen falls to 0, while E x² grows as 1.07ⁿ.
The twin's moments tell when a sample mean says nothing about the true one.
"""

import math
from functools import lru_cache

import numpy as np

from sgdcheck.engine import Streams, sample
from sgdcheck.estimation.solving.twin import Twin
from sgdcheck.estimation.solving.values import anchors
from sgdcheck.exact.solver import Snapshot, affine_forms
from sgdcheck.exact.work import Unsolvable
from sgdcheck.formula import build
from sgdcheck.formula.graph import ONCE, SAMPLE, STATE, Node, Recurrence, walk
from sgdcheck.formula.ranges import value_range
from sgdcheck.plan.model import Site
from sgdcheck.plan.samples import apart_from_run
from sgdcheck.stats.estimate import Doubt, Estimate, Solved
from sgdcheck.stats.widened import Either

_STREAMS = Streams(0, "growth", b"")
_LARGE = 1e12
_HIGHEST_ORDER = 8
_SURELY = 1e-9
# A moment has exploded if it has grown this much since the first step, and goes on to grow much more.
_GROWN, _LATER, _GROWS_ON = 10, 10**6, 1e30


def guarded(found: Estimate, estimand: Node, site: Site, twin: Twin) -> Estimate:
    """The sample's estimate, with its interval opened if the twin shows that it cannot be trusted."""
    least, most = value_range(estimand)
    if not _is_missed(found, estimand, site, twin):
        return found
    ends = (np.full(found.value.shape, end) for end in (math.nan, *_open_ends(least, most, estimand)))
    return Either(found, Solved(*ends), Doubt.RARE_PATHS)


def may_explode(estimand: Node, site: Site) -> bool:
    least, most = value_range(estimand)
    is_mean = estimand.op in ("mean_of", "covariance_of") and not math.isfinite(most - least)
    return is_mean and site.dynamics is not None and _multiplies_by_noise(site.dynamics)


def _open_ends(least: float, most: float, estimand: Node) -> tuple[float, float]:
    is_variance = estimand.op == "covariance_of" and estimand.args[0] == estimand.args[1]
    return (
        math.inf if is_variance or least > -math.inf else -math.inf,
        -math.inf if most < math.inf else math.inf,
    )


@lru_cache(maxsize=256)
def _multiplies_by_noise(dynamics: Recurrence) -> bool:
    return any(
        a.reads & STATE and b.reads & (SAMPLE | ONCE)
        for node in walk([dynamics.after("theta")])
        if node.op in ("mul", "matmul", "div", "where")
        for place, a in enumerate(node.args)
        for b in (*node.args[:place], *node.args[place + 1 :])
    )


@np.errstate(all="ignore")
def _is_missed(found: Estimate, estimand: Node, site: Site, twin: Twin) -> bool:
    if twin.is_exact(site, estimand):
        truth, (low, high) = twin.solutions.part(site, estimand), found.interval(_SURELY)
        least, most = truth.interval(_SURELY)
        is_dwarfed = np.isinf(high) & (least > _GROWN * np.abs(found.value))
        return bool(((least > high) | (most < low) | is_dwarfed | ~np.isfinite(truth.value)).any())
    try:
        return _explodes(estimand, site, twin)
    except Unsolvable:
        return False


def _explodes(estimand: Node, site: Site, twin: Twin) -> bool:
    snapshot = Snapshot.of(estimand.args)
    linear = affine_forms(snapshot.formulas)
    if not linear or not twin.chain(site, estimand).has_multiplicative_noise:
        return False
    growth = sum(_growth(formula, linear) for formula in snapshot.formulas)
    if growth < 0.25:
        return False
    order = min(2 * math.ceil(growth / 2 - 0.01), _HIGHEST_ORDER)
    vector = build.arrange(linear, np.arange(sum(form.size for form in linear)))
    moment = build.total(build.power(vector, order))

    def after(steps: int) -> float:
        solution = twin.solutions.solver(site).read(Snapshot([moment], steps), anchors(site)).mean()
        return math.inf if solution.lacking.any() else solution.limits()[0].item()

    now = after(snapshot.steps)
    return now == math.inf or (now > _GROWN * after(1) and after(_LATER * snapshot.steps) > _GROWS_ON * now)


def _growth(formula: Node, linear: list[Node]) -> float:
    """The power at which a formula grows with the affine forms in it."""
    random = np.random.default_rng(0)
    directions = {form: random.normal(size=(*form.shape, 128)) for form in linear}
    names = {form: Node("variable", (), form.shape, f"form {place}") for place, form in enumerate(linear)}
    probe = apart_from_run(build.substitute([formula], names)[0])
    near, far = (
        np.abs(
            sample([probe], {names[form]: size * x for form, x in directions.items()}, _STREAMS, 0, 128)[0]
        )
        for size in (_LARGE, _LARGE**2)
    )
    powers = np.log(far / near) / math.log(_LARGE)
    return float(np.nan_to_num(powers, nan=0.0, posinf=_HIGHEST_ORDER).max())
