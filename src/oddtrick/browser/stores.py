"""What the static site stores of tables, pads, events and reviews. Every later release must read it."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from oddtrick.browser.change_store import BrowserChangeStore, as_text
from oddtrick.browser.database import Database, Row
from oddtrick.services.events.actions import EventChange
from oddtrick.services.events.plan import EventSetup
from oddtrick.services.events.stored_event import StoredEvent
from oddtrick.services.pads.pad import Pad, PadSetup
from oddtrick.services.pads.steps import Action, PadChange
from oddtrick.services.reviews.keys import findings_keys
from oddtrick.services.reviews.store import Findings
from oddtrick.solver import is_compiled
from oddtrick.tables.change import Change, ChangeKind, Setup
from oddtrick.tables.seats import Occupant
from oddtrick.tables.table import Table


class BrowserTableStore(BrowserChangeStore[Table, Change]):
    setup_store, change_store = "tables", "tableChanges"

    async def awaiting_bots(self, for_seconds: float = 0) -> list[str]:
        """Names none, since nobody waits for a game that no tab has open. Its bots go on once one has."""
        return []

    @staticmethod
    def _read_setup(value_id: str, fields: dict[str, Any]) -> Table:
        return Table.begin(Setup(value_id, seats=tuple(fields.pop("seats")), **fields))

    @staticmethod
    def _read_change(fields: dict[str, Any]) -> Change:
        return Change(ChangeKind(fields.pop("kind")), **fields)

    @staticmethod
    def _setup_fields(value: Table) -> dict[str, Any]:
        return asdict(value.setup)

    @staticmethod
    def _change_fields(change: Change) -> dict[str, Any]:
        command = {"command": change.command} if change.command else {}
        return {"kind": change.kind, "seat": change.seat, "data": change.data, **command}


class BrowserPadStore(BrowserChangeStore[Pad, PadChange]):
    setup_store, change_store = "pads", "padChanges"

    @staticmethod
    def _read_setup(value_id: str, fields: dict[str, Any]) -> Pad:
        return Pad(PadSetup(value_id, **fields))

    @staticmethod
    def _read_change(fields: dict[str, Any]) -> PadChange:
        return PadChange(Action(fields.pop("action")), **fields)

    @staticmethod
    def _setup_fields(value: Pad) -> dict[str, Any]:
        return value.setup._asdict()

    @staticmethod
    def _change_fields(change: PadChange) -> dict[str, Any]:
        return {name: field for name, field in change._asdict().items() if field is not None}


class BrowserEventStore(BrowserChangeStore[StoredEvent, EventChange]):
    setup_store, change_store = "events", "eventChanges"

    @staticmethod
    def _read_setup(value_id: str, fields: dict[str, Any]) -> StoredEvent:
        return StoredEvent.begin(EventSetup(value_id, **fields))

    @staticmethod
    def _read_change(fields: dict[str, Any]) -> EventChange:
        return list(fields["actions"])

    @staticmethod
    def _setup_fields(value: StoredEvent) -> dict[str, Any]:
        return value.setup._asdict()

    @staticmethod
    def _change_fields(change: EventChange) -> dict[str, Any]:
        return {"actions": change}


class BrowserReviewStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save_review(self, key: str, record: str, seats: Sequence[Occupant]) -> str:
        # The page reads `findings`, to copy or delete them with the review.
        findings = findings_keys(json.loads(record), is_compiled())
        await self._write_once("reviews", key, {"record": record, "seats": seats, "findings": findings})
        return key

    async def review(self, review_id: str) -> tuple[str, list[Occupant]] | None:
        (text,) = await self._database.read("reviews", [review_id])
        if text is None:
            return None
        fields = json.loads(text)
        return fields["record"], fields["seats"]

    async def save_findings(self, key: str, moves: Findings) -> None:
        await self._database.write([Row("findings", key, as_text(moves))], [])

    async def findings(self, keys: Sequence[str]) -> dict[str, Findings]:
        texts = await self._database.read("findings", keys)
        return {key: json.loads(text) for key, text in zip(keys, texts, strict=True) if text is not None}

    async def _write_once(self, store: str, key: str, value: object) -> None:
        await self._database.write([Row(store, key, as_text(value))], [Row(store, key, None)])
