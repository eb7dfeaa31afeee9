"""Under multiplicative noise, paths too rare for any sample can carry a mean.

For x' = (1 - 0.7 a²) x with a normal a, every path that is seen falls to 0, while E x² grows as 1.07ⁿ.
The twin's moments tell when a sample mean says nothing about the true one.
"""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from sgdcheck.engine import Streams, sample
from sgdcheck.estimation.solving.stepwise import last_steps
from sgdcheck.estimation.solving.twin import Twin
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
_LATE_STEP = 10**9


def guarded(estimate: Callable[[Node], Estimate], estimand: Node, site: Site, twin: Twin) -> Estimate:
    """The sample's estimate, with its interval opened if the twin shows that it cannot be trusted."""
    found = estimate(estimand)
    if not any(_is_missed(estimate(each), each, site, twin) for each in last_steps(estimand) or [estimand]):
        return found
    least, most = value_range(estimand)
    ends = (np.full(found.value.shape, end) for end in (math.nan, *_open_ends(least, most, estimand)))
    return Either(found, Solved(*ends), Doubt.RARE_PATHS)


@lru_cache(maxsize=4096)
def may_explode(estimand: Node, site: Site) -> bool:
    if estimand.op not in ("mean_of", "covariance_of", "extreme_of") or site.dynamics is None:
        return False
    return _multiplies_by_noise(site.dynamics) and not math.isfinite(np.subtract(*value_range(estimand)))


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
    assert site.dynamics
    snapshot = Snapshot.of(estimand.args)
    linear = affine_forms(snapshot.formulas)
    growth = sum(_growth(formula, tuple(linear)) for formula in snapshot.formulas) if linear else 0.0
    if growth < 0.25:
        return False
    order = min(2 * math.ceil(growth / 2 - 0.01), _HIGHEST_ORDER)

    def moment(forms: list[Node], steps: int) -> float:
        vector = build.arrange(forms, np.arange(sum(form.size for form in forms)))
        return twin.moment(site, build.total(build.power(vector, order)), steps)

    # The iterate's own moment is the same for every check and point, and mostly settles the matter.
    first, late = (moment([site.dynamics.before("theta")], steps) for steps in (1, _LATE_STEP))
    if (first > 0 and late < _GROWS_ON * first) or not twin.chain(site, estimand).has_multiplicative_noise:
        return False
    now = moment(linear, snapshot.steps)
    has_grown = now > _GROWN * moment(linear, 1)
    return now == math.inf or (has_grown and moment(linear, _LATER * snapshot.steps) > _GROWS_ON * now)


@lru_cache(maxsize=1024)
def _growth(formula: Node, linear: tuple[Node, ...]) -> float:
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
