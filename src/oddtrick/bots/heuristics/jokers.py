"""The habits about jokers in no-trump, which no search may overrule."""

from oddtrick.rules import Discard, Move, View
from oddtrick.rules.moves import card_of


def sensible_moves(view: View) -> tuple[Move, ...]:
    """The legal moves, less those that lead a worthless joker or keep one in place of another card."""
    moves = view.legal_moves
    if view.trump:
        return moves
    jokers = tuple(move for move in moves if spends_joker(move))
    if not jokers:
        return moves
    if isinstance(jokers[0], Discard) or view.trick_rules.suit_led(view.trick):
        return jokers
    return tuple(move for move in moves if move not in jokers) or moves


def spends_joker(move: Move) -> bool:
    card = card_of(move)
    return card is not None and card.is_joker
