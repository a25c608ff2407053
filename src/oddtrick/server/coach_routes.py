"""The routes of the coach: hints, taking back, lessons and reviews."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Request
from fastapi.responses import JSONResponse
from pydantic import Field

from oddtrick.bots import available_levels
from oddtrick.coach import lessons
from oddtrick.server.needs import LIMITED, Body, Room, SeatedToken, StateAnswer, Token
from oddtrick.tables.reviews import ReviewDesk
from oddtrick.tables.summary import summary

router = APIRouter(prefix="/api")


class HintSetting(Body):
    allowed: bool


class TakeBack(Body):
    id: str = Field(min_length=1, description="Made up by you. A retry with it has no second effect.")
    to: Literal["choice", "deal"] = Field("choice", description="Your last choice, or the start of the hand.")


class NewLesson(Body):
    game: str
    name: str = "Player"


class NewPractice(Body):
    moves: int = Field(description="How many of the hand's moves to keep.")
    seat: int
    name: str = "Player"


async def _desk(request: Request) -> ReviewDesk:
    desk: ReviewDesk = request.app.state.desk
    return desk


Desk = Annotated[ReviewDesk, Depends(_desk)]


@router.get("/tables/{table_id}/hint")
async def hint(table_id: str, room: Room, token: Token) -> dict[str, Any]:
    """The expert's move for the token's seat, and why."""
    return await room.hint(table_id, token)


@router.post("/tables/{table_id}/hints")
async def allow_hints(table_id: str, body: HintSetting, room: Room, token: SeatedToken) -> StateAnswer:
    """Turns hints on or off for everyone at a table with other people."""
    return StateAnswer(await room.allow_hints(table_id, token, body.allowed))


@router.post("/tables/{table_id}/take-back")
async def take_back(table_id: str, body: TakeBack, room: Room, token: SeatedToken) -> StateAnswer:
    """Only alone with bots. It makes the game practice."""
    return StateAnswer(await room.take_back(table_id, token, body.id, body.to == "deal"))


@router.post("/lessons", status_code=201, dependencies=LIMITED)
async def begin_lesson(body: NewLesson, room: Room) -> dict[str, Any]:
    """A table with the guided first hand of a game."""
    return await room.practise(lessons.first_hand(body.game), lessons.LEARNER, body.name, lessons.LEVEL, True)


@router.post("/tables/{table_id}/review", status_code=201, dependencies=LIMITED)
async def review_table(table_id: str, room: Room, desk: Desk) -> dict[str, Any]:
    """A link for the finished hands, which does not lead back to the table."""
    table = await room.table(table_id)
    return await desk.open(table.game, [{"kind": seat.kind, "name": seat.name} for seat in table.seats])


@router.get("/tables/{table_id}/seats/{seat}/summary")
async def seat_summary(table_id: str, seat: int, room: Room, desk: Desk) -> dict[str, Any]:
    """How the finished hands went for one seat."""
    table = await room.table(table_id)
    return summary(table, seat, await desk.findings(table.game))


@router.post("/reviews", status_code=201, dependencies=LIMITED)
async def review_record(request: Request, desk: Desk) -> dict[str, Any]:
    """The body is a record."""
    return await desk.open_record(await request.body())


@router.get("/reviews/{review_id}/hands/{hand}")
async def reviewed_hand(review_id: str, hand: int, desk: Desk) -> JSONResponse:
    """Ask again until `is_done`."""
    return JSONResponse(await desk.state(review_id, hand))


@router.post("/reviews/{review_id}/hands/{hand}/practice", status_code=201, dependencies=LIMITED)
async def try_from(review_id: str, hand: int, body: NewPractice, room: Room, desk: Desk) -> dict[str, Any]:
    """A table where you take one seat against bots, from a moment of this hand."""
    game, _ = await desk.find(review_id, hand)
    return await room.practise(game.rewound(hand, body.moves), body.seat, body.name, available_levels()[-1])
