"""Duplicate matches and their statistics."""

from oddtrick.arena.duplicate import BotFaultError, DealResult, Match, MatchResult, play_hand
from oddtrick.arena.estimate import Estimate
from oddtrick.arena.players import Player
from oddtrick.arena.results_file import ResultsFile
from oddtrick.arena.run import Run

__all__ = [
    "BotFaultError",
    "DealResult",
    "Estimate",
    "Match",
    "MatchResult",
    "Player",
    "ResultsFile",
    "Run",
    "play_hand",
]
