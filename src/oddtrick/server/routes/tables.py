"""The routes of a table."""

from typing import Any, NotRequired, TypedDict

from fastapi import Response
from pydantic import Field

from oddtrick.rules.house_rules import Value
from oddtrick.server.answers import json_type
from oddtrick.server.routes.dependencies import LIMITED, Body, CommandId, SeatedToken, Services, Token
from oddtrick.server.routes.router import JsonRouter, attachment
from oddtrick.services.play.service import CreatedTable, Rematch, SeatToken
from oddtrick.tables.state import State

router = JsonRouter(prefix="/api/tables")


class RecordedHand(TypedDict):
    dealer: int
    deal: dict[str, str | list[str]]
    moves: list[str]


class GameRecord(TypedDict):
    format: int
    game: str
    rules: dict[str, Value]
    dealer: NotRequired[int]
    hands: list[RecordedHand]


class NewTable(Body):
    game: str
    seats: list[str] = Field(description="For each seat, `human` or a bot level.")
    rules: dict[str, Any] | None = None


class NewPerson(Body):
    name: str
    id: str | None = Field(None, description="A secret of your own. A retry with it gets the same token.")


class NewBot(Body):
    level: str


class NewMove(Body):
    id: CommandId
    version: int = Field(description="The version of the state that you saw.")
    move: str


@router.post("", status_code=201, dependencies=LIMITED)
async def create_table(body: NewTable, services: Services) -> CreatedTable:
    return await services.play.create(body.game, body.seats, body.rules or {})


@router.get("/{table_id}")
async def state(table_id: str, services: Services, token: Token) -> State:
    """The state as the token's seat sees it, or with no token as a spectator does."""
    return await services.play.state(table_id, token)


@router.post("/{table_id}/seats/{seat}")
async def sit(table_id: str, seat: int, body: NewPerson, services: Services) -> SeatToken:
    return await services.play.sit(table_id, seat, body.name, body.id)


@router.post("/{table_id}/seats/{seat}/bot")
async def seat_bot(table_id: str, seat: int, body: NewBot, services: Services, token: Token) -> State:
    """Fills an empty seat. It takes the host's token."""
    return await services.play.seat_bot(table_id, seat, body.level, token)


@router.post("/{table_id}/seats/{seat}/stand-in")
async def stand_in(table_id: str, seat: int, services: Services, token: Token) -> State:
    """Lets a bot play for a person who is away, until they return."""
    return await services.play.stand_in(table_id, seat, token)


@router.post("/{table_id}/moves")
async def move(table_id: str, body: NewMove, services: Services, token: SeatedToken) -> State:
    """Answers with the state once the move is stored."""
    return await services.play.move(table_id, token, body.id, body.version, body.move)


@router.post("/{table_id}/rematch")
async def rematch(table_id: str, services: Services, token: Token) -> Rematch:
    """The one table that follows this, where the same tokens work."""
    return await services.play.rematch(table_id, token)


@router.get("/{table_id}/record", response_model=json_type(GameRecord))
async def record(table_id: str, services: Services) -> Response:
    """The record of the finished hands."""
    return attachment(await services.play.record(table_id))
