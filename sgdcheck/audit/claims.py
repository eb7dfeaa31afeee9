"""From a claim file to its result."""

import hashlib
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from sgdcheck.audit.assumptions.screening import assumption_warnings
from sgdcheck.audit.context import ClaimContext, Progress
from sgdcheck.audit.controls import Tried, control_warnings
from sgdcheck.audit.looks import Conclusion, SequentialTest
from sgdcheck.audit.provenance import rerun_call, rerun_command
from sgdcheck.audit.result_cache import cached_result
from sgdcheck.audit.samples import as_supplied, require_same_samples, sample_warnings, supply
from sgdcheck.audit.settings import Settings
from sgdcheck.audit.spot_checks import SpotChecks
from sgdcheck.audit.summary import summarise
from sgdcheck.audit.undefined import undefined_steps
from sgdcheck.checks.question import overall
from sgdcheck.claim import from_python, load, override, shown_path
from sgdcheck.claim.borrowed import borrowed_text, conditions
from sgdcheck.claim.document import read_bytes
from sgdcheck.claim.model import Claim, Control
from sgdcheck.errors import InputError, Place, blame, legible
from sgdcheck.estimation.simulated import MonteCarlo
from sgdcheck.estimation.solving.cross_check import Disagreement
from sgdcheck.formula.doubts import Misreading, collected
from sgdcheck.plan.planner import Plan, Planner
from sgdcheck.results import ControlResult, Result, Verdict


def check_claim(
    source: Path | Mapping[str, object],
    settings: Settings,
    progress: Progress | None = None,
    samples: object = None,
) -> Result:
    """Bad input gives the verdict `error`, and no exception."""
    with collected() as doubts:
        try:
            result = _checked(override(load(source), settings.overrides), settings, progress, samples)
        except InputError as error:
            result = error_result(source, settings, error)
    result = _warned(result, doubts)
    if isinstance(source, Path) and samples is None:
        return result
    result = result.model_copy(update={"rerun": rerun_call(result.path, settings, samples is not None)})
    if isinstance(source, Path) or not (result.outcome == "error" or result.warnings):
        return result
    with suppress(InputError):
        quoted = partial(from_python.with_lines_quoted, text=from_python.as_text(source))
        controls = [each.model_copy(update={"reason": quoted(each.reason)}) for each in result.controls]
        texts = {"summary": quoted(result.summary), "warnings": list(map(quoted, result.warnings))}
        return result.model_copy(update={**texts, "controls": controls})
    return result


def _warned(result: Result, doubts: Iterable[Misreading]) -> Result:
    """A misreading comes first, since it may be the cause of all else."""
    return result.model_copy(update={"warnings": list(dict.fromkeys([*map(str, doubts), *result.warnings]))})


def _checked(claim: Claim, settings: Settings, progress: Progress | None, samples: object) -> Result:
    try:
        with blame(Place(claim.path)):
            context = ClaimContext(settings, progress)
            if claim.samples:  # the cache cannot see the code or the file behind them
                return audit(claim, context, samples)
            if samples is not None:
                raise InputError(
                    "this claim has no key `samples`. To judge your own runs, write "
                    "`samples: {quantities: [...]}` in place of `problem` and `algorithm`."
                )
            return cached_result(Result, claim, context, lambda: audit(claim, context))
    except InputError as error:
        return _described(claim, settings, "error", str(error))
    except Disagreement as error:
        return _described(claim, settings, "error", f"{claim.path}: {error}")
    except Exception as error:  # a fault of ours must not cost the other claims their verdicts
        cause = f"sgdcheck failed on this claim, which is a bug in sgdcheck: {error!r}"
        return _described(claim, settings, "error", f"{claim.path}: {cause}")


def audit(claim: Claim, context: ClaimContext, samples: object = None) -> Result:
    """The doubts of planning are part of the result, so that the cache keeps them."""
    with collected() as doubts, closing(context.simulation):
        return _warned(_audited(claim, context, samples), doubts)


