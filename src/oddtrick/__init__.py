"""Whist, Two-player Whist, Widow Whist and Bid Whist: their rules, a solver, and bots that play them."""

from oddtrick.bots import bot
from oddtrick.coach import hint, review
from oddtrick.rules import (
    VARIANTS,
    Bid,
    Card,
    Discard,
    Game,
    IllegalMoveError,
    Move,
    NotationError,
    OddtrickError,
    RecordError,
    SetupError,
    Suit,
    View,
    dumps,
    load,
    loads,
    new_game,
    save,
    score_hand,
)
from oddtrick.solver import SearchStoppedError, solve, solve_moves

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
    "SearchStoppedError",
    "SetupError",
    "Suit",
    "View",
    "bot",
    "dumps",
    "hint",
    "load",
    "loads",
    "new_game",
    "review",
    "save",
    "score_hand",
    "solve",
    "solve_moves",
]
