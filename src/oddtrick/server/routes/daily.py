"""The routes of the daily deal and of hands that are sent to be played."""

from pydantic import Field

from oddtrick.server.routes.dependencies import LIMITED, Body, Services, Token
from oddtrick.server.routes.router import JsonRouter
from oddtrick.services.daily.sent_hands import HandCode
from oddtrick.services.daily.service import ComparisonWithCodes, HandSource, Invitation
from oddtrick.services.play.service import PracticeTable
from oddtrick.services.reviews.service import OpenedReview
from oddtrick.tables.challenge import UNNAMED_SENDER

router = JsonRouter(prefix="/api")


class NewAttempt(Body):
    id: str = Field(description="A secret of your own, of 16 characters or more. It leads to the same table.")
    name: str = "Player"


class NewDailyAttempt(NewAttempt):
    game: str
    day: str = Field(description="Your own date, as 2027-03-31.")


class NewSentAttempt(NewAttempt):
    day: str | None = Field(None, description="If the hand is this day's deal, it is played as that.")
    is_practice: bool | None = Field(None, description="Allows hints, and counts for nothing.")


@router.post("/daily", status_code=201, dependencies=LIMITED)
async def begin_daily(body: NewDailyAttempt, services: Services) -> PracticeTable:
    """Your table for a day's deal of a game."""
    return await services.daily.begin(body.game, body.day, body.id, body.name)


@router.get("/tables/{table_id}/comparison")
async def comparison(table_id: str, services: Services, token: Token) -> ComparisonWithCodes:
    """Your result beside the expert's, once you have finished. Ask again until `is_done`."""
    return await services.daily.comparison(table_id, token)


@router.post("/tables/{table_id}/expert-review", status_code=201, dependencies=LIMITED)
async def review_expert(table_id: str, services: Services, token: Token) -> OpenedReview:
    """A review of the same deal, as the expert played it in your seat."""
    return await services.daily.review_expert(table_id, token)


@router.get("/hand-codes/{source}/{source_id}/{hand}/{seat}")
async def hand_code(
    source: HandSource, source_id: str, hand: int, seat: int, services: Services, name: str = UNNAMED_SENDER
) -> HandCode:
    """The code that lets a friend play a finished hand from this seat, at `/d/CODE`."""
    return await services.daily.hand_code(source, source_id, hand, seat, name)


@router.get("/sent-hands/{code}")
async def invitation(
    code: str, services: Services, day: str | None = None, played: str | None = None
) -> Invitation:
    """Who sent a hand, and of what game. It has no card. `played` is your own code for the same deal."""
    return services.daily.invitation(code, day, played)


@router.post("/sent-hands/{code}/review", status_code=201, dependencies=LIMITED)
async def review_sent_hand(code: str, services: Services) -> OpenedReview:
    """A review of a hand as its sender played it."""
    return await services.daily.review_sent(code)


@router.post("/sent-hands/{code}/table", status_code=201, dependencies=LIMITED)
async def begin_sent_hand(code: str, body: NewSentAttempt, services: Services) -> PracticeTable:
    """Your table for a hand that was sent."""
    return await services.daily.begin_sent(code, body.id, body.name, body.day, bool(body.is_practice))
