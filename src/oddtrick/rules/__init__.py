"""The rules of the four games, on the standard library alone."""

from oddtrick.rules.errors import IllegalMoveError, NotationError, OddtrickError, RecordError, SetupError
from oddtrick.rules.files import load, save
from oddtrick.rules.game import Game, new_game
from oddtrick.rules.games import VARIANTS, variant_named
from oddtrick.rules.moves import Bid, Card, Discard, Move, Suit
from oddtrick.rules.outcomes import score_hand
from oddtrick.rules.pad import ScorePad, score_pad
from oddtrick.rules.record import dumps, loads
from oddtrick.rules.view import View

__all__ = [
    "VARIANTS",
    "Bid",
    "Card",
    "Discard",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "OddtrickError",
    "RecordError",
    "ScorePad",
    "SetupError",
    "Suit",
    "View",
    "dumps",
    "load",
    "loads",
    "new_game",
    "save",
    "score_hand",
    "score_pad",
    "variant_named",
]
