"""Describes the cards in a hand as a player would."""

from collections.abc import Iterable, Sequence

from oddtrick.rules import Card, Suit
from oddtrick.rules.wording import listed

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905


def in_words(number: int, plural: str) -> str:
    """Writes `no clubs`, `one club` or `six clubs`."""
    return f"{_NUMBERS[number]} {plural.removesuffix('s') if number == 1 else plural}"


def labels(cards: Iterable[Card]) -> str:
    return listed((card.label for card in cards), "and")


def holding(suit: Suit, length: int, tops: Sequence[Card]) -> str:
    """Writes `five clubs headed by the K♣ and Q♣`."""
    if length == len(tops) > 0:
        return f"the {labels(tops)}"
    return in_words(length, suit) + (f" headed by the {labels(tops)}" if tops else "")


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
