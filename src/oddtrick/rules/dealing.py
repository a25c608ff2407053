"""Deals cards out, and checks a deal that someone gives."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from oddtrick.rules.errors import NotationError, SetupError
from oddtrick.rules.moves import Card
from oddtrick.rules.notation import read_cards
from oddtrick.rules.stages import Hands
from oddtrick.rules.tricks import trick_rules
from oddtrick.rules.wording import counted, listed, quote

in_order = trick_rules(None).sort


def deal_round(cards: Sequence[Card], seats: int, dealer: int) -> Hands:
    """Deals the cards singly and clockwise, starting left of the dealer."""
    return tuple(in_order(cards[(seat - dealer - 1) % seats :: seats]) for seat in range(seats))


def read_pile(name: str, pile: object, size: int) -> tuple[Card, ...]:
    if not isinstance(pile, Iterable) or isinstance(pile, Mapping):
        raise SetupError(f"{name} must be a list of cards, or a string of them, not {quote(pile)}.")
    try:
        cards = read_cards(pile)
    except NotationError as error:
        raise NotationError(f"{name}: {error}") from None
    if len(cards) != size:
        raise SetupError(f"{name} has {counted(len(cards), 'card')}, but needs {size}.")
    return cards


def read_hands(hands: object, seats: int, size: int) -> Hands:
    if not isinstance(hands, Sequence) or isinstance(hands, str) or len(hands) != seats:
        raise SetupError(f"A deal needs hands: a list of {seats}, one for each seat.")
    return tuple(in_order(read_pile(f"Seat {seat}'s hand", hand, size)) for seat, hand in enumerate(hands))


def check_whole_deck(piles: Iterable[Iterable[Card]], deck: Sequence[Card]) -> None:
    dealt = Counter(card for pile in piles for card in pile)
    faults = {
        "dealt more than once": [card for card in deck if dealt[card] > 1],
        "not in this game's deck": [card for card in dealt if card not in deck],
        "missing": [card for card in deck if not dealt[card]],
    }
    found = [
        f"the {listed((card.label for card in cards), 'and')} {'is' if len(cards) == 1 else 'are'} {fault}"
        for fault, cards in faults.items()
        if cards
    ]
    if found:
        raise SetupError(f"That deal is impossible: {'; '.join(found)}.")
