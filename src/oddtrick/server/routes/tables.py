"""The routes of a table."""

from typing import Any, NotRequired, TypedDict

from fastapi import Response
from pydantic import Field

from oddtrick.rules.house_rules import Value
from oddtrick.server.answers import json_type
from oddtrick.server.routes.dependencies import LIMITED, Body, CommandId, SeatedToken, Services, Token
from oddtrick.server.routes.router import JsonRouter, attachment
from oddtrick.services.play.lobby import SeatToken
from oddtrick.services.play.service import CreatedTable, Rematch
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
    host_starts: bool | None = Field(None, description="Deal when the host says, and not at the last seat.")


class NewPerson(Body):
    name: str
    id: str | None = Field(None, description="A secret of your own. A prompt retry gets the same token.")
    host_token: str | None = Field(None, description="The table's, to sit down as its host.")


class NewBot(Body):
    level: str


class SeenVersion(Body):
    version: int = Field(description="The version of the state that you saw.")


class NewSeat(SeenVersion):
    id: CommandId
    seat: int


class NewName(Body):
    id: CommandId
    name: str


class NewPhrase(Body):
    id: CommandId
    phrase: str = Field(description="The code of one of the state's `phrases`.")


class NewMove(Body):
    id: CommandId
    version: int = Field(description="The version of the state that you saw.")
    move: str


@router.post("", status_code=201, dependencies=LIMITED)
async def create_table(body: NewTable, services: Services) -> CreatedTable:
    return await services.play.create(body.game, body.seats, body.rules or {}, bool(body.host_starts))


@router.get("/{table_id}")
async def state(table_id: str, services: Services, token: Token) -> State:
    """The state as the token's seat sees it, or with no token as a spectator does."""
    return await services.play.state(table_id, token)


@router.post("/{table_id}/seats/{seat}")
async def sit(table_id: str, seat: int, body: NewPerson, services: Services) -> SeatToken:
    return await services.play.lobby.sit(table_id, seat, body.name, body.id, body.host_token)


@router.post("/{table_id}/seats/{seat}/bot")
async def seat_bot(table_id: str, seat: int, body: NewBot, services: Services, token: Token) -> State:
    """Fills an empty seat. It takes the host's token."""
    return await services.play.lobby.seat_bot(table_id, seat, body.level, token)


@router.post("/{table_id}/seats/{seat}/stand-in")
async def stand_in(table_id: str, seat: int, services: Services, token: Token) -> State:
    """Lets a bot play for a person who is away, until they return."""
    return await services.play.stand_in(table_id, seat, token)


@router.post("/{table_id}/moves")
async def move(table_id: str, body: NewMove, services: Services, token: SeatedToken) -> State:
    """Answers with the state once the move is stored."""
    return await services.play.move(table_id, token, body.id, body.version, body.move)


@router.post("/{table_id}/change-seat")
async def change_seat(table_id: str, body: NewSeat, services: Services, token: SeatedToken) -> State:
    """Moves you to another seat before the first deal. Your token and sockets go with you."""
    return await services.play.lobby.change_seat(table_id, token, body.id, body.seat, body.version)


@router.post("/{table_id}/name")
async def rename(table_id: str, body: NewName, services: Services, token: SeatedToken) -> State:
    """Corrects your name, at any time."""
    return await services.play.lobby.rename(table_id, token, body.id, body.name)


@router.post("/{table_id}/leave")
async def leave(table_id: str, services: Services, token: Token) -> State:
    """Gives up your seat before the first deal, and answers with a spectator's state."""
    return await services.play.lobby.leave(table_id, token)


@router.post("/{table_id}/seats/{seat}/free")
async def free_seat(table_id: str, seat: int, body: SeenVersion, services: Services, token: Token) -> State:
    """Empties a person's or a bot's seat before the first deal. It takes the host's token."""
    return await services.play.lobby.free_seat(table_id, seat, body.version, token)


@router.post("/{table_id}/start")
async def start(table_id: str, body: SeenVersion, services: Services, token: Token) -> State:
    """Deals the first hand at a table that waits for its host. It takes the host's token."""
    return await services.play.lobby.start(table_id, body.version, token)


@router.post("/{table_id}/back")
async def come_back(table_id: str, services: Services, token: Token) -> State:
    """Says that you are here: it takes your seat back from a bot, or starts the wait for you afresh."""
    return await services.play.come_back(table_id, token)


@router.post("/{table_id}/phrases")
async def say(table_id: str, body: NewPhrase, services: Services, token: SeatedToken) -> State:
    """Sends a fixed phrase to the table, between hands or after the game."""
    return await services.play.say(table_id, token, body.id, body.phrase)


@router.post("/{table_id}/rematch")
async def rematch(table_id: str, services: Services, token: Token) -> Rematch:
    """The one table that follows this, where the same tokens work."""
    return await services.play.rematch(table_id, token)


@router.get("/{table_id}/record", response_model=json_type(GameRecord))
async def record(table_id: str, services: Services) -> Response:
    """The record of the finished hands."""
    return attachment(await services.play.record(table_id))
