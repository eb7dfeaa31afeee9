"""What checking a claim will cost, at the least: its first look."""

from dataclasses import replace
from pathlib import Path

from sgdcheck.audit.budget import Budget, require_feasible
from sgdcheck.audit.context import ClaimContext
from sgdcheck.audit.result_cache import cached_result
from sgdcheck.audit.settings import Settings
from sgdcheck.checks.conclude import questions
from sgdcheck.claim import load, override
from sgdcheck.claim.model import Claim
from sgdcheck.english import counted
from sgdcheck.errors import Place, blame
from sgdcheck.estimation.recordings import needs_of, simulations
from sgdcheck.results import Record


class Forecast(Record):
    seconds: float
    """On one core."""
    points: int
    replicates: int
    simulations: list[str]


def forecast(path: Path, settings: Settings) -> Forecast:
    claim = override(load(path), settings.overrides)
    return _forecast(claim, ClaimContext(replace(settings, cluster=None)))


def planned_seconds(path: Path, settings: Settings) -> float:
    """Unlike a dry run, this may write to the cache."""
    claim, context = override(load(path), settings.overrides), ClaimContext(replace(settings, cluster=None))
    return cached_result(Forecast, claim, context, lambda: _forecast(claim, context)).seconds


def _forecast(claim: Claim, context: ClaimContext) -> Forecast:
    replicates = Budget.of(claim, context.settings.effort).looks[0]
    with blame(Place(claim.path)):
        planner = context.planner(claim)
        plan = planner.plan()
        controls = [planner.control(control, plan)[1] for control in claim.controls]
    checks = [planned for each in (plan, *controls) for planned in each.checks]
    for planned in checks:
        with blame(planned.check.place):
            questions(planned)
            require_feasible(context.estimator, planned.comparisons, replicates)
    comparisons = [comparison for planned in checks for comparison in planned.comparisons]
    needs = [need for each in comparisons for need in needs_of(each.site, (each.of, each.target))]
    described = [
        f"{counted(each.steps, 'step')}, {counted(each.width, 'number')} recorded, "
        f"{each.cost / 1e3:,.1f} µs a replicate"
        for each in simulations(needs)
    ]
    return Forecast(
        seconds=context.estimator.seconds(comparisons, replicates),
        points=len(plan.scopes),
        replicates=replicates,
        simulations=described,
    )
