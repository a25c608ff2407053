"""Reaching a database as it is. A server's way in makes a missing file and upgrades an old schema."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

import sqlalchemy as sa

from oddtrick.tables.database import NEEDS_PSYCOPG, reason
from oddtrick.tables.errors import StorageError

CONNECT_WAIT = 10
LOCK_WAIT = 30
"""In seconds, and longer than a server's: no player is waiting."""


def url_of(file: Path) -> sa.URL:
    return sa.URL.create("sqlite", database=str(file))


def file_of(url: sa.URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def sqlite_uri(file: PurePath) -> str:
    """SQLite refuses a URI that names a host, as that of a file on a Windows share would."""
    path = file.as_posix()
    return "file://" + quote(os.fsencode(path if path.startswith("/") else f"/{path}"), safe="/:")


@contextmanager
def explained(task: str) -> Iterator[None]:
    """Any failure of a file or a database becomes one line: Cannot `task`, and why."""
    try:
        yield
    except OSError as error:
        raise StorageError(f"Cannot {task}: {error.strerror or error}.") from None
    except UnicodeError:
        raise StorageError(f"Cannot {task}: some of its text is damaged.") from None
    except (StorageError, sa.exc.SQLAlchemyError) as error:
        why = reason(error).partition(" with text ")[0]  # SQLite quotes a damaged value, which may be a deal
        raise StorageError(f"Cannot {task}: {why}.") from None


@contextmanager
def connected(url: sa.URL, may_alter_file: bool = True) -> Iterator[sa.Connection]:
    file = file_of(url)
    engine = _sqlite(file, may_alter_file) if file else _postgres(url)
    with engine.connect() as connection:
        yield connection


@contextmanager
def snapshot(connection: sa.Connection) -> Iterator[None]:
    """Every read inside sees the same moment, and holds up no writer."""
    with _transaction(connection, "BEGIN", "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"):
        yield


@contextmanager
def writing(connection: sa.Connection) -> Iterator[None]:
    """All or nothing. On SQLite nobody else writes meanwhile, and on PostgreSQL a read sees the latest."""
    with _transaction(connection, "BEGIN IMMEDIATE", "SET TRANSACTION ISOLATION LEVEL READ COMMITTED"):
        yield


@contextmanager
def _transaction(connection: sa.Connection, on_sqlite: str, on_postgres: str) -> Iterator[None]:
    with connection.begin():
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql(on_sqlite)  # the driver itself begins none until a row is written
        else:
            connection.exec_driver_sql(on_postgres)
            # A role may have limits that suit a move, and this work is long.
            connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{LOCK_WAIT}s'")
        yield


def _sqlite(file: Path, may_alter: bool) -> sa.Engine:
    if not file.is_file():
        raise StorageError("it is not a file" if file.exists() else "there is no such file")
    query = {"uri": "true", "mode": "rw" if may_alter else "ro"}
    url = sa.URL.create("sqlite", database=sqlite_uri(file.absolute()), query=query)
    engine = sa.create_engine(
        url, hide_parameters=True, poolclass=sa.NullPool, connect_args={"timeout": LOCK_WAIT}
    )
    sa.event.listen(engine, "connect", lambda driver, _: driver.execute("PRAGMA foreign_keys=ON").close())
    return engine


def _postgres(url: sa.URL) -> sa.Engine:
    url = url.set(query={"connect_timeout": str(CONNECT_WAIT), "client_encoding": "utf8", **url.query})
    try:
        return sa.create_engine(url, hide_parameters=True, poolclass=sa.NullPool)
    except ImportError:
        raise StorageError(NEEDS_PSYCOPG) from None
