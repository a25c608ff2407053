"""Whist, Two-player Whist, Widow Whist and Bid Whist: their rules, a solver, and bots that play them."""

from importlib import import_module
from typing import TYPE_CHECKING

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
    ScorePad,
    SetupError,
    Suit,
    View,
    dumps,
    load,
    loads,
    new_game,
    save,
    score_hand,
    score_pad,
)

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
    "SearchStoppedError",
    "SetupError",
    "Suit",
    "View",
    "bot",
    "dumps",
    "hint",
    "load",
    "loads",
    "new_event",
    "new_game",
    "puzzles",
    "review",
    "save",
    "score_hand",
    "score_pad",
    "solve",
    "solve_moves",
]

# Loaded at first use, so that the command line starts quickly and only `env` needs its extra.
_LAZY_PACKAGES = ("arena", "bots", "coach", "env", "events", "solver")
_LAZY_NAMES = {
    "bot": "bots",
    "hint": "coach",
    "new_event": "events",
    "puzzles": "coach.puzzles",
    "review": "coach",
    "SearchStoppedError": "solver",
    "solve": "solver",
    "solve_moves": "solver",
}

if TYPE_CHECKING:
    from oddtrick import arena as arena
    from oddtrick import bots as bots
    from oddtrick import coach as coach
    from oddtrick import env as env
    from oddtrick import events as events
    from oddtrick import solver as solver
    from oddtrick.bots import bot
    from oddtrick.coach import hint, review
    from oddtrick.coach.puzzles import puzzles
    from oddtrick.events import new_event
    from oddtrick.solver import SearchStoppedError, solve, solve_moves
else:  # a type checker that saw `__getattr__` would accept any misspelt name

    def __getattr__(name: str) -> object:
        if name in _LAZY_PACKAGES:
            return import_module(f"oddtrick.{name}")
        if name not in _LAZY_NAMES:
            raise AttributeError(f"module 'oddtrick' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"oddtrick.{_LAZY_NAMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
