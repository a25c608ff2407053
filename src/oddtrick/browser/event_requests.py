"""What the page may ask of a drive or a tournament while it is played."""

import time

from oddtrick.browser.event_changes import EventChanges, wait_at_most
from oddtrick.browser.requests import Body
from oddtrick.services.events.preview import EventPreview
from oddtrick.services.events.round_state import RoundState
from oddtrick.services.events.score_card import ScoreCard
from oddtrick.services.events.service import CreatedEvent, EventService, TableKeys
from oddtrick.services.events.state import EventState
from oddtrick.services.events.table_state import ReportingTable

LONGEST_WAIT = 30.0
"""Seconds. No connection needs keeping alive here, and each answer makes the page draw the event again."""
READ_EVERY = 1.0
"""Seconds between a waiting request's reads, since a device may drop a notice while a window sleeps."""


class EventRequests:
    def __init__(self, events: EventService, changes: EventChanges) -> None:
        self._events, self._changes = events, changes

    async def preview_event(self, body: Body) -> EventPreview:
        return await self._events.preview(body)

    async def create_event(self, body: Body) -> CreatedEvent:
        return await self._events.create(body)

    async def get_event(self, event: str, token: str | None = None, after: int | None = None) -> EventState:
        """With `after`, this waits for a version other than that one."""
        deadline = time.monotonic() + LONGEST_WAIT
        while after is not None and time.monotonic() < deadline:
            change = self._changes.next_change(event)
            if (await self._events.latest(event, token)).version != after:
                break
            await wait_at_most(READ_EVERY, change)
        return await self._events.state(event, token)

    async def act_on_event(self, event: str, body: Body, token: str | None = None) -> EventState:
        state = await self._events.act(event, token, body["id"], body)
        self._changes.announce(event)
        return state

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
        state = await self._events.report(event, table, key, body["id"], body)
        self._changes.announce(event)
        return state
