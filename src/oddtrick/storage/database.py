"""A server's database: durable, up to date, and failing only with a `StorageError`."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa

from oddtrick.services.errors import LostRaceError, StorageError, unavailable
from oddtrick.storage.claims import share_postgres
from oddtrick.storage.engine import Waits, is_read_only, make_engine, read_url, reason
from oddtrick.storage.revisions import upgrade
from oddtrick.storage.schema import servers
from oddtrick.storage.thread_pool import ThreadPool
from oddtrick.storage.urls import name_of

log = logging.getLogger(__name__)

WAITS = Waits(connect=3, statement=5)
_MIGRATION_LOCK = int.from_bytes(b"oddtrick")
_WRITE_OF_NO_ROWS = sa.delete(servers).where(sa.false())


class Database:
    """Reads and writes for any thread but the event loop's, since every call blocks."""

    def __init__(self, address: str) -> None:
        """Makes a missing file and upgrades an old schema. A failure is one line, with no password in it."""
        self.engine = _open(read_url(address))
        self.is_shared = self.engine.dialect.name == "postgresql"
        """Whether other servers may be using the database."""
        # A read is one statement, and a transaction around it would be two more trips to the server.
        self._reader = (
            self.engine.execution_options(isolation_level="AUTOCOMMIT") if self.is_shared else self.engine
        )
        # SQLite has one writer, and its own way of waiting is to sleep and try again. A queue is quicker.
        self._writers = threading.Semaphore(64 if self.is_shared else 1)
        self.has_last_write_failed = False

    def close(self) -> None:
        self.engine.dispose()

    def read(self, query: sa.Executable, parameters: dict[str, object] | None = None) -> Sequence[Any]:
        with _translated(), self._reader.connect() as connection:
            return connection.execute(query, parameters).all()

    def write(self, statement: sa.Executable) -> None:
        with self.transaction() as connection:
            connection.execute(statement)

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        """Once this ends without an error, its writes are on the disk."""
        if not self._writers.acquire(timeout=WAITS.statement):
            raise unavailable()
        try:
            with _translated(), self.engine.connect() as connection:
                _replace_if_read_only(connection)
                with connection.begin():
                    yield connection
            self.has_last_write_failed = False
        except Exception:
            self.has_last_write_failed = True
            raise
        finally:
            self._writers.release()


class DatabaseThreads(ThreadPool):
    """Threads through which the event loop uses the database."""

    def __init__(self, database: Database, threads: int, name: str) -> None:
        super().__init__(threads, name)
        self.database = database

    async def read(self, query: sa.Executable, **parameters: object) -> Sequence[Any]:
        return await self.run(self.database.read, query, parameters)

    async def write(self, statement: sa.Executable) -> None:
        await self.run(self.database.write, statement)


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except sa.exc.IntegrityError:
        raise LostRaceError("Someone else changed the table at the same moment.", "Try again.") from None
    except sa.exc.SQLAlchemyError as error:
        if reason(error).startswith("Could not decode to UTF-8"):  # sqlite3 gives this no class or code
            raise UnicodeError("A stored text is damaged.") from None
        log.error("The database failed: %s.", reason(error))
        raise unavailable() from None


def _open(url: sa.URL) -> sa.Engine:
    engine = None
    try:
        if url.get_backend_name() == "sqlite":
            engine = make_engine(url, WAITS)
            sa.event.listen(engine, "connect", _make_durable)
        else:
            engine = make_engine(url, WAITS, pool_pre_ping=True, pool_timeout=WAITS.statement)
            sa.event.listen(engine, "connect", share_postgres)
        _migrate(engine)
        sa.event.listen(engine, "handle_error", _reconnect_if_read_only)
    except (sa.exc.SQLAlchemyError, StorageError, OSError, TypeError, ValueError) as error:
        if engine:
            engine.dispose()
        raise StorageError(f"Cannot open the database {name_of(url)}: {reason(error)}.") from None
    return engine


def _reconnect_if_read_only(context: sa.engine.ExceptionContext) -> None:
    """A connection stays read-only when its database no longer is, or when another host has taken over."""
    if is_read_only(context.original_exception):
        context.is_disconnect = True


def _replace_if_read_only(connection: sa.Connection) -> None:
    """Tries a connection before its first write: a reader may have opened it on a read-only database."""
    if connection.info.get("can_write"):
        return
    try:
        connection.execute(_WRITE_OF_NO_ROWS)
        connection.info["can_write"] = True
    except sa.exc.DBAPIError as error:
        if not (error.orig and is_read_only(error.orig)):
            raise
    connection.rollback()  # after a refusal, its next use reconnects


def _make_durable(connection: Any, _record: object) -> None:
    deadline = time.monotonic() + WAITS.statement
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL").close()
            break
        except sqlite3.OperationalError as error:  # this is one statement that does not wait for a lock
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    connection.execute("PRAGMA synchronous=FULL").close()


def _migrate(engine: sa.Engine) -> None:
    """Servers that start together take turns, and all but the first find nothing to do."""
    with engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            # The driver starts no transaction for a schema change, so a crash could leave half of one.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '1min'")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        upgrade(connection, "head")
