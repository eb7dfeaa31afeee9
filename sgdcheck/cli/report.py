"""`sgdcheck report`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sgdcheck import interrupts
from sgdcheck.cli import terminal
from sgdcheck.errors import InputError, legible
from sgdcheck.suite.options import DEFAULT_OUT
from sgdcheck.suite.status import Status

if TYPE_CHECKING:
    from sgdcheck.results import Run

_MERGED = DEFAULT_OUT.with_name("merged")
_OUT_HELP = f"The report's folder; by default that of the one run, or {_MERGED} for several."
_FIGURES_HELP = "Also write each figure as a file, into figures/ in the report's folder."


class _Figures(StrEnum):
    SVG = "svg"
    PDF = "pdf"


def report(
    results: Annotated[list[Path], typer.Argument(metavar="RESULTS.json", help="Or the folder of each.")],
    out: Annotated[Path | None, typer.Option("--out", metavar="DIR", help=_OUT_HELP)] = None,
    figures: Annotated[_Figures | None, typer.Option("--figures", help=_FIGURES_HELP)] = None,
) -> Status:
    """Rebuild a report without simulating, or compare several runs.

    The exit status is 1 if the runs disagree on a claim.
    """
    with interrupts.held():
        from sgdcheck.claim import shown_path
        from sgdcheck.report import write_report
        from sgdcheck.report.agreement import compare, merge
        from sgdcheck.report.ownership import FIGURES
        from sgdcheck.report.stored import read_run

    named = (path / "results.json" if path.is_dir() else path for path in results)
    files = list({file.resolve(): file for file in named}.values())
    runs = [read_run(file, shown_path(file)) for file in files]
    out = out or (files[0].parent if len(files) == 1 else _MERGED)
    is_own_folder = any(file.resolve() == (out / "results.json").resolve() for file in files)
    would_be_lost = len(files) > 1 if is_own_folder else _holds_another_run(out, runs)
    if would_be_lost:
        raise InputError(f"this report would replace the run in `{out}`. Name another folder with `--out`.")
    names = [file.resolve().parent.name if file.name == "results.json" else file.stem for file in files]
    if len(set(names)) < len(names):
        names = [shown_path(file) for file in files]
    run = runs[0] if len(runs) == 1 else merge(dict(zip(map(legible, names), runs, strict=True)))
    page = write_report(run, out, keep_results=is_own_folder, figures=figures.value if figures else None)
    comparison = compare(run)
    if run.environments:
        terminal.say(comparison.sentence)
    for path, row in comparison.rows.items():
        if row.disagrees:
            pairs = zip(run.environments, row.cells, strict=True)
            endings = (f"{cell.verdict} ({cell.outcome}) in {each.name}" for each, cell in pairs if cell)
            terminal.say(f"{path}: {', '.join(endings)}")
    if figures and (out / FIGURES).is_dir():
        terminal.say(f"Figures: {out / FIGURES}")
    terminal.say(f"Report: {page}")
    return Status.UNEXPECTED if comparison.disagreements else Status.AS_EXPECTED


def _holds_another_run(folder: Path, runs: list["Run"]) -> bool:
    """A merged report can be made again, and so can a copy. A run's own results may be the only ones."""
    from sgdcheck.report.stored import read_run

    if not (file := folder / "results.json").exists():
        return False
    try:
        held = read_run(file, str(file))
    except InputError:
        return True
    return not held.environments and held.model_dump_json() not in (run.model_dump_json() for run in runs)
