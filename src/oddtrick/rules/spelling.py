"""The ways in which people spell moves, each mapped to the one written form."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

RANK_LETTERS = "AKQJT98765432"
SUIT_SIGNS = {"spades": "♠♤", "hearts": "♥♡", "diamonds": "♦♢", "clubs": "♣♧"}
LONGEST_TEXT = 2000
"""No move or pile needs more characters, so longer text is refused unread."""

_RANK_NAMES = (
    "ace",
    "king",
    "queen",
    "jack",
    "ten",
    "nine",
    "eight",
    "seven",
    "six",
    "five",
    "four",
    "three",
    "two",
)
_KINDS = {"high": ("high", "uptown"), "low": ("low", "downtown"), "nt": ("nt", "notrump", "notrumps")}
# Phones and word processors add these unseen: emoji selectors, zero-width marks and the byte-order mark.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u2060\ufeff]")
_GAPS = re.compile(r"[\s\-\u2010-\u2014]+")


def tidy(text: str) -> str:
    """The text in lower case, with look-alike characters made plain and invisible ones dropped."""
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).casefold().strip()


def written_form(text: str) -> str:
    """The written form of the move that `text` spells, or an empty string."""
    if len(text) > LONGEST_TEXT:
        return ""
    return _spellings().get(_GAPS.sub("", tidy(text)), "")


@cache
def _spellings() -> dict[str, str]:
    cards = dict(_card_spellings())
    table = cards | {f"discard{spelling}": f"discard {card}" for spelling, card in cards.items()}
    table |= {word: word for word in ("pass", "keep", "swap")}
    for suit, signs in SUIT_SIGNS.items():
        table |= dict.fromkeys((suit, suit[:-1], *signs), suit)
    for direction in ("high", "low"):
        table |= dict.fromkeys(_KINDS[direction], direction)
    for level in range(1, 8):
        for kind, words in _KINDS.items():
            table |= {f"{level}{word}": f"{level} {kind}" for word in words}
    return table


def _card_spellings() -> Iterator[tuple[str, str]]:
    for suit, signs in SUIT_SIGNS.items():
        for letter, name in zip(RANK_LETTERS, _RANK_NAMES, strict=True):
            card = letter + suit[0].upper()
            short_ranks = ("t", "10") if letter == "T" else (letter.lower(),)
            for rank in short_ranks:
                for short_suit in (suit[0], *signs):
                    yield rank + short_suit, card
                    yield short_suit + rank, card
            for rank in (*short_ranks, name):
                for long_suit in (suit, suit[:-1], *signs):
                    yield rank + long_suit, card
                    yield f"{rank}of{long_suit}", card
    yield from {"bj": "BJ", "bigjoker": "BJ", "lj": "LJ", "littlejoker": "LJ"}.items()
