"""What a deletion would take: the games that are old, or those that are named."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from oddtrick.rules import OddtrickError
from oddtrick.rules.wording import quote
from oddtrick.services.change_log import replay
from oddtrick.services.damage import DATA_FAULTS
from oddtrick.storage import schema
from oddtrick.storage.admin.counts import Counts
from oddtrick.storage.admin.unused_findings import keys_of, reviewed_games
from oddtrick.storage.event_store import SqlEventStore
from oddtrick.storage.pad_store import SqlPadStore
from oddtrick.storage.table_store import SqlTableStore
from oddtrick.tables.errors import NotFoundError

FEWEST_DAYS, MOST_DAYS = 1, 36_500

OWNER_COLUMNS = {store.setups: store.owner for store in (SqlTableStore, SqlPadStore, SqlEventStore)}
"""For each table of set-ups: the column in which its changes name one."""

_ID_OR_LINK = re.compile(
    r"(?:.*/)??(?:[tpwr]/)?(?P<id>[\w-]{22}|[0-9a-f]{32})(?:/\d+)?/?(?:[?#].*)?", re.ASCII
)
_EVENT_LINK = re.compile(r"(?:[^?#]*/)?e/(?P<id>[0-9a-f]{32})(?:[/?#].*)?")
"""The link of any of an event's pages."""


@dataclass(frozen=True)
class Selection:
    ids: dict[sa.Table, list[str]] = field(repr=False)
    cutoff: datetime | None = None
    """Whatever has changed since then is spared, even if it changes after it was chosen."""

    @property
    def counts(self) -> Counts:
        return Counts(**{table.name: len(ids) for table, ids in self.ids.items()})


def select_old(connection: sa.Connection, days: int) -> Selection:
    if not FEWEST_DAYS <= days <= MOST_DAYS:
        raise OddtrickError(f"Give an age of {FEWEST_DAYS} to {MOST_DAYS:,} days, not {quote(days)}.")
    cutoff = datetime.now(UTC) - timedelta(days)
    ids = {
        table: list(connection.scalars(sa.select(table.c.id).where(is_unchanged_since(table, cutoff))))
        for table in OWNER_COLUMNS
    }
    return Selection(ids | {schema.reviews: _old_reviews(connection, cutoff)}, cutoff)


def select_named(connection: sa.Connection, ids_or_links: Iterable[str]) -> Selection:
    ids: dict[sa.Table, list[str]] = {table: [] for table in (*OWNER_COLUMNS, schema.reviews)}
    for text in ids_or_links:
        table, found = _find(connection, ids, text)
        if found not in ids[table]:
            ids[table].append(found)
    return Selection(ids)


def is_unchanged_since(table: sa.Table, cutoff: datetime) -> sa.ColumnElement[bool]:
    is_old = table.c.created_at < cutoff
    if (owner := OWNER_COLUMNS.get(table)) is None:
        return is_old
    return is_old & ~sa.exists().where(owner == table.c.id, owner.table.c.made_at >= cutoff)


def _find(connection: sa.Connection, tables: Iterable[sa.Table], text: str) -> tuple[sa.Table, str]:
    if match := _EVENT_LINK.fullmatch(text.strip()) or _ID_OR_LINK.fullmatch(text.strip()):
        for table in tables:
            if connection.scalar(sa.select(table.c.id).where(table.c.id == match["id"])):
                return table, match["id"]
    raise NotFoundError(f"{quote(text)} is not the id or link of a table, score pad, review or event here.")


def _old_reviews(connection: sa.Connection, cutoff: datetime) -> list[str]:
    """A review names no table, but it begins with its table's first hand, and stays while that table does."""
    is_old = is_unchanged_since(schema.reviews, cutoff)
    old = list(connection.scalars(sa.select(schema.reviews.c.id).where(is_old)))
    if not old or not (staying := _first_hands_of_long_games(connection, cutoff)):
        return old
    games = reviewed_games(connection, is_old)
    needed = {review for review, game in games if keys_of(game, hands=1) & staying}
    return [review for review in old if review not in needed]


def _first_hands_of_long_games(connection: sa.Connection, cutoff: datetime) -> set[str]:
    """Of the tables that stay, only one begun before the cutoff can have had a review before it."""
    column, keys = schema.changes.c, set[str]()
    is_long = (schema.tables.c.created_at < cutoff) & ~is_unchanged_since(schema.tables, cutoff)
    for table_id in connection.scalars(sa.select(schema.tables.c.id).where(is_long)).all():
        query = sa.select(schema.changes).where(column.table_id == table_id).order_by(column.version)
        with suppress(*DATA_FAULTS):  # a damaged table must not stop the others from being deleted
            row = connection.execute(sa.select(schema.tables).where(schema.tables.c.id == table_id)).one()
            changes = list(map(SqlTableStore.read_change, connection.execute(query).all()))
            keys |= keys_of(replay(SqlTableStore.read_setup(row), changes).game, hands=1)
    return keys
