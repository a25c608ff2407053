"""What routes need: a strictly read body, the card room, the caller's token, and a way to answer."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict
from pydantic_core import to_json

from oddtrick.server.clients import client_of
from oddtrick.tables.errors import TokenError
from oddtrick.tables.room import CardRoom


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class QuickJSON(JSONResponse):
    def render(self, content: object) -> bytes:
        return to_json(content)


async def _room(request: Request) -> CardRoom:
    room: CardRoom = request.app.state.room
    return room


async def _token(
    request: Request,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    if bearer is None and "authorization" in request.headers:  # or a player would be taken for a spectator
        raise TokenError('Send the token as "Authorization: Bearer TOKEN".')
    return bearer.credentials if bearer else None


Room = Annotated[CardRoom, Depends(_room)]
Token = Annotated[str | None, Depends(_token)]


async def count_new_table(request: Request) -> None:
    request.app.state.clients.tables.spend(client_of(request.scope))


LIMITED = [Depends(count_new_table)]
"""For a route that stores something new."""


async def check_seated(table_id: str, room: Room, token: Token) -> None:
    """As a dependency, so that a wrong token is reported before a fault in the body."""
    await room.check_seated(table_id, token)
