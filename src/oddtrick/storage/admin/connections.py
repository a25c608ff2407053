"""Connects to a database as it is, where a server would make a missing file and upgrade an old schema."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

import sqlalchemy as sa

from oddtrick.services.errors import StorageError
from oddtrick.storage.engine import Waits, make_engine, reason
from oddtrick.storage.urls import file_of

WAITS = Waits(connect=10, statement=30)
"""These are longer than a server's, since no player is waiting."""


def url_of(file: Path) -> sa.URL:
    return sa.URL.create("sqlite", database=str(file))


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
        raise StorageError(f"Cannot {task}: {reason(error)}.") from None


@contextmanager
def connected(url: sa.URL, may_alter_file: bool = True) -> Iterator[sa.Connection]:
    file = file_of(url)
    engine = make_engine(_existing(file, may_alter_file) if file else url, WAITS, poolclass=sa.NullPool)
    with engine.connect() as connection:
        if file and may_alter_file:  # some builds of SQLite have a weaker default
            connection.exec_driver_sql("PRAGMA synchronous=FULL")
            connection.commit()
        yield connection


@contextmanager
def snapshot(connection: sa.Connection) -> Iterator[None]:
    """Every read inside sees the same moment, and holds up no writer."""
    with _transaction(connection, "BEGIN", "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"):
        yield


@contextmanager
def writing(connection: sa.Connection) -> Iterator[None]:
    """Writes all or nothing. On SQLite nobody else writes meanwhile; on PostgreSQL reads see the latest."""
    with _transaction(connection, "BEGIN IMMEDIATE", "SET TRANSACTION ISOLATION LEVEL READ COMMITTED"):
        yield


@contextmanager
def _transaction(connection: sa.Connection, on_sqlite: str, on_postgres: str) -> Iterator[None]:
    with connection.begin():
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql(on_sqlite)  # the driver itself begins none until a row is written
        else:
            connection.exec_driver_sql(on_postgres)
            # This work is long, and only its waits for locks need a limit.
            connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{WAITS.statement}s'")
        yield


def _existing(file: Path, may_alter: bool) -> sa.URL:
    if not file.is_file():
        raise StorageError("it is not a file" if file.exists() else "there is no such file")
    query = {"uri": "true", "mode": "rw" if may_alter else "ro"}
    return sa.URL.create("sqlite", database=sqlite_uri(file.absolute()), query=query)
