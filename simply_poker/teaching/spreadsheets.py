"""Writes tables that are safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable

from ..session.error_text import printable

_FORMULA_STARTS = ("=", "+", "-", "@")


def as_csv(rows: Iterable[Iterable[str]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([map(as_text, row) for row in rows])
    return text.getvalue()


def as_text(cell: str) -> str:
    """A spreadsheet would run a name that looks like a formula."""
    cell = printable(cell)
    return "'" + cell if cell.lstrip().startswith(_FORMULA_STARTS) else cell
