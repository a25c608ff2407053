"""The services' protocols with no SQL, thread or process: plain dicts, and work done on the spot."""

import asyncio
from functools import partial

from oddtrick.services.change_log import replay
from oddtrick.services.errors import LostRaceError
from oddtrick.services.events.stored_event import StoredEvent
from oddtrick.services.pads.pad import Pad
from oddtrick.tables.table import Table

pause = partial(asyncio.sleep, 0)
"""Lets other tasks run, as a real store would, so that races happen here too."""


class InlineExecutor:
    async def run(self, work, *arguments):
        await pause()
        return work(*arguments)


class MemoryChangeStore:
    def __init__(self, begin):
        self._begin, self._setups, self._changes = begin, {}, {}
        self._last_seen, self._outdated = {}, {}

    async def create(self, value, changes=()):
        self._setups[value.id], self._changes[value.id] = value.setup, list(changes)
        self._last_seen[value.id] = list(changes)

    async def initial(self, value_id):
        await pause()
        return self._begin(self._setups[value_id]) if value_id in self._setups else None

    async def changes(self, value_id, after=0):
        await pause()
        if not after:
            self._last_seen[value_id] = list(self._changes.get(value_id, []))
        return self._changes.get(value_id, [])[after:]

    async def since(self, value):
        await pause()
        if not self._holds(value):
            self._outdated[value.id] = value
            return None
        self._last_seen[value.id] = list(self._changes[value.id])
        return self._changes[value.id][value.version :]

    async def append(self, entry):
        await pause()
        changes = self._changes.get(entry.after.id)
        if not self._holds(entry.before) or len(changes) != entry.before.version:
            raise LostRaceError("That version is taken, or the one before it is not stored.")
        changes.append(entry.change)
        self._last_seen[entry.after.id] = list(changes)
        if entry.also_create:
            await self.create(*entry.also_create)

    def _holds(self, value):
        """Whether the stored history still begins with the one that the value came from."""
        changes, seen = self._changes.get(value.id), self._last_seen.get(value.id, [])
        if changes is None or self._outdated.get(value.id) is value:
            return False
        return len(changes) >= value.version and changes[: len(seen)] == seen


class MemoryTableStore(MemoryChangeStore):
    async def awaiting_bots(self, for_seconds=0):
        tables = (replay(Table.begin(setup), self._changes[setup.id]) for setup in self._setups.values())
        return [table.id for table in tables if table.awaits_bot]


class MemoryReviewStore:
    def __init__(self):
        self._reviews, self._findings = {}, {}

    async def save_review(self, key, record, seats):
        self._reviews.setdefault(key, (record, list(seats)))
        return key

    async def review(self, review_id):
        return self._reviews.get(review_id)

    async def save_findings(self, key, moves):
        self._findings[key] = moves

    async def findings(self, keys):
        return {key: self._findings[key] for key in keys if key in self._findings}


class MemoryStores:
    def __init__(self):
        self.tables, self.pads = MemoryTableStore(Table.begin), MemoryChangeStore(Pad)
        self.reviews, self.events = MemoryReviewStore(), MemoryChangeStore(StoredEvent.begin)

    def connect(self):
        return self.tables, self.pads, self.reviews

    def connect_events(self):
        return self.events

    async def delete_reviews(self):
        self.reviews._reviews.clear()
