"""The services' protocols with no SQL, thread or process: plain dicts, and work done on the spot."""

import asyncio
from functools import partial

from oddtrick.services.change_log import replay
from oddtrick.services.errors import LostRaceError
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

    async def create(self, value, changes=()):
        self._setups[value.id], self._changes[value.id] = value.setup, list(changes)

    async def initial(self, value_id):
        await pause()
        return self._begin(self._setups[value_id]) if value_id in self._setups else None

    async def changes(self, value_id, after=0):
        await pause()
        return self._changes.get(value_id, [])[after:]

    async def append(self, entry):
        await pause()
        changes = self._changes[entry.after.id]
        if len(changes) != entry.before.version:
            raise LostRaceError("That version is taken.")
        changes.append(entry.change)
        if entry.also_create:
            await self.create(*entry.also_create)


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
        self._findings.setdefault(key, moves)

    async def findings(self, keys):
        return {key: self._findings[key] for key in keys if key in self._findings}


class MemoryStores:
    def __init__(self):
        self.tables, self.pads = MemoryTableStore(Table.begin), MemoryChangeStore(Pad)
        self.reviews = MemoryReviewStore()
