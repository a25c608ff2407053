"""Reads a .pbn file as bridge programs save it, passing over the auction, the play and the score tables."""

import json
import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from oddtrick.rules import NotationError, OddtrickError, Suit
from oddtrick.rules.spelling import tidy
from oddtrick.rules.stages import CardPlay, Hands
from oddtrick.rules.tricks import trick_rules
from oddtrick.rules.variant import HAND_SIZE
from oddtrick.rules.wording import quote
from oddtrick.solver.pbn.deals import SEATS, read_deal, read_seat, read_trump
from oddtrick.solver.pbn.tags import UNCLOSED_COMMENT, Tag, read_games

T = TypeVar("T")

LARGEST_FILE = 10_000_000
"""The most bytes that a file may have."""

_CONTRACT = re.compile(r"[1-7]?\s*+(nt?|[shdc♠♥♦♣])\s*+(?:x{0,2}|r|\*{1,2})")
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


class BadBoard(NamedTuple):
    """A board that cannot be solved. The `error` gives its line, its name and the cause."""

    name: str
    error: OddtrickError


class Contents(NamedTuple):
    """Every board of a file in order, and `notes` on what was passed over though it looks like a board."""

    boards: list[Board | BadBoard]
    notes: list[str]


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
    """Each board that has a deal. With no contract there is no trump, and the first hand written leads.

    The first bad board is an error. `read_contents` goes on past it.
    """
    boards = []
    for board in read_contents(file).boards:
        if isinstance(board, BadBoard):
            raise board.error
        boards.append(board)
    return boards


def read_contents(file: str | bytes) -> Contents:
    """Reads the good boards of a file, and says what is wrong with each of the others."""
    text = re.sub(r"\r\r?\n|\r", "\n", decode(file) if isinstance(file, bytes) else file)
    boards: list[Board | BadBoard] = []
    notes = []
    for tags, repeats in read_games(text.removeprefix("\ufeff")):
        given = {name: tag for name, tag in tags.items() if tag.value not in _NOT_GIVEN}
        name = _printable(given["board"].value or "") if "board" in given else str(len(boards) + 1)
        if "deal" in given or UNCLOSED_COMMENT in given:
            try:
                boards.append(_board(name, given))
            except OddtrickError as error:
                boards.append(BadBoard(name, error.with_traceback(None)))
        elif "board" in given:
            notes.append(f"line {given['board'].line}: board {name[:20]} has no deal, and is passed over.")
        elif stray := given.get("contract"):
            notes.append(
                f"line {stray.line}: this contract is passed over. An empty line parts it from any deal."
            )
        notes += [
            f"line {tag.line}: a second deal in one board is ignored. Put an empty line between boards."
            for tag in repeats
            if tag.name == "deal" and tag.value != tags["deal"].value
        ]
    if not boards:
        raise NotationError('There is no deal in it. A .pbn file has a line such as [Deal "N:…"] for each.')
    return Contents(boards, notes)


def _board(name: str, tags: dict[str, Tag]) -> Board:
    if comment := tags.get(UNCLOSED_COMMENT):
        raise NotationError(
            f"line {comment.line}: the comment that opens with {{ is never closed, "
            f"so nothing is read from board {name[:20]} on."
        )
    hands, leader = _read_tag(tags["deal"], read_deal, name)
    trump = _read_tag(tags["contract"], _trump_of, name) if "contract" in tags else None
    is_ending = len(hands[0]) < HAND_SIZE
    if "play" in tags and (is_ending or "declarer" not in tags):
        leader = _read_tag(tags["play"], read_seat, name)
    elif "declarer" in tags:
        leader = _read_tag(tags["declarer"], _left_of_declarer, name)
    return Board(name, hands, trump, leader)


def _read_tag(tag: Tag, read: Callable[[str], T], board: str) -> T:
    if tag.value is None:
        raise NotationError(
            f"line {tag.line}: this tag is cut off or mistyped, in board {board[:20]}. "
            f'Write it as [{tag.name.capitalize()} "…"].'
        )
    try:
        return read(tag.value)
    except OddtrickError as error:
        raise type(error)(f"line {tag.line}, board {board[:20]}: {error}") from None


def _left_of_declarer(declarer: str) -> int:
    # A caret marks a declarer who changed places with dummy.
    return (read_seat(declarer.removeprefix("^")) + 1) % len(SEATS)


@lru_cache(maxsize=1)  # every board of a file may inherit one long name
def _printable(name: str) -> str:
    """Makes a board's name safe for a terminal, which would obey a control character."""
    return "".join(c if c.isprintable() else "\ufffd" for c in " ".join(name.split()))


def _trump_of(contract: str) -> Suit | None:
    if match := _CONTRACT.fullmatch(tidy(contract)):
        return read_trump(match[1])
    if tidy(contract) in ("pass", "passed", "p", "ap", "all pass"):
        return None
    raise NotationError(f"{quote(contract)} is not a contract. Write one as 4S, 3NT, 5DX, H or Pass.")
