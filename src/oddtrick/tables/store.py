"""Reading and writing tables. Every call blocks, and a write that returns is on the disk."""

import logging
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import sqlalchemy as sa

from oddtrick.tables import news, schema
from oddtrick.tables.database import LOCK_WAIT, open_database, reason
from oddtrick.tables.errors import UNAVAILABLE, ConflictError, StorageError
from oddtrick.tables.table import Change, Kind, Setup, Table

log = logging.getLogger(__name__)

_INSERT_CHANGE = sa.insert(schema.changes)
_MARK_TABLE = sa.update(schema.tables).where(schema.tables.c.id == sa.bindparam("marked"))
_CHANGES_AFTER = (
    sa.select(*schema.changes.c["kind", "seat", "data", "command"])
    .where(schema.changes.c.table_id == sa.bindparam("id"), schema.changes.c.version > sa.bindparam("after"))
    .order_by(schema.changes.c.version)
)


class LostRaceError(ConflictError):
    """Another process stored that version, or that command, first."""


class Entry(NamedTuple):
    """A change, and the table that it made."""

    change: Change
    table: Table
    awaited_bot: bool = False
    """Whether it was a bot's turn before the change."""
    sequel: tuple[Table, Sequence[Change]] | None = None
    """A new table that the change names."""


class Store:
    def __init__(self, address: str) -> None:
        self.engine = open_database(address)
        self.is_shared = self.engine.dialect.name == "postgresql"
        """Whether other servers may be using the database."""
        # A read is one statement, and a transaction around it would be two more trips to the server.
        self._reader = (
            self.engine.execution_options(isolation_level="AUTOCOMMIT") if self.is_shared else self.engine
        )
        # SQLite has one writer, and its own way of waiting is to sleep and try again. A queue is quicker.
        self._writers = threading.Semaphore(64 if self.is_shared else 1)

    def close(self) -> None:
        self.engine.dispose()

    def check(self) -> None:
        self.read(sa.select(schema.tables.c.id).limit(1))

    def setup(self, table_id: str) -> Setup | None:
        for row in self.read(sa.select(schema.tables).where(schema.tables.c.id == table_id)):
            return Setup(row.id, row.game, row.rules, row.dealer, tuple(row.seats), row.host_hash)
        return None

    def changes(self, table_id: str, after: int = 0) -> list[Change]:
        rows = self.read(_CHANGES_AFTER, id=table_id, after=after)
        return [Change(Kind(kind), seat, data, command) for kind, seat, data, command in rows]

    def awaiting_bots(self, for_seconds: float = 0) -> list[str]:
        """The tables that have been on a bot's turn for this long."""
        table, change = schema.tables.c, schema.changes.c
        last = sa.select(change.made_at).where(change.table_id == table.id).order_by(change.version.desc())
        query = sa.select(table.id).where(table.awaits_bot == sa.true())
        if for_seconds:
            since = datetime.now(UTC) - timedelta(seconds=for_seconds)
            query = query.where(last.limit(1).scalar_subquery() < since)
        return [row.id for row in self.read(query)]

    def create(self, table: Table, changes: Sequence[Change] = ()) -> None:
        with self.writing() as connection:
            _insert_table(connection, table, changes)

    def append(self, *entries: Entry) -> None:
        """Stores all of these, or none."""
        # Every server takes its keys in the same order, so that no two wait for each other.
        batch = sorted(entries, key=lambda entry: entry.table.id)
        rows = [_change_row(table.id, table.version, change) for change, table, *_ in batch]
        with self.writing() as connection:
            connection.execute(_INSERT_CHANGE, rows)
            for _, table, awaited_bot, sequel in batch:
                if table.awaits_bot != awaited_bot:
                    connection.execute(_MARK_TABLE, {"marked": table.id, "awaits_bot": table.awaits_bot})
                if sequel:
                    _insert_table(connection, *sequel)
            if self.is_shared:
                news.notify(connection, news.CHANGES, (f"{row['table_id']} {row['version']}" for row in rows))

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
        with self.writing() as connection:
            connection.execute(sa.insert(table), row)

    def read(self, query: sa.Executable, **parameters: object) -> Sequence[Any]:
        with _translated(), self._reader.connect() as connection:
            return connection.execute(query, parameters).all()

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        if not self._writers.acquire(timeout=LOCK_WAIT):
            raise StorageError(UNAVAILABLE)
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
        log.error("The database failed: %s.", reason(error))
        raise StorageError(UNAVAILABLE) from None


def _insert_table(connection: sa.Connection, table: Table, changes: Sequence[Change]) -> None:
    row = asdict(table.setup) | {"created_at": datetime.now(UTC), "awaits_bot": table.awaits_bot}
    connection.execute(sa.insert(schema.tables), row)
    if changes:
        connection.execute(_INSERT_CHANGE, [_change_row(table.id, *each) for each in enumerate(changes, 1)])


def _change_row(table_id: str, version: int, change: Change) -> dict[str, Any]:
    facts = {"kind": change.kind.value, "seat": change.seat, "data": change.data, "command": change.command}
    return facts | {"table_id": table_id, "version": version, "made_at": datetime.now(UTC)}
