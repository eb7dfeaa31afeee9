"""The data of the `dataset` problem, which are read and hashed once, when the claim is loaded."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from sgdcheck.claim.document import Text, YamlValue, shown_path
from sgdcheck.claim.model import Data
from sgdcheck.errors import InputError, Place, blame, nearest
from sgdcheck.formula.build import const
from sgdcheck.formula.graph import MAX_ENTRIES

if TYPE_CHECKING:
    from sgdcheck.data import Design

DATA_KEYS = ("file", "name", "formula", "model", "standardize")
"""The parameters that are plain text and not formulas."""


def read_data(given: Mapping[str, YamlValue], place: Place, locate: Callable[[Text], Path]) -> Data:
    # Only a claim with data should wait for pandas.
    from sgdcheck.data import fit, from_frame, read_csv
    from sgdcheck.data.bundled import bundled_frame
    from sgdcheck.data.terms import parse_terms

    texts = {key: _text(key, value) for key, value in given.items()}
    if ("file" in texts) == ("name" in texts):
        cause = "`dataset` needs exactly one of `file`, a CSV, and `name`, a data set of statsmodels."
        raise InputError(cause, place)
    if "formula" not in texts:
        raise InputError("`dataset` needs a `formula`. Write `formula: y ~ a + b` beside `use`.", place)
    is_logistic = _choice(texts, "model", ("linear", "logistic")) == "logistic"
    standardize = _choice(texts, "standardize", ("true", "false")) == "true"
    formula, source = texts["formula"], texts.get("file") or texts["name"]
    with blame(source.place):
        origin = locate(source) if "file" in texts else bundled_frame(source)
    with blame(formula.place):
        parse_terms(formula)
        if isinstance(origin, Path):
            design = read_csv(origin, shown_path(origin), formula, "logistic" if is_logistic else "linear")
        else:
            design = from_frame(origin, formula, "logistic" if is_logistic else "linear")
        _require_room(design)
        design = _standardized(design, formula) if standardize else design
        values = {"X": const(design.X), "y": const(design.y), "full_fit": const(fit(design))}
    return Data(values | {"is_logistic": const(is_logistic)}, "file" in texts)


def _text(key: str, value: YamlValue) -> Text:
    if not isinstance(value, Text) or not value.strip():
        raise InputError(f"`{key}` takes one plain value here.", value.place)
    return Text(value.strip(), value.place)


def _choice(texts: Mapping[str, Text], key: str, options: tuple[str, str]) -> str:
    """The first option is the default."""
    if key not in texts:
        return options[0]
    if (text := texts[key]).lower() not in options:
        cause = f"`{key}` must be `{options[0]}` or `{options[1]}`, not `{text}`.{nearest(text, options)}"
        raise InputError(cause, text.place)
    return text.lower()


def _require_room(design: "Design") -> None:
    rows, width = design.X.shape
    if rows * width > MAX_ENTRIES:
        raise InputError(
            f"{rows:,} rows of {width} coefficients are over a claim's limit of {MAX_ENTRIES:,} entries. "
            f"Use fewer predictors, or a random sample of at most {MAX_ENTRIES // width:,} rows."
        )


def _standardized(design: "Design", formula: str) -> "Design":
    """Validated anew: without an intercept, centring changes the model."""
    import pandas as pd

    from sgdcheck.data import from_frame

    first = 1 if design.has_intercept else 0
    centred = design.X[:, first:] - design.X[:, first:].mean(axis=0)
    centred -= centred.mean(axis=0)  # what rounding left of a large offset
    frame = pd.DataFrame(centred / centred.std(axis=0), columns=design.names[first:])
    frame[design.response] = design.y
    try:
        return from_frame(frame, formula, design.model)
    except InputError as error:
        raise InputError(f"once centred, {error.cause} Or write `standardize: false`.") from None
