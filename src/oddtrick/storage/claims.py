"""Who may use a database at once: one server on SQLite, any number on PostgreSQL, or else one restore."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from oddtrick.services.errors import StorageError
from oddtrick.storage import file_lock
from oddtrick.storage.engine import read_url, reason
from oddtrick.storage.file_lock import FileInUseError, Holder
from oddtrick.storage.urls import file_of, name_of

_ADVISORY_LOCK = int.from_bytes(b"in use")
_RESTORING = "a backup is being restored into it. Wait until that has finished"
_STOP_SERVERS = "Stop every server, restore into an empty database, and start them on that"


@contextmanager
def file_claimed_by_server(address: str, server_url: str | None) -> Iterator[None]:
    """Keeps other servers, and restores, off a SQLite file. On PostgreSQL each connection makes the claim."""
    url = read_url(address)
    with ExitStack() as stack:
        try:
            if file := file_of(url):
                stack.enter_context(file_lock.locked(file, Holder(url=server_url)))
        except FileInUseError as error:
            raise FileInUseError(_refusal_of_server(name_of(url), error.holder), error.holder) from None
        except (StorageError, ValueError) as error:
            raise StorageError(f"Cannot open the database {name_of(url)}: {reason(error)}.") from None
        yield


@contextmanager
def file_claimed_by_restore(file: Path) -> Iterator[None]:
    with ExitStack() as stack:
        try:
            stack.enter_context(file_lock.locked(file, Holder(is_restore=True)))
        except FileInUseError as error:
            running = f"a server is running on it{error.holder.whereabouts}. {_STOP_SERVERS}"
            raise StorageError(_RESTORING if error.holder.is_restore else running) from None
        yield


def share_postgres(connection: Any, _record: object) -> None:
    """Claims a share for as long as a driver's connection lasts, so the claim returns after an outage."""
    (is_shared,) = connection.execute(f"SELECT pg_try_advisory_lock_shared({_ADVISORY_LOCK})").fetchone()
    connection.commit()
    if not is_shared:
        connection.close()
        raise connection.OperationalError(_RESTORING)


def claim_postgres_for_restore(connection: sa.Connection) -> None:
    """Claims all of the database until the transaction ends."""
    deadline = time.monotonic() + file_lock.WAIT
    # Queueing for the lock would turn away a running server's new connections meanwhile.
    while not connection.scalar(sa.text(f"SELECT pg_try_advisory_xact_lock({_ADVISORY_LOCK})")):
        if time.monotonic() > deadline:
            raise StorageError(f"a server, a score pad or another restore is running on it. {_STOP_SERVERS}")
        time.sleep(0.05)


def _refusal_of_server(name: str, holder: Holder) -> str:
    if holder.is_restore:
        return f"Cannot open the database {name}: {_RESTORING}."
    return (
        f"Another Oddtrick server is already running on {name}{holder.whereabouts}.\n"
        "Two on one SQLite file would not see each other's moves. "
        "Use that one, or stop it first. Several servers need PostgreSQL."
    )
