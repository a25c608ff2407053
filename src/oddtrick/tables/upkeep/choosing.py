"""What a deletion would take: the games that are old, or those that are named."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import reduce

import sqlalchemy as sa

from oddtrick.rules import OddtrickError
from oddtrick.rules.wording import quote
from oddtrick.tables import schema
from oddtrick.tables.errors import NotFoundError
from oddtrick.tables.table import Change, Kind, Setup, Table
from oddtrick.tables.upkeep.findings import keys_of_hand, reviewed_games
from oddtrick.tables.upkeep.holdings import Holdings

FEWEST_DAYS, MOST_DAYS = 1, 36_500

OWNER_COLUMNS = {schema.tables: schema.changes.c.table_id, schema.pads: schema.pad_changes.c.pad_id}
"""For what has changes: the column in which they name it."""

_ID_OR_LINK = re.compile(
    r"(?:.*/)??(?:[tpwr]/)?(?P<id>[\w-]{22}|[0-9a-f]{32})(?:/\d+)?/?(?:[?#].*)?", re.ASCII
)


@dataclass(frozen=True)
class Choice:
    ids: dict[sa.Table, list[str]] = field(repr=False)
    cutoff: datetime | None = None
    """Whatever has changed since then is spared, even if it changes after it was chosen."""

    @property
    def holdings(self) -> Holdings:
        return Holdings(**{table.name: len(ids) for table, ids in self.ids.items()})


def choose_old(connection: sa.Connection, days: int) -> Choice:
    if not FEWEST_DAYS <= days <= MOST_DAYS:
        raise OddtrickError(f"Give an age of {FEWEST_DAYS} to {MOST_DAYS:,} days, not {quote(days)}.")
    cutoff = datetime.now(UTC) - timedelta(days)
    ids = {
        table: list(connection.scalars(sa.select(table.c.id).where(is_unchanged_since(table, cutoff))))
        for table in OWNER_COLUMNS
    }
    return Choice(ids | {schema.reviews: _old_reviews(connection, cutoff)}, cutoff)


def choose_named(connection: sa.Connection, ids_or_links: Iterable[str]) -> Choice:
    ids: dict[sa.Table, list[str]] = {schema.tables: [], schema.pads: [], schema.reviews: []}
    for text in ids_or_links:
        table, found = _find(connection, ids, text)
        if found not in ids[table]:
            ids[table].append(found)
    return Choice(ids)


def is_unchanged_since(table: sa.Table, cutoff: datetime) -> sa.ColumnElement[bool]:
    is_old = table.c.created_at < cutoff
    if (owner := OWNER_COLUMNS.get(table)) is None:
        return is_old
    return is_old & ~sa.exists().where(owner == table.c.id, owner.table.c.made_at >= cutoff)


def _find(connection: sa.Connection, tables: Iterable[sa.Table], text: str) -> tuple[sa.Table, str]:
    if match := _ID_OR_LINK.fullmatch(text.strip()):
        for table in tables:
            if connection.scalar(sa.select(table.c.id).where(table.c.id == match["id"])):
                return table, match["id"]
    raise NotFoundError(f"{quote(text)} is not the id or link of a table, score pad or review here.")


def _old_reviews(connection: sa.Connection, cutoff: datetime) -> list[str]:
    """A review names no table, but it begins with its table's first hand, and stays while that table does."""
    is_old = is_unchanged_since(schema.reviews, cutoff)
    old = list(connection.scalars(sa.select(schema.reviews.c.id).where(is_old)))
    if not old or not (staying := _first_hands_of_long_games(connection, cutoff)):
        return old
    games = reviewed_games(connection, is_old)
    needed = {review for review, game in games if keys_of_hand(game, 0) & staying}
    return [review for review in old if review not in needed]


def _first_hands_of_long_games(connection: sa.Connection, cutoff: datetime) -> set[str]:
    """Of the tables that stay, only one begun before the cutoff can have had a review before it."""
    column, keys = schema.changes.c, set[str]()
    is_long = (schema.tables.c.created_at < cutoff) & ~is_unchanged_since(schema.tables, cutoff)
    for row in connection.execute(sa.select(schema.tables).where(is_long)).all():
        setup = Setup(row.id, row.game, row.rules, row.dealer, tuple(row.seats), row.host_hash)
        query = sa.select(schema.changes).where(column.table_id == row.id).order_by(column.version)
        changes = [Change(Kind(c.kind), c.seat, c.data, c.command) for c in connection.execute(query)]
        game = reduce(Table.after, changes, Table.begin(setup)).game
        if game.finished_hands:
            keys |= keys_of_hand(game, 0)
    return keys
