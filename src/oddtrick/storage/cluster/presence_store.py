"""Who is at which table, as every server on a PostgreSQL sees it. Every call blocks."""

import secrets
from collections.abc import Sequence

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from oddtrick.services.play.presence import LastSeen
from oddtrick.storage.cluster import notifications
from oddtrick.storage.database import Database
from oddtrick.storage.schema import servers, sightings

LEASE = 5.0
"""Seconds of silence after which a server, and every socket that it held, is taken to be gone."""
_REMEMBERED = 24 * 60 * 60

NOW = sa.cast(sa.extract("epoch", sa.func.statement_timestamp()), sa.Double)
"""The database's clock, since the servers' own may differ."""

_LAST_SEEN = sa.select(
    *sightings.c["server_id", "seat", "is_connected", "lingers"], NOW - sightings.c.seen_at
).where(sightings.c.table_id == sa.bindparam("id"))


class PresenceStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._id = secrets.token_hex(16)
        self.name = f"server-{self._id}"

    def last_seen(self, table_id: str, own_too: bool) -> list[LastSeen]:
        """A server needs its own reports only for a table that left its memory, where it has no socket."""
        return [
            LastSeen(seat, is_connected and server != self._id, lingers, ago)
            for server, seat, is_connected, lingers, ago in self._database.read(_LAST_SEEN, {"id": table_id})
            if own_too or server != self._id
        ]

    def report(self, seen: Sequence[tuple[str, LastSeen]]) -> None:
        statement = insert(sightings).values(server_id=self._id, seen_at=NOW - sa.bindparam("ago"))
        facts = {name: statement.excluded[name] for name in ("is_connected", "lingers", "seen_at")}
        with self._database.transaction() as connection:
            connection.execute(
                statement.on_conflict_do_update(constraint=sightings.primary_key, set_=facts),
                [{"table_id": table_id, **last._asdict()} for table_id, last in seen],
            )
            notifications.notify(
                connection, notifications.PRESENCE, (f"{table_id} {self.name}" for table_id, _ in seen)
            )

    def renew_lease(self) -> bool:
        """Renews this server's lease. Returns True if it had none, so must report its sockets again."""
        with self._database.transaction() as connection:
            renewal = sa.update(servers).where(servers.c.id == self._id).values(seen_at=NOW)
            if connection.execute(renewal).rowcount:
                return False
            connection.execute(sa.insert(servers).values(id=self._id, seen_at=NOW))
            return True

    def end_lease(self) -> None:
        self.remove_dead_servers(servers.c.id == self._id)

    def remove_dead_servers(self, is_gone: sa.ColumnElement[bool] = servers.c.seen_at < NOW - LEASE) -> None:
        """Marks as away everyone who was connected through a server that has gone."""
        column = sightings.c
        orphans = sa.update(sightings).where(
            column.is_connected, column.server_id.not_in(sa.select(servers.c.id))
        )
        with self._database.transaction() as connection:
            connection.execute(sa.delete(servers).where(is_gone))
            left = orphans.values(is_connected=False, lingers=False, seen_at=NOW).returning(column.table_id)
            notifications.notify(connection, notifications.PRESENCE, connection.scalars(left))
            connection.execute(
                sa.delete(sightings).where(~column.is_connected, column.seen_at < NOW - _REMEMBERED)
            )
