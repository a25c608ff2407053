"""How a player is doing at one game's puzzles, as a small JSON value, and which puzzle comes next."""

from collections.abc import Mapping
from typing import TypedDict

from oddtrick.coach.puzzles.library import puzzles, theme_named
from oddtrick.coach.puzzles.puzzle import Puzzle
from oddtrick.rules import SetupError

FIRST_RATING = 400
_RATINGS = range(200, 3001)
_MOST_IDS = 5000
_LONGEST_ID = 40
_RECENT = 8
"""A puzzle does not come back until this many others have been seen."""
_REPEAT_EVERY = 4
_OPEN_AT_FIRST = 5
"""A player tries this many puzzles with every hand shown before a closed one comes."""
_SAME_THEME_PENALTY = 150
_FIRST_STEP, _LAST_STEP, _STEP_SHRINKS_BY = 200, 60, 10


class Standing(TypedDict):
    rating: int
    played: int
    """The puzzles that have been solved, missed or skipped, with repeats."""
    solved: list[str]
    missed: list[str]
    """The puzzles that were missed when last seen, the oldest first."""
    recent: list[str]


def read_standing(stored: object = None) -> Standing:
    """Checks a standing that was kept. `None` is a new player's."""
    if stored is None:
        return Standing(rating=FIRST_RATING, played=0, solved=[], missed=[], recent=[])
    if not isinstance(stored, Mapping):
        raise _damaged("it is not a JSON object")
    rating, played = stored.get("rating"), stored.get("played")
    if type(rating) is not int or rating not in _RATINGS:
        raise _damaged(f"its rating is not a whole number from {_RATINGS[0]} to {_RATINGS[-1]}")
    if type(played) is not int or not 0 <= played < 10**9:
        raise _damaged("its played is not a count")
    solved, missed, recent = (_ids(stored, key) for key in ("solved", "missed", "recent"))
    return Standing(rating=rating, played=played, solved=solved, missed=missed, recent=recent)


def next_puzzle(name: str, standing: Standing | None = None, theme: str | None = None) -> Puzzle:
    """The new puzzle nearest to the player's rating, or now and then one that was missed a while ago."""
    standing = read_standing(standing)
    theme = None if theme is None else theme_named(name, theme)
    pool = {puzzle.id: puzzle for puzzle in puzzles(name) if theme in (None, puzzle.theme)}
    recent, tried = standing["recent"], {*standing["solved"], *standing["missed"]}
    due = [pool[each] for each in standing["missed"] if each in pool and each not in recent]
    new = [puzzle for each, puzzle in pool.items() if each not in tried and each not in recent]
    if due and (not new or standing["played"] % _REPEAT_EVERY == 0):
        return due[0]
    if len(tried) < _OPEN_AT_FIRST:
        new = [puzzle for puzzle in new if puzzle.is_open] or new
    if new:
        last_themes = [pool[each].theme for each in recent[-2:] if each in pool]
        return min(
            new,
            key=lambda p: abs(p.rating - standing["rating"]) + _SAME_THEME_PENALTY * (p.theme in last_themes),
        )
    # Nothing is new, so they all come round again, beginning with the one that was seen longest ago.
    last_seen = {each: place for place, each in enumerate((*standing["solved"], *recent))}
    return pool[min(pool, key=last_seen.__getitem__)]


def standing_after(standing: Standing | None, puzzle: Puzzle, solved: bool | None) -> Standing:
    """The standing after a puzzle is solved, missed or, with `None`, skipped.

    A retry changes nothing, and a puzzle that has once been solved stays solved.
    """
    new = read_standing(standing)
    is_tried = puzzle.id in new["solved"] or puzzle.id in new["missed"]
    if new["recent"][-1:] == [puzzle.id] and (is_tried or solved is None):
        return new
    if solved is not None:
        if not is_tried:
            new["rating"] = _rating_after(new, puzzle, solved)
        solved = solved or puzzle.id in new["solved"]
        new["solved"], new["missed"] = _without(new["solved"], puzzle), _without(new["missed"], puzzle)
        (new["solved"] if solved else new["missed"]).append(puzzle.id)
    new["recent"] = [*_without(new["recent"], puzzle), puzzle.id][-_RECENT:]
    new["played"] += 1
    return new


def _rating_after(standing: Standing, puzzle: Puzzle, solved: bool) -> int:
    """Elo's rule, with long steps at first, so that a strong player soon leaves the easy puzzles."""
    expected = 1 / (1 + 10 ** ((puzzle.rating - standing["rating"]) / 400))
    tried = len(standing["solved"]) + len(standing["missed"])
    step = max(_LAST_STEP, _FIRST_STEP - _STEP_SHRINKS_BY * tried)
    return min(max(standing["rating"] + round(step * (solved - expected)), _RATINGS[0]), _RATINGS[-1])


def _without(ids: list[str], puzzle: Puzzle) -> list[str]:
    return [each for each in ids if each != puzzle.id]


def _ids(stored: Mapping[object, object], key: str) -> list[str]:
    ids = stored.get(key)
    if not isinstance(ids, list) or len(ids) > _MOST_IDS:
        raise _damaged(f"its {key} is not a list of at most {_MOST_IDS:,} puzzles")
    if not all(isinstance(each, str) and len(each) <= _LONGEST_ID for each in ids):
        raise _damaged(f"its {key} holds something that is not a puzzle's id")
    return list(ids)


def _damaged(why: str) -> SetupError:
    return SetupError(f"The puzzle progress cannot be read: {why}.")
