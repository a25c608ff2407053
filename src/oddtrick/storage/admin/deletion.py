"""Deletes games while servers run, in short transactions, each of which takes whole games."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

import sqlalchemy as sa

from oddtrick.services.errors import StorageError
from oddtrick.storage import schema
from oddtrick.storage.admin.connections import connected, explained, snapshot, writing
from oddtrick.storage.admin.counts import Counts
from oddtrick.storage.admin.selection import (
    OWNER_COLUMNS,
    Selection,
    is_unchanged_since,
    select_named,
    select_old,
)
from oddtrick.storage.admin.unused_findings import unused_findings
from oddtrick.storage.cluster import notifications
from oddtrick.storage.engine import read_url
from oddtrick.storage.revisions import latest_revision, revision_of
from oddtrick.storage.urls import name_of

BATCH = 20


class Deleter:
    """Selects and deletes in two steps, with nothing held between them, so that a person can be asked."""

    def __init__(self, address: str) -> None:
        self._url = read_url(address)
        self.name = name_of(self._url)

    def older_than(self, days: int) -> Selection:
        with self._connected() as connection, snapshot(connection):
            return select_old(connection, days)

    def named(self, ids_or_links: Sequence[str]) -> Selection:
        with self._connected() as connection, snapshot(connection):
            return select_named(connection, ids_or_links)

    def delete(self, selection: Selection) -> Counts:
        with self._connected() as connection:
            deleted = {
                table.name: _delete(connection, table, ids, selection.cutoff)
                for table, ids in selection.ids.items()
            }
            if selection.cutoff or selection.counts.reviews:
                with snapshot(connection):
                    unused = unused_findings(connection)
                _delete(connection, schema.findings, unused, None)
        return Counts(**deleted)

    @contextmanager
    def _connected(self) -> Iterator[sa.Connection]:
        with explained(f"delete from {self.name}"), connected(self._url) as connection:
            with snapshot(connection):
                if revision_of(connection) != latest_revision():
                    raise StorageError("it is an older Oddtrick's. Start this one's server on it first")
            yield connection


def _delete(connection: sa.Connection, table: sa.Table, ids: Sequence[str], cutoff: datetime | None) -> int:
    deleted = 0
    for start in range(0, len(ids), BATCH):
        began = time.monotonic()
        with writing(connection):
            deleted += _delete_batch(connection, table, ids[start : start + BATCH], cutoff)
        if connection.dialect.name == "sqlite":
            time.sleep(time.monotonic() - began)  # its waiting writers poll, so they need gaps to find
    return deleted


def _delete_batch(
    connection: sa.Connection, table: sa.Table, ids: Sequence[str], cutoff: datetime | None
) -> int:
    chosen = sa.select(table.c.id).where(table.c.id.in_(ids))
    # Storing a change shares a lock on its owner's row. So after this, none is on its way unseen.
    connection.execute(chosen.order_by(table.c.id).with_for_update()).close()
    to_delete = connection.scalars(
        chosen.where(is_unchanged_since(table, cutoff)) if cutoff else chosen
    ).all()
    if (owner := OWNER_COLUMNS.get(table)) is not None:
        connection.execute(sa.delete(owner.table).where(owner.in_(to_delete)))
    connection.execute(sa.delete(table).where(table.c.id.in_(to_delete)))
    if table is schema.tables and connection.dialect.name == "postgresql":  # so that its watchers are told
        notifications.notify(connection, notifications.CHANGES, to_delete)
    return len(to_delete)
