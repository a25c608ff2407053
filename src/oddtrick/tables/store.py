"""Reading and writing tables. Every call blocks, and a write that returns is on the disk."""

import logging
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from oddtrick.tables import schema
from oddtrick.tables.database import LOCK_WAIT, open_database, reason
from oddtrick.tables.errors import ConflictError, StorageError
from oddtrick.tables.table import Change, Kind, Setup, Table

log = logging.getLogger(__name__)

_UNAVAILABLE = "The server cannot reach its database just now. Try again in a moment."


class LostRaceError(ConflictError):
    """Another process stored that version, or that command, first."""


class Store:
    def __init__(self, address: str) -> None:
        self.engine = open_database(address)
        # SQLite has one writer, and its own way of waiting is to sleep and try again. A queue is quicker.
        self._writers = threading.Semaphore(1 if self.engine.dialect.name == "sqlite" else 64)

    def close(self) -> None:
        self.engine.dispose()

    def check(self) -> None:
        self.read(sa.select(schema.tables.c.id).limit(1))

    def setup(self, table_id: str) -> Setup | None:
        for row in self.read(sa.select(schema.tables).where(schema.tables.c.id == table_id)):
            return Setup(row.id, row.game, row.rules, row.dealer, tuple(row.seats), row.host_hash)
        return None

    def changes(self, table_id: str, after: int = 0) -> list[Change]:
        column = schema.changes.c
        query = sa.select(column.kind, column.seat, column.data, column.command)
        query = query.where(column.table_id == table_id, column.version > after).order_by(column.version)
        return [Change(Kind(row.kind), row.seat, row.data, row.command) for row in self.read(query)]

    def awaiting_bots(self) -> list[str]:
        column = schema.tables.c
        return [row.id for row in self.read(sa.select(column.id).where(column.awaits_bot == sa.true()))]

    def create(self, table: Table, changes: Sequence[Change] = ()) -> None:
        with self._writing() as connection:
            _insert_table(connection, table, changes)

    def append(
        self, change: Change, table: Table, sequel: tuple[Table, Sequence[Change]] | None = None
    ) -> None:
        """Stores the change that made `table`, and with it, or not at all, the new table that it names."""
        column = schema.tables.c
        with self._writing() as connection:
            _insert_change(connection, table.id, table.version, change)
            is_out_of_date = sa.and_(column.id == table.id, column.awaits_bot != table.awaits_bot)
            connection.execute(
                sa.update(schema.tables).where(is_out_of_date), {"awaits_bot": table.awaits_bot}
            )
            if sequel:
                _insert_table(connection, *sequel)

    def review(self, review_id: str) -> tuple[str, list[dict[str, Any]]] | None:
        """Its record and its seats."""
        for row in self.read(sa.select(schema.reviews).where(schema.reviews.c.id == review_id)):
            return row.record, row.seats
        return None

    def keep_review(self, review_id: str, record: str, seats: Sequence[dict[str, Any]]) -> None:
        row = {"id": review_id, "record": record, "seats": seats, "created_at": datetime.now(UTC)}
        self._insert_once(schema.reviews, row)

    def findings(self, key: str) -> list[dict[str, Any]] | None:
        for row in self.read(sa.select(schema.findings).where(schema.findings.c.id == key)):
            return list(row.moves)
        return None

    def keep_findings(self, key: str, moves: list[dict[str, Any]]) -> None:
        self._insert_once(schema.findings, {"id": key, "moves": moves})

    def _insert_once(self, table: sa.Table, row: dict[str, Any]) -> None:
        with suppress(LostRaceError):
            self.insert(table, row)

    def insert(self, table: sa.Table, row: dict[str, Any]) -> None:
        with self._writing() as connection:
            connection.execute(sa.insert(table), row)

    def read(self, query: sa.Executable) -> Sequence[Any]:
        with _translated(), self.engine.connect() as connection:
            return connection.execute(query).all()

    @contextmanager
    def _writing(self) -> Iterator[sa.Connection]:
        if not self._writers.acquire(timeout=LOCK_WAIT):
            raise StorageError(_UNAVAILABLE)
        try:
            with _translated(), self.engine.begin() as connection:
                yield connection
        finally:
            self._writers.release()


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except sa.exc.IntegrityError:
        raise LostRaceError("Someone else changed the table at the same moment. Try again.") from None
    except sa.exc.SQLAlchemyError as error:
        log.error("The database failed: %s", reason(error))
        raise StorageError(_UNAVAILABLE) from None


def _insert_table(connection: sa.Connection, table: Table, changes: Sequence[Change]) -> None:
    row = asdict(table.setup) | {"created_at": datetime.now(UTC), "awaits_bot": table.awaits_bot}
    connection.execute(sa.insert(schema.tables), row)
    for version, change in enumerate(changes, 1):
        _insert_change(connection, table.id, version, change)


def _insert_change(connection: sa.Connection, table_id: str, version: int, change: Change) -> None:
    row = asdict(change) | {"table_id": table_id, "version": version, "made_at": datetime.now(UTC)}
    connection.execute(sa.insert(schema.changes), row)
