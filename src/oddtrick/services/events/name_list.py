"""Takes the names from a list that was typed, pasted or saved by a spreadsheet, and says what it left."""

import re
from heapq import nlargest
from typing import TypedDict

from oddtrick.events.entrants import MOST_PLAYERS
from oddtrick.rules.errors import SetupError
from oddtrick.rules.wording import quote
from oddtrick.services.events.name_list_columns import (
    PAIR_JOINER,
    Layout,
    columns_of,
    heading_role,
    layouts_of,
    looks_like_name,
)
from oddtrick.services.events.name_list_rows import TOO_MANY, Row, read_sheet, without_numbering

_TOP_ROWS = 10
"""The rows among which a title and headings are looked for."""
_TITLE = re.compile(
    r"\b(whist|drive|tournament|club|list|players|entrants|entries|names|sign.?ups?|night|(19|20)\d\d)\b|:$|^#\D",
    re.IGNORECASE,
)
_FOOTNOTE = re.compile(
    r"((grand |sub)?totals?|count|sum)(\W*\d.*|\W*| \w+:.*)|\d+ (players|pairs|people|names|rows)"
    r"|(notes?|source): .*|(exported|generated|printed|updated) .*|# \D.*",
    re.IGNORECASE,
)
_SHOWN_LENGTH = 100


class ListLine(TypedDict):
    line: int
    text: str


class SkippedLine(ListLine):
    reason: str


class LayoutChoice(TypedDict):
    layout: str
    label: str
    example: str
    """What it takes from the first row that has the most cells, where the layouts differ most."""


class NameList(TypedDict):
    names: list[str]
    skipped: list[SkippedLine]
    unused_columns: list[str]
    layout: str
    layouts: list[LayoutChoice]
    """The ways in which names could be taken from a row. Send one as `layout` to read the list that way."""
    first_line: int
    first_lines: list[ListLine]
    """The lines at which the names could begin. Send one as `first_line` to begin there."""
    is_plain: bool
    """Whether the list holds only names, and can be read in only one way. If not, show the reading first."""


def read_name_list(
    text: str, for_pairs: bool = False, layout: str | None = None, first_line: int | None = None
) -> NameList:
    rows, is_typed = read_sheet(text)
    if not rows or (len(rows) == 1 and 2 * _known_headings(rows[0]) > len(rows[0].cells)):
        raise SetupError("There are no names in that list.")
    start = _start(rows) if first_line is None else _row_at(rows, first_line)
    header = _header_above(rows, start)
    reasons = {row.line: "headings" if row is header else "above the names" for row in rows[:start]}
    reasons |= {row.line: why for row in rows[start:] if (why := _why_no_entry(row, header))}
    entries = [row for row in rows if row.line not in reasons]
    columns = columns_of(entries, header)
    layouts = layouts_of(columns, for_pairs, is_typed)
    chosen = layouts[0] if layout is None else _layout_named(layouts, layout)
    taken = _names_by_row(chosen, entries)
    reasons |= {row.line: "no name" for row, found in zip(entries, taken, strict=True) if not found}
    if len(names := [name for found in taken for name in found]) > MOST_PLAYERS:
        raise SetupError(TOO_MANY)
    used = {number for person in chosen.people for number in person}
    unused = [column.title for column in columns if used and column.number not in used]
    is_one_line = len(rows) == 1 and len(names) > 2
    has_only_names = not reasons and not unused and all(column.holds_names for column in columns)
    fullest = nlargest(_TOP_ROWS, entries, key=lambda row: len(row.cells))
    return {
        "names": names,
        "skipped": [{**_line(row), "reason": reasons[row.line]} for row in rows if row.line in reasons],
        "unused_columns": unused,
        "layout": chosen.key,
        "layouts": [_choice(each, fullest) for each in layouts],
        "first_line": rows[start].line,
        "first_lines": [_line(row) for row in rows[: max(_TOP_ROWS, start + 3)]],
        "is_plain": has_only_names and (len(columns) == 1 or is_one_line),
    }


def _start(rows: list[Row]) -> int:
    """Returns the place of the first row that is neither a title nor headings."""
    top = range(min(_TOP_ROWS, len(rows) - 1))
    known = [_known_headings(rows[place]) if _may_head(rows, place) else 0 for place in top]
    if any(known):
        place = known.index(max(known))
        # A title may be one word, such as "Players", with the true heading under it.
        return place + 2 if known[place + 1 : place + 2] == [1] == [len(rows[place].cells)] else place + 1
    start = next((place for place in top if not _is_title(rows, place)), len(top) if len(top) < 3 else 0)
    return start + 1 if _heads_other_values(rows[start], rows[start + 1 :]) else start


