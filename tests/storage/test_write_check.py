import asyncio
import sqlite3
from contextlib import ExitStack, closing

import psycopg
import pytest
import sqlalchemy as sa

from oddtrick.services.errors import StorageError
from oddtrick.storage import schema, write_check
from oddtrick.storage.database import Database


def make_read_only(database, sql, is_on):
    """Like a file's permissions, this holds for each connection as it was when that was opened."""
    if sql.is_shared:
        with psycopg.connect(database, autocommit=True) as connection:
            connection.execute("SET default_transaction_read_only = off")
            name = connection.info.dbname
            connection.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = {is_on}")
    else:
        (sa.event.listen if is_on else sa.event.remove)(sql.engine, "connect", only_query)
    if is_on:
        sql.engine.dispose()


def only_query(connection, _record):
    connection.execute("PRAGMA query_only=ON")


async def is_healthy(club):
    return await asyncio.gather(club.store.check(), return_exceptions=True) == [None]


async def test_a_read_only_database_is_unhealthy_until_it_takes_writes_again(club, monkeypatch):
    monkeypatch.setattr(write_check, "TRUSTED_FOR", 0)
    table, tokens = await club.table()
    make_read_only(club.database, club.sql, True)
    with pytest.raises(StorageError, match="cannot write"):
        await club.store.check()
    assert await club.service.state(table, None)
    make_read_only(club.database, club.sql, False)
    assert any([await is_healthy(club) for _ in range(3)])
    assert await club.play(table, tokens)


def test_connections_that_readers_opened_while_it_was_read_only_fail_no_later_write(database):
    # A club would not do, since its heartbeat could meet those connections first.
    with closing(Database(database)) as sql:
        make_read_only(database, sql, True)
        with ExitStack() as readers:
            for _ in range(4):
                readers.enter_context(sql.engine.connect())
        make_read_only(database, sql, False)
        for name in "abcd":
            sql.write(sa.insert(schema.servers).values(id=name, seen_at=0))
        assert len(sql.read(sa.select(schema.servers))) == 4


def test_a_connection_is_tried_before_its_first_write_only(database):
    with closing(Database(database)) as sql:
        statements = []
        sa.event.listen(sql.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
        for name in "abc":
            sql.write(sa.insert(schema.servers).values(id=name, seen_at=0))
        assert [each.split()[0] for each in statements] == ["DELETE", "INSERT", "INSERT", "INSERT"]


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_a_real_write_overrules_the_last_trial_at_once(club, monkeypatch, tmp_path):
    monkeypatch.setattr(write_check, "TRUSTED_FOR", 1e9)
    table, tokens = await club.table()
    assert await is_healthy(club)
    with closing(sqlite3.connect(tmp_path / "games.db", isolation_level=None)) as file:
        file.execute("CREATE TRIGGER fail BEFORE INSERT ON changes BEGIN SELECT json('{'); END")
        with pytest.raises(StorageError):
            await club.play(table, tokens)
        assert not await is_healthy(club)
        file.execute("DROP TRIGGER fail")
    await club.play(table, tokens)
    assert await is_healthy(club)


async def test_many_checks_share_one_write_which_leaves_nothing(club, monkeypatch):
    monkeypatch.setattr(write_check, "TRUSTED_FOR", 1e9)
    statements = []
    sa.event.listen(club.sql.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    for _ in range(2):
        await asyncio.gather(*(club.store.check() for _ in range(10)))
    assert sum(each.startswith("INSERT INTO tables") for each in statements) == 1
    assert club.sql.read(sa.select(schema.tables)) == club.sql.read(sa.select(schema.changes)) == []
