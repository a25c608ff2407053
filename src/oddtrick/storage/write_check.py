"""Finds out whether the database takes writes, by making one that leaves nothing behind."""

import asyncio
import math
import secrets
import time
from datetime import UTC, datetime

import sqlalchemy as sa

from oddtrick.services.errors import LostRaceError, StorageError, unavailable
from oddtrick.services.shared_work import SharedWork
from oddtrick.storage.database import DatabaseThreads
from oddtrick.storage.schema import changes, tables

TRUSTED_FOR = 1.0
"""Seconds for which a trial's result stands, unless a real write contradicts it."""
PATIENCE = 4.0
"""Seconds after which the answer is no, so that it comes before a monitor's usual five are up."""
_DEAL_SIZED = {"filler": "x" * 1000}


class WriteCheck:
    def __init__(self, sql: DatabaseThreads) -> None:
        self._sql = sql
        self._trials: SharedWork[None] = SharedWork()
        self._tried_at, self._has_failed = -math.inf, False

    async def check(self) -> None:
        """Raises a `StorageError` unless the database can be read and written."""
        try:
            async with asyncio.timeout(PATIENCE):
                await self._sql.read(sa.select(tables.c.id).limit(1))
                is_old = time.monotonic() >= self._tried_at + TRUSTED_FOR
                if is_old or self._has_failed != self._sql.database.has_last_write_failed:
                    await self._trials.run("write", self._try_writing)
        except TimeoutError:
            raise unavailable() from None
        if self._has_failed:
            raise StorageError("The server cannot write to its database just now.", "Try again in a moment.")

    async def _try_writing(self) -> None:
        try:
            await self._sql.run(self._write)
            self._has_failed = False
        except (LostRaceError, StorageError):
            self._has_failed = True
        self._tried_at = time.monotonic()

    def _write(self) -> None:
        """Writes where games do, and commits: a full disk may show no sooner. Nobody else sees the rows."""
        name, now = secrets.token_hex(16), datetime.now(UTC)
        setup = {"game": "", "rules": {}, "dealer": 0, "seats": [], "host_hash": "", "awaits_bot": False}
        change = {"version": 1, "kind": "", "seat": 0, "data": _DEAL_SIZED}
        with self._sql.database.transaction() as connection:
            connection.execute(sa.insert(tables), setup | {"id": name, "created_at": now})
            connection.execute(sa.insert(changes), change | {"table_id": name, "made_at": now})
            connection.execute(sa.delete(changes).where(changes.c.table_id == name))
            connection.execute(sa.delete(tables).where(tables.c.id == name))
