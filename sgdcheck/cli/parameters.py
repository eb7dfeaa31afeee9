"""Arguments and options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

from sgdcheck.suite.options import EFFORTS, HELP, METHODS

Paths = Annotated[
    list[Path] | None, typer.Argument(metavar="PATH", help="Claim files, or folders to search.")
]
Bundled = Annotated[
    list[str] | None,
    typer.Option(
        "--bundled", metavar="NAME", help="A source or claim from `sgdcheck list claims`. May be repeated."
    ),
]
Out = Annotated[Path, typer.Option("--out", metavar="DIR", help=HELP["out"])]
Seed = Annotated[int, typer.Option("--seed", metavar="N", help=HELP["seed"])]
Jobs = Annotated[int | None, typer.Option("--jobs", metavar="N", help=HELP["jobs"])]
Alpha = Annotated[float, typer.Option("--alpha", metavar="A", help=HELP["alpha"])]
EffortOption = Annotated[str, typer.Option("--effort", metavar="|".join(EFFORTS), help=HELP["effort"])]
MethodOption = Annotated[str, typer.Option("--method", metavar="|".join(METHODS), help=HELP["method"])]
AssignmentsOption = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=FORMULA", help=HELP["set"])
]
CacheFolder = Annotated[Path | None, typer.Option("--cache", metavar="DIR", help=HELP["cache"])]
NoCache = Annotated[bool, typer.Option("--no-cache", help=HELP["no-cache"])]
ClusterOption = Annotated[str | None, typer.Option("--cluster", metavar="ADDRESS", help=HELP["cluster"])]
