"""Opening a database: durable settings, waits that end, and a schema that is up to date."""

import sqlite3
import time
from typing import Any

import sqlalchemy as sa
from alembic.util import CommandError

from oddtrick.tables.errors import StorageError
from oddtrick.tables.revisions import upgrade

LOCK_WAIT = 5.0
"""Seconds that a statement waits, for another or for the database, before it fails."""

_MIGRATION_LOCK = int.from_bytes(b"oddtrick")
_WAIT_MS = int(1000 * LOCK_WAIT)
# Without these, a database that vanishes from the network is waited for for a quarter of an hour.
_CONNECTION = {
    "application_name": "oddtrick",
    "client_encoding": "utf8",
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 2,
    "tcp_user_timeout": _WAIT_MS,
}
# The second lets go of the keys held by a server that froze in the middle of a write.
_SESSION = f"SET statement_timeout = {_WAIT_MS}; SET idle_in_transaction_session_timeout = {_WAIT_MS}"

NEEDS_PSYCOPG = "PostgreSQL needs Oddtrick to be installed with its postgres extra"


def open_database(address: str) -> sa.Engine:
    """Whatever goes wrong is a `StorageError` of one line, with no password in it."""
    url, engine = read_url(address), None
    try:
        # Each hides its parameters, which hold whole deals and must not reach a log.
        engine = _sqlite(url) if url.get_backend_name() == "sqlite" else _postgresql(url)
        _migrate(engine)
    except (sa.exc.SQLAlchemyError, CommandError, OSError, TypeError, ValueError) as error:
        if engine:
            engine.dispose()
        raise StorageError(f"Cannot open the database {name_of(url)}: {reason(error)}.") from None
    return engine


def read_url(address: str) -> sa.URL:
    try:
        url = sa.make_url(address)
    except (sa.exc.ArgumentError, ValueError):
        raise StorageError("The database must be given as a URL, such as sqlite:///games.db.") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        if "@" in f"{url.host}{url.database}":  # the rest of the password, which a message would repeat
            raise StorageError("In a database's URL, write an @ in the password as %40.")
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise StorageError("The database's URL must begin with sqlite:// or postgresql://.")
    if url.database in (None, "", ":memory:"):
        raise StorageError("Games are kept in a file, so name one, as in sqlite:///games.db.")
    return url


def name_of(url: sa.URL) -> str:
    """For messages. A password may be in the query too."""
    if url.get_backend_name() == "sqlite":
        return str(url.database)
    return str(sa.URL.create("postgresql", None, None, url.host, url.port, url.database))


def reason(error: Exception) -> str:
    """The driver's own words, without the statement."""
    if isinstance(error, CommandError):
        return "it was made by a newer Oddtrick, or by another program"
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0].rstrip(".")


def _sqlite(url: sa.URL) -> sa.Engine:
    engine = sa.create_engine(url, hide_parameters=True, connect_args={"timeout": LOCK_WAIT})
    sa.event.listen(engine, "connect", _make_durable)
    return engine


def _make_durable(connection: Any, _record: object) -> None:
    deadline = time.monotonic() + LOCK_WAIT
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL").close()
            break
        except sqlite3.OperationalError as error:  # this is one statement that does not wait for a lock
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    for pragma in ("synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}").close()


def _postgresql(url: sa.URL) -> sa.Engine:
    try:
        engine = sa.create_engine(
            url,
            hide_parameters=True,
            pool_pre_ping=True,
            pool_timeout=LOCK_WAIT,
            connect_args={name: value for name, value in _CONNECTION.items() if name not in url.query},
        )
    except ImportError:
        raise ValueError(NEEDS_PSYCOPG) from None
    sa.event.listen(engine, "connect", _limit_waits)
    return engine


def _limit_waits(connection: Any, _record: object) -> None:
    connection.execute(_SESSION)
    connection.commit()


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
