"""Works out what the columns of a list hold, and the ways in which names could be taken from them."""

import re
from collections import defaultdict
from itertools import pairwise
from typing import Literal, NamedTuple

from oddtrick.services.events.name_list_rows import Row

Role = Literal["given", "surname", "name", "team", "other"]

_WHOSE = r"((player|partner|member|entrant|your)s? ?)"
_HEADINGS: dict[Role, str] = {
    "given": rf"{_WHOSE}?((first|given|christian|fore) ?names?|first)",
    "surname": rf"{_WHOSE}?((sur|last|family|second) ?names?|last)",
    "team": r"(pair|team|couple|partnership)s? ?(names?)?",
    "name": rf"(first |second )?({_WHOSE}?(full ?)?names?|{_WHOSE}[ab]?|person|people|who|participants?"
    r"|attendees?|names? of \w+)",
    "other": r".*\b(phone|telephone|tel|mobile|e ?mail|paid|fee|amount|address|postcode|notes?|comments?|date"
    r"|timestamp|number|id|table|club|town|city|age|gender|place|score|tricks|total|status)\b.*|no|nr",
}
_NOT_A_NAME = re.compile(
    r"yes|no|y|n|x|true|false|(un|not )?paid|cash|card|n/?a|tbc|[^\s@]+@\S+", re.IGNORECASE
)
PAIR_JOINER = re.compile(r"&|(?<!<)/| (?:and|\+) ", re.IGNORECASE)
_MOST_COLUMNS = 12
"""The columns that are offered as a choice."""


class Column(NamedTuple):
    number: int
    heading: str
    cells: list[str]

    @property
    def role(self) -> Role | None:
        return heading_role(self.heading)

    @property
    def title(self) -> str:
        return f"“{self.heading[:30]}”" if self.heading else f"column {self.number + 1}"

    @property
    def holds_names(self) -> bool:
        return self.role != "other" and 2 * sum(map(looks_like_name, self.cells)) >= len(self.cells)

    @property
    def holds_full_names(self) -> bool:
        return 2 * sum(" " in cell for cell in self.cells) > len(self.cells)

    @property
    def holds_pairs(self) -> bool:
        return 2 * sum(1 for cell in self.cells if PAIR_JOINER.search(cell)) > len(self.cells)


class Layout(NamedTuple):
    """One way to take names from a row."""

    label: str
    people: tuple[tuple[int, ...], ...] = ()
    """The columns that make up each person's name. With none, the whole line is one name."""
    makes_pairs: bool = False

    @property
    def key(self) -> str:
        people = ["+".join(str(column + 1) for column in person) for person in self.people]
        return ("&" if self.makes_pairs else ",").join(people) or "line"

    def names_in(self, row: Row) -> list[str]:
        if not self.people:
            return [row.text]
        parts = ([row.cells[column] for column in person if column in row.cells] for person in self.people)
        return [" ".join(each) for each in parts if each]


def heading_role(cell: str) -> Role | None:
    if not cell or len(cell) > 40:
        return None
    words = " ".join(re.sub(r"\(.*\)|['’]s\b|[\W\d_]|\b(one|two)\b", " ", cell.casefold()).split())
    return next((role for role, pattern in _HEADINGS.items() if re.fullmatch(pattern, words)), None)


def looks_like_name(cell: str) -> bool:
    letters = sum(map(str.isalpha, cell))
    return letters > 0 and letters >= sum(map(str.isdigit, cell)) and not _NOT_A_NAME.fullmatch(cell)


def columns_of(rows: list[Row], header: Row | None) -> list[Column]:
    cells = defaultdict(list)
    for row in rows:
        for number, cell in row.cells.items():
            cells[number].append(cell)
    headings = header.cells if header else {}
    return [Column(number, headings.get(number, ""), cells[number]) for number in sorted(cells)]


