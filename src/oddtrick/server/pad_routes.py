"""The routes of a score pad."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field

from oddtrick.server.needs import LIMITED, Body, Token
from oddtrick.tables.errands import Errands
from oddtrick.tables.pad_state import pad_csv, pad_state
from oddtrick.tables.pads import Action, PadChange, PadKeeper

router = APIRouter(prefix="/api/pads")


class NewPad(Body):
    game: str
    names: list[str] = Field(description="One for each seat, clockwise.")
    dealer: int = 0
    rules: dict[str, Any] | None = None


class Entry(Body):
    tricks: list[int] = Field(description="By side. In Bid Whist the kitty is one of declarer's.")
    widow: int | None = None
    declarer: int | None = None
    bid: str | None = None
    honours: list[int] | None = None


class NewChange(Body):
    id: str = Field(min_length=1, description="Made up by you. A retry with it has no second effect.")
    action: Literal["add", "correct", "remove", "undo"]
    hand: int | None = Field(None, description="To correct or remove, counted from 0.")
    entry: Entry | None = None
    version: int | None = Field(None, description="If given, the pad must still be at this version.")


async def _pads(request: Request) -> tuple[PadKeeper, Errands]:
    return request.app.state.pads, request.app.state.pad_errands


Pads = Annotated[tuple[PadKeeper, Errands], Depends(_pads)]


async def _check_token(pad_id: str, pads: Pads, token: Token) -> None:
    keeper, errands = pads
    await errands.run(keeper.check_token, pad_id, token)


@router.post("", status_code=201, dependencies=LIMITED)
async def create_pad(body: NewPad, pads: Pads) -> dict[str, str]:
    keeper, errands = pads
    pad_id, token = await errands.run(keeper.create, body.game, body.names, body.dealer, body.rules or {})
    return {"id": pad_id, "token": token}


@router.get("/{pad_id}")
async def pad(pad_id: str, pads: Pads) -> dict[str, Any]:
    keeper, errands = pads
    return await errands.run(lambda: pad_state(keeper.find(pad_id)))


@router.post("/{pad_id}/changes", dependencies=[Depends(_check_token)])
async def change_pad(pad_id: str, body: NewChange, pads: Pads) -> dict[str, Any]:
    """Answers with the pad once the change is stored."""
    keeper, errands = pads
    change = PadChange(Action(body.action), body.hand, body.entry.model_dump() if body.entry else None)
    return await errands.run(lambda: pad_state(keeper.change(pad_id, body.id, change, body.version)))


@router.get("/{pad_id}/csv")
async def export_pad(pad_id: str, pads: Pads) -> Response:
    keeper, errands = pads
    kept = await errands.run(keeper.find, pad_id)
    headers = {"Content-Disposition": f'attachment; filename="oddtrick-{kept.setup.game}-score.csv"'}
    return Response(pad_csv(kept), media_type="text/csv", headers=headers)
