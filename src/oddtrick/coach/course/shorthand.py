"""The short way in which steps write cards and moves."""

from fnmatch import fnmatchcase
from functools import cache

from oddtrick.rules import Card, Move, Suit
from oddtrick.rules.moves import DECK, card_of

_SUITS = {suit.sign: suit for suit in Suit}


@cache
def cards_in(text: str) -> tuple[Card, ...]:
    """Reads `BJ ♠AKT4 ♥- ♦*`, where `-` is none of a suit and `*` is all of it."""
    cards = []
    for word in text.split():
        suit, ranks = _SUITS.get(word[0]), word[1:].strip("-")
        if suit is None:
            cards.append(Card(word))
        elif ranks == "*":
            cards += [card for card in DECK if card.suit is suit]
        else:
            cards += [Card(rank + word[0]) for rank in ranks]
    return tuple(cards)


def suits_in(text: str) -> set[Suit]:
    return {suit for sign, suit in _SUITS.items() if sign in text}


def is_named(move: Move, key: str) -> bool:
    """Whether a key names a move. It is `*` for any, or cards, or calls as in `pass, [34] low, * nt`."""
    if card := card_of(move):
        return key == "*" or card in cards_in(key)
    return any(fnmatchcase(move, pattern) for pattern in key.split(", "))
