"""`sgdcheck infer`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from sgdcheck import interrupts
from sgdcheck.cli import terminal
from sgdcheck.suite.options import Options
from sgdcheck.suite.status import Status


def infer(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE.csv", help="The data, with a header row. It may be gzip, and - is a pipe."
        ),
    ],
    formula: Annotated[str, typer.Option("--formula", metavar='"y ~ a + b"', help="The columns to use.")],
    model: Annotated[str, typer.Option("--model", metavar="linear|logistic", help="The model.")] = "linear",
    interval: Annotated[
        str, typer.Option("--interval", metavar="NAME", help="subsampling, plug_in or random_scaling.")
    ] = "subsampling",
    level: Annotated[float, typer.Option("--level", metavar="L", help="The intervals' coverage.")] = 0.95,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="Of the rows' order.")] = Options.seed,
    missing: Annotated[
        str,
        typer.Option("--missing", metavar="raise|drop", help="What to do about rows with missing values."),
    ] = "raise",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON in place of the table.")] = False,
) -> Status:
    """Fit a regression to a CSV file by averaged SGD, with confidence intervals."""
    with interrupts.held():
        from sgdcheck.inference.regression import run_inference

    found = run_inference(file, formula, model, interval, level, seed, missing)
    if not as_json:
        terminal.say(found.summary())
        return Status.AS_EXPECTED
    facts = (
        "response",
        "model",
        "interval",
        "level",
        "joint",
        "rows",
        "dropped",
        "seed",
        "notes",
        "warnings",
    )
    coefficients = found.coefficients.reset_index().to_dict("records")
    typer.echo(json.dumps({"coefficients": coefficients, **{name: getattr(found, name) for name in facts}}))
    for warning in found.warnings:
        terminal.remark(f"Warning: {warning}")
    return Status.AS_EXPECTED
