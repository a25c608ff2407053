"""The routes of a table. Each hands over to the card room, which decides."""

import asyncio
from typing import Any

from fastapi import APIRouter, Response
from pydantic import Field

from oddtrick.rules import dumps
from oddtrick.server.needs import LIMITED, Body, Room, SeatedToken, StateAnswer, Token

router = APIRouter(prefix="/api/tables")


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
    id: str = Field(min_length=1, description="Made up by you. A retry with it has no second effect.")
    version: int = Field(description="The version of the state that you saw.")
    move: str


@router.post("", status_code=201, dependencies=LIMITED)
async def create_table(body: NewTable, room: Room) -> dict[str, str]:
    table_id, host_token = await room.create(body.game, body.seats, body.rules or {})
    return {"id": table_id, "host_token": host_token}


@router.get("/{table_id}")
async def state(table_id: str, room: Room, token: Token) -> StateAnswer:
    """The state as the token's seat sees it, or with no token as a spectator does."""
    return StateAnswer(await room.state(table_id, token))


@router.post("/{table_id}/seats/{seat}")
async def sit(table_id: str, seat: int, body: NewPerson, room: Room) -> dict[str, str]:
    return {"token": await room.sit(table_id, seat, body.name, body.id)}


@router.post("/{table_id}/seats/{seat}/bot")
async def seat_bot(table_id: str, seat: int, body: NewBot, room: Room, token: Token) -> StateAnswer:
    """Fills an empty seat. It takes the host's token."""
    return StateAnswer(await room.seat_bot(table_id, seat, body.level, token))


@router.post("/{table_id}/seats/{seat}/stand-in")
async def stand_in(table_id: str, seat: int, room: Room, token: Token) -> StateAnswer:
    """Lets a bot play for a person who is away, until they return."""
    return StateAnswer(await room.stand_in(table_id, seat, token))


@router.post("/{table_id}/moves")
async def move(table_id: str, body: NewMove, room: Room, token: SeatedToken) -> StateAnswer:
    """Answers with the state once the move is stored."""
    return StateAnswer(await room.move(table_id, token, body.id, body.version, body.move))


@router.post("/{table_id}/rematch")
async def rematch(table_id: str, room: Room, token: Token) -> dict[str, str]:
    """The one table that follows this, where the same tokens work."""
    return {"id": await room.rematch(table_id, token)}


@router.get("/{table_id}/record")
async def record(table_id: str, room: Room) -> Response:
    """The record of the finished hands."""
    game = await room.finished_hands(table_id)
    # Only the start of the id: records are passed around, and the whole of it opens the table.
    headers = {"Content-Disposition": f'attachment; filename="oddtrick-{game.name}-{table_id[:6]}.json"'}
    return Response(await asyncio.to_thread(dumps, game), media_type="application/json", headers=headers)