def _audited(claim: Claim, context: ClaimContext, samples: object) -> Result:
    settings, planner = context.settings, context.planner(claim)
    plan = planner.plan()
    if claim.samples:
        context.take(supply(claim, plan, samples, settings.seed))
    test = context.sequential_test(planner)
    is_quick = settings.effort == "quick"
    comparisons = [comparison for planned in plan.checks for comparison in planned.comparisons]
    if is_quick and (work := test.estimator.seconds(comparisons, test.budget.looks[0])) > test.budget.seconds:
        summary = f"Its first look takes about {work:,.1f} s on one core, over the budget of a quick run."
        return _described(claim, settings, "skipped", summary)

    spot_checks = SpotChecks(plan.scopes, MonteCarlo(context.simulator), settings.seed)
    context.simulator.meanwhile(spot_checks.make_ahead)
    conclusion = _concluded(test, plan, context)
    verdict, summary = _at_effort(conclusion, settings), summarise(conclusion.checks, conclusion.headline)
    controls: list[ControlResult] = []
    refuted: list[Tried] = []
    for number, control in enumerate(claim.controls, 1):
        if verdict != "skipped":
            result, tried = _control(control, planner, plan, context, number)
            controls.append(result)
            refuted += [tried] if tried and result.verdict == "refuted" else []
            verdict = "skipped" if controls[-1].verdict == "skipped" else verdict
    if verdict == "skipped":
        summary = "A quick run has too few replicates to decide it, or one of its controls."
    warnings = [*spot_checks.warnings(), *context.simulator.warnings]
    warnings += [*undefined_steps(plan, conclusion.checks, context.simulation), *conclusion.warnings]
    warnings += control_warnings(plan, conclusion.checks, refuted, context.simulation)
    warnings += assumption_warnings(plan.assumptions)
    warnings += sample_warnings(conclusion.checks, context.supplied) if context.supplied else []
    found = {
        "assumptions": plan.assumptions,
        "checks": conclusion.checks,
        "controls": controls,
        "warnings": list(dict.fromkeys(map(legible, warnings))),
    }
    return _described(claim, settings, verdict, summary).model_copy(update=found)


def _concluded(test: SequentialTest, plan: Plan, context: ClaimContext) -> Conclusion:
    conclusion = test.conclude(plan)
    if context.supplied is None:
        return conclusion
    return replace(conclusion, checks=[as_supplied(each, context.supplied) for each in conclusion.checks])


def _control(
    control: Control, planner: Planner, plan: Plan, context: ClaimContext, number: int
) -> tuple[ControlResult, Tried | None]:
    changes = {name: binding.formula.text for name, binding in control.overrides.items()}
    try:
        with blame(control.place):
            if context.supplied:
                require_same_samples(planner.claim, control)
            planner, plan = planner.control(control, plan)
            test = replace(context.sequential_test(planner, f"control {number}, "), skips_the_rest=True)
            conclusion = _concluded(replace(test, stops_all_checks=True), plan, context)
    except InputError as error:
        return ControlResult(set=changes, verdict="error", reason=str(error)), None
    summary = summarise(conclusion.checks, conclusion.headline)
    reason = " ".join([summary, *undefined_steps(plan, conclusion.checks, context.simulation)])
    result = ControlResult(set=changes, verdict=_at_effort(conclusion, context.settings), reason=reason)
    return result, Tried(number, test, plan, conclusion.checks)


def _at_effort(conclusion: Conclusion, settings: Settings) -> Verdict:
    verdict = overall(check.verdict for check in conclusion.checks)
    is_short = settings.effort == "quick" and verdict == "inconclusive" and conclusion.cut_short
    return "skipped" if is_short else verdict


def _described(claim: Claim, settings: Settings, verdict: Verdict, summary: str) -> Result:
    return Result(
        path=claim.path,
        sha256=claim.sha256,
        title=claim.title,
        verdict=verdict,
        expect=claim.expect,
        summary=summary,
        rerun=rerun_command(claim.path, settings),
        source=claim.source,
        statement=claim.statement,
        notes=claim.notes,
        data_notes=list(claim.problem.data.notes) if claim.problem and claim.problem.data else [],
        corrects=claim.corrects,
        impact=claim.impact,
        reading=claim.reading,
        notation=dict(claim.notation),
        paper=claim.paper,
        setup={**claim.setup, **borrowed_text(claim)},
        requires=conditions(claim),
        text=claim.text,
        overrides=dict(settings.overrides),
    )


def error_result(source: Path | Mapping[str, object], settings: Settings, error: InputError) -> Result:
    path = source if isinstance(source, Path) else Path(from_python.LABEL)
    label, sha256 = shown_path(path), ""
    with suppress(InputError):
        sha256 = hashlib.sha256(read_bytes(path, label)).hexdigest()
    rerun = rerun_command(label, settings)
    return Result(
        path=label, sha256=sha256, title=legible(path.name), verdict="error", summary=str(error), rerun=rerun
    )
