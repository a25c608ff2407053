"""Puzzles: endings from played hands, the choice of the next one, and practice of one's own mistakes."""

from oddtrick.coach.puzzles.clues import clues
from oddtrick.coach.puzzles.library import puzzle_by_id, puzzles, theme_named, themes_of
from oddtrick.coach.puzzles.mistakes import OwnMistake, own_mistake
from oddtrick.coach.puzzles.puzzle import Puzzle
from oddtrick.coach.puzzles.standing import Standing, next_puzzle, read_standing, standing_after
from oddtrick.coach.puzzles.themes import THEMES, Theme

__all__ = [
    "THEMES",
    "OwnMistake",
    "Puzzle",
    "Standing",
    "Theme",
    "clues",
    "next_puzzle",
    "own_mistake",
    "puzzle_by_id",
    "puzzles",
    "read_standing",
    "standing_after",
    "theme_named",
    "themes_of",
]
