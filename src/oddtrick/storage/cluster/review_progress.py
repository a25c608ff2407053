"""The `SharedProgress` of reviews, on PostgreSQL."""

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from oddtrick.services.reviews.store import Findings
from oddtrick.storage.cluster.presence_store import NOW
from oddtrick.storage.database import DatabaseThreads
from oddtrick.storage.schema import drafts

LEASE = 15.0
"""Seconds without progress after which another server takes a review over."""

_IS_ABANDONED = drafts.c.seen_at < NOW - LEASE


class ReviewProgressStore:
    def __init__(self, sql: DatabaseThreads) -> None:
        self._sql = sql

    async def find(self, key: str) -> tuple[Findings, int] | None:
        query = sa.select(drafts.c.moves, drafts.c.judged).where(drafts.c.id == key, ~_IS_ABANDONED)
        return next(map(tuple, await self._sql.read(query)), None)

    async def save(self, key: str, moves: Findings, judged: int) -> None:
        facts = {"moves": moves, "judged": judged, "seen_at": NOW}
        statement = insert(drafts).values(id=key, **facts)
        await self._sql.write(statement.on_conflict_do_update(constraint=drafts.primary_key, set_=facts))

    async def discard(self, key: str) -> None:
        await self._sql.write(sa.delete(drafts).where((drafts.c.id == key) | _IS_ABANDONED))
