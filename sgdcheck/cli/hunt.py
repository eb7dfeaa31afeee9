"""`sgdcheck hunt`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sgdcheck import interrupts
from sgdcheck.cli import parameters, terminal
from sgdcheck.errors import InputError, Place
from sgdcheck.suite.options import DEFAULT_OUT, Options, choose_cache, read_assignments, require_writable
from sgdcheck.suite.status import Status

if TYPE_CHECKING:
    from sgdcheck.hunt.search import Hunt


def hunt(
    path: Annotated[Path, typer.Argument(metavar="CLAIM", help="A claim file that has `search` ranges.")],
    out: Annotated[
        Path, typer.Option("--out", metavar="DIR", help="The folder for a counterexample's claim file.")
    ] = DEFAULT_OUT,
    seed: parameters.Seed = Options.seed,
    trials: Annotated[
        int,
        typer.Option("--trials", metavar="N", help="The effort. A trial pays for 1 to 20 sets of values."),
    ] = 100,
    jobs: parameters.Jobs = None,
    alpha: Annotated[
        float, typer.Option("--alpha", metavar="A", help="The chance of a false find.")
    ] = Options.alpha,
    method: parameters.MethodOption = Options.method,
    assignments: parameters.AssignmentsOption = None,
    cache: parameters.CacheFolder = None,
    no_cache: parameters.NoCache = False,
) -> Status:
    """Look for a counterexample within a claim's `search` ranges.

    The exit status is 1 if one is found, 0 if none is, and 2 if the file or an option is invalid.
    """
    overrides = read_assignments(assignments or ())
    options = Options(
        seed, alpha, Options.effort, jobs, choose_cache(cache, no_cache), overrides, method=method
    )
    if trials < 1:
        raise InputError(f"`trials` must be a whole number, 1 or more, but it is {trials}.")

    with interrupts.held():
        from sgdcheck.claim import load, override, shown_path
        from sgdcheck.formula.doubts import collected
        from sgdcheck.hunt.search import hunt_claim
        from sgdcheck.hunt.writing import write_find

    settings = options.settings()
    with collected() as doubts:
        claim = override(load(path), settings.overrides)
    for each in doubts:
        terminal.say(f"Warning: {each}")
    require_writable(out)
    try:
        with terminal.progress_bar(claim.path) as progress:
            result = hunt_claim(claim, settings, trials, progress)
    except InputError:
        raise
    except Exception as error:  # a crash would exit with 1, which means a find
        cause = f"sgdcheck failed on this claim, which is a bug in sgdcheck: {error!r}"
        raise InputError(cause, Place(claim.path)) from error
    _show(result)
    if not result.find:
        return Status.AS_EXPECTED
    terminal.say(f"Claim file: {shown_path(write_find(result, path, out))}")
    return Status.UNEXPECTED


def _show(result: "Hunt") -> None:
    from sgdcheck.english import counted
    from sgdcheck.hunt.wording import account, assignments, sharpness

    named, shown = result.space.named, result.find or result.tightest
    costly = sum(each.too_costly for each in result.discarded)
    terminal.say(
        f"{'A' if result.find else 'No'} counterexample was found in {counted(result.trials, 'trial')}: "
        f"{counted(len(result.judged), 'set')} of values judged, {len(result.discarded) - costly:,} "
        f"discarded as out of scope or invalid, {costly:,} skipped as too costly."
    )
    for position in result.space.left_out:
        terminal.say(f"Check {position + 1} was left out, since it runs along an axis that is searched.")
    for values in result.unconfirmed:
        terminal.say(f"The candidate {assignments(named(values))} was not confirmed.")
    label = "Confirmed" if result.find else f"Tightest, with a margin of {shown.margin:.2g}"
    terminal.say(f"{label}: {account(named(shown.values), shown.closest)}")
    if not result.find and (ratio := sharpness(shown.closest)):
        terminal.say(ratio)
    for warning in dict.fromkeys(each for trial in (shown, *result.judged) for each in trial.warnings):
        terminal.say(f"Warning: {warning}")
