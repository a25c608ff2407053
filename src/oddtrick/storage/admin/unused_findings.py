"""Finds the findings that no review uses. Reviews share them by a key that only a record gives."""

from collections.abc import Iterator

import sqlalchemy as sa

from oddtrick.rules import Game, RecordError, loads
from oddtrick.rules.record import to_record
from oddtrick.services.reviews.keys import findings_keys
from oddtrick.storage import schema


def unused_findings(connection: sa.Connection) -> list[str]:
    unused = set(connection.scalars(sa.select(schema.findings.c.id)))
    for _, game in reviewed_games(connection, sa.true()):
        if not unused:
            break
        unused -= keys_of(game)
    return sorted(unused)


def reviewed_games(connection: sa.Connection, where: sa.ColumnElement[bool]) -> Iterator[tuple[str, Game]]:
    column = schema.reviews.c
    for review in connection.scalars(sa.select(column.id).where(where)).all():
        record = connection.execute(sa.select(column.record).where(column.id == review)).scalar_one()
        try:
            yield review, loads(record)
        except RecordError:
            continue  # no server can show it either, and it must not stop the others from being deleted


def keys_of(game: Game, hands: int | None = None) -> set[str]:
    """Returns the keys of a game's first hands, for servers with the compiled solver and without it."""
    record = to_record(Game(game.sheet, game.finished_hands[:hands]))
    return {key for is_solved in (True, False) for key in findings_keys(record, is_solved)}
