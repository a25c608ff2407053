"""Copies every persistent row from one database to another, of either kind, a batch at a time."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from oddtrick.services.errors import StorageError
from oddtrick.storage import schema
from oddtrick.storage.admin.counts import Counts

BATCH = 1000


def persistent_tables(connection: sa.Connection) -> list[sa.Table]:
    """Returns the tables as this revision has them, each after those that it refers to."""
    transient = {name for name, table in schema.metadata.tables.items() if table.info.get("transient")}
    found = sa.MetaData()
    found.reflect(connection)
    return [table for table in found.sorted_tables if table.name not in {*transient, "alembic_version"}]


def copy_rows(source: sa.Connection, target: sa.Connection) -> Counts:
    """Both databases have the same revision, and the caller holds a transaction on each."""
    copied: Counter[str] = Counter()
    for table in persistent_tables(target):
        columns = (sa.column(column.name, column.type.as_generic()) for column in table.columns)
        query = sa.select(sa.table(table.name, *columns)).execution_options(yield_per=BATCH)
        try:
            with _gaps_allowed(target, table), source.execute(query) as rows:
                for batch in rows.mappings().partitions(BATCH):
                    portable = [{name: _portable(value) for name, value in row.items()} for row in batch]
                    target.execute(sa.insert(table), portable)
                    copied[table.name] += len(batch)
        except (TypeError, ValueError):
            raise StorageError(f'a row of "{table.name}" is damaged') from None
    return Counts(*(copied[name] for name in Counts._fields))


@contextmanager
def _gaps_allowed(connection: sa.Connection, table: sa.Table) -> Iterator[None]:
    """Lifts the refusal of gaps, so that an old one is copied as it is. A rollback puts it back too."""
    trigger = f"{table.name}_no_gap"
    if connection.dialect.name == "sqlite":
        found = "SELECT sql FROM sqlite_master WHERE type = 'trigger' AND name = :name"
    else:
        found = "SELECT pg_get_triggerdef(oid) FROM pg_trigger WHERE tgname = :name"
        found += " AND pg_table_is_visible(tgrelid)"
    if definition := connection.scalar(sa.text(found), {"name": trigger}):
        place = "" if connection.dialect.name == "sqlite" else f" ON {table.name}"
        connection.exec_driver_sql(f"DROP TRIGGER {trigger}{place}")
    yield
    if definition:
        connection.exec_driver_sql(definition)


def _portable(value: Any) -> Any:
    """SQLite keeps a time in UTC and drops the zone. PostgreSQL reads and writes in its session's zone."""
    if not isinstance(value, datetime):
        return value
    return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)
