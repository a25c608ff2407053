"""What the page may ask of a drive or a tournament while it is played."""

from oddtrick.browser.requests import Body
from oddtrick.services.events.preview import EventPreview
from oddtrick.services.events.round_state import RoundState
from oddtrick.services.events.score_card import ScoreCard
from oddtrick.services.events.service import CreatedEvent, EventService, TableKeys
from oddtrick.services.events.state import EventState
from oddtrick.services.events.table_state import ReportingTable


class EventRequests:
    def __init__(self, events: EventService) -> None:
        self._events = events

    async def preview_event(self, body: Body) -> EventPreview:
        return await self._events.preview(body)

    async def create_event(self, body: Body) -> CreatedEvent:
        return await self._events.create(body)

    async def get_event(self, event: str, token: str | None = None, after: int | None = None) -> EventState:
        return await self._events.state(event, token, after)

    async def act_on_event(self, event: str, body: Body, token: str | None = None) -> EventState:
        return await self._events.act(event, token, body["id"], body)

    async def get_event_round(self, event: str, number: int) -> RoundState:
        return await self._events.round(event, number)

    async def get_score_card(self, event: str, entrant: int) -> ScoreCard:
        return await self._events.score_card(event, entrant)

    async def get_table_keys(self, event: str, token: str | None = None) -> TableKeys:
        return await self._events.table_keys(event, token)

    async def get_event_table(self, event: str, table: int, key: str | None = None) -> ReportingTable:
        return await self._events.table(event, table, key)

    async def report_result(
        self, event: str, table: int, body: Body, key: str | None = None
    ) -> ReportingTable:
        return await self._events.report(event, table, key, body["id"], body)
