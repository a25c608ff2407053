"""Rows of text under keys: IndexedDB, or a dict where the browser refuses to store anything."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple, Protocol

from oddtrick.services.errors import StorageError

Key = str | tuple[str, int]
"""An id, or for a change its id and version."""


class Row(NamedTuple):
    store: str
    key: Key
    text: str | None
    """This is `None` where there is no row."""


class Database(Protocol):
    """Each call is one transaction. Any failure of the database itself is a `StorageError`."""

    async def read(self, store: str, keys: Sequence[str]) -> list[str | None]: ...

    async def history(self, setups: str, changes: str, value_id: str, first: int) -> list[tuple[int, str]]:
        """Returns versions and their texts, in order from `first`. The set-up is version 0."""

    async def write(self, rows: Sequence[Row], expected: Sequence[Row]) -> bool:
        """Stores the rows durably and returns true, unless something is not as `expected`."""


_FAULTS = {
    "full": "This device has no room left to save your games.",
    "failed": "This browser could not reach your saved games just now.",
}


class IndexedDatabase:
    def __init__(self, ask: Callable[[str, str], Awaitable[str]]) -> None:
        """`ask` is `askDatabase` in the client's `transport/site/transactions.ts`."""
        self._ask = ask

    async def read(self, store: str, keys: Sequence[str]) -> list[str | None]:
        return list(await self._run("read", store, keys))

    async def history(self, setups: str, changes: str, value_id: str, first: int) -> list[tuple[int, str]]:
        return list(map(tuple, await self._run("history", setups, changes, value_id, first)))

    async def write(self, rows: Sequence[Row], expected: Sequence[Row]) -> bool:
        return bool(await self._run("write", rows, expected))

    async def _run(self, operation: str, *arguments: object) -> Any:
        outcome = json.loads(await self._ask(operation, json.dumps(arguments)))
        if "fault" in outcome:
            raise StorageError(_FAULTS[outcome["fault"]], "Try again.")
        return outcome["result"]


class MemoryDatabase:
    """Lasts until the page closes. Each call lets other tasks run first, as IndexedDB does."""

    def __init__(self) -> None:
        self.rows: dict[tuple[str, Key], str | None] = {}

    async def read(self, store: str, keys: Sequence[str]) -> list[str | None]:
        await asyncio.sleep(0)
        return [self.rows.get((store, key)) for key in keys]

    async def history(self, setups: str, changes: str, value_id: str, first: int) -> list[tuple[int, str]]:
        await asyncio.sleep(0)
        found, version = [], first
        while text := self.rows.get((changes, (value_id, version)) if version else (setups, value_id)):
            found.append((version, text))
            version += 1
        return found

    async def write(self, rows: Sequence[Row], expected: Sequence[Row]) -> bool:
        await asyncio.sleep(0)
        if any(self.rows.get((store, key)) != text for store, key, text in expected):
            return False
        self.rows.update(((store, key), text) for store, key, text in rows)
        return True
