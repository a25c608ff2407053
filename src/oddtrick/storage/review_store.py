"""Stores reviews, and the findings of each hand."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime

import sqlalchemy as sa

from oddtrick.services.errors import LostRaceError
from oddtrick.services.reviews.store import Findings
from oddtrick.storage.database import DatabaseThreads
from oddtrick.storage.schema import findings, reviews
from oddtrick.tables.seats import Occupant


class SqlReviewStore:
    def __init__(self, sql: DatabaseThreads) -> None:
        self._sql = sql

    async def save_review(self, key: str, record: str, seats: Sequence[Occupant]) -> str:
        query = sa.select(reviews.c.id).where(reviews.c.content_key == key).order_by(reviews.c.created_at)
        for row in await self._sql.read(query):
            return str(row.id)
        await self._insert_once(
            reviews, id=key, content_key=key, record=record, seats=seats, created_at=datetime.now(UTC)
        )
        return key

    async def review(self, review_id: str) -> tuple[str, list[Occupant]] | None:
        query = sa.select(reviews.c.record, reviews.c.seats).where(reviews.c.id == review_id)
        return next(map(tuple, await self._sql.read(query)), None)

    async def save_findings(self, key: str, moves: Findings) -> None:
        try:
            await self._sql.write(sa.insert(findings).values(id=key, moves=moves))
        except LostRaceError:
            await self._sql.write(sa.update(findings).where(findings.c.id == key).values(moves=moves))

    async def findings(self, keys: Sequence[str]) -> dict[str, Findings]:
        query = sa.select(findings.c.id, findings.c.moves).where(findings.c.id.in_(keys))
        return dict(await self._sql.read(query))

    async def _insert_once(self, table: sa.Table, **row: object) -> None:
        with suppress(LostRaceError):
            await self._sql.write(sa.insert(table).values(row))
