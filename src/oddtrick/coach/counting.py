"""What a careful player would remember, worked out from one seat's view."""

from typing import NamedTuple

from oddtrick.rules import Card, Suit, View


class Count(NamedTuple):
    trumps_out: int | None
    """Not yet played, and not the viewer's: some may be in nobody's hand. `None` in no-trump."""
    best_left: dict[Suit, Card]
    """In each suit, the best card that may still be played."""
    voids: dict[int, tuple[Suit, ...]]
    """By other seat: the suits that it has failed to follow, and cannot have drawn since."""


def count(view: View) -> Count:
    ranking = view.trick_rules
    others = [seat for seat in range(view.variant.seats) if seat != view.seat]
    may_hold = {seat: view.may_hold(seat) for seat in others}
    out = frozenset().union(*may_hold.values(), view.variant.still_to_come(view)) - set(view.hand)
    best_first = ranking.sort([*out, *view.hand])

    def voids(seat: int) -> tuple[Suit, ...]:
        denied = frozenset().union(*(cards for _, cards in view.plays_by(seat)))
        shown = denied and {*map(ranking.suit_of, denied)} - {*map(ranking.suit_of, may_hold[seat])}
        return tuple(suit for suit in Suit if suit in shown) if shown else ()

    return Count(
        sum(ranking.suit_of(card) is view.trump for card in out) if view.trump else None,
        {suit: card for card in reversed(best_first) if (suit := ranking.suit_of(card))},
        {seat: voids(seat) for seat in others},
    )
