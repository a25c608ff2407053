"""The routes of the course and the puzzles. They store nothing, so a client keeps its own progress."""

from pydantic import Field

from oddtrick.server.routes.dependencies import Body, Services
from oddtrick.server.routes.router import JsonRouter
from oddtrick.services.exercises.service import NextPuzzle, PuzzleThemes
from oddtrick.services.exercises.state import Attempt
from oddtrick.services.exercises.tasks import Kind

router = JsonRouter(prefix="/api")

_STANDING = "Your standing at this game's puzzles, as an earlier answer gave it."


class ExerciseMoves(Body):
    kind: Kind
    id: str = Field(description="For a mistake: its move's number, a full stop and its hand's code.")
    moves: list[str] = Field(default_factory=list, description="Your own moves so far.")
    show: bool = Field(False, description="Whether to be told the right move.")
    standing: dict[str, object] | None = Field(None, description=_STANDING)


class PuzzleWish(Body):
    game: str
    theme: str | None = None
    standing: dict[str, object] | None = Field(None, description=_STANDING)
    skipped: str | None = Field(None, description="A puzzle that you have just passed over.")


@router.post("/exercises")
async def attempt(body: ExerciseMoves, services: Services) -> Attempt:
    """What comes of your moves in a step of the course, a puzzle or a mistake of your own."""
    return await services.exercises.attempt(body.kind, body.id, body.moves, body.show, body.standing)


@router.get("/puzzles")
async def puzzle_themes(services: Services) -> PuzzleThemes:
    """The themes of each game's puzzles."""
    return await services.exercises.themes()


@router.post("/puzzles/next")
async def next_puzzle(body: PuzzleWish, services: Services) -> NextPuzzle:
    """The puzzle that suits your standing."""
    return await services.exercises.next_puzzle(body.game, body.theme, body.standing, body.skipped)
