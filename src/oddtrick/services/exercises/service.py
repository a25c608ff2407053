"""Answers for the course and the puzzles. Nothing is stored, since a request carries all of its moves."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypedDict

from oddtrick.coach.puzzles import THEMES, Standing, next_puzzle, read_standing, standing_after, themes_of
from oddtrick.rules import VARIANTS, SetupError
from oddtrick.rules.wording import listed, quote
from oddtrick.services.exercises.attempt import Moment, begun, continued
from oddtrick.services.exercises.state import Attempt, attempt_state
from oddtrick.services.exercises.tasks import FINDERS, find_puzzle, find_task
from oddtrick.services.hand_link import LONGEST_CODE
from oddtrick.services.play.bot_queue import BotQueue

MOST_MOVES = 40
"""No player has this many in one hand."""
LONGEST_MOVE = 200
LONGEST_ID = LONGEST_CODE + 4


class PuzzleTheme(TypedDict):
    name: str
    title: str
    summary: str
    count: int


class PuzzleThemes(TypedDict):
    """Each game's themes, the easiest first."""

    games: dict[str, list[PuzzleTheme]]


class NextPuzzle(TypedDict):
    id: str
    standing: Standing


class ExerciseService:
    def __init__(self, bot_queue: BotQueue) -> None:
        self._bot_queue = bot_queue

    async def attempt(
        self, kind: str, wanted: str, moves: Sequence[str] = (), show: bool = False, standing: object = None
    ) -> Attempt:
        """Says what comes of the player's own moves. The others' are never taken from a request."""
        if kind not in FINDERS:
            raise SetupError(f"An exercise cannot be a {quote(kind)}. Choose {listed(FINDERS)}.")
        if len(wanted) > LONGEST_ID:
            raise SetupError(f"An exercise’s id has {LONGEST_ID:,} characters at most.")
        if len(moves) > MOST_MOVES or any(len(move) > LONGEST_MOVE for move in moves):
            raise SetupError(
                f"An exercise takes up to {MOST_MOVES} moves, of up to {LONGEST_MOVE} characters."
            )
        return await self._bot_queue.run(_attempt, kind, wanted, tuple(moves), show, _read(standing))

    async def themes(self) -> PuzzleThemes:
        return await self._bot_queue.run(_themes)

    async def next_puzzle(
        self, game: str, theme: str | None = None, standing: object = None, skipped: str | None = None
    ) -> NextPuzzle:
        return await self._bot_queue.run(_next_puzzle, game, theme, _read(standing), skipped)


def _read(stored: object) -> Standing:
    """A standing is sent back, so it must hold no text that JSON cannot."""
    standing = read_standing(stored)
    if not "".join((*standing["solved"], *standing["missed"], *standing["recent"])).isascii():
        raise SetupError("The puzzle progress cannot be read: it holds something that is not a puzzle's id.")
    return standing


def _attempt(kind: str, wanted: str, moves: tuple[str, ...], show: bool, standing: Standing) -> Attempt:
    moments = _moments(kind, wanted, moves)
    attempt, result = attempt_state(find_task(kind, wanted), moments, show), moments[-1].remark.result
    if kind == "puzzle" and (show or result != "playing"):
        attempt["standing"] = standing_after(standing, find_puzzle(wanted), result == "solved" and not show)
        attempt["rating_before"] = standing["rating"]
    return attempt


@lru_cache(maxsize=64)
def _moments(kind: str, wanted: str, moves: tuple[str, ...]) -> tuple[Moment, ...]:
    """A request has one more move than the last, so the earlier replies are seldom sought again."""
    exercise = find_task(kind, wanted).exercise
    if not moves:
        return begun(exercise)
    return continued(exercise, _moments(kind, wanted, moves[:-1])[-1], moves[-1])


def _themes() -> PuzzleThemes:
    return {"games": {game: [_theme(*each) for each in themes_of(game).items()] for game in VARIANTS}}


def _theme(name: str, count: int) -> PuzzleTheme:
    return {"name": name, "title": THEMES[name].title, "summary": THEMES[name].summary, "count": count}


def _next_puzzle(game: str, theme: str | None, standing: Standing, skipped: str | None) -> NextPuzzle:
    if skipped is not None:
        standing = standing_after(standing, find_puzzle(skipped), None)
    return {"id": next_puzzle(game, standing, theme).id, "standing": standing}
