"""The number of each move, the same in every game."""

from operator import index
from typing import SupportsIndex

from oddtrick.rules import Discard, Move, NotationError
from oddtrick.rules.moves import BIDS, CARDS, HIGH, KEEP, LOW, PASS, SWAP, TRUMP_CALLS
from oddtrick.rules.wording import quote

# Trained models depend on this order: a new move goes at the end.
MOVES: tuple[Move, ...] = (*CARDS, *map(Discard.of, CARDS), PASS, *BIDS, *TRUMP_CALLS, HIGH, LOW, KEEP, SWAP)
ACTIONS: dict[str, int] = {move: action for action, move in enumerate(MOVES)}


def action_of(move: str) -> int:
    """The number of a move in any spelling."""
    return ACTIONS[Move(move)]


def move_of(action: SupportsIndex) -> Move:
    """The move with this number, which may be one of NumPy's integers."""
    try:
        number = index(action)
    except TypeError:
        number = None
    if number is None or isinstance(action, bool) or not 0 <= number < len(MOVES):
        advice = " For a move's number, use action_of(move)." if isinstance(action, str) else ""
        raise NotationError(
            f"An action is a whole number from 0 to {len(MOVES) - 1}, not {quote(action)}.{advice}"
        )
    return MOVES[number]
