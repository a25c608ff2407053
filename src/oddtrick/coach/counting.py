"""What a careful player would remember, worked out from one seat's view."""

from functools import cache
from typing import NamedTuple

from oddtrick.rules import Card, Suit, View
from oddtrick.rules.moves import CARDS
from oddtrick.rules.tricks import TrickRules


class Count(NamedTuple):
    """The facts of a hand that a player who counts cards keeps in mind."""

    trumps_out: int | None
    """The unplayed trumps that are not the viewer's, or `None` in no-trump. Some may be in no hand."""
    best_left: dict[Suit, Card]
    """The best card of each suit that may still be played."""
    voids: dict[int, tuple[Suit, ...]]
    """The suits that each other seat has failed to follow, and cannot have drawn since."""


def count(view: View) -> Count:
    ranking = view.trick_rules
    others = [seat for seat in range(view.variant.seats) if seat != view.seat]
    may_hold = {seat: view.may_hold(seat) for seat in others}
    out = frozenset().union(*may_hold.values(), view.variant.still_to_come(view)) - set(view.hand)
    left, suits = out.union(view.hand), _suits(ranking)

    def voids(seat: int) -> tuple[Suit, ...]:
        denied = frozenset[Card]().union(*[cards for _, cards in view.plays_by(seat) if cards])
        shown = (suit for suit, cards in suits.items() if not denied.isdisjoint(cards))
        return tuple(suit for suit in shown if may_hold[seat].isdisjoint(suits[suit])) if denied else ()

    return Count(
        len(out.intersection(suits[view.trump])) if view.trump else None,
        {
            suit: best
            for suit, cards in suits.items()
            if (best := next(filter(left.__contains__, cards), None))
        },
        {seat: voids(seat) for seat in others},
    )


def unplayed_pile(view: View) -> str | None:
    """Names the pile in nobody's hand, such as `kitty`, if a card that is counted as out may be in it."""
    others = (pile for pile in view.hidden_piles if pile.holder not in (None, view.seat))
    out = frozenset[Card]().union(*(pile.candidates for pile in others), view.variant.still_to_come(view))
    aside = (pile for pile in view.hidden_piles if pile.holder is None and pile.size)
    return view.variant.extra_pile if any(pile.candidates & out for pile in aside) else None


@cache
def _suits(ranking: TrickRules) -> dict[Suit, tuple[Card, ...]]:
    """The cards of each suit, best first."""
    return {suit: ranking.sort(card for card in CARDS if ranking.suit_of(card) is suit) for suit in Suit}
