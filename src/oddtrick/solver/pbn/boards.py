"""Reads a .pbn file as bridge programs save it, passing over the auction, the play and the score tables."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from oddtrick.rules import NotationError, OddtrickError, Suit
from oddtrick.rules.spelling import tidy
from oddtrick.rules.stages import CardPlay, Hands
from oddtrick.rules.tricks import trick_rules
from oddtrick.rules.wording import quote
from oddtrick.solver.pbn.deals import SEATS, read_deal, read_seat, read_trump

LARGEST_FILE = 10_000_000
"""The most bytes that a file may have."""

_TOKEN = re.compile(
    r"""
      \[\s*(?P<name>\w+)\s*["“”](?P<value>[^\n]{0,2000}?)["“”][^\S\n]*\]
    | \[\s*(?P<broken>deal|contract|declarer)\b
    | ^[^\S\n]*%[^\n]* | ;[^\n]* | \{[^}]*\} | "[^"\n]*"
    | (?P<unclosed>\{)
    | (?P<gap>\n[^\S\n]*(?=\n))
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_CONTRACT = re.compile(r"[1-7]\s*(nt?|[shdc♠♥♦♣])\s*(?:x{0,2}|r|\*{1,2})")
_ONCE_A_BOARD = frozenset({"event", "board", "deal", "contract", "declarer"})
_NOT_GIVEN = ("", "?", "-")


class Board(NamedTuple):
    """A deal to solve. `name` is its Board tag, or else its place in the file."""

    name: str
    hands: Hands
    trump: Suit | None
    leader: int

    def play(self, low: bool = False) -> CardPlay:
        """The position at the first lead, for `solve` or `solve_moves`."""
        return CardPlay.begin(trick_rules(self.trump, low=low), self.hands, self.leader, (0, 0))


class _Tag(NamedTuple):
    value: str
    line: int


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or UTF-32, with U+FFFD for any byte that does not fit.

    That also reads the standard's own Latin-1, in which deals, contracts and board numbers are plain ASCII.
    """
    if len(data) > LARGEST_FILE:
        raise NotationError(f"The file is over {LARGEST_FILE // 10**6} MB. Split it into smaller ones.")
    return data.decode(json.detect_encoding(data), "replace")


def has_deals(text: str) -> bool:
    return bool(re.search(r"""\[\s*deal\s*["“”]""", text, re.IGNORECASE))


def read_boards(file: str | bytes) -> list[Board]:
    """Each board that has a deal. With no contract there is no trump, and the first hand written leads."""
    text = re.sub(r"\r\r?\n|\r", "\n", decode(file) if isinstance(file, bytes) else file)
    boards: list[Board] = []
    for tags in _with_inherited_tags(_games(text.removeprefix("\ufeff"))):
        given = {name: tag for name, tag in tags.items() if tag.value not in _NOT_GIVEN}
        if "deal" in given:
            boards.append(_board(given, len(boards) + 1))
    if not boards:
        raise NotationError('There is no deal in it. A .pbn file has a line such as [Deal "N:…"] for each.')
    return boards


def _board(tags: dict[str, _Tag], place: int) -> Board:
    name = _printable(tags["board"].value) if "board" in tags else str(place)
    tag = tags["deal"]
    try:
        hands, leader = read_deal(tag.value)
        trump = None
        if "contract" in tags:
            tag = tags["contract"]
            trump = _trump_of(tag.value)
        if "declarer" in tags:
            tag = tags["declarer"]
            # A caret marks a declarer who changed places with dummy.
            leader = (read_seat(tag.value.removeprefix("^")) + 1) % len(SEATS)
    except OddtrickError as error:
        raise type(error)(f"line {tag.line}, board {name[:20]}: {error}") from None
    return Board(name, hands, trump, leader)


def _printable(name: str) -> str:
    """Makes a board's name safe for a terminal, which would obey a control character."""
    return "".join(c if c.isprintable() else "\ufffd" for c in " ".join(name.split()))


def _trump_of(contract: str) -> Suit | None:
    if match := _CONTRACT.fullmatch(tidy(contract)):
        return read_trump(match[1])
    if tidy(contract) in ("pass", "passed", "p", "ap", "all pass"):
        return None
    raise NotationError(f"{quote(contract)} is not a contract. Write one as 4S, 3NT, 5DX or Pass.")


def _with_inherited_tags(games: Iterator[dict[str, _Tag]]) -> Iterator[dict[str, _Tag]]:
    """Fills in tags: `#` repeats the last value, and `##text` stands for later games without the tag."""
    last: dict[str, _Tag] = {}
    standing: dict[str, _Tag] = {}
    for tags in games:
        for name, tag in tags.items():
            if tag.value.startswith("##"):
                tags[name] = standing[name] = _Tag(tag.value[2:], tag.line)
            elif tag.value == "#":
                tags[name] = last.get(name, _Tag("", tag.line))
            else:
                standing.pop(name, None)
        last |= tags
        yield standing | tags


def _games(text: str) -> Iterator[dict[str, _Tag]]:
    """Splits a file into games at a repeated tag, since editing adds and drops the empty lines."""
    game: dict[str, _Tag] = {}
    for paragraph in _paragraphs(text):
        if game.keys() & paragraph.keys():
            yield game
            game = {}
        game |= paragraph
    yield game


def _paragraphs(text: str) -> Iterator[dict[str, _Tag]]:
    tags: dict[str, _Tag] = {}
    line, counted_to = 1, 0
    for token in _TOKEN.finditer(text):
        line += text.count("\n", counted_to, token.start())
        counted_to = token.start()
        if tag := token["broken"]:
            raise NotationError(f'line {line}: this tag is cut off or mistyped. Write it as [{tag} "…"].')
        if token["unclosed"]:
            raise NotationError(f"line {line}: the comment that opens with {{ is never closed.")
        name = (token["name"] or "").lower()
        if token["gap"] or name in tags:
            yield tags
            tags = {}
        if name in _ONCE_A_BOARD:
            tags[name] = _Tag(token["value"].strip(), line)
    yield tags
