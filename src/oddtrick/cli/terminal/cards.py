"""Formats cards as Rich text. Colour only repeats what a sign or a bracket already says."""

from collections.abc import Iterable
from itertools import groupby

from rich.text import Text

from oddtrick.rules import Card, Suit
from oddtrick.rules.tricks import TrickRules


def suit_colour(suit: Suit | None) -> str:
    return "magenta" if suit is None else "red" if suit in (Suit.HEARTS, Suit.DIAMONDS) else ""


def card_text(card: Card) -> Text:
    return Text.assemble((card.label, suit_colour(card.suit)))


def card_in_hand(card: Card, playable: bool) -> Text:
    if playable:
        return Text.assemble("[", card_text(card), "]", style="bold")
    return Text.assemble(" ", card_text(card), " ")


def rank_of(card: Card) -> str:
    return card.label if card.is_joker else card.label[:-1]


def cards_text(cards: Iterable[Card]) -> Text:
    return Text(" ").join(map(card_text, cards))


def hand_text(cards: Iterable[Card], ranking: TrickRules) -> Text:
    """Formats a whole hand on one line: `♠ A 10 4  ♥ K 9`."""
    suits = [
        Text(f"{suit.sign} {' '.join(map(rank_of, group))}" if suit else " ".join(group), suit_colour(suit))
        for suit, group in groupby(ranking.sort(cards), lambda card: card.suit)
    ]
    return Text("  ").join(suits)
