"""Reads and writes the puzzles that come with Oddtrick: a file for each game, and a line for each puzzle."""

import json
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from oddtrick.coach.puzzles.origin import Origin
from oddtrick.coach.puzzles.puzzle import Puzzle
from oddtrick.coach.puzzles.themes import THEMES
from oddtrick.rules import VARIANTS, Card, SetupError, variant_named
from oddtrick.rules.wording import listed, quote

FOLDER = Path(__file__).parent / "data"


def puzzles(name: str) -> tuple[Puzzle, ...]:
    """A game's puzzles, the easiest first."""
    return _shipped(variant_named(name).name)


def puzzle_by_id(wanted: str) -> Puzzle:
    text = wanted.strip().lower() if isinstance(wanted, str) else ""
    name = text.partition("-")[0]
    for puzzle in puzzles(name) if name in VARIANTS else ():
        if puzzle.id == text:
            return puzzle
    raise SetupError(f"There is no puzzle {quote(wanted)}.")


def themes_of(name: str) -> dict[str, int]:
    """The themes that a game's puzzles have, the easiest first, with the number of each."""
    counts = Counter(puzzle.theme for puzzle in puzzles(name))
    return {theme: counts[theme] for theme in THEMES if counts[theme]}


def theme_named(name: str, wanted: str) -> str:
    """Finds one of a game's themes by its name or its title."""
    themes = themes_of(name)
    for theme in themes:
        if isinstance(wanted, str) and _plain(wanted) in (_plain(theme), _plain(THEMES[theme].title)):
            return theme
    raise SetupError(f"{variant_named(name)} has no puzzles on {quote(wanted)}. Choose {listed(themes)}.")


def written(found: Iterable[Puzzle]) -> str:
    """The text of a game's file."""
    rows = (
        (*each.origin[1:], each.theme, each.rating, int(each.is_open), each.goal, each.answers, each.natural)
        for each in found
    )
    return "[\n" + ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows) + "\n]\n"


def read(name: str, text: str) -> tuple[Puzzle, ...]:
    return tuple(
        Puzzle(
            Origin(name, *origin), theme, rating, bool(is_open), goal, tuple(map(Card, cards)), Card(natural)
        )
        for *origin, theme, rating, is_open, goal, cards, natural in json.loads(text)
    )


@cache
def _shipped(name: str) -> tuple[Puzzle, ...]:
    return read(name, (FOLDER / f"{name}.json").read_text(encoding="utf-8"))


def _plain(text: str) -> str:
    return "".join(filter(str.isalpha, text.lower().strip().removeprefix("the ")))
