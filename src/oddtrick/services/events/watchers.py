"""Lets any number of requests wait for an event to change, at the cost of one."""

import asyncio
import time
from contextlib import suppress

from oddtrick.services.events.loaded_events import LoadedEvents
from oddtrick.services.events.stored_event import StoredEvent
from oddtrick.services.shared_work import SharedWork

SHORTEST_PAUSE, LONGEST_PAUSE = 0.025, 1.0
"""Seconds between looks at an event in memory."""
LOOKS_A_SECOND = 1000
"""This is shared among the events that are watched, so that very many do not keep the database busy."""
LOOKS_A_READ = 4
"""The store is read this much less often, for what another server or another tab has done."""


class EventWatchers:
    def __init__(self, events: LoadedEvents) -> None:
        self._events = events
        self._watches: SharedWork[StoredEvent] = SharedWork()
        self._wanted_until: dict[StoredEvent, float] = {}
        self._is_stopped = False

    async def changed(self, seen: StoredEvent, seconds: float) -> StoredEvent:
        """Returns what follows this version of an event, or the same again when the time is up."""
        self._wanted_until[seen] = time.monotonic() + seconds
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                return await self._watches.run_to_the_end(seen, lambda: self._watch(seen))
        return seen

    def stop(self) -> None:
        """Ends every wait, and any that begins later."""
        self._is_stopped = True

    async def _watch(self, seen: StoredEvent) -> StoredEvent:
        latest = seen
        try:
            while latest is seen and not self._is_stopped and time.monotonic() < self._wanted_until[seen]:
                pause = min(LONGEST_PAUSE, max(SHORTEST_PAUSE, len(self._wanted_until) / LOOKS_A_SECOND))
                await asyncio.sleep(pause)
                latest = await self._events.latest(seen.id, LOOKS_A_READ * pause)
            return latest
        finally:
            del self._wanted_until[seen]
