"""From a CSV file to a design."""

from pathlib import Path

from sgdcheck.data.assemble import assemble, require_model
from sgdcheck.data.design import Design, Model
from sgdcheck.data.layout import find_layout
from sgdcheck.data.numerals import decimal_mark
from sgdcheck.data.quick import read_quickly
from sgdcheck.data.rows import read_rows
from sgdcheck.data.terms import parse_terms
from sgdcheck.data.totals import refuse_named_totals
from sgdcheck.errors import InputError, Place, blame

MAX_BYTES = 4 << 30

_NOT_UTF8 = 'this file is not UTF-8 text. Save it again as "CSV UTF-8".'


def read_csv(path: Path, label: str, formula: str, model: Model) -> Design:
    """`label` is what messages call the file."""
    require_model(model)
    terms = parse_terms(formula)
    with blame(Place(label)):
        content = _read_utf8(path, label)
        layout = find_layout(content, label, terms)
        refuse_named_totals(content, layout)
        columns = read_quickly(content, layout, terms.response if model == "logistic" else None)
        if columns is None:
            columns = read_rows(content, layout)
            columns.decimal = decimal_mark(columns, layout.separator)
        del content
        columns.notes += layout.notes
        if columns.decimal == ",":
            columns.notes.append("The numbers were read with a decimal comma.")
        return assemble(columns, terms, model)


def _read_utf8(path: Path, label: str) -> bytes:
    try:
        if not path.is_file():
            raise InputError("this is not a file." if path.exists() else "there is no such file.")
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"this file is larger than {MAX_BYTES >> 30} GiB. Save fewer rows or columns.")
        content = path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read this file: {error.strerror}.") from None
    try:
        if not content.isascii():
            content.decode("utf-8")
    except UnicodeDecodeError as error:
        raise InputError(_NOT_UTF8, Place(label, content.count(b"\n", 0, error.start) + 1)) from None
    if (null := content.find(b"\0")) >= 0:  # valid UTF-8, but no text has it
        cause = 'this line holds a NUL character. Remove it, or save the file again as "CSV UTF-8".'
        raise InputError(cause, Place(label, content.count(b"\n", 0, null) + 1))
    return content
