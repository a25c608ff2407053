"""What the page may ask of a drive or a tournament on paper and in files."""

from collections.abc import Sequence

from oddtrick.browser.requests import Body, as_file
from oddtrick.services.events.paper_service import EventPaperService
from oddtrick.services.events.season import Season
from oddtrick.services.events.service import CreatedEvent, EventService
from oddtrick.services.events.sheets import EventSheets, Schedules


class EventPaperRequests:
    def __init__(self, events: EventService) -> None:
        self._paper = EventPaperService(events)

    async def get_event_sheets(self, event: str, token: str | None = None) -> EventSheets:
        return await self._paper.sheets(event, token)

    async def get_event_schedules(self, event: str, batch: int = 0) -> Schedules:
        return await self._paper.schedules(event, batch)

    async def get_event_csv(self, event: str, token: str | None = None) -> dict[str, str]:
        return as_file(await self._paper.csv(event, token))

    async def get_event_file(self, event: str, token: str | None = None) -> dict[str, str]:
        return as_file(await self._paper.file(event, token))

    async def open_event_file(self, content: Sequence[int]) -> CreatedEvent:
        return await self._paper.open_file(bytes(content))

    async def get_season(self, body: Body) -> Season:
        return await self._paper.season(body)

    async def get_season_csv(self, body: Body) -> dict[str, str]:
        return as_file(await self._paper.season_csv(body))
