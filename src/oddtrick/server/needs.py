"""What routes need: a strictly read body, the card room, the caller's token, and a way to answer."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict

from oddtrick.server.clients import client_of
from oddtrick.tables.errors import TokenError
from oddtrick.tables.room import CardRoom
from oddtrick.tables.state import State, written


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class StateAnswer(JSONResponse):
    def render(self, content: State) -> bytes:
        return written(content)


async def _room(request: Request) -> CardRoom:
    room: CardRoom = request.app.state.room
    return room


class _Token(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        if (header := request.headers.get("authorization")) is None:
            return None
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer" or not token.strip():  # or a player would be taken for a spectator
            raise TokenError('Send the token as "Authorization: Bearer TOKEN".')
        return token.strip()


class _SeatedToken(_Token):
    """A dependency, so that a wrong token is reported before a fault in the body. Nesting is slow."""

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        token = await super().__call__(request)
        await request.app.state.room.check_seated(request.path_params["table_id"], token)
        return token


Room = Annotated[CardRoom, Depends(_room)]
Token = Annotated[str | None, Depends(_Token(scheme_name="HTTPBearer"))]
SeatedToken = Annotated[str, Depends(_SeatedToken(scheme_name="HTTPBearer"))]


async def count_new_table(request: Request) -> None:
    request.app.state.clients.tables.spend(client_of(request.scope))


LIMITED = [Depends(count_new_table)]
"""For a route that stores something new."""
