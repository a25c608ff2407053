"""The `ChangeStore` in a browser. Tabs race for a version as servers do, so none can fork a game."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from oddtrick.browser.database import Database, Row
from oddtrick.services.bookmarks import Bookmark, Bookmarks
from oddtrick.services.change_log import ChangeT, Entry, ValueT
from oddtrick.services.damage import UnreadableError, reading
from oddtrick.services.errors import LostRaceError


def as_text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


class BrowserChangeStore(ABC, Generic[ValueT, ChangeT]):
    """A bookmark's stamp is the stored text, since a game may be deleted and another copy brought in."""

    setup_store: ClassVar[str]
    change_store: ClassVar[str]

    def __init__(self, database: Database) -> None:
        self._database = database
        self._bookmarks = Bookmarks()

    @staticmethod
    @abstractmethod
    def _read_setup(value_id: str, fields: dict[str, Any]) -> ValueT: ...

    @staticmethod
    @abstractmethod
    def _read_change(fields: dict[str, Any]) -> ChangeT: ...

    @staticmethod
    @abstractmethod
    def _setup_fields(value: ValueT) -> dict[str, Any]: ...

    @staticmethod
    @abstractmethod
    def _change_fields(change: ChangeT) -> dict[str, Any]: ...

    async def create(self, value: ValueT, changes: Sequence[ChangeT] = ()) -> None:
        await self._write(self._new_rows(value, changes))

    async def initial(self, value_id: str) -> ValueT | None:
        (text,) = await self._database.read(self.setup_store, [value_id])
        return None if text is None else self._read_setup(value_id, json.loads(text))

    async def changes(self, value_id: str, after: int = 0) -> list[ChangeT]:
        history = await self._history(value_id, after)
        if history and not after:
            self._bookmarks.put(value_id, history[-1])
        return self._read_changes(history[1:])

    async def since(self, value: ValueT) -> list[ChangeT] | None:
        mark = self._bookmarks.get(value.id)
        if mark is None or self._bookmarks.is_outdated(value):
            return None
        first = min(value.version, mark.version)
        history = await self._history(value.id, first)
        if mark not in history or history[-1].version < value.version:
            self._bookmarks.outdate(value)
            return None
        if self._bookmarks.get(value.id) is mark:
            self._bookmarks.put(value.id, history[-1])
        return self._read_changes(history[value.version - first + 1 :])

    async def append(self, entry: Entry[ValueT, ChangeT]) -> None:
        before = entry.before
        mark = self._bookmarks.get(before.id)
        if mark is None or mark.version != before.version or self._bookmarks.is_outdated(before):
            raise _lost_race()
        rows = [self._row(before.id, entry.after.version, as_text(self._change_fields(entry.change)))]
        if entry.also_create:
            rows += self._new_rows(*entry.also_create)
        await self._write(rows, self._row(before.id, mark.version, str(mark.stamp)))

    def _row(self, value_id: str, version: int, text: str) -> Row:
        if version == 0:
            return Row(self.setup_store, value_id, text)
        return Row(self.change_store, (value_id, version), text)

    def _new_rows(self, value: ValueT, changes: Sequence[ChangeT]) -> list[Row]:
        # The key is the only id, so that the page can keep two histories of one game without reading either.
        setup = {name: field for name, field in self._setup_fields(value).items() if name != "id"}
        texts = map(as_text, [setup, *map(self._change_fields, changes)])
        return [self._row(value.id, version, text) for version, text in enumerate(texts)]

    async def _write(self, rows: Sequence[Row], *predecessors: Row) -> None:
        vacancies = [row._replace(text=None) for row in rows]
        if not await self._database.write(rows, [*predecessors, *vacancies]):
            raise _lost_race()
        for _, key, text in rows:
            value_id, version = (key, 0) if isinstance(key, str) else key
            self._bookmarks.put(value_id, Bookmark(version, text))

    async def _history(self, value_id: str, first: int) -> list[Bookmark]:
        rows = await self._database.history(self.setup_store, self.change_store, value_id, first)
        for expected, (version, _) in enumerate(rows, first):
            if version != expected:
                raise UnreadableError(expected)
        return [Bookmark(version, text) for version, text in rows]

    def _read_changes(self, history: Sequence[Bookmark]) -> list[ChangeT]:
        changes = []
        for version, text in history:
            with reading(version):
                changes.append(self._read_change(json.loads(str(text))))
        return changes


def _lost_race() -> LostRaceError:
    return LostRaceError("Another tab has changed this first.", "Try again.")
