"""Reads the stored changes of a table, a pad or an event, and finds the version at which any damage lies."""

import json
from collections.abc import Callable, Sequence
from typing import Any

import sqlalchemy as sa

from oddtrick.services.change_log import ChangeT
from oddtrick.services.damage import DATA_FAULTS, UnreadableError, reading
from oddtrick.services.errors import StorageError
from oddtrick.storage.database import Database


def read_changes(
    database: Database,
    query: sa.Select[Any],
    read_change: Callable[[Any], ChangeT],
    value_id: str,
    after: int,
) -> tuple[list[ChangeT], Sequence[Any]]:
    """Returns the changes and their rows, which `query` selects by an `id` and `after`. This blocks."""
    parameters = {"id": value_id, "after": after}
    try:
        rows = database.read(query, parameters)
    except StorageError:
        raise
    except DATA_FAULTS:  # JSON is parsed as it is fetched, with no word of which row failed
        columns = query.selected_columns
        # SQLite may hold bytes that are not even text.
        raw = sa.cast(columns.data, sa.LargeBinary if database.engine.dialect.name == "sqlite" else sa.Text)
        for version, text in database.read(query.with_only_columns(columns.version, raw), parameters):
            with reading(version):
                json.loads(text)
        raise UnreadableError(after + 1) from None
    changes = []
    for version, row in enumerate(rows, after + 1):
        if row.version != version:
            raise UnreadableError(version)
        try:
            changes.append(read_change(row))
        except DATA_FAULTS:
            raise UnreadableError(version) from None
    return changes, rows
