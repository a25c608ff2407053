"""Cards as text. Colour only ever repeats what a sign or a bracket already says."""

from collections.abc import Iterable
from itertools import groupby

from rich.text import Text

from oddtrick.rules import Card, Suit
from oddtrick.rules.tricks import TrickRules


def colour(suit: Suit | None) -> str:
    return "magenta" if suit is None else "red" if suit in (Suit.HEARTS, Suit.DIAMONDS) else ""


def face(card: Card) -> Text:
    return Text.assemble((card.label, colour(card.suit)))


def marked(card: Card, playable: bool) -> Text:
    if playable:
        return Text.assemble("[", face(card), "]", style="bold")
    return Text.assemble(" ", face(card), " ")


def rank_of(card: Card) -> str:
    return card.label if card.is_joker else card.label[:-1]


def faces(cards: Iterable[Card]) -> Text:
    return Text(" ").join(map(face, cards))


def by_suit(cards: Iterable[Card], ranking: TrickRules) -> Text:
    """A whole hand on one line: `♠ A 10 4  ♥ K 9`."""
    suits = [
        Text(f"{suit.sign} {' '.join(map(rank_of, group))}" if suit else " ".join(group), colour(suit))
        for suit, group in groupby(ranking.sort(cards), lambda card: card.suit)
    ]
    return Text("  ").join(suits)
