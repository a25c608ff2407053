import asyncio
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, contextmanager

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from oddtrick.tables import errands, schema
from oddtrick.tables.database import open_database
from oddtrick.tables.errors import ConflictError, NotFoundError, StorageError
from oddtrick.tables.store import Entry, LostRaceError
from oddtrick.tables.table import Change, Kind, Table

DURABLE = {
    "sqlite": {"PRAGMA journal_mode": "wal", "PRAGMA synchronous": 2},
    "postgresql": {"SHOW synchronous_commit": "on", "SHOW statement_timeout": "5s"},
}


@contextmanager
def failing(store, statement):
    """Makes one kind of statement fail as on a full disk. The event is set when one has."""
    failed, loop = asyncio.Event(), asyncio.get_running_loop()

    def fail(_connection, _cursor, sql, *_):
        if sql.startswith(statement):
            loop.call_soon_threadsafe(failed.set)
            raise sa.exc.OperationalError(sql, None, sqlite3.OperationalError("database or disk is full"))

    sa.event.listen(store.engine, "before_cursor_execute", fail)
    yield failed
    sa.event.remove(store.engine, "before_cursor_execute", fail)


def test_the_migrations_make_the_declared_schema_in_a_durable_database(database):
    open_database(database).dispose()
    engine = open_database(database)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        assert sa.inspect(connection).get_pk_constraint("changes")["constrained_columns"] == [
            "table_id",
            "version",
        ]
        wanted = DURABLE[engine.dialect.name]
        settings = {asking: connection.exec_driver_sql(asking).scalar() for asking in wanted}
    engine.dispose()
    assert settings == wanted


