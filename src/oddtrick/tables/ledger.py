"""Keeps the tables in memory in step with the database, which is the authority."""

import asyncio
import re
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import accumulate, islice

from oddtrick.tables.errors import NotFoundError
from oddtrick.tables.live import LiveTable
from oddtrick.tables.presence import Presence
from oddtrick.tables.store import Store
from oddtrick.tables.table import Change, Table

CAPACITY = 512

_TABLE_ID = re.compile(r"[\w-]{1,32}", re.ASCII)


class Ledger:
    """Holds the tables in use, and up to `capacity` with the idle ones that were used last."""

    def __init__(
        self,
        store: Store,
        patience: float,
        capacity: int = CAPACITY,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.store = store
        self._patience = patience
        self._capacity = capacity
        self._clock = clock
        self._live: OrderedDict[str, LiveTable] = OrderedDict()

    def __len__(self) -> int:
        return len(self._live)

    async def find(self, table_id: str) -> LiveTable:
        """The table as last known. Mark it as in use before the next `await`, or it may be let go."""
        if table_id not in self._live:
            table, changes = await asyncio.to_thread(self._replay, table_id)
            if table_id not in self._live:
                self._make_room()
                presence = Presence(len(table.seats), self._patience, self._clock)
                self._live[table_id] = LiveTable(table, changes, presence)
        self._live.move_to_end(table_id)
        return self._live[table_id]

    async def catch_up(self, live: LiveTable) -> None:
        """Takes in what another process has stored. The caller holds the table's lock."""
        for change, table in await asyncio.to_thread(self._since, live.table):
            live.advance(change, table)

    async def commit(
        self, live: LiveTable, change: Change, sequel: tuple[Table, Sequence[Change]] | None = None
    ) -> None:
        """Stores a change, and only then lets anyone see it. The caller holds the table's lock."""
        table = live.table.after(change)
        await asyncio.to_thread(self.store.append, change, table, sequel)
        live.advance(change, table)

    def _replay(self, table_id: str) -> tuple[Table, list[Change]]:
        setup = self.store.setup(table_id) if _TABLE_ID.fullmatch(table_id) else None
        if setup is None:
            raise NotFoundError("There is no table at this link. Check that you have all of it.")
        changes = self.store.changes(table_id)
        return reduce(Table.after, changes, Table.begin(setup)), changes

    def _since(self, table: Table) -> list[tuple[Change, Table]]:
        changes = self.store.changes(table.id, table.version)
        tables = islice(accumulate(changes, Table.after, initial=table), 1, None)
        return list(zip(changes, tables, strict=True))

    def _make_room(self) -> None:
        idle = (table_id for table_id, live in self._live.items() if live.is_idle)
        for table_id in list(islice(idle, max(0, len(self._live) + 1 - self._capacity))):
            del self._live[table_id]
