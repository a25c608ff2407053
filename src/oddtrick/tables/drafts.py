"""Reviews in progress, which other servers show and do not begin again. Every call blocks."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from oddtrick.tables.register import NOW
from oddtrick.tables.schema import drafts
from oddtrick.tables.store import Store

LEASE = 15.0
"""Seconds without progress after which another server takes a review over."""

_IS_ABANDONED = drafts.c.seen_at < NOW - LEASE


class Drafts:
    """On a database that is not shared, it keeps nothing."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def find(self, key: str) -> tuple[list[dict[str, Any]], int] | None:
        """The moves, and how many of them have been judged."""
        if not self._store.is_shared:
            return None
        query = sa.select(drafts.c.moves, drafts.c.judged).where(drafts.c.id == key, ~_IS_ABANDONED)
        return next(((row.moves, row.judged) for row in self._store.read(query)), None)

    def keep(self, key: str, moves: list[dict[str, Any]], judged: int) -> None:
        facts = {"moves": moves, "judged": judged, "seen_at": NOW}
        statement = insert(drafts).values(id=key, **facts)
        self._write(statement.on_conflict_do_update(constraint=drafts.primary_key, set_=facts))

    def discard(self, key: str) -> None:
        self._write(sa.delete(drafts).where(sa.or_(drafts.c.id == key, _IS_ABANDONED)))

    def _write(self, statement: sa.Executable) -> None:
        if self._store.is_shared:
            with self._store.writing() as connection:
                connection.execute(statement)
