"""`sgdcheck run`."""

from typing import Annotated

import typer

from sgdcheck import interrupts
from sgdcheck.cli import parameters, terminal
from sgdcheck.errors import InputError
from sgdcheck.suite.options import DEFAULT_OUT, Options, choose_cache, read_assignments
from sgdcheck.suite.status import Status, status_of


def run(
    paths: parameters.Paths = None,
    bundled: parameters.Bundled = None,
    out: parameters.Out = DEFAULT_OUT,
    seed: parameters.Seed = Options.seed,
    jobs: parameters.Jobs = None,
    alpha: parameters.Alpha = Options.alpha,
    effort: parameters.EffortOption = Options.effort,
    method: parameters.MethodOption = Options.method,
    assignments: parameters.AssignmentsOption = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Validate, and print the planned work.")] = False,
    cache: parameters.CacheFolder = None,
    no_cache: parameters.NoCache = False,
    cluster: parameters.ClusterOption = None,
) -> Status:
    """Check claims and write a report.

    The exit status is 0 if every claim ended as expected, 1 if one did not, and 2 if a file or an option
    is invalid or a claim ended in an error.
    """
    if not (paths or bundled):
        raise InputError("name claim files or folders to run, or a source with `--bundled`.")
    overrides = read_assignments(assignments or ())
    options = Options(seed, alpha, effort, jobs, choose_cache(cache, no_cache), overrides, cluster, method)

    with interrupts.held():
        from sgdcheck.audit.claims import check_claim
        from sgdcheck.claim import shown_path
        from sgdcheck.cli.planned import show_planned_work
        from sgdcheck.cli.verdicts import show_verdicts
        from sgdcheck.suite.discovery import bundled_path, find_claims, passed_over
        from sgdcheck.suite.overrides import require_known, settings_for
        from sgdcheck.suite.publishing import publish, require_publishable

    files, settings = find_claims([*(paths or ()), *map(bundled_path, bundled or ())]), options.settings()
    require_known(files, settings)
    near_misses, warnings = passed_over(paths or (), files)
    for warning in warnings:
        terminal.remark(f"Warning: {warning}")
    if dry_run:
        return show_planned_work(files, settings)
    require_publishable(out)
    options.require_cluster()
    results = {}
    try:
        for number, file in enumerate(files, start=1):
            with terminal.progress_bar(f"[{number}/{len(files)}] {shown_path(file)}") as progress:
                results[file] = check_claim(file, settings_for(file, settings), progress)
    except KeyboardInterrupt:
        if results:
            show_verdicts(results.values())
        if settings.cache:
            terminal.remark("The same command resumes from what has been simulated.")
        raise
    show_verdicts(results.values())
    terminal.say(f"Report: {publish(results, settings, out, near_misses)}")
    return status_of(result.outcome for result in results.values())
