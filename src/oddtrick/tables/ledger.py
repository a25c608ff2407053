"""Keeps the tables in memory in step with the database, which is the authority."""

import re
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import accumulate, islice

from oddtrick.tables.errands import Errands
from oddtrick.tables.errors import NotFoundError
from oddtrick.tables.live import LiveTable
from oddtrick.tables.presence import Presence, Sighting
from oddtrick.tables.register import Register
from oddtrick.tables.scribe import Scribe
from oddtrick.tables.store import Entry, Store
from oddtrick.tables.table import Change, Table

CAPACITY = 1024
IDLE_SECONDS = 600.0
BOT_GRACE = 2.0
"""Seconds for which a bot's turn is left to the server that stored the move before it."""

_TABLE_ID = re.compile(r"[\w-]{1,32}", re.ASCII)


class Ledger:
    """Holds the tables in use, and for a while up to `capacity` with the idle ones that were used last."""

    def __init__(
        self,
        store: Store,
        patience: float,
        capacity: int = CAPACITY,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.store = store
        self.register = Register(store) if store.is_shared else None
        self.on_unreported: Callable[[LiveTable], None] = lambda live: None
        self.errands = Errands(6, "tables")
        self._scribe = Scribe(store)
        self._patience = patience
        self._capacity = capacity
        self._clock = clock
        self._live: OrderedDict[str, LiveTable] = OrderedDict()

    def __len__(self) -> int:
        return len(self._live)

    def __iter__(self) -> Iterator[LiveTable]:
        return iter(self._live.values())

    def held(self, table_id: str) -> LiveTable | None:
        return self._live.get(table_id)

    async def close(self) -> None:
        await self._scribe.close()
        await self.errands.close()
        self.store.close()

    async def create(self, table: Table, changes: Sequence[Change] = ()) -> LiveTable:
        await self.errands.run(self.store.create, table, changes)
        return self.hold(table, changes)

    async def find(self, table_id: str) -> LiveTable:
        """The table as last known. Mark it as in use before the next `await`, or it may be let go."""
        if table_id not in self._live:
            table, changes, sightings = await self.errands.run(self._replay, table_id)
            if table_id not in self._live:
                live = self.hold(table, changes, sightings)
                if table.awaits_bot:
                    self._leave_bots_for_now(live)
        self._live.move_to_end(table_id)
        live = self._live[table_id]
        live.used_at = self._clock()
        return live

    def hold(self, table: Table, changes: Sequence[Change], sightings: Sequence[Sighting] = ()) -> LiveTable:
        """Takes a stored table into memory, unless it is there already."""
        if table.id not in self._live:
            self._let_go(islice(self._idle(), max(0, len(self._live) + 1 - self._capacity)))
            presence = Presence(len(table.seats), self._patience, self._clock)
            presence.learn(sightings)
            live = LiveTable(table, changes, presence, self._clock, lambda live: self.on_unreported(live))
            self._live[table.id] = live
        return self._live[table.id]

    async def catch_up(self, live: LiveTable, presence_too: bool = True) -> None:
        """Takes in what other processes have stored. The caller holds the table's lock."""
        later, sightings = await self.errands.run(self._since, live.table, presence_too)
        if presence_too:
            live.presence.learn(sightings)
            live.is_behind = False
        if later is None:  # the table has been deleted, or the database put back to an earlier state
            await self._read_afresh(live)
        elif later:
            self._leave_bots_for_now(live)
            for change, table in later:
                live.advance(change, table)

    async def commit(
        self, live: LiveTable, change: Change, sequel: tuple[Table, Sequence[Change]] | None = None
    ) -> None:
        """Stores a change, and only then lets anyone see it. The caller holds the table's lock."""
        table = live.table.after(change)
        await self._scribe.write(Entry(change, table, live.table.awaits_bot, sequel))
        live.bots_wait_until = 0.0
        live.advance(change, table)

    async def forget_idle(self) -> None:
        long_ago = self._clock() - IDLE_SECONDS
        self._let_go(live for live in self._idle() if live.used_at < long_ago)

    async def _read_afresh(self, live: LiveTable) -> None:
        try:
            table, changes, _ = await self.errands.run(self._replay, live.table.id)
        except NotFoundError as error:
            self._live.pop(live.table.id, None)
            live.dismiss_watchers(error)
            raise
        live.start_from(table, changes)

    def _leave_bots_for_now(self, live: LiveTable) -> None:
        if self.store.is_shared:
            live.bots_wait_until = self._clock() + BOT_GRACE

    def _replay(self, table_id: str) -> tuple[Table, list[Change], list[Sighting]]:
        setup = self.store.setup(table_id) if _TABLE_ID.fullmatch(table_id) else None
        if setup is None:
            raise NotFoundError("There is no table at this link. Check that you have all of it.")
        changes = self.store.changes(table_id)
        return reduce(Table.after, changes, Table.begin(setup)), changes, self._sightings(table_id, True)

    def _since(
        self, table: Table, presence_too: bool
    ) -> tuple[list[tuple[Change, Table]] | None, list[Sighting]]:
        """`None` if the database does not have this version, which is why that is read again."""
        changes = self.store.changes(table.id, max(0, table.version - 1))
        if not changes:
            is_still_new = table.version == 0 and self.store.setup(table.id) is not None
            return ([] if is_still_new else None), []
        if table.version:
            del changes[0]
        tables = islice(accumulate(changes, Table.after, initial=table), 1, None)
        return list(zip(changes, tables, strict=True)), self._sightings(table.id) if presence_too else []

    def _sightings(self, table_id: str, own_too: bool = False) -> list[Sighting]:
        return self.register.sightings(table_id, own_too) if self.register else []

    def _idle(self) -> Iterator[LiveTable]:
        return (live for live in self if live.is_idle)

    def _let_go(self, tables: Iterator[LiveTable]) -> None:
        for live in list(tables):
            del self._live[live.table.id]
