"""How many books a dealt hand should take as declarer, with the kitty and an unseen partner."""

from collections.abc import Sequence
from typing import NamedTuple

from oddtrick.bots.position import Position
from oddtrick.rules import Bid, Card, Suit
from oddtrick.rules.games.bid import BidDetails
from oddtrick.rules.moves import ACE, HIGH, LOW
from oddtrick.rules.tricks import TrickRules, trick_rules


class Plan(NamedTuple):
    """A contract to play in, and the books that it should bring, the kitty included."""

    trump: Suit | None
    direction: str
    books: float

    @property
    def kind(self) -> str:
        """The kind of bid that leads to it."""
        return self.direction if self.trump else "nt"


class Count(NamedTuple):
    """What a player counts in a hand; or the books that each of those things is worth."""

    base: float
    length: float
    """Cards in the trump suit, or in no-trump the longest."""
    honours: float
    """In that suit, on a scale where the best card is 1 and each next one is worth less."""
    side_honours: float
    side_aces: float
    jokers_out: float
    partner_agrees: float
    """1 if partner bid this direction, −1 if the other."""
    opponent_bids: float


# Rounded from the books that four club players take; benchmarks/habits.py shows how well they forecast.
_WITH_TRUMPS = Count(5.0, 0.55, 0.95, 0.55, 0.1, 0.15, 0.9, -0.6)
_NO_TRUMP = Count(5.3, 0.15, 1.15, 0.65, 0.35, 0.15, 0.4, -0.25)


def plans(position: Position, hear_the_auction: bool = True) -> list[Plan]:
    """Every contract, most books first."""
    found = []
    for direction in (HIGH, LOW):
        for trump in (*Suit, None):
            count = count_hand(position, trump, direction)
            if not hear_the_auction:
                count = count._replace(partner_agrees=0, opponent_bids=0)
            worth = _WITH_TRUMPS if trump else _NO_TRUMP
            found.append(Plan(trump, direction, sum(n * each for n, each in zip(count, worth, strict=True))))
    return sorted(found, key=lambda plan: -plan.books)


def count_hand(position: Position, trump: Suit | None, direction: str) -> Count:
    view, ranking = position.view, trick_rules(trump, low=direction == LOW)
    suits = {suit: [card for card in view.hand if ranking.suit_of(card) is suit] for suit in Suit}
    main = suits.pop(trump or max(suits, key=lambda s: len(suits[s]) + _honours(suits[s], ranking, ACE)))
    bids = [(seat, move.kind) for seat, move in view.details_as(BidDetails).calls if isinstance(move, Bid)]
    partners = [kind for seat, kind in bids if seat == position.partner and kind in (HIGH, LOW)]
    return Count(
        base=1,
        length=len(main),
        honours=_honours(main, ranking, ACE + view.rules["jokers"] if trump else ACE),
        side_honours=sum(_honours(cards, ranking, ACE) for cards in suits.values()),
        side_aces=sum(card.rank == ACE for cards in suits.values() for card in cards),
        jokers_out=view.rules["jokers"] - sum(card.is_joker for card in view.hand),
        partner_agrees=sum(1 if kind == direction else -1 for kind in partners),
        opponent_bids=sum(seat in position.opponents for seat, _ in bids),
    )


def _honours(cards: Sequence[Card], ranking: TrickRules, best: int) -> float:
    return sum(0.65 ** max(0, best - ranking.strength(card)) for card in cards)
