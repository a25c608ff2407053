"""Keeps this server's tables in step with the other servers on its PostgreSQL."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

from oddtrick.tables.chores import Chores
from oddtrick.tables.errands import Errands, in_time
from oddtrick.tables.errors import UNAVAILABLE, NotFoundError, StorageError
from oddtrick.tables.ledger import Ledger
from oddtrick.tables.live import LiveTable
from oddtrick.tables.news import Listener
from oddtrick.tables.register import LEASE, Register

log = logging.getLogger(__name__)

HEARTBEAT = 1.0
RETRY = 0.5


class Peers:
    def __init__(self, ledger: Ledger, register: Register, on_change: Callable[[LiveTable], None]) -> None:
        self._ledger, self._register, self._on_change = ledger, register, on_change
        self._chores, self._errands = Chores(), Errands(2, "peers")
        self._failing_since: float | None = None
        self._is_listening = asyncio.Event()
        self._behind: dict[LiveTable, set[int | None]] = {}
        """The versions heard of, by table. `None` is anything else that calls for a fresh look."""
        self._unreported: set[LiveTable] = set()
        self._has_reports = asyncio.Event()

    async def start(self) -> None:
        """Listens before any table is read, so that no change can fall between the two."""
        self._ledger.on_unreported = self._report_soon
        self._listener = Listener(self._ledger.store.engine, self._look_at_all, self._hear)
        await in_time(self._is_listening.wait())
        self._chores.repeat(self._beat, HEARTBEAT)
        self._chores.repeat(self._keep_reporting, RETRY)

    async def stop(self) -> None:
        await self._listener.stop()
        await self._chores.stop()
        with suppress(StorageError):
            await self._errands.run(self._register.sign_out)
        await self._errands.close()

    # Hearing

    def _look_at_all(self) -> None:
        self._is_listening.set()
        for live in self._ledger:
            self._hear(live.table.id, None)

    def _hear(self, table_id: str, version: int | None) -> None:
        live = self._ledger.held(table_id)
        if live is None or (version is not None and version <= live.table.version):
            return
        if live.is_idle:
            live.is_behind = True
        else:
            if live not in self._behind:
                self._chores.begin(self._catch_up(live))
            self._behind.setdefault(live, set()).add(version)

    async def _catch_up(self, live: LiveTable) -> None:
        while self._behind[live]:
            try:
                async with live.in_use():
                    heard, self._behind[live] = self._behind[live], set()
                    # This server's own notice can arrive before the answer to its write does.
                    if any(version is None or version > live.table.version for version in heard):
                        await self._ledger.catch_up(live, presence_too=None in heard or live.is_behind)
            except NotFoundError:
                break
            except Exception as error:
                if not isinstance(error, StorageError):
                    log.exception("A table could not be read.")
                self._behind[live].add(None)
                await asyncio.sleep(RETRY)
            self._on_change(live)
        del self._behind[live]

    # Telling

    async def _beat(self) -> None:
        began = time.monotonic()
        try:
            is_new = await self._errands.run(self._register.sign_in)
        except StorageError:
            self._failing_since = self._failing_since or began
            # The others may be playing on without it, so its players are better off with one of them.
            if time.monotonic() > self._failing_since + LEASE:
                for live in self._ledger:
                    live.dismiss_watchers(StorageError(UNAVAILABLE))
            raise
        self._failing_since = None
        if is_new:
            for live in self._ledger:
                live.presence.report_sockets_again()
                self._report_soon(live)
        await self._errands.run(self._register.strike_off)

    def _report_soon(self, live: LiveTable) -> None:
        self._unreported.add(live)
        self._has_reports.set()

    async def _keep_reporting(self) -> None:
        while await self._has_reports.wait():
            self._has_reports.clear()
            tables, self._unreported = self._unreported, set()
            seen = [(live, sighting) for live in tables for sighting in live.presence.report()]
            try:
                if seen:
                    await self._errands.run(self._register.report, [(live.table.id, s) for live, s in seen])
            except StorageError:
                for live, sighting in seen:
                    live.presence.unreported.add(sighting.seat)
                    self._report_soon(live)
                raise
