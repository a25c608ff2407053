"""Which findings a review still uses. Reviews share them by a digest, so only a replay can tell."""

from collections.abc import Iterator

import sqlalchemy as sa

from oddtrick.rules import Game, RecordError, loads
from oddtrick.tables import schema
from oddtrick.tables.reviews import findings_key


def unused_findings(connection: sa.Connection) -> list[str]:
    unused = set(connection.scalars(sa.select(schema.findings.c.id)))
    for _, game in reviewed_games(connection, sa.true()):
        if not unused:
            break
        for hand in range(len(game.finished_hands)):
            unused -= keys_of_hand(game, hand)
    return sorted(unused)


def reviewed_games(connection: sa.Connection, where: sa.ColumnElement[bool]) -> Iterator[tuple[str, Game]]:
    column = schema.reviews.c
    for review in connection.scalars(sa.select(column.id).where(where)).all():
        record = connection.execute(sa.select(column.record).where(column.id == review)).scalar_one()
        try:
            yield review, loads(record)
        except RecordError:
            continue  # no server can show it either, and it must not stop the others from being deleted


def keys_of_hand(game: Game, hand: int) -> set[str]:
    """A server may have the compiled solver or not."""
    return {findings_key(game, hand, is_solved) for is_solved in (True, False)}
