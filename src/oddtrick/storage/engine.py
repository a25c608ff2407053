"""From a database's URL to an engine whose waits end, for servers and for the operator's commands alike."""

import sqlite3
from typing import Any, NamedTuple

import sqlalchemy as sa

from oddtrick.services.errors import StorageError
from oddtrick.storage.urls import name_of, with_several_hosts


class Waits(NamedTuple):
    """The seconds to wait for a connection, and for a statement or a lock."""

    connect: int
    statement: int


def make_engine(url: sa.URL, waits: Waits, **pool: Any) -> sa.Engine:
    wait_ms = 1000 * waits.statement
    if url.get_backend_name() == "sqlite":
        arguments: dict[str, object] = {"timeout": waits.statement}
        # On macOS a plain sync stops at the drive's cache, which a power cut empties.
        session = [f"PRAGMA {name}=ON" for name in ("foreign_keys", "fullfsync", "checkpoint_fullfsync")]
    else:
        # Without these, a database that vanishes from the network is waited for for a quarter of an hour.
        usual = {
            "application_name": "oddtrick",
            "client_encoding": "utf8",
            "connect_timeout": waits.connect,
            "keepalives_idle": 5,
            "keepalives_interval": 2,
            "keepalives_count": 2,
            "tcp_user_timeout": wait_ms,
        }
        arguments = {name: value for name, value in usual.items() if name not in url.query}
        # The second lets go of the keys held by a server that froze in the middle of a write.
        session = [f"SET statement_timeout = {wait_ms}; SET idle_in_transaction_session_timeout = {wait_ms}"]
    try:
        # Parameters hold whole deals, so they must not reach a log.
        engine = sa.create_engine(url, hide_parameters=True, connect_args=arguments, **pool)
    except ImportError:
        raise StorageError("PostgreSQL needs Oddtrick to be installed with its postgres extra") from None

    @sa.event.listens_for(engine, "connect")
    def begin_session(connection: Any, _record: object) -> None:
        for statement in session:
            connection.execute(statement).close()
        connection.commit()

    return engine


def read_url(address: str) -> sa.URL:
    try:
        url = with_several_hosts(address) or sa.make_url(address)
    except (sa.exc.ArgumentError, ValueError):
        if address.startswith(("postgres://", "postgresql://")):
            raise StorageError(
                "Write the database's URL as postgresql://user:password@host:5432,host2:5432/name, "
                "with a number for any port, and %40 for an @ in the password."
            ) from None
        raise StorageError("The database must be given as a URL, such as sqlite:///games.db.") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        if "@" in f"{url.host}{url.database}":  # the rest of the password, which a message would repeat
            raise StorageError("In a database's URL, write an @ in the password as %40.")
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise StorageError("The database's URL must begin with sqlite:// or postgresql://.")
    if name_of(url) in ("", ":memory:") or url.query.get("mode") == "memory":
        raise StorageError("Games are kept in a file, so name one, as in sqlite:///games.db.")
    return url


def is_read_only(error: BaseException) -> bool:
    """Returns whether a driver's error says that its connection may not write."""
    if isinstance(error, sqlite3.Error):
        return getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_READONLY
    return getattr(error, "sqlstate", None) == "25006"


def reason(error: Exception) -> str:
    """Returns the driver's own words, without the statement."""
    lines = str(getattr(error, "orig", None) or error).strip().split("\n")
    if attempts := [line[2:] for line in lines if line.startswith("- host: ")]:
        return "; ".join(attempts).rstrip(".")  # of several hosts, the last is seldom the one to look at
    # SQLite quotes a damaged value, which may be a deal.
    return lines[0].partition(" with text ")[0].rstrip(".")
