"""The `ChangeStore` in SQL: one table of set-ups, and one of changes whose keys settle races and retries."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, ClassVar, Generic

import sqlalchemy as sa

from oddtrick.services.change_log import ChangeT, Entry, ValueT
from oddtrick.storage.batch_writer import BatchWriter
from oddtrick.storage.database import DatabaseThreads


class SqlChangeStore(ABC, Generic[ValueT, ChangeT]):
    setups: ClassVar[sa.Table]
    owner: ClassVar[sa.Column[str]]
    """The column in which a change names its set-up."""

    def __init__(self, sql: DatabaseThreads) -> None:
        self._sql = sql
        self._writer = BatchWriter(self._store_all)
        column = self.owner.table.c
        self._insert_change = sa.insert(self.owner.table)
        self._changes_after = (
            sa.select(*(each for each in column if each.name != "made_at"))  # a time is slow to read
            .where(self.owner == sa.bindparam("id"), column.version > sa.bindparam("after"))
            .order_by(column.version)
        )

    @staticmethod
    @abstractmethod
    def read_setup(row: Any) -> ValueT:
        """Returns the value at version 0."""

    @staticmethod
    @abstractmethod
    def read_change(row: Any) -> ChangeT: ...

    @staticmethod
    @abstractmethod
    def _setup_columns(value: ValueT) -> dict[str, Any]: ...

    @staticmethod
    @abstractmethod
    def _change_columns(change: ChangeT) -> dict[str, Any]: ...

    async def aclose(self) -> None:
        await self._writer.aclose()

    async def create(self, value: ValueT, changes: Sequence[ChangeT] = ()) -> None:
        def store() -> None:
            with self._sql.database.transaction() as connection:
                self.insert(connection, value, changes)

        await self._sql.run(store)

    async def initial(self, value_id: str) -> ValueT | None:
        query = sa.select(self.setups).where(self.setups.c.id == value_id)
        return next(map(self.read_setup, await self._sql.read(query)), None)

    async def changes(self, value_id: str, after: int = 0) -> list[ChangeT]:
        rows = await self._sql.read(self._changes_after, id=value_id, after=after)
        return list(map(self.read_change, rows))

    async def append(self, entry: Entry[ValueT, ChangeT]) -> None:
        await self._writer.write(entry)

    def _store_all(self, entries: list[Entry[ValueT, ChangeT]]) -> None:
        with self._sql.database.transaction() as connection:
            # Every server takes its keys in the same order, so that no two wait for each other.
            self._insert_entries(connection, sorted(entries, key=lambda entry: entry.after.id))

    def _insert_entries(self, connection: sa.Connection, entries: list[Entry[ValueT, ChangeT]]) -> None:
        rows = [self._change_row(after.id, after.version, change) for change, _, after, _ in entries]
        connection.execute(self._insert_change, rows)
        for entry in entries:
            if entry.also_create:
                self.insert(connection, *entry.also_create)

    @classmethod
    def insert(cls, connection: sa.Connection, value: ValueT, changes: Sequence[ChangeT]) -> None:
        """Adds a set-up and its changes, in the caller's transaction."""
        connection.execute(
            sa.insert(cls.setups), cls._setup_columns(value) | {"created_at": datetime.now(UTC)}
        )
        if changes:
            rows = [cls._change_row(value.id, version, change) for version, change in enumerate(changes, 1)]
            connection.execute(sa.insert(cls.owner.table), rows)

    @classmethod
    def _change_row(cls, value_id: str, version: int, change: ChangeT) -> dict[str, Any]:
        key = {cls.owner.name: value_id, "version": version, "made_at": datetime.now(UTC)}
        return cls._change_columns(change) | key
