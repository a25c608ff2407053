"""Estimates the books that a dealt hand should take as declarer, with the kitty and an unseen partner."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from oddtrick.bots.float_sum import float_sum
from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Bid, Card, Move, Suit
from oddtrick.rules.games.bid import BidDetails
from oddtrick.rules.games.bid.auction import SEATS
from oddtrick.rules.moves import ACE, DECK, HIGH, LOW
from oddtrick.rules.tricks import trick_rules


class Plan(NamedTuple):
    """A contract to play in, and the books that it should bring, the kitty included."""

    trump: Suit | None
    direction: str
    books: float

    @property
    def kind(self) -> str:
        """The kind of bid that leads to this contract."""
        return self.direction if self.trump else "nt"


class FeatureWeights(NamedTuple):
    """The books that each feature of a hand or an auction is worth."""

    base: float
    length: float
    """The weight of a card in the main suit: trumps, or in no-trump the longest."""
    honours: float
    """The weight of the main suit's best card. Each next one is worth less."""
    side_honours: float
    side_aces: float
    jokers_out: float
    partner_agrees: float
    """The books added if partner bid this direction, and taken off if partner bid the other."""
    opponent_bids: float


# Rounded from the books that four club players take.
_WITH_TRUMPS = FeatureWeights(5.0, 0.55, 0.95, 0.55, 0.1, 0.15, 0.9, -0.6)
_NO_TRUMP = FeatureWeights(5.3, 0.15, 1.15, 0.65, 0.35, 0.15, 0.4, -0.25)
_STEP = 0.65
"""An honour's worth, as a share of the next better one's."""
_HONOUR = {
    direction: {
        card: _STEP ** (ACE - trick_rules(None, low=direction == LOW).strength(card)) for card in DECK
    }
    for direction in (HIGH, LOW)
}


def plans(position: Position, counting_bids: bool = True) -> list[Plan]:
    """A plan for every contract that the seat could name, most books first."""
    view = position.view
    calls = view.details_as(BidDetails).calls if counting_bids else ()
    return adjusted_for_bids(calls, position.seat, plans_for(view.hand, view.rules["jokers"]))


def plans_for(hand: Sequence[Card], jokers_in_deck: int) -> list[Plan]:
    """A plan for every contract, judged by the hand alone."""
    suits: dict[Suit | None, list[Card]] = {suit: [] for suit in (*Suit, None)}
    for card in hand:
        suits[card.suit].append(card)
    jokers = suits.pop(None)
    jokers_out = jokers_in_deck - len(jokers)
    joker_honours = float_sum(_STEP ** max(0, ACE + jokers_in_deck - joker.rank) for joker in jokers)
    has_ace = {suit: any(card.rank == ACE for card in cards) for suit, cards in suits.items()}
    aces, found = sum(has_ace.values()), []
    for direction, worth in _HONOUR.items():
        honours = {suit: float_sum(map(worth.__getitem__, cards)) for suit, cards in suits.items()}
        longest = max(suits, key=lambda suit: len(suits[suit]) + honours[suit])
        for trump in (*suits, None):
            main = trump or longest
            length, at_top = len(suits[main]), honours[main]
            if trump:
                length, at_top = length + len(jokers), at_top * _STEP**jokers_in_deck + joker_honours
            count = (
                1,
                length,
                at_top,
                float_sum(honours.values()) - honours[main],
                aces - has_ace[main],
                jokers_out,
            )
            books = float_sum(map(mul, count, _WITH_TRUMPS if trump else _NO_TRUMP))
            found.append(Plan(trump, direction, books))
    return found


def adjusted_for_bids(calls: Sequence[tuple[int, Move]], seat: int, own: Sequence[Plan]) -> list[Plan]:
    """A seat's plans in the light of the others' bids, most books first."""
    bids = {(caller - seat) % SEATS: move.kind for caller, move in calls if isinstance(move, Bid)}
    partners, opposed = bids.get(2), (1 in bids) + (3 in bids)

    def heard(plan: Plan) -> Plan:
        worth = _WITH_TRUMPS if plan.trump else _NO_TRUMP
        agrees = 0 if partners not in (HIGH, LOW) else 1 if partners == plan.direction else -1
        books = plan.books + agrees * worth.partner_agrees + opposed * worth.opponent_bids
        return Plan(plan.trump, plan.direction, books)

    return sorted(map(heard, own) if bids else own, key=lambda plan: -plan.books)