def _may_head(rows: list[Row], place: int) -> bool:
    """A surname may be "Last", and a column may say "Member" of everyone, so a word alone proves little."""
    row = rows[place]
    if _known_headings(row) == len(row.cells) > 1:
        return True
    words = {(column, cell) for column, cell in row.cells.items() if heading_role(cell)}
    if any(words & set(other.cells.items()) for other in rows[:_TOP_ROWS] if other.cells != row.cells):
        return False
    if place == 0 or row.follows_gap or (place == 1 and len(row.cells) == 1):
        return True
    return len(rows[place - 1].cells) < len(row.cells) or _is_title(rows, place - 1)


def _known_headings(row: Row) -> int:
    """Counts the cells of a row of headings that are known. Any other row has none."""
    roles = [heading_role(cell) for cell in row.cells.values()]
    # "Player 1" heads a column beside "Player 2", but alone it stands for a player.
    if len(roles) == 1 and (roles[0] == "other" or re.search(r"\d|\b(one|two|a|b)$", row.text.lower())):
        return 0
    if any(map(_is_value, row.cells.values())):
        return 0
    of_names = sum(role not in (None, "other") for role in roles)
    return len(roles) - roles.count(None) if of_names else 0


def _is_value(cell: str) -> bool:
    return ("@" in cell and "." in cell) or (any(map(str.isdigit, cell)) and not looks_like_name(cell))


def _is_title(rows: list[Row], place: int) -> bool:
    row, below = rows[place], rows[place + 1 :]
    widths = sorted(len(each.cells) for each in below)
    usual_width = widths[len(widths) // 2]
    stands_apart = below[0].follows_gap and len(below) > 2 and not any(each.follows_gap for each in below[1:])
    has_title_words = bool(_TITLE.search(next(iter(row.cells.values()))))
    words = 0 if PAIR_JOINER.search(row.text) else len(row.text.split())
    if len(row.cells) == 1 and usual_width > 1:
        # Someone whose other cells are empty is still a player.
        return has_title_words or stands_apart or words > 3 or not looks_like_name(row.text)
    return has_title_words or (stands_apart and place == 0 and words > 2)


def _heads_other_values(row: Row, below: list[Row]) -> bool:
    """Headings in any language show themselves by a word above a column of numbers or addresses."""
    if len(row.cells) < 2 or any(map(_is_value, row.cells.values())):
        return False
    return any(
        len(column.cells) > 1
        and (looks_like_name(column.heading) or column.heading.lower() == "paid")
        and not any(map(looks_like_name, column.cells))
        for column in columns_of(below, row)
    )


def _header_above(rows: list[Row], start: int) -> Row | None:
    above = [
        row
        for place, row in enumerate(rows[: min(start, _TOP_ROWS)])
        if _known_headings(row) and _may_head(rows, place)
    ]
    if above:
        return max(reversed(above), key=_known_headings)
    return rows[start - 1] if start and _heads_other_values(rows[start - 1], rows[start:]) else None


def _why_no_entry(row: Row, header: Row | None) -> str:
    if header and row.cells == header.cells:
        return "headings"
    if not row.text.strip("-=_*~., "):
        return "no name"
    return "a total or a note" if _FOOTNOTE.fullmatch(next(iter(row.cells.values()))) else ""


def _names_by_row(layout: Layout, rows: list[Row]) -> list[list[str]]:
    found = [layout.names_in(row) for row in rows]
    tidied = iter(without_numbering([name for names in found for name in names]))
    found = [[next(tidied) for _ in names] for names in found]
    return [[" & ".join(names)] if layout.makes_pairs and names else names for names in found]


def _choice(layout: Layout, rows: list[Row]) -> LayoutChoice:
    example = next(filter(None, _names_by_row(layout, rows)), [])
    return {"layout": layout.key, "label": layout.label, "example": " · ".join(example)[:_SHOWN_LENGTH]}


def _line(row: Row) -> ListLine:
    return {"line": row.line, "text": row.text[:_SHOWN_LENGTH]}


def _row_at(rows: list[Row], line: int) -> int:
    place = next((place for place, row in enumerate(rows) if row.line == line), None)
    if place is None:
        raise SetupError(f"The names cannot begin at line {quote(line)}, since there is nothing on it.")
    return place


def _layout_named(layouts: list[Layout], key: str) -> Layout:
    layout = next((each for each in layouts if each.key == key), None)
    if layout is None:
        raise SetupError(f"That list cannot be read as {quote(key)}. Choose one of its layouts.")
    return layout
