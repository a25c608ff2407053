"""What the page may ask of the daily deal and of hands that are sent to be played."""

from oddtrick.browser.requests import DEFAULT_NAME, Body
from oddtrick.services.daily.sent_hands import HandCode
from oddtrick.services.daily.service import ComparisonWithCodes, DailyService, Invitation
from oddtrick.services.play.service import PracticeTable
from oddtrick.services.reviews.service import OpenedReview
from oddtrick.tables.challenge import UNNAMED_SENDER


class DailyRequests:
    def __init__(self, service: DailyService) -> None:
        self._service = service

    async def begin_daily(self, body: Body) -> PracticeTable:
        return await self._service.begin(
            body["game"], body["day"], body["id"], body.get("name", DEFAULT_NAME)
        )

    async def get_comparison(self, table: str, token: str | None = None) -> ComparisonWithCodes:
        return await self._service.comparison(table, token)

    async def review_expert(self, table: str, token: str | None = None) -> OpenedReview:
        return await self._service.review_expert(table, token)

    async def get_code_to_send(self, query: Body) -> HandCode:
        name = query.get("name", UNNAMED_SENDER)
        return await self._service.hand_code(query["source"], query["id"], query["hand"], query["seat"], name)

    async def get_invitation(
        self, code: str, day: str | None = None, played: str | None = None
    ) -> Invitation:
        return self._service.invitation(code, day, played)

    async def review_sent_hand(self, code: str) -> OpenedReview:
        return await self._service.review_sent(code)

    async def begin_sent_hand(self, code: str, body: Body) -> PracticeTable:
        return await self._service.begin_sent(
            code, body["id"], body.get("name", DEFAULT_NAME), body.get("day"), bool(body.get("is_practice"))
        )