def layouts_of(columns: list[Column], for_pairs: bool, is_typed: bool) -> list[Layout]:
    """Returns the likeliest first."""
    named = [each for each in columns if each.role in ("given", "surname", "name", "team")]
    wordy = [each for each in columns if each.holds_names]
    # A column that is headed "Pair" or "Player" may hold only their numbers.
    named = [each for each in named if each.holds_names]
    layouts = _by_headings(named, for_pairs) if named else []
    layouts += _by_contents(wordy, for_pairs, is_typed, has_headings=any(each.heading for each in columns))
    layouts += [_alone(each) for each in [*wordy, *columns][:_MOST_COLUMNS]]
    if len(columns) > 1:
        layouts.append(_WHOLE_LINE)
    distinct: dict[str, Layout] = {}
    for layout in layouts:
        distinct.setdefault(layout.key, layout)
    return list(distinct.values()) or [_WHOLE_LINE]


_WHOLE_LINE = Layout("Each line is one name")


def _alone(column: Column) -> Layout:
    return Layout(f"Only {column.title}", ((column.number,),))


def _layout(people: list[list[Column]], makes_pairs: bool = False) -> Layout:
    titles = [" then ".join(column.title for column in person) for person in people]
    if len(people) > 1:
        label = f"{' with '.join(titles)}, as a pair" if makes_pairs else "Several names on each line"
    else:
        label = titles[0] if len(people[0]) > 1 else f"Only {titles[0]}"
    numbers = tuple(tuple(column.number for column in person) for person in people)
    return Layout(label[0].upper() + label[1:], numbers, makes_pairs and len(people) > 1)


def _by_headings(named: list[Column], for_pairs: bool) -> list[Layout]:
    def with_role(role: Role) -> list[Column]:
        return [each for each in named if each.role == role]

    given, surnames, whole = with_role("given"), with_role("surname"), with_role("name")
    if surnames and not given:  # beside "Surname", "Name" means the first name
        given, whole = whole[: len(surnames)], whole[len(surnames) :]
    people = [list(both) for both in zip(given, surnames, strict=False)]
    people += [[each] for each in whole or ([] if people else given or surnames)]
    people.sort(key=lambda person: person[0].number)
    teams = [_alone(each) for each in with_role("team")]
    if not people:
        return teams
    together, apart = _layout(people[:2], makes_pairs=True), _layout(people)
    if for_pairs:
        return [together, *teams, apart] if len(people) > 1 else [*teams, apart]
    return [apart, *teams]


def _by_contents(wordy: list[Column], for_pairs: bool, is_typed: bool, has_headings: bool) -> list[Layout]:
    if len(wordy) < 2:
        return []
    first, second = wordy[:2]
    joined, turned = _layout([[first, second]]), _layout([[second, first]])
    every, paired = _layout([[each] for each in wordy]), _layout([[first], [second]], makes_pairs=True)
    others = [_layout([list(both)]) for both in pairwise(wordy[1:_MOST_COLUMNS])]
    if for_pairs and first.holds_pairs and second.holds_pairs:
        likeliest = every
    elif for_pairs and first.holds_pairs:
        # A comma on a few typed lines is part of a pair's name.
        is_stray = is_typed and not has_headings and len(second.cells) < len(first.cells)
        likeliest = _WHOLE_LINE if is_stray else _alone(first)
    elif for_pairs and len(wordy) == 4:
        likeliest = _layout([wordy[:2], wordy[2:]], makes_pairs=True)
    elif for_pairs and len(wordy) == 2:
        likeliest = paired
    elif has_headings:
        likeliest = _alone(first) if first.holds_full_names else joined
    elif len(wordy) > 2 or (first.holds_full_names and second.holds_full_names):
        likeliest = every
    elif is_typed:
        likeliest = _WHOLE_LINE
    else:
        likeliest = _alone(first) if first.holds_full_names else joined
    return [likeliest, *([paired] if for_pairs else []), joined, turned, every, *others]
