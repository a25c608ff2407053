"""Keeps the tables in memory in step with the store, which is the authority."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Protocol

from oddtrick.services.change_log import ChangeLog, ChangeStore, replay
from oddtrick.services.damage import UnreadableError, reading
from oddtrick.services.executor import Executor
from oddtrick.services.play.live_table import LiveTable
from oddtrick.services.play.presence import LastSeen, Presence
from oddtrick.services.shared_work import SharedWork
from oddtrick.tables.change import Change
from oddtrick.tables.errors import DamagedError, NotFoundError
from oddtrick.tables.soundness import check_sound
from oddtrick.tables.table import Table

CAPACITY = 1024
IDLE_SECONDS = 600.0
BOT_GRACE = 2.0
"""Seconds for which a bot's turn is left to the server that stored the move before it."""


class TableStore(ChangeStore[Table, Change], Protocol):
    async def awaiting_bots(self, for_seconds: float = 0) -> list[str]:
        """Returns the ids of the tables that have been on a bot's turn for this long."""


class SharedPresence(Protocol):
    """Who is at which table, among servers that share a store."""

    async def last_seen(self, table_id: str, own_too: bool) -> list[LastSeen]:
        """Returns what the other servers last saw of each seat, and on request what this one did."""

    def report_soon(self, live: LiveTable) -> None:
        """Tells the other servers about the table's `presence.unreported` seats."""


class TableCache:
    """Holds the tables in use, and for a while up to `capacity` with the idle ones that were used last."""

    def __init__(
        self,
        store: TableStore,
        executor: Executor,
        stand_in_after: float,
        shared: SharedPresence | None = None,
        capacity: int = CAPACITY,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.change_log = ChangeLog(store, executor, "table", check_sound)
        self._store, self._shared = store, shared
        self._stand_in_after, self._capacity, self._clock = stand_in_after, capacity, clock
        self._bot_grace = BOT_GRACE if shared else 0
        self._live: OrderedDict[str, LiveTable] = OrderedDict()
        self._loads: SharedWork[tuple[Table, list[Change], list[LastSeen]]] = SharedWork()

    def __len__(self) -> int:
        return len(self._live)

    def __iter__(self) -> Iterator[LiveTable]:
        return iter(self._live.values())

    def get(self, table_id: str) -> LiveTable | None:
        return self._live.get(table_id)

    async def create(self, table: Table, changes: Sequence[Change] = ()) -> LiveTable:
        await self._store.create(table, changes)
        return self.add(table, changes)

    async def find(self, table_id: str) -> LiveTable:
        """Returns the table as last known. Mark it as in use before any `await`, or it may be evicted."""
        if table_id not in self._live:
            loaded = await self._loads.run(table_id, lambda: self._load(table_id))
            self._add_loaded(*loaded)  # a full cache may have dropped it already
        self._live.move_to_end(table_id)
        live = self._live[table_id]
        live.used_at = self._clock()
        return live

    def add(self, table: Table, changes: Sequence[Change], last_seen: Sequence[LastSeen] = ()) -> LiveTable:
        """Takes a stored table into memory, unless it is there already."""
        if table.id not in self._live:
            self._evict(islice(self._idle(), max(0, len(self._live) + 1 - self._capacity)))
            presence = Presence(len(table.seats), self._stand_in_after, self._clock)
            presence.learn(last_seen)
            report = self._shared.report_soon if self._shared else None
            self._live[table.id] = LiveTable(table, changes, presence, self._clock, report)
        return self._live[table.id]

    async def catch_up(self, live: LiveTable, presence_too: bool = True) -> None:
        """Takes in what other processes have stored. The caller holds the table's lock."""
        later = await self.change_log.since(live.table)
        if presence_too:
            if self._shared:
                live.presence.learn(await self._shared.last_seen(live.table.id, own_too=False))
            live.is_behind = False
        # With `None`, the table has been deleted or damaged, or the database put back to an earlier state.
        if later is None:
            return await self._reload(live)
        try:
            for change in later:
                table = replay(live.table, [change])
                with reading(table.version):
                    check_sound(table)
                live.bots_wait_until = self._clock() + self._bot_grace
                live.advance(change, table)
        except UnreadableError:
            await self._reload(live)

    async def commit(
        self,
        live: LiveTable,
        change: Change | None,
        also_create: tuple[Table, Sequence[Change]] | None = None,
    ) -> None:
        """Stores any change, and only then lets anyone see it. The caller holds the table's lock."""
        if change:
            table = await self.change_log.append(live.table, change, also_create)
            live.bots_wait_until = 0.0
            live.advance(change, table)

    async def left_to_bots(self) -> list[str]:
        """Returns the ids of the tables on a bot's turn that no other server should be thinking about."""
        waiting = await self._store.awaiting_bots(self._bot_grace)
        return [table_id for table_id in waiting if table_id not in self.change_log.damaged]

    async def evict_idle(self) -> None:
        long_ago = self._clock() - IDLE_SECONDS
        self._evict(live for live in self._idle() if live.used_at < long_ago)

    async def _load(self, table_id: str) -> tuple[Table, list[Change], list[LastSeen]]:
        table, changes = await self.change_log.load(table_id)
        last_seen = await self._shared.last_seen(table_id, own_too=True) if self._shared else []
        self._add_loaded(table, changes, last_seen)  # so that a reader who gave up finds it on trying again
        return table, changes, last_seen

    def _add_loaded(self, table: Table, changes: Sequence[Change], last_seen: Sequence[LastSeen]) -> None:
        if table.id not in self._live:
            live = self.add(table, changes, last_seen)
            if table.awaits_bot:
                live.bots_wait_until = self._clock() + self._bot_grace

    async def _reload(self, live: LiveTable) -> None:
        try:
            live.start_from(*await self.change_log.load(live.table.id))
        except (NotFoundError, DamagedError) as error:
            if self._live.get(live.table.id) is live:
                del self._live[live.table.id]
            live.bots_wait_until = math.inf
            live.end_subscriptions(error)
            raise

    def _idle(self) -> Iterator[LiveTable]:
        return (live for live in self if live.is_idle)

    def _evict(self, tables: Iterator[LiveTable]) -> None:
        for live in list(tables):
            del self._live[live.table.id]
