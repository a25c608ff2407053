"""Rough measures of a hand."""

from collections.abc import Iterable

from oddtrick.rules import Card, Suit


def high_card_points(cards: Iterable[Card]) -> int:
    """Counts 4 for an ace, 3 for a king, 2 for a queen and 1 for a jack, so that a deck has 40."""
    return sum(max(0, card.rank - 10) for card in cards)


def length(cards: Iterable[Card], suit: Suit | None) -> int:
    return sum(card.suit is suit for card in cards)
