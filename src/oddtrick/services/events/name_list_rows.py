"""Splits a list of names, typed or saved by a spreadsheet, into rows of cells."""

import csv
import re
from typing import NamedTuple

from oddtrick.events.entrants import MOST_PLAYERS
from oddtrick.rules.errors import SetupError

LARGEST_LIST_KB = 256
TOO_MANY = f"That list is too long. An event can have {MOST_PLAYERS:,} players at most."
_MOST_LINES = MOST_PLAYERS + 100
"""This leaves room for a title, headings and totals."""
_MOST_CELLS = 100 * _MOST_LINES

_NOT_TEXT = re.compile(r"\A(PK\x03\x04|%PDF-|\{\\rtf)|[\x00-\x08\x0e-\x19]")
_DECLARED_DELIMITER = re.compile(r'\A"?sep=(.)"?\r?\n')
_QUOTED = re.compile(r'"[^"]*"')
_MARKER = re.compile(r"(\(?#?\d{1,4}(?:[.):]+(?!\d)| [-–] )|[•·▪◦]|[-–*] ) ?(?=\S)")
_BARE_NUMBER = re.compile(r"#?\d{1,4} (?=\S)")
# A spreadsheet is kept from running a name as a formula in either of these ways.
_GUARDED = re.compile(r"""'(?=[=+\-@])(.+)|="(.+)\"""")


class Row(NamedTuple):
    line: int
    """Its first line in the text, from 1."""
    cells: dict[int, str]
    """By column, without the empty ones."""
    follows_gap: bool

    @property
    def text(self) -> str:
        return ", ".join(self.cells.values())


class Sheet(NamedTuple):
    rows: list[Row]
    is_typed: bool
    """Whether its commas have spaces after them, as a person writes them and a spreadsheet does not."""


def read_sheet(text: str) -> Sheet:
    if len(text) > 1024 * LARGEST_LIST_KB:
        raise SetupError(
            f"That list is too large: the limit is {LARGEST_LIST_KB} KB. Copy just the names, and paste them."
        )
    if _NOT_TEXT.search(text):
        raise SetupError(
            "That is not a plain list of names. In your spreadsheet, choose Save As and then CSV UTF-8. "
            "Or copy the names there, and paste them here."
        )
    text = text.replace("\ufeff", "").replace("\x1a", "")
    declared = _DECLARED_DELIMITER.match(text)
    lines = text.splitlines()
    if declared:
        lines[0] = ""
    lines = ["" if line.startswith("```") else line for line in lines]  # a chat puts these round a table
    if sum(1 for line in lines if line.strip(' \t,;"')) > _MOST_LINES:
        raise SetupError(TOO_MANY)
    delimiter = declared[1] if declared and declared[1] in "\t;,|" else _delimiter(lines)
    rows: list[Row] = []
    follows_gap = False
    for line, cells in _records(lines, delimiter):
        if filled := {column: tidy for column, cell in enumerate(cells) if (tidy := _tidied(cell))}:
            if len(filled) > _MOST_LINES:
                raise SetupError(TOO_MANY)
            rows.append(Row(line, filled, follows_gap and bool(rows)))
        follows_gap = not filled
    if len(rows) * len({column for row in rows for column in row.cells}) > _MOST_CELLS:
        raise SetupError("That list has too many columns. Copy just the names, and paste them.")
    bare = _QUOTED.sub("", text)
    return Sheet(rows, delimiter == "," and 2 * bare.count(", ") > bare.count(","))


def without_numbering(names: list[str]) -> list[str]:
    """A number with no stop after it goes only from a numbered list, since a pair may be the `4 Aces`."""
    is_numbered = 2 * sum(1 for name in names if _BARE_NUMBER.match(name)) > max(2, len(names))
    found = [_MARKER.match(name) or (_BARE_NUMBER.match(name) if is_numbered else None) for name in names]
    return [name[mark.end() :] if mark else name for name, mark in zip(names, found, strict=True)]


def _delimiter(lines: list[str]) -> str:
    """Commas are common within a cell, so another mark wins if it is on half as many lines."""
    bare = [_QUOTED.sub("", line) for line in lines]
    counts = {mark: sum(mark in line for line in bare) for mark in "\t;|,"}
    best = max("\t;|", key=counts.__getitem__)
    is_stray = 4 * counts[best] < sum(1 for line in lines if line.strip()) and not counts["\t"]
    return best if counts[best] and not is_stray and 2 * counts[best] >= counts[","] else ","


def _records(lines: list[str], delimiter: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(
        (f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    records, begins = [], 1
    try:
        for cells in reader:
            records.append((begins, cells))
            begins = reader.line_num + 1
    except csv.Error:
        # A nickname in quotes, or a quote that is never closed, must not swallow the lines after it.
        return [(number, _cells(line, delimiter)) for number, line in enumerate(lines, 1)]
    return records


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line.strip(" ")], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return line.split(delimiter)


def _tidied(cell: str) -> str:
    text = " ".join(cell.replace("\u200b", "").split())
    guarded = _GUARDED.fullmatch(text)
    return (guarded[1] or guarded[2]) if guarded else text
