"""Reading and writing score pads, in the tables' database."""

from datetime import UTC, datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from oddtrick.tables import schema
from oddtrick.tables.store import Store


class PadSetup(NamedTuple):
    id: str
    game: str
    rules: dict[str, Any]
    dealer: int
    names: list[str]
    token_hash: str


class PadStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    def create(self, setup: PadSetup) -> None:
        self._store.insert(schema.pads, setup._asdict() | {"created_at": datetime.now(UTC)})

    def setup(self, pad_id: str) -> PadSetup | None:
        query = sa.select(*(schema.pads.c[name] for name in PadSetup._fields)).where(
            schema.pads.c.id == pad_id
        )
        return next((PadSetup(*row) for row in self._store.read(query)), None)

    def changes(self, pad_id: str) -> list[tuple[str, dict[str, Any]]]:
        """Each in order, after the digest of its id."""
        column = schema.pad_changes.c
        query = sa.select(column.command, column.data).where(column.pad_id == pad_id).order_by(column.version)
        return [(row.command, row.data) for row in self._store.read(query)]

    def append(self, pad_id: str, version: int, command: str, data: dict[str, Any]) -> None:
        row = {"pad_id": pad_id, "version": version, "command": command, "data": data}
        self._store.insert(schema.pad_changes, row | {"made_at": datetime.now(UTC)})
