"""Events on paper and in files: the printed sheets, the spreadsheet, a saved event and a season."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from oddtrick.events.numbers import read_number
from oddtrick.rules import SetupError
from oddtrick.services.download import Download
from oddtrick.services.events.file import read_event_file, write_event_file
from oddtrick.services.events.file_replay import FileReplay
from oddtrick.services.events.season import MOST_EVENINGS, LeftOutEvening, Season, season_csv, season_table
from oddtrick.services.events.service import CreatedEvent, EventService
from oddtrick.services.events.sheets import EventSheets, Schedules, event_sheets, schedules
from oddtrick.services.events.spreadsheet import event_csv
from oddtrick.services.events.stored_event import StoredEvent
from oddtrick.tables.errors import DamagedError, NotFoundError, TokenError

_LONGEST_STEM = 40


class EventPaperService:
    def __init__(self, events: EventService) -> None:
        self._events, self._executor = events, events.executor

    async def sheets(self, event_id: str, token: str | None = None) -> EventSheets:
        stored = await self._events.latest(event_id, token)
        return await self._executor.run(event_sheets, stored, token is not None)

    async def schedules(self, event_id: str, batch: int = 0) -> Schedules:
        return await self._executor.run(schedules, await self._events.latest(event_id), batch)

    async def csv(self, event_id: str, token: str | None) -> Download:
        stored = await self._events.as_organiser(event_id, token)
        content = await self._executor.run(event_csv, stored.event)
        return Download(f"{_file_stem(stored)}-results.csv", "text/csv", content)

    async def file(self, event_id: str, token: str | None) -> Download:
        stored, changes = await self._events.history(event_id, token)
        content = await self._executor.run(write_event_file, stored.setup.plan, changes)
        return Download(f"{_file_stem(stored)}.json", "application/json", content)

    async def open_file(self, content: bytes) -> CreatedEvent:
        """Stores a saved event as a new one, once all of it has been replayed."""
        file = await self._executor.run(read_event_file, content)
        replay = await self._executor.run(FileReplay, file, len(content))
        while not replay.is_done:
            await self._executor.run(replay.take_turn)
        return await self._events.create_from(file.plan, [file.actions])

    async def season(self, given: Mapping[str, Any]) -> Season:
        """An evening that cannot be read is left out with the reason, so that the others still add up."""
        if (best := given.get("best")) is not None:
            read_number("The number of best evenings", best, 1, MOST_EVENINGS)
        evenings, left_out = await self._evenings(given["evenings"])
        return await self._executor.run(season_table, evenings, left_out, best, given.get("same") or [])

    async def season_csv(self, given: Mapping[str, Any]) -> Download:
        content = await self._executor.run(season_csv, await self.season(given))
        return Download("oddtrick-season.csv", "text/csv", content)

    async def _evenings(
        self, chosen: Sequence[Mapping[str, Any]]
    ) -> tuple[list[StoredEvent], list[LeftOutEvening]]:
        if not 1 <= len(chosen) <= MOST_EVENINGS:
            raise SetupError(f"A season has from 1 to {MOST_EVENINGS} evenings, not {len(chosen):,}.")
        evenings: list[StoredEvent] = []
        left_out: list[LeftOutEvening] = []
        for event_id, token in {each["id"]: each.get("token") for each in chosen}.items():
            if not (event_id.isascii() and len(event_id) <= 32):
                raise SetupError("An evening's id is the part of its link after /e/.")
            try:
                stored = await self._events.latest(event_id, token)
                if token is None and stored.display.hides_standings:
                    raise TokenError("Its standings are hidden, so only its organiser can add it up.")
                evenings.append(stored)
            except NotFoundError:
                left_out.append({"id": event_id, "reason": "It is not stored here."})
            except (TokenError, DamagedError) as error:
                left_out.append({"id": event_id, "reason": str(error)})
        return evenings, left_out


def _file_stem(stored: StoredEvent) -> str:
    """Only plain letters and digits are kept, since the name goes into a header and on to any disk."""
    plain = unicodedata.normalize("NFKD", stored.display.title).encode("ascii", "ignore").decode()
    title = "-".join(re.findall("[a-z0-9]+", plain.lower()))[:_LONGEST_STEM].strip("-") or "event"
    return "-".join(filter(None, ("oddtrick", title, stored.setup.plan.get("day"))))
