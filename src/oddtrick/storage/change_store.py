"""The `ChangeStore` in SQL: one table of set-ups, and one of changes whose keys settle races and retries."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, ClassVar, Generic, NamedTuple

import sqlalchemy as sa

from oddtrick.services.bookmarks import Bookmark, Bookmarks
from oddtrick.services.change_log import ChangeT, Entry, ValueT
from oddtrick.services.errors import LostRaceError
from oddtrick.storage.batch_writer import BatchWriter
from oddtrick.storage.change_rows import read_changes
from oddtrick.storage.database import DatabaseThreads


class Write(NamedTuple, Generic[ValueT, ChangeT]):
    """An entry, the stored change that it must follow, and its own time."""

    entry: Entry[ValueT, ChangeT]
    follows: Bookmark
    made_at: datetime


class SqlChangeStore(ABC, Generic[ValueT, ChangeT]):
    setups: ClassVar[sa.Table]
    owner: ClassVar[sa.Column[str]]
    """The column in which a change names its set-up."""

    def __init__(self, sql: DatabaseThreads) -> None:
        self._sql = sql
        self._writer = BatchWriter(self._store_all)
        self._bookmarks = Bookmarks()
        column, dialect = self.owner.table.c, sql.database.engine.dialect
        # Times are only compared, so they stay as the driver gives them, and are not parsed.
        made_at = sa.type_coerce(column.made_at, sa.types.NullType())
        self._as_stored = column.made_at.type.dialect_impl(dialect).bind_processor(dialect)
        self._changes_after = (
            sa.select(*(each for each in column if each is not column.made_at), made_at.label("made_at"))
            .where(self.owner == sa.bindparam("id"), column.version > sa.bindparam("after"))
            .order_by(column.version)
        )
        next_version = sa.select(column.version + 1).where(
            self.owner == sa.bindparam("id"),
            column.version == sa.bindparam("after"),
            made_at == sa.bindparam("after_time"),
        )
        # After a change that is no longer stored the version is null, which the database refuses.
        version = sa.func.coalesce(sa.bindparam("first", type_=sa.Integer), next_version.scalar_subquery())
        self._insert_change = sa.insert(self.owner.table).values(version=version).inline()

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
        self._bookmarks.put(value.id, Bookmark(len(changes)))

    async def initial(self, value_id: str) -> ValueT | None:
        query = sa.select(self.setups).where(self.setups.c.id == value_id)
        return next(map(self.read_setup, await self._sql.read(query)), None)

    async def changes(self, value_id: str, after: int = 0) -> list[ChangeT]:
        changes, rows = await self._read(value_id, after)
        if not after:
            self._bookmarks.put(value_id, _bookmark(rows[-1]) if rows else Bookmark(0))
        return changes

    async def since(self, value: ValueT) -> list[ChangeT] | None:
        mark = self._bookmarks.get(value.id)
        if mark is None or self._bookmarks.is_outdated(value):
            return None
        # The rows begin with the value's last change or the bookmarked one, whichever is earlier.
        skipped = max(0, min(value.version, mark.version) - 1)
        changes, rows = await self._read(value.id, skipped)
        is_same = skipped + len(rows) >= max(value.version, mark.version) and (
            mark.stamp is None or _bookmark(rows[mark.version - skipped - 1]) == mark
        )
        if not is_same or not (rows or await self._exists(value.id)):
            self._bookmarks.outdate(value)
            return None
        if rows and self._bookmarks.get(value.id) is mark:
            self._bookmarks.put(value.id, _bookmark(rows[-1]))
        return changes[value.version - skipped :]

    async def append(self, entry: Entry[ValueT, ChangeT]) -> None:
        before, now = entry.before, datetime.now(UTC)
        if self._bookmarks.is_outdated(before):
            raise LostRaceError("The database has been put back to an earlier moment.", "Try again.")
        mark = self._bookmarks.get(before.id)
        if mark is None or mark.version != before.version:  # the keys and the refusal of a gap still judge it
            mark = Bookmark(before.version)
        await self._writer.write(Write(entry, mark, now))
        made_at = self._as_stored(now) if self._as_stored else now
        self._bookmarks.put(before.id, Bookmark(entry.after.version, made_at))
        if entry.also_create:
            created, changes = entry.also_create
            self._bookmarks.put(created.id, Bookmark(len(changes)))

    async def _exists(self, value_id: str) -> bool:
        return bool(await self._sql.read(sa.select(self.setups.c.id).where(self.setups.c.id == value_id)))

    async def _read(self, value_id: str, after: int) -> tuple[list[ChangeT], Sequence[Any]]:
        return await self._sql.run(
            read_changes, self._sql.database, self._changes_after, self.read_change, value_id, after
        )

    def _store_all(self, writes: list[Write[ValueT, ChangeT]]) -> None:
        # Every server takes its keys in the same order, so that no two wait for each other.
        writes = sorted(writes, key=lambda write: write.entry.after.id)
        with self._sql.database.transaction() as connection:
            connection.execute(self._insert_change, list(map(self._insert_parameters, writes)))
            self._store_effects(connection, [write.entry for write in writes])

    def _insert_parameters(self, write: Write[ValueT, ChangeT]) -> dict[str, Any]:
        entry, follows, made_at = write
        return self._change_columns(entry.change) | {
            self.owner.name: entry.after.id,
            "made_at": made_at,
            "id": entry.after.id,
            "after": follows.version,
            "after_time": follows.stamp,
            "first": entry.after.version if follows.stamp is None else None,
        }

    def _store_effects(self, connection: sa.Connection, entries: list[Entry[ValueT, ChangeT]]) -> None:
        """Stores what goes with the changes, in their transaction."""
        for entry in entries:
            if entry.also_create:
                self.insert(connection, *entry.also_create)

    @classmethod
    def insert(cls, connection: sa.Connection, value: ValueT, changes: Sequence[ChangeT]) -> None:
        """Adds a set-up and its changes, in the caller's transaction."""
        now = datetime.now(UTC)
        connection.execute(sa.insert(cls.setups), cls._setup_columns(value) | {"created_at": now})
        if changes:
            rows = [
                cls._change_columns(change) | {cls.owner.name: value.id, "version": version, "made_at": now}
                for version, change in enumerate(changes, 1)
            ]
            connection.execute(sa.insert(cls.owner.table), rows)


def _bookmark(row: Any) -> Bookmark:
    # In the hour that a zone's clocks repeat, Python finds its times unequal to any in another zone.
    made_at = row.made_at.astimezone(UTC) if isinstance(row.made_at, datetime) else row.made_at
    return Bookmark(row.version, made_at)
