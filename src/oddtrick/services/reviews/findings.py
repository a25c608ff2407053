"""Gathers what has been found in a table's hands, for its summaries."""

import logging
from collections.abc import Sequence

from oddtrick.services.damage import UnreadableError, reading
from oddtrick.services.executor import Executor
from oddtrick.services.lru_cache import LruCache
from oddtrick.services.reviews.keys import HandKeys
from oddtrick.services.reviews.store import Findings, ReviewStore
from oddtrick.services.shared_work import SharedWork
from oddtrick.solver import is_compiled
from oddtrick.tables.table import Table

log = logging.getLogger(__name__)

CAPACITY = 50_000
"""The keys that are held, among all tables. A table counts as a hundred more, for the hand kept with them."""


class TableFindings:
    """Works out each hand's key once, so that a summary after a new hand does not go over the old ones."""

    def __init__(self, store: ReviewStore, executor: Executor) -> None:
        self._store, self._executor = store, executor
        self._keys: LruCache[HandKeys] = LruCache(CAPACITY)
        self._reads: SharedWork[list[Findings]] = SharedWork()
        self._damaged_keys: set[str] = set()

    async def of(self, table: Table) -> list[Findings]:
        """Returns the findings of the hands that have been reviewed, in order."""
        if not (is_compiled() and table.game.finished_hands):
            return []
        return await self._reads.run((table.id, table.version), lambda: self._read(table))

    async def keys(self, table: Table) -> Sequence[str]:
        """Returns the key of each finished hand."""
        known = self._keys.get(table.id)
        if known is None or not known.are_all_of(table.game):
            known = await self._executor.run(HandKeys.of, table.game, known)
            self._keys.put(table.id, known, 100 + len(known.keys))
        return known.keys

    async def _read(self, table: Table) -> list[Findings]:
        return await self._sound_findings(await self.keys(table))

    async def _sound_findings(self, keys: Sequence[str]) -> list[Findings]:
        """A hand whose findings are damaged counts as not reviewed, since the table itself is sound."""
        try:
            with reading(0):
                found = await self._store.findings(keys)
                if all(_has_cost(move) for moves in found.values() for move in moves):
                    return [found[key] for key in keys if key in found]
        except UnreadableError:
            pass
        if (half := len(keys) // 2) > 0:
            return await self._sound_findings(keys[:half]) + await self._sound_findings(keys[half:])
        if keys[0] not in self._damaged_keys:
            self._damaged_keys.add(keys[0])
            log.error("The findings %s are damaged.", keys[0])
        return []


def _has_cost(move: dict[str, object]) -> bool:
    return isinstance(move["seat"], int) and isinstance(move["cost"], int | None)
