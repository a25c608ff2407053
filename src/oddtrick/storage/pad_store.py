"""Stores score pads and their changes."""

from typing import Any

from oddtrick.services.pads.pad import Pad, PadChange, PadSetup
from oddtrick.storage import schema
from oddtrick.storage.change_store import SqlChangeStore


class SqlPadStore(SqlChangeStore[Pad, PadChange]):
    setups, owner = schema.pads, schema.pad_changes.c.pad_id

    @staticmethod
    def read_setup(row: Any) -> Pad:
        return Pad(PadSetup(row.id, row.game, row.rules, row.dealer, row.names, row.token_hash))

    @staticmethod
    def read_change(row: Any) -> PadChange:
        return PadChange(**row.data, command=row.command)

    @staticmethod
    def _setup_columns(value: Pad) -> dict[str, Any]:
        return value.setup._asdict()

    @staticmethod
    def _change_columns(change: PadChange) -> dict[str, Any]:
        data = change._asdict()
        return {"command": data.pop("command"), "data": data}
