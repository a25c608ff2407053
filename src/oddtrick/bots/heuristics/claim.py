"""Proves, from one seat's view, that all the remaining tricks are its own.

The line is always the same: trumps first, and each suit from the top. It fails only if some other seat,
partner included, may hold the cards to win a trick against it.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from oddtrick.rules import Card, Suit, View
from oddtrick.rules.moves import CARDS
from oddtrick.rules.unseen import HiddenPile

_Stopper = tuple[HiddenPile, ...]
"""Cards that win a trick against the line, if one hand holds them all."""


def sure_winner(view: View) -> Card | None:
    """The card to lead if this seat is sure to win every remaining trick itself, whatever anyone plays."""
    if view.phase != "play" or view.turn != view.seat or view.trick or len(view.hand) < 2:
        return None
    if view.trump is None and any(card.is_joker for card in view.hand):
        return None  # in no-trump a joker never wins
    others = [
        HiddenPile(size, view.may_hold(seat).difference(view.hand), seat)
        for seat, size in enumerate(view.hand_sizes)
        if seat != view.seat
    ]
    aside = [pile for pile in view.hidden_piles if pile.holder is None]
    for stopper in _stoppers(view):
        for hand in others:
            if _may_hold(hand, stopper, [*(other for other in others if other is not hand), *aside]):
                return None
    return view.hand[0]


def _stoppers(view: View) -> Iterator[_Stopper]:
    ranking = view.trick_rules
    for suit in Suit:
        whole_suit = frozenset(card for card in CARDS if ranking.suit_of(card) is suit)
        held = [card for card in view.hand if card in whole_suit]
        for rounds_before, card in enumerate(held):
            # A better card stops this one only if it has guards to play to the earlier rounds.
            better = frozenset(c for c in whole_suit if ranking.strength(c) > ranking.strength(card))
            yield HiddenPile(1, better), HiddenPile(rounds_before, whole_suit)
        if suit is view.trump and len(held) < len(view.hand):
            # A trump that cannot be drawn will ruff in the end.
            yield (HiddenPile(len(held) + 1, whole_suit),)


def _may_hold(hand: HiddenPile, stopper: _Stopper, elsewhere: Sequence[HiddenPile]) -> bool:
    parts = [HiddenPile(part.size, part.candidates & hand.candidates) for part in stopper]
    rest = HiddenPile(hand.size - sum(part.size for part in parts), hand.candidates)
    return _can_be_dealt([*parts, rest, *elsewhere])


def _can_be_dealt(piles: Sequence[HiddenPile]) -> bool:
    """Hall's theorem: a layout exists unless some of the piles have too few candidates between them."""
    return all(
        len(frozenset().union(*(pile.candidates for pile in group))) >= sum(pile.size for pile in group)
        for count in range(1, len(piles) + 1)
        for group in combinations(piles, count)
    )
