"""From a table and a formula to a regression's design. Importing this imports pandas."""

from sgdcheck.data.csv_file import read_csv
from sgdcheck.data.design import Design
from sgdcheck.data.fitting import fit
from sgdcheck.data.frame import from_frame

__all__ = ["Design", "fit", "from_frame", "read_csv"]
