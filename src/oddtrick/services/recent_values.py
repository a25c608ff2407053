"""Keeps the values that were loaded last, such as score pads, so that a request replays only what is new."""

from collections.abc import Sequence
from typing import Generic

from oddtrick.services.change_log import ChangeLog, ChangeT, ValueT
from oddtrick.services.lru_cache import LruCache
from oddtrick.services.shared_work import SharedWork

CAPACITY = 50_000
"""The changes that are held, among all values. A set-up counts as ten."""


class RecentValues(Generic[ValueT, ChangeT]):
    def __init__(self, change_log: ChangeLog[ValueT, ChangeT], capacity: int = CAPACITY) -> None:
        self._log = change_log
        self._known: LruCache[tuple[ValueT, Sequence[ChangeT]]] = LruCache(capacity)
        self._loads: SharedWork[tuple[ValueT, Sequence[ChangeT]]] = SharedWork()

    async def load(self, value_id: str) -> tuple[ValueT, Sequence[ChangeT]]:
        """Returns the latest stored value, and the changes that made it."""
        return await self._loads.run_afresh(value_id, lambda: self._refresh(value_id))

    async def _refresh(self, value_id: str) -> tuple[ValueT, Sequence[ChangeT]]:
        known = self._known.get(value_id)
        latest = await self._log.extend(*known) if known else None
        if latest is None:
            self._known.discard(value_id)
            latest = await self._log.load(value_id)
        self._known.put(value_id, latest, 10 + len(latest[1]))
        return latest
