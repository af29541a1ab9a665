"""Writes CSV in which a spreadsheet finds no formula to run."""

import csv
import io
from collections.abc import Iterable

BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel misreads all but ASCII."""


def like_a_formula(text: str) -> bool:
    """Apostrophes in front are passed over, so that taking one off again gives back any text."""
    bare = text.lstrip("'")
    return bare.lstrip().startswith(tuple("=+-@")) or bare.startswith(("\t", "\r"))


def csv_text(rows: Iterable[Iterable[str | int]], separator: str = ",") -> str:
    """An apostrophe keeps a spreadsheet from running a cell."""
    out = io.StringIO()
    guarded = ([f"'{each}" if isinstance(each, str) and like_a_formula(each) else each for each in row] for row in rows)
    # All text is quoted, or a spreadsheet that splits at semicolons could find a formula in the middle of a cell.
    csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(guarded)
    return out.getvalue()
