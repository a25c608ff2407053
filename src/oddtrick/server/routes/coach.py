"""The routes of the coach at a table: hints, taking back and lessons."""

from typing import Literal

from pydantic import Field

from oddtrick.server.routes.dependencies import LIMITED, Body, CommandId, SeatedToken, Services, Token
from oddtrick.server.routes.router import JsonRouter
from oddtrick.services.play.service import PracticeTable, TableHint
from oddtrick.tables.state import State

router = JsonRouter(prefix="/api")


class HintSetting(Body):
    allowed: bool


class TakeBack(Body):
    id: CommandId
    to: Literal["choice", "deal"] = Field("choice", description="Your last choice, or the start of the hand.")


class NewLesson(Body):
    game: str
    name: str = "Player"


@router.get("/tables/{table_id}/hint")
async def hint(table_id: str, services: Services, token: Token) -> TableHint:
    """The expert's move for the token's seat, and why."""
    return await services.play.hint(table_id, token)


@router.post("/tables/{table_id}/hints")
async def allow_hints(table_id: str, body: HintSetting, services: Services, token: SeatedToken) -> State:
    """Turns hints on or off for everyone at a table with other people."""
    return await services.play.allow_hints(table_id, token, body.allowed)


@router.post("/tables/{table_id}/take-back")
async def take_back(table_id: str, body: TakeBack, services: Services, token: SeatedToken) -> State:
    """Takes a move back, alone with bots. That makes the game practice."""
    return await services.play.take_back(table_id, token, body.id, body.to == "deal")


@router.post("/tables/{table_id}/practice", status_code=201, dependencies=LIMITED)
async def practise_again(
    table_id: str, body: TakeBack, services: Services, token: SeatedToken
) -> PracticeTable:
    """A practice copy of a finished game, taken back into its last hand. The game itself stays as it is."""
    return await services.play.practise_again(table_id, token, body.id, body.to == "deal")


@router.post("/lessons", status_code=201, dependencies=LIMITED)
async def begin_lesson(body: NewLesson, services: Services) -> PracticeTable:
    """A table with the guided first hand of a game."""
    return await services.play.begin_lesson(body.game, body.name)
