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
_OTHER_RANK_NAMES = {"J": ("knave",), "3": ("trey",), "2": ("deuce",)}
_LEVEL_NAMES = ("one", "two", "three", "four", "five", "six", "seven")
DIRECTIONS: dict[str, tuple[str, ...]] = {
    "high": ("high", "hi", "up", "uptown"),
    "low": ("low", "lo", "down", "downtown"),
}
_KINDS = DIRECTIONS | {"nt": ("nt", "n", "no", "notrump", "notrumps")}
_JOKER_SIZES = {"BJ": ("big", "high"), "LJ": ("little", "small", "low")}
# Phones and word processors add these unseen: emoji selectors, zero-width marks and the byte-order mark.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u2060\ufeff]")
_GAPS = re.compile(r"[\s\-\u2010-\u2014]+")
_LEAD_IN = re.compile(r"^(?:i(?:['’]ll)?\s+)?(?:(?:play|lead|bid|name)\s+)?")
_ARTICLE = re.compile(r"\bthe\s+")


def tidy(text: str) -> str:
    """The text in lower case, with look-alike characters made plain and invisible ones dropped."""
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).casefold().strip()


def bare(text: str) -> str:
    """The tidy text without the words around a move: `I play the ace!` is `ace`."""
    return _ARTICLE.sub("", _LEAD_IN.sub("", tidy(text))).rstrip(".!")


def written_form(text: str) -> str:
    """The written form of the move that `text` spells, or an empty string."""
    return _spellings().get(_key(text), "")


def possible_meanings(text: str) -> tuple[str, ...]:
    """The written forms of the moves that half a name, such as `queen` or `joker`, could mean."""
    return _half_names().get(_key(text), ())


def rank_names(letter: str) -> tuple[str, ...]:
    """Each way to say the rank that is written with this letter."""
    name = _RANK_NAMES[RANK_LETTERS.index(letter)]
    return (*_short_ranks(letter), name, *_OTHER_RANK_NAMES.get(letter, ()))


def level_names(level: int) -> tuple[str, ...]:
    return str(level), _LEVEL_NAMES[level - 1]


def _key(text: str) -> str:
    return _GAPS.sub("", bare(text)) if len(text) <= LONGEST_TEXT else ""


def _short_ranks(letter: str) -> tuple[str, ...]:
    return ("t", "10") if letter == "T" else (letter.lower(),)


@cache
def _spellings() -> dict[str, str]:
    cards = dict(_card_spellings())
    table = cards | {f"discard{spelling}": f"discard {card}" for spelling, card in cards.items()}
    table |= {word: word for word in ("pass", "keep", "swap")} | {"nobid": "pass"}
    for suit, signs in SUIT_SIGNS.items():
        for name in (suit, suit[:-1], *signs):
            table |= {name + rest: suit for rest in ("", "trump", "trumps", "aretrump", "aretrumps")}
    for direction, words in DIRECTIONS.items():
        table |= dict.fromkeys(words, direction)
    for level in range(1, 8):
        for kind, words in _KINDS.items():
            table |= {name + word: f"{level} {kind}" for name in level_names(level) for word in words}
    return table


def _card_spellings() -> Iterator[tuple[str, str]]:
    for suit, signs in SUIT_SIGNS.items():
        for letter in RANK_LETTERS:
            card = letter + suit[0].upper()
            # A rank in words takes no one-letter suit, or `queens` would be the queen of spades.
            for rank in _short_ranks(letter):
                yield rank + suit[0], card
                yield suit[0] + rank, card
            for rank in rank_names(letter):
                for long_suit in (suit, suit[:-1], *signs):
                    yield rank + long_suit, card
                    yield long_suit + rank, card
                    yield f"{rank}of{long_suit}", card
    for joker, sizes in _JOKER_SIZES.items():
        yield joker.lower(), joker
        yield from ((f"{size}joker", joker) for size in sizes)


@cache
def _half_names() -> dict[str, tuple[str, ...]]:
    table = dict.fromkeys(("joker", "redjoker", "blackjoker"), tuple(_JOKER_SIZES))
    for letter in RANK_LETTERS:
        table |= dict.fromkeys(rank_names(letter), tuple(letter + suit[0].upper() for suit in SUIT_SIGNS))
    for level in range(1, 8):
        for name in level_names(level):
            table[name] = (*table.get(name, ()), *(f"{level} {kind}" for kind in _KINDS))
    return table
