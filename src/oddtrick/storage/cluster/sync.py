"""Keeps this server's tables in step with the other servers on its PostgreSQL."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from oddtrick.services.background import BackgroundTasks
from oddtrick.services.errors import StorageError, unavailable
from oddtrick.services.executor import with_deadline
from oddtrick.services.play.cache import TableCache
from oddtrick.services.play.live_table import LiveTable
from oddtrick.services.play.presence import LastSeen
from oddtrick.storage.cluster.notifications import Listener
from oddtrick.storage.cluster.presence_store import LEASE, PresenceStore
from oddtrick.storage.database import DatabaseThreads
from oddtrick.storage.thread_pool import ThreadPool
from oddtrick.tables.errors import DamagedError, NotFoundError

log = logging.getLogger(__name__)

HEARTBEAT = 1.0
RETRY = 0.5


class ClusterSync:
    """The cache's `SharedPresence`, which also has it read each change that another server stores."""

    def __init__(self, readers: DatabaseThreads) -> None:
        self._readers, self.presence = readers, PresenceStore(readers.database)
        # The lease has threads of its own, so that a queue of reads cannot make it lapse.
        self._tasks, self._threads = BackgroundTasks(), ThreadPool(2, "cluster")
        self._failing_since: float | None = None
        self._is_listening = asyncio.Event()
        self._behind: dict[LiveTable, set[int | None]] = {}
        """The versions heard of, by table. `None` is anything else that calls for a fresh look."""
        self._unreported: set[LiveTable] = set()
        self._has_reports = asyncio.Event()

    @asynccontextmanager
    async def running(self, cache: TableCache, on_change: Callable[[LiveTable], None]) -> AsyncIterator[None]:
        """Rereads the cached tables whenever it has begun to listen, so that no change is missed."""
        self._cache, self._on_change = cache, on_change
        listener = Listener(self._readers.database.engine, self._look_at_all, self._on_notice)
        try:
            await with_deadline(self._is_listening.wait())
            self._tasks.repeat(self._heartbeat, HEARTBEAT)
            self._tasks.repeat(self._keep_reporting, RETRY)
            yield
        finally:
            await listener.stop()
            await self._tasks.aclose()
            with suppress(StorageError):
                await self._threads.run(self.presence.end_lease)
            await self._threads.aclose()

    async def last_seen(self, table_id: str, own_too: bool) -> list[LastSeen]:
        return await self._readers.run(self.presence.last_seen, table_id, own_too)

    def _look_at_all(self) -> None:
        self._is_listening.set()
        for live in self._cache:
            self._on_notice(live.table.id)

    def _on_notice(self, table_id: str, detail: str = "") -> None:
        if detail == self.presence.name:  # its own report tells it nothing
            return
        live, version = self._cache.get(table_id), int(detail) if detail.isdecimal() else None
        if live is None or (version is not None and version <= live.table.version):
            return
        if live.is_idle:
            live.is_behind = True
        else:
            if live not in self._behind:
                self._tasks.start(self._catch_up(live))
            self._behind.setdefault(live, set()).add(version)

    async def _catch_up(self, live: LiveTable) -> None:
        while self._behind[live]:
            try:
                async with live.in_use():
                    heard, self._behind[live] = self._behind[live], set()
                    # This server's own notice can arrive before the answer to its write does.
                    if any(version is None or version > live.table.version for version in heard):
                        await self._cache.catch_up(live, presence_too=None in heard or live.is_behind)
            except (NotFoundError, DamagedError):
                break
            except Exception as error:
                if not isinstance(error, StorageError):
                    log.exception("A table could not be read.")
                self._behind[live].add(None)
                await asyncio.sleep(RETRY)
            self._on_change(live)
        del self._behind[live]

    async def _heartbeat(self) -> None:
        began = time.monotonic()
        try:
            is_new = await self._threads.run(self.presence.renew_lease)
        except StorageError:
            self._failing_since = self._failing_since or began
            # The others may be playing on without it, so its players are better off with one of them.
            if time.monotonic() > self._failing_since + LEASE:
                for live in self._cache:
                    live.end_subscriptions(unavailable())
            raise
        self._failing_since = None
        if is_new:
            for live in self._cache:
                live.presence.report_sockets_again()
                self.report_soon(live)
        await self._threads.run(self.presence.remove_dead_servers)

    def report_soon(self, live: LiveTable) -> None:
        self._unreported.add(live)
        self._has_reports.set()

    async def _keep_reporting(self) -> None:
        while await self._has_reports.wait():
            self._has_reports.clear()
            tables, self._unreported = self._unreported, set()
            seen = [(live, last) for live in tables for last in live.presence.report()]
            try:
                if seen:
                    await self._threads.run(self.presence.report, [(live.table.id, s) for live, s in seen])
            except StorageError:
                for live, last in seen:
                    live.presence.unreported.add(last.seat)
                    self.report_soon(live)
                raise
