"""How servers that share a PostgreSQL hear of each other's changes. A notice names a table, never a card."""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterable
from contextlib import closing

import sqlalchemy as sa

from oddtrick.storage.engine import is_read_only, reason

log = logging.getLogger(__name__)

CHANGES = "oddtrick_changes"
"""Carries a table's id and its new version, or none if it has been deleted."""
PRESENCE = "oddtrick_presence"
"""Carries a table's id, and the name of any server that need not hear it."""

_NOTIFY = sa.text("SELECT pg_notify(:channel, notice) FROM unnest(CAST(:notices AS text[])) AS notice")
_PAUSE = 0.25


def notify(connection: sa.Connection, channel: str, notices: Iterable[str]) -> None:
    """The notices are sent if and when the transaction commits."""
    if distinct := list(dict.fromkeys(notices)):
        connection.execute(_NOTIFY, {"channel": channel, "notices": distinct})


class Listener:
    """Listens in a thread, since psycopg cannot use every event loop, and reports on the loop."""

    def __init__(
        self,
        engine: sa.Engine,
        on_listening: Callable[[], None],
        on_notice: Callable[[str, str], None],
    ) -> None:
        """`on_listening` follows each connection, before which anything may have been missed."""
        self._engine, self._on_listening, self._on_notice = engine, on_listening, on_notice
        self._loop = asyncio.get_running_loop()
        self._stopping = threading.Event()
        self._is_listening = False
        self._may_have_moved = threading.Event()
        sa.event.listen(engine, "handle_error", self._follow_writes)
        self._thread = threading.Thread(target=self._run, name="listener", daemon=True)
        self._thread.start()

    async def stop(self) -> None:
        self._stopping.set()
        await asyncio.to_thread(self._thread.join)

    def _follow_writes(self, context: sa.engine.ExceptionContext) -> None:
        """When a host turns read-only, the writes, and so the notices, may go to another in the URL."""
        if is_read_only(context.original_exception):
            self._may_have_moved.set()

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                self._listen()
            except (sa.exc.SQLAlchemyError, self._engine.dialect.loaded_dbapi.Error) as error:
                if self._is_listening:
                    log.warning("Lost the database, and with it the other servers: %s.", reason(error))
                self._is_listening = False
                self._stopping.wait(_PAUSE)

    def _listen(self) -> None:
        self._may_have_moved.clear()
        pooled = self._engine.raw_connection()
        driver = pooled.driver_connection
        assert driver is not None
        pooled.detach()
        with closing(driver):
            driver.autocommit = True
            driver.execute(f"LISTEN {CHANGES}; LISTEN {PRESENCE}")
            self._is_listening = True
            self._loop.call_soon_threadsafe(self._on_listening)
            while not (self._stopping.is_set() or self._may_have_moved.is_set()):
                for notice in driver.notifies(timeout=_PAUSE):
                    table_id, _, detail = notice.payload.partition(" ")
                    self._loop.call_soon_threadsafe(self._on_notice, table_id, detail)
