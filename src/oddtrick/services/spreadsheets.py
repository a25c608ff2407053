"""Writes rows as a CSV file that a spreadsheet opens safely."""

import csv
import io
import unicodedata
from collections.abc import Iterable


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """Text is quoted and numbers are not. The byte-order mark tells Excel that the file is UTF-8."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """A spreadsheet runs a cell that begins like a formula, even in quotes, unless an apostrophe leads."""
    shown = (c for c in unicodedata.normalize("NFKC", name) if unicodedata.category(c) not in ("Cf", "Zs"))
    return f"'{name}" if next(shown, " ") in "=+-@" else name