def test_processes_that_start_together_migrate_in_turn(database):
    program = (
        "import sys; from oddtrick.tables.database import open_database;"
        "print(flush=True); input(); open_database(sys.argv[1])"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    processes = [subprocess.Popen([sys.executable, "-c", program, database], **pipes) for _ in range(3)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.write(b"\n")
        process.stdin.flush()
    assert [process.communicate(timeout=60)[0] for process in processes] == [b""] * 3


@pytest.mark.parametrize(
    "url",
    [
        "games.db",
        "sqlite://",
        "nothing://ann:hunter2@/games",
        "postgresql://ann:hunter2@/games?host={folder}",
        "postgres://ann@/games?host={folder}&password=hunter2",
        "sqlite:///{folder}",
        "sqlite:///{folder}/missing/games.db",
        "sqlite:///{folder}/notes.txt",
        "sqlite:///{folder}/newer.db",
    ],
)
def test_a_database_that_cannot_be_opened_is_one_line_with_no_password(url, tmp_path):
    (tmp_path / "notes.txt").write_text("not a database\n" * 100)
    with closing(sqlite3.connect(tmp_path / "newer.db")) as newer:
        newer.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    with pytest.raises(StorageError, match=r"\A[^\n]+\Z") as refusal:
        open_database(url.format(folder=tmp_path))
    assert "hunter2" not in str(refusal.value)


async def test_tokens_and_secrets_are_not_stored(club):
    table, host = await club.room.create("german", ["human", "easy"], {})
    token = await club.room.sit(table, 0, "Annabel", "my own secret")
    stored = repr([club.store.read(sa.select(each)) for each in schema.metadata.sorted_tables])
    assert [text for text in ("Annabel", host, token, "my own secret") if text in stored] == ["Annabel"]


async def test_the_keys_refuse_a_second_change_at_a_version_or_for_a_command(club):
    table_id, _ = await club.table()
    table = (await club.ledger.find(table_id)).table
    first, other = Change(Kind.READY, 0, command="a"), Change(Kind.READY, 0, command="b")
    club.store.append(Entry(first, table.after(first)))
    for change, result in ((other, table.after(other)), (first, table.after(first).after(first))):
        with pytest.raises(LostRaceError):
            club.store.append(Entry(change, result))


async def test_a_write_that_fails_part_way_changes_nothing_and_can_be_retried(club):
    table, tokens = await club.table("whist", ["human", "easy", "easy", "easy"])
    await club.settled(table)
    club.workers.may_answer.clear()
    async with club.room.watch(table, None) as feed:
        before = await feed.next()
        with failing(club.store, "UPDATE"), pytest.raises(StorageError):
            await club.play(table, tokens)
        assert await club.room.state(table, None) == before
        after = await club.play(table, tokens)
        assert (await feed.next())["version"] == after["version"] == before["version"] + 1


async def test_a_bot_tries_again_after_a_failed_write(club):
    club.workers.may_answer.clear()
    table, tokens = await club.table("german", ["human", "easy"])
    if (await club.room.state(table, None))["turn"] == 0:
        await club.play(table, tokens)
    with failing(club.store, "INSERT") as failed:
        club.workers.may_answer.set()
        await failed.wait()
    assert (await club.settled(table))["turn"] == 0


async def test_a_move_does_not_replay_the_game(club, monkeypatch):
    table, tokens = await club.table()
    monkeypatch.delattr(Table, "begin")
    assert (await club.finish_hand(table, tokens))["view"]["deal"]


async def test_idle_tables_leave_memory_and_come_back_the_same(club):
    room = await club.open(capacity=3)
    (watched, tokens), (idle, _) = await club.table(), await club.table()
    before = (await room.state(idle, None))["view"]
    async with room.watch(watched, None) as feed:
        await feed.next()
        for _ in range(5):
            await club.table()
        assert len(club.ledger) == 3
        moved = await club.play(watched, tokens)
        assert (await feed.next())["version"] == moved["version"]
    assert (await room.state(idle, None))["view"] == before


async def test_a_database_from_before_reviews_and_pads_opens_whole(club):
    table, tokens = await club.table()
    played = await club.play(table, tokens)
    with club.store.engine.begin() as connection:
        for later in "reviews", "findings", "pad_changes", "pads", "servers", "sightings", "drafts":
            connection.exec_driver_sql(f"DROP TABLE {later}")
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '0001'")
    await club.restart()
    assert (await club.room.state(table, tokens[played["seat"]]))["view"] == played["view"]
    assert club.store.review("none yet") is None


async def test_a_table_leaves_memory_after_ten_idle_minutes(club):
    (watched, _), (idle, _) = await club.table(), await club.table()
    async with club.room.watch(watched, None):
        club.now = 599
        await club.ledger.forget_idle()
        assert club.ledger.held(idle)
        club.now = 601
        while club.ledger.held(idle):  # it stays for as long as news of it is being read
            await club.ledger.forget_idle()
            await asyncio.sleep(0.01)
        assert club.ledger.held(watched)


async def test_one_lost_race_in_a_batch_does_not_spoil_the_others(club):
    tables = [await club.table() for _ in range(5)]
    turns = [await club.turn(*table) for table in tables]
    room = club.room
    await club.open()
    await club.play(*tables[2])
    tries = [room.move(s["id"], token, "new", s["version"], s["legal_moves"][-1]) for token, s in turns]
    results = await asyncio.gather(*tries, return_exceptions=True)
    assert [isinstance(result, ConflictError) for result in results] == [False, False, True, False, False]
    assert [len(club.store.changes(table)) for table, _ in tables] == [3] * 5


async def test_a_table_in_memory_follows_a_database_that_is_put_back_or_emptied(club):
    table, tokens = await club.table()
    token, before = await club.turn(table, tokens)
    await club.play(table, tokens)
    with club.store.writing() as connection:
        connection.execute(sa.delete(schema.changes).where(schema.changes.c.version > before["version"]))
    assert await club.room.state(table, token) == before
    with club.store.writing() as connection:
        connection.execute(sa.delete(schema.changes))
        connection.execute(sa.delete(schema.tables))
    feed = (await club.ledger.find(table)).add_feed(None)
    await feed.next()
    with pytest.raises(NotFoundError):
        await club.room.move(table, token, "late", before["version"], before["legal_moves"][0])
    with pytest.raises(NotFoundError):
        await feed.next()
    assert club.ledger.held(table) is None


async def test_a_frozen_database_is_an_error_and_the_move_is_then_stored_once(club, monkeypatch):
    table, tokens = await club.table()
    token, state = await club.turn(table, tokens)
    move, thaw = (table, token, "once", state["version"], state["legal_moves"][0]), threading.Event()
    sa.event.listen(club.store.engine, "before_cursor_execute", lambda *_: thaw.wait(60))
    with monkeypatch.context() as patch:
        patch.setattr(errands, "DEADLINE", 0.05)
        for asking in club.room.move(*move), club.room.state(table, None), club.room.check():
            with pytest.raises(StorageError):
                await asking
    thaw.set()
    assert (await club.room.move(*move))["version"] == len(club.store.changes(table)) == state["version"] + 1
