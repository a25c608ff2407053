"""The routes of reviews and summaries."""

from fastapi import Request
from pydantic import Field

from oddtrick.server.routes.dependencies import LIMITED, Body, Services, Token
from oddtrick.server.routes.router import JsonRouter
from oddtrick.services.play.service import PracticeTable
from oddtrick.services.reviews.service import OpenedReview
from oddtrick.services.reviews.state import ReviewState
from oddtrick.services.reviews.steps import ReviewLine
from oddtrick.services.reviews.summary import Summary

router = JsonRouter(prefix="/api")


class NewPractice(Body):
    moves: int = Field(description="How many of the hand's moves to keep.")
    seat: int
    name: str = "Player"


class OtherMove(Body):
    moves: int = Field(description="How many of the hand's moves to keep.")
    instead: str = Field(description="The move to make next.")


@router.post("/tables/{table_id}/review", status_code=201, dependencies=LIMITED)
async def review_table(table_id: str, services: Services) -> OpenedReview:
    """A link for the finished hands, which does not lead back to the table."""
    return await services.reviews.open_table(table_id)


@router.get("/tables/{table_id}/seats/{seat}/summary")
async def seat_summary(table_id: str, seat: int, services: Services) -> Summary:
    """How the finished hands went for one seat."""
    return await services.reviews.summary(table_id, seat)


@router.get("/tables/{table_id}/summary")
async def own_summary(table_id: str, services: Services, token: Token) -> Summary:
    """The same for the seat that the token holds now."""
    return await services.reviews.own_summary(table_id, token)


@router.post("/reviews", status_code=201, dependencies=LIMITED)
async def review_record(request: Request, services: Services) -> OpenedReview:
    """The body is a record."""
    return await services.reviews.open_record(await request.body())


@router.get("/reviews/{review_id}/hands/{hand}")
async def reviewed_hand(review_id: str, hand: int, services: Services, renew: bool = False) -> ReviewState:
    """As much as is known so far. Ask again until `is_done`. `renew` redoes an earlier release's judging."""
    return await services.reviews.state(review_id, hand, renew)


@router.post("/reviews/{review_id}/hands/{hand}/line")
async def other_line(review_id: str, hand: int, body: OtherMove, services: Services) -> ReviewLine:
    """The rest of the hand at best play, after another move than the one that was made. Nothing is stored."""
    return await services.reviews.line(review_id, hand, body.moves, body.instead)


@router.post("/reviews/{review_id}/hands/{hand}/practice", status_code=201, dependencies=LIMITED)
async def try_from(review_id: str, hand: int, body: NewPractice, services: Services) -> PracticeTable:
    """A table where you take one seat against bots, from a moment of this hand."""
    return await services.reviews.practise(review_id, hand, body.moves, body.seat, body.name)
