"""Splits the text of a .pbn file into games, and keeps the tags of each that bear on solving it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from oddtrick.rules.spelling import LONGEST_TEXT

# No branch scans past the next place where the same branch could begin, so reading takes linear time.
# A value is first read as the standard has it. Failing that, it may hold bare quotes or a line break.
_TOKEN = re.compile(
    r"""
      \[\s*+(?P<name>\w++)\s*+["“”]
      (?P<value> (?:[^"“”\\\n]++|\\.)*+ | [^\[]*? )
      ["“”]\s*+\]
    | \[\s*+(?P<broken>deal|contract|declarer|play)\b
    | ^[^\S\n]*+%[^\n]*+ | ;[^\n]*+ | \{[^}]*+\} | "[^"\n]*+"
    | (?P<unclosed>\{)
    | (?P<gap>\n[^\S\n]*+(?=\n))
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_HEADINGS = frozenset({"event", "board"})
_WANTED = _HEADINGS | {"deal", "contract", "declarer", "play"}

UNCLOSED_COMMENT = "{"
"""The name of the tag that stands for a comment which swallows the rest of the file."""


class Tag(NamedTuple):
    """A tag, whose `name` is in lower case. One that is cut off or mistyped has no `value`."""

    name: str
    value: str | None
    line: int


class TaggedGame(NamedTuple):
    """A game's tags by name, and the `repeats` of them, which the standard says to ignore."""

    tags: dict[str, Tag]
    repeats: list[Tag]


def read_games(text: str) -> Iterator[TaggedGame]:
    """Each game, with its inherited tags: `#` repeats the last value, and `##text` stands until replaced."""
    last: dict[str, Tag] = {}
    standing: dict[str, Tag] = {}
    for paragraph in _paragraphs(text):
        for written in _boards_in(paragraph):
            tags: dict[str, Tag] = {}
            repeats = []
            for tag in written:
                if tag.name in tags:
                    repeats.append(tag)
                elif tag.value == "#":
                    tags[tag.name] = last.get(tag.name, tag._replace(value=""))
                elif tag.value and tag.value.startswith("##"):
                    tags[tag.name] = standing[tag.name] = tag._replace(value=tag.value[2:])
                else:
                    tags[tag.name] = tag
                    standing.pop(tag.name, None)
            last |= tags
            yield TaggedGame(standing | tags, repeats)


def _boards_in(paragraph: list[Tag]) -> Iterator[list[Tag]]:
    """Parts boards whose empty line was lost. Only a repeated heading with a deal of its own begins one."""
    start, heading = 0, None
    seen: set[str] = set()
    for place, tag in enumerate(paragraph):
        if heading is None and tag.name in _HEADINGS and {tag.name, "deal"} <= seen:
            heading = place
        elif heading is not None and tag.name == "deal":
            yield paragraph[start:heading]
            start, heading = heading, None
            seen = {earlier.name for earlier in paragraph[start:place]}
        seen.add(tag.name)
    yield paragraph[start:]


def _paragraphs(text: str) -> Iterator[list[Tag]]:
    """The wanted tags between one empty line and the next. An empty line inside a comment does not count."""
    tags: list[Tag] = []
    line, counted_to = 1, 0
    for token in _TOKEN.finditer(text):
        name = (token["name"] or token["broken"] or token["unclosed"] or "").lower()
        if token["gap"] and tags:
            yield tags
            tags = []
        elif name in _WANTED or name == UNCLOSED_COMMENT:
            line += text.count("\n", counted_to, token.start())
            counted_to = token.start()
            # A value can be inherited by every later game, so one too long to be right is cut short.
            tags.append(Tag(name, token["value"] and token["value"].strip()[: LONGEST_TEXT + 1], line))
            if name == UNCLOSED_COMMENT:
                break
    if tags:
        yield tags
