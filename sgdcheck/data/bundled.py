"""The data sets that are installed with statsmodels and suit a regression. Nothing is downloaded."""

import pandas as pd

from sgdcheck.errors import InputError, nearest

NAMES = (
    *("anes96", "cancer", "ccard", "committee", "copper", "cpunish", "engel", "fair", "grunfeld", "heart"),
    *("longley", "macrodata", "modechoice", "nile", "randhie", "scotland", "spector", "stackloss"),
    *("star98", "statecrime", "strikes", "sunspots"),
)


def bundled_frame(name: str) -> pd.DataFrame:
    if name not in NAMES:
        hint = nearest(name, NAMES) or f" Name one of {', '.join(NAMES)}, or give a CSV as `file`."
        raise InputError(f"there is no data set `{name}`.{hint}")
    from statsmodels import datasets  # slow to import

    return getattr(datasets, name).load_pandas().data
