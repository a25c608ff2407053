"""What routes are given: a strictly read body, the services and the caller's token."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict, Field, field_validator

from oddtrick.server import wiring
from oddtrick.server.middleware.rate_limits import client_of
from oddtrick.tables.errors import TokenError

MOST_ENTRIES = 32_768
"""In one list. No body of the usual size can have more."""

CommandId = Annotated[
    str, Field(min_length=1, description="Made up by you. A retry with it has no second effect.")
]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)

    @field_validator("*", mode="before")
    @classmethod
    def _is_short_enough(cls, value: object) -> object:
        """Pydantic describes every bad entry, and millions of them would hold up the whole server."""
        if type(value) is list and len(value) > MOST_ENTRIES:
            raise ValueError
        return value


async def _services(request: Request) -> wiring.Services:
    services: wiring.Services = request.app.state.services
    return services


class _Token(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        if (header := request.headers.get("authorization")) is None:
            return None
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer" or not token.strip():  # or a player would be taken for a spectator
            raise TokenError('Send the token as "Authorization: Bearer TOKEN".')
        return token.strip()


class _SeatedToken(_Token):
    """Reports a wrong token before a fault in the body. It inherits, since nested dependencies are slow."""

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        token = await super().__call__(request)
        await request.app.state.services.play.check_seated(request.path_params["table_id"], token)
        return token


Services = Annotated[wiring.Services, Depends(_services)]
Token = Annotated[str | None, Depends(_Token(scheme_name="HTTPBearer"))]
SeatedToken = Annotated[str, Depends(_SeatedToken(scheme_name="HTTPBearer"))]


async def count_new_table(request: Request) -> None:
    request.app.state.clients.tables.spend(client_of(request.scope))


LIMITED = [Depends(count_new_table)]
"""The dependencies of a route that stores something new."""
