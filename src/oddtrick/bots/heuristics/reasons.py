"""Reasons for a move, which `medium` and the coach's hints share.

A reason is a function named `why_…`, beside its rule of thumb. It holds one idea's condition and sentence.
The rule offers it cards in order of preference, and a hint offers it the card that the expert chose.

That is the one difference that is meant. Which card is best among those that a reason fits, and whether a
trick is worth its price, is for whoever chooses: `medium` by its estimates, and the expert by its search.
"""

from collections.abc import Callable, Iterable
from functools import wraps

from oddtrick.bots.heuristics.advice import Suggestion
from oddtrick.bots.heuristics.position import Position
from oddtrick.rules import Card, Move, Suit

Reason = Callable[[Position, Move], str | None]
"""Gives a sentence that follows from the seat's view, or `None` if its idea does not fit the move."""


def card_reason(reason: Callable[[Position, Card, Suit], str | None]) -> Reason:
    """Makes a `Reason` of a function that takes a card and the suit that it follows."""

    @wraps(reason)
    def for_move(position: Position, move: Move) -> str | None:
        suit = position.ranking.suit_of(move) if isinstance(move, Card) else None
        return reason(position, Card(move), suit) if suit else None

    return for_move


def suggest(position: Position, moves: Iterable[Move], *reasons: Reason) -> Suggestion:
    """The first of the moves that one of the reasons fits, with that reason's sentence."""
    for move in moves:
        for reason in reasons:
            if sentence := reason(position, move):
                return move, sentence
    return None
