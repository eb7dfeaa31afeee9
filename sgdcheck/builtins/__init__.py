"""The built-in problems, algorithms and intervals."""

from pathlib import Path
from typing import Literal

Role = Literal["problem", "algorithm"]


def built_ins(role: Role) -> dict[str, Path]:
    """The files that `use` can name. Each is its own definition, in the claim language."""
    return {file.stem: file for file in sorted((Path(__file__).parent / f"{role}s").glob("*.yaml"))}
