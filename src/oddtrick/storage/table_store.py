"""Stores tables and their changes."""

from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa

from oddtrick.services.change_log import Entry
from oddtrick.storage import schema
from oddtrick.storage.change_store import SqlChangeStore
from oddtrick.storage.cluster import notifications
from oddtrick.storage.database import DatabaseThreads
from oddtrick.storage.write_check import WriteCheck
from oddtrick.tables.change import Change, ChangeKind, Setup
from oddtrick.tables.table import Table

_MARK_TABLE = sa.update(schema.tables).where(schema.tables.c.id == sa.bindparam("marked"))


class SqlTableStore(SqlChangeStore[Table, Change]):
    setups, owner = schema.tables, schema.changes.c.table_id

    def __init__(self, sql: DatabaseThreads) -> None:
        super().__init__(sql)
        self._write_check = WriteCheck(sql)

    @staticmethod
    def read_setup(row: Any) -> Table:
        return Table.begin(Setup(row.id, row.game, row.rules, row.dealer, tuple(row.seats), row.host_hash))

    @staticmethod
    def read_change(row: Any) -> Change:
        return Change(ChangeKind(row.kind), row.seat, row.data, row.command)

    @staticmethod
    def _setup_columns(value: Table) -> dict[str, Any]:
        return asdict(value.setup) | {"awaits_bot": value.awaits_bot}

    @staticmethod
    def _change_columns(change: Change) -> dict[str, Any]:
        return {
            "kind": change.kind.value,
            "seat": change.seat,
            "data": change.data,
            "command": change.command,
        }

    async def check(self) -> None:
        """Raises a `StorageError` unless the database can be read and written."""
        await self._write_check.check()

    async def awaiting_bots(self, for_seconds: float = 0) -> list[str]:
        table, change = schema.tables.c, schema.changes.c
        last = sa.select(change.made_at).where(change.table_id == table.id).order_by(change.version.desc())
        query = sa.select(table.id).where(table.awaits_bot == sa.true())
        if for_seconds:
            since = datetime.now(UTC) - timedelta(seconds=for_seconds)
            query = query.where(last.limit(1).scalar_subquery() < since)
        return [row.id for row in await self._sql.read(query)]

    def _store_effects(self, connection: sa.Connection, entries: list[Entry[Table, Change]]) -> None:
        super()._store_effects(connection, entries)
        for _, before, after, _ in entries:
            if after.awaits_bot != before.awaits_bot:
                connection.execute(_MARK_TABLE, {"marked": after.id, "awaits_bot": after.awaits_bot})
        if self._sql.database.is_shared:
            notices = (f"{entry.after.id} {entry.after.version}" for entry in entries)
            notifications.notify(connection, notifications.CHANGES, notices)
