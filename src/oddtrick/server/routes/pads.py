"""The routes of a score pad."""

from typing import Any, Literal, get_type_hints

from fastapi import Depends, Response
from pydantic import Field, create_model

from oddtrick.rules.scoring import Outcome
from oddtrick.server.answers import json_type
from oddtrick.server.routes.dependencies import LIMITED, Body, CommandId, Services, Token
from oddtrick.server.routes.router import JsonRouter, attachment
from oddtrick.services.pads.service import CreatedPad
from oddtrick.services.pads.state import PadState
from oddtrick.services.pads.steps import Action, PadChange

router = JsonRouter(prefix="/api/pads")

_FIELDS: dict[str, Any] = {
    name: (json_type(hint), Outcome._field_defaults.get(name, ...))
    for name, hint in get_type_hints(Outcome).items()
}
Entry = create_model("Entry", __base__=Body, __doc__="The answers to a pad's `questions`.", **_FIELDS)


class NewPad(Body):
    game: str
    names: list[str] = Field(description="One for each seat, clockwise.")
    dealer: int = 0
    rules: dict[str, Any] | None = None


class NewChange(Body):
    id: CommandId
    action: Literal["add", "correct", "remove", "undo", "redo", "next-game", "rename"]
    hand: int | None = Field(
        None,
        description="Counted from 0: the hand to correct or remove, or the first to move to the next game.",
    )
    entry: Entry | None = None  # type: ignore[valid-type]
    version: int | None = Field(None, description="If given, the pad must still be at this version.")
    names: list[str] | None = Field(None, description="To rename: one for each seat, clockwise.")
    game_number: int | None = Field(
        None, description="If given, this game, from 0, must still be the latest."
    )


class _CsvResponse(Response):
    media_type = "text/csv"


async def _check_token(pad_id: str, services: Services, token: Token) -> None:
    await services.pads.check_token(pad_id, token)


@router.post("", status_code=201, dependencies=LIMITED)
async def create_pad(body: NewPad, services: Services) -> CreatedPad:
    return await services.pads.create(body.game, body.names, body.dealer, body.rules or {})


@router.get("/{pad_id}")
async def pad(pad_id: str, services: Services) -> PadState:
    return await services.pads.state(pad_id)


@router.post("/{pad_id}/changes", dependencies=[Depends(_check_token)])
async def change_pad(pad_id: str, body: NewChange, services: Services) -> PadState:
    """Answers with the pad once the change is stored."""
    change = PadChange(Action(body.action), body.hand, body.model_dump()["entry"], names=body.names)
    return await services.pads.change(pad_id, body.id, change, body.version, body.game_number)


@router.get("/{pad_id}/csv", response_class=_CsvResponse)
async def export_pad(pad_id: str, services: Services, waiting: int = 0) -> Response:
    """With `waiting`, a last line says that the file lacks this many changes, which are still to be sent."""
    return attachment(await services.pads.csv(pad_id, waiting))
