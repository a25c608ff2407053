"""Rules of thumb for the cards that declarer puts away."""

from itertools import combinations_with_replacement
from random import Random

from oddtrick.bots.float_sum import float_sum
from oddtrick.bots.heuristics.advice import Suggestion
from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Discard, Move, Suit
from oddtrick.rules.games.bid import BidDetails

_VOID_WORTH = 0.25
_STOPPER_WORTH = 0.6


def why_make_a_void(position: Position, move: Move, going: int = 1) -> str | None:
    """The reason for a discard that empties a suit, of which `going` cards are to be put away."""
    if not isinstance(move, Discard) or not position.trumps or move.card in position.trumps:
        return None
    if len(position.held(move.card.suit)) != going:
        return None
    return f"Putting away all your {move.card.suit} lets you trump that suit."


def put_away_a_loser(position: Position) -> Suggestion:
    """Tries each way to share the discards among the side suits, always from the bottom of a suit."""
    suits = position.side_suits
    if not suits:
        return Discard.of(position.trumps[-1]), "You hold nothing but trumps, so the least of them goes."
    left = min(position.view.details_as(BidDetails).discards_left, sum(map(len, suits.values())))
    worth = {suit: _worth_by_length(position, suit) for suit in suits}
    shares = (
        share
        for share in combinations_with_replacement(suits, left)
        if all(share.count(suit) <= len(cards) for suit, cards in suits.items())
    )
    best = max(shares, key=lambda share: float_sum(worth[suit][-1 - share.count(suit)] for suit in suits))
    suit = min(best, key=lambda suit: position.strength(suits[suit][-1]))
    discard = Discard.of(suits[suit][-1])
    otherwise = f"It is the worst of your {suit}, and your other cards promise more books."
    return discard, why_make_a_void(position, discard, best.count(suit)) or otherwise


def _worth_by_length(position: Position, suit: Suit) -> list[float]:
    """The books to expect from keeping none of a suit, its best card, its best two, and so on."""
    cards, out = position.side_suits[suit], len(position.out(suit, position.others))
    above = [position.better(card, position.others) for card in cards]
    worth = [_VOID_WORTH if position.trump else 0.0]
    for length in range(1, len(cards) + 1):
        books = 0.0
        for place, rivals in enumerate(above[:length]):
            by_rank = 0.55**rivals * (1 if length > rivals else 0.4)
            # Once the others have run out of a suit, any card of it wins.
            by_length = min(0.9, max(0, 0.35 * (place + 1 - out / 2.5)))
            books += max(by_rank, by_length)
        stops = not position.trump and above[0] < min(length, 3)
        worth.append(books + stops * _STOPPER_WORTH * 0.7 ** above[0])
    return worth


def put_away_the_least(position: Position, rng: Random) -> Move:
    """A beginner keeps trumps and big cards, with no thought for voids or long suits."""
    discards = [move for move in position.moves if isinstance(move, Discard)]
    return min(discards, key=lambda move: (move.card in position.trumps, position.strength(move.card)))
