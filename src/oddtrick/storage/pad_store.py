"""Stores score pads and their changes."""

from datetime import UTC, datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from oddtrick.services.pads.pad import Pad, PadSetup
from oddtrick.services.pads.steps import PadChange
from oddtrick.storage import schema
from oddtrick.storage.change_store import SqlChangeStore


class ListedPad(NamedTuple):
    id: str
    changed_at: datetime


class SqlPadStore(SqlChangeStore[Pad, PadChange]):
    setups, owner = schema.pads, schema.pad_changes.c.pad_id

    async def by_last_change(self) -> list[ListedPad]:
        """Returns every pad, with the one that was changed last at the end."""
        pads, changes = schema.pads.c, schema.pad_changes.c
        last_change = sa.select(sa.func.max(changes.made_at)).where(changes.pad_id == pads.id)
        when = sa.func.coalesce(last_change.scalar_subquery(), pads.created_at).label("changed_at")
        rows = await self._sql.read(sa.select(pads.id, when).order_by(when))
        # SQLite drops the zone of a time, which was UTC.
        return [ListedPad(pad_id, at if at.tzinfo else at.replace(tzinfo=UTC)) for pad_id, at in rows]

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
        if change.names is None:
            del data["names"]  # so that a server of an earlier release can still read an ordinary hand
        return {"command": data.pop("command"), "data": data}
