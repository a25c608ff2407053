"""Duplicate matches and their statistics."""

from oddtrick.arena.duplicate import DealResult, Match, MatchResult, Player, play_hand
from oddtrick.arena.estimate import Estimate

__all__ = ["DealResult", "Estimate", "Match", "MatchResult", "Player", "play_hand"]
