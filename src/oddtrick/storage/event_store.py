"""Stores events and their changes."""

from typing import Any

from oddtrick.services.events.actions import EventChange
from oddtrick.services.events.plan import EventSetup
from oddtrick.services.events.stored_event import StoredEvent
from oddtrick.storage import schema
from oddtrick.storage.change_store import SqlChangeStore


class SqlEventStore(SqlChangeStore[StoredEvent, EventChange]):
    setups, owner = schema.events, schema.event_changes.c.event_id

    @staticmethod
    def read_setup(row: Any) -> StoredEvent:
        return StoredEvent.begin(EventSetup(row.id, row.plan, row.token_hash))

    @staticmethod
    def read_change(row: Any) -> EventChange:
        if not (isinstance(row.data, list) and row.data):  # it would be replayed as if nothing had happened
            raise TypeError
        return row.data

    @staticmethod
    def _setup_columns(value: StoredEvent) -> dict[str, Any]:
        return value.setup._asdict()

    @staticmethod
    def _change_columns(change: EventChange) -> dict[str, Any]:
        return {"data": change}
