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

from oddtrick.services import executor
from oddtrick.services.change_log import Entry
from oddtrick.services.errors import LostRaceError, StorageError
from oddtrick.storage import schema
from oddtrick.storage.admin.connections import connected, writing
from oddtrick.storage.database import Database
from oddtrick.storage.engine import read_url
from oddtrick.storage.revisions import upgrade
from oddtrick.tables.change import Change, ChangeKind
from oddtrick.tables.errors import ConflictError, DamagedError, NotFoundError

DURABLE = {
    "sqlite": {
        "PRAGMA journal_mode": "wal",
        "PRAGMA synchronous": 2,
        "PRAGMA fullfsync": 1,
        "PRAGMA checkpoint_fullfsync": 1,
    },
    "postgresql": {"SHOW synchronous_commit": "on", "SHOW statement_timeout": "5s"},
}


@contextmanager
def failing(sql_database, statement):
    """Makes one kind of statement fail as on a full disk. The event is set when one has."""
    failed, loop = asyncio.Event(), asyncio.get_running_loop()

    def fail(_connection, _cursor, sql, *_):
        if sql.startswith(statement):
            loop.call_soon_threadsafe(failed.set)
            raise sa.exc.OperationalError(sql, None, sqlite3.OperationalError("database or disk is full"))

    sa.event.listen(sql_database.engine, "before_cursor_execute", fail)
    yield failed
    sa.event.remove(sql_database.engine, "before_cursor_execute", fail)


def test_the_migrations_make_the_declared_schema_in_a_durable_database(database):
    Database(database).close()
    engine = Database(database).engine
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
        "import sys; from oddtrick.storage.database import Database;"
        "print(flush=True); input(); Database(sys.argv[1])"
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
        "sqlite:///file::memory:?uri=true",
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
        Database(url.format(folder=tmp_path))
    assert "hunter2" not in str(refusal.value)


async def test_tokens_and_secrets_are_not_stored(club):
    table, host = (await club.service.create("german", ["human", "easy"], {})).values()
    token = (await club.service.lobby.sit(table, 0, "Annabel", "my own secret"))["token"]
    stored = repr([club.sql.read(sa.select(each)) for each in schema.metadata.sorted_tables])
    assert [text for text in ("Annabel", host, token, "my own secret") if text in stored] == ["Annabel"]


async def test_the_keys_refuse_a_second_change_at_a_version_or_for_a_command(club):
    table_id, _ = await club.table()
    table = (await club.cache.find(table_id)).table
    first, other = Change(ChangeKind.READY, 0, command="a"), Change(ChangeKind.READY, 0, command="b")
    await club.store.append(Entry(first, table, table.after(first)))
    for change, result in ((other, table.after(other)), (first, table.after(first).after(first))):
        with pytest.raises(LostRaceError):
            await club.store.append(Entry(change, table, result))


async def test_a_write_that_fails_part_way_changes_nothing_and_can_be_retried(club):
    table, tokens = await club.table("whist", ["human", "easy", "easy", "easy"])
    await club.settled(table)
    club.bots.may_answer.clear()
    async with club.service.watch(table, None) as subscription:
        before = await subscription.next()
        with failing(club.sql, "UPDATE"), pytest.raises(StorageError):
            await club.play(table, tokens)
        assert await club.service.state(table, None) == before
        after = await club.play(table, tokens)
        assert (await subscription.next())["version"] == after["version"] == before["version"] + 1


async def test_a_bot_tries_again_after_a_failed_write(club):
    club.bots.may_answer.clear()
    table, tokens = await club.table("german", ["human", "easy"])
    if (await club.service.state(table, None))["turn"] == 0:
        await club.play(table, tokens)
    with failing(club.sql, "INSERT") as failed:
        club.bots.may_answer.set()
        await failed.wait()
    assert (await club.settled(table))["turn"] == 0


async def test_a_database_from_before_reviews_and_pads_opens_whole(club):
    table, tokens = await club.table()
    played = await club.play(table, tokens)
    with club.sql.engine.begin() as connection:
        kept = "reviews", "findings", "pad_changes", "pads", "event_changes", "events"
        for later in *kept, "servers", "sightings", "drafts":
            connection.exec_driver_sql(f"DROP TABLE {later}")
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '0001'")
    await club.restart()
    assert (await club.service.state(table, tokens[played["seat"]]))["view"] == played["view"]
    assert await club.review_store.review("none yet") is None


async def test_one_lost_race_in_a_batch_does_not_spoil_the_others(club):
    tables = [await club.table() for _ in range(5)]
    turns = [await club.turn(*table) for table in tables]
    service = club.service
    await club.open()
    await club.play(*tables[2])
    tries = [service.move(s["id"], token, "new", s["version"], s["legal_moves"][-1]) for token, s in turns]
    results = await asyncio.gather(*tries, return_exceptions=True)
    assert [isinstance(result, ConflictError) for result in results] == [False, False, True, False, False]
    assert [len(await club.store.changes(table)) for table, _ in tables] == [3] * 5


async def test_a_table_in_memory_follows_a_database_that_is_put_back_or_emptied(club):
    table, tokens = await club.table()
    token, before = await club.turn(table, tokens)
    await club.play(table, tokens)
    with club.sql.transaction() as connection:
        connection.execute(sa.delete(schema.changes).where(schema.changes.c.version > before["version"]))
    assert await club.service.state(table, token) == before
    with club.sql.transaction() as connection:
        connection.execute(sa.delete(schema.changes))
        connection.execute(sa.delete(schema.tables))
    subscription = (await club.cache.find(table)).add_subscription(None)
    await subscription.next()
    with pytest.raises(NotFoundError):
        await club.service.move(table, token, "late", before["version"], before["legal_moves"][0])
    with pytest.raises(NotFoundError):
        await subscription.next()
    assert club.cache.get(table) is None


async def test_a_frozen_database_is_an_error_and_the_move_is_then_stored_once(club, monkeypatch):
    table, tokens = await club.table()
    token, state = await club.turn(table, tokens)
    move, thaw = (table, token, "once", state["version"], state["legal_moves"][0]), threading.Event()
    sa.event.listen(club.sql.engine, "before_cursor_execute", lambda *_: thaw.wait(60))
    with monkeypatch.context() as patch:
        patch.setattr(executor, "DEADLINE", 0.05)
        for asking in club.service.move(*move), club.service.state(table, None), club.store.check():
            with pytest.raises(StorageError):
                await asking
    thaw.set()
    assert (
        (await club.service.move(*move))["version"]
        == len(await club.store.changes(table))
        == state["version"] + 1
    )


@pytest.mark.parametrize("record", ["{cut", "[]", "null", '{"game": "poker", "rules": {}, "hands": []}'])
def test_a_damaged_review_does_not_stop_an_upgrade_and_is_kept(database, record, tmp_path):
    (tmp_path / "games.db").touch()
    with connected(read_url(database)) as connection, writing(connection):
        upgrade(connection, "0004")
        connection.execute(
            sa.text("INSERT INTO reviews VALUES ('a', :record, '[]', '2020-01-02')"), {"record": record}
        )
    with closing(Database(database)) as upgraded:
        assert upgraded.read(sa.select(schema.reviews.c.record)) == [(record,)]


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_bytes_that_are_not_text_stop_no_upgrade_and_reach_no_log(club, tmp_path, caplog):
    table, _ = await club.table()
    with closing(sqlite3.connect(tmp_path / "games.db")) as file:
        file.executescript(
            """DROP INDEX reviews_by_content; ALTER TABLE reviews DROP content_key;
            DROP TABLE event_changes; DROP TABLE events;
            UPDATE alembic_version SET version_num = '0004';
            INSERT INTO reviews VALUES ('a', CAST(x'ff' AS TEXT), '[]', '2020-01-02');
            UPDATE changes SET data = data || CAST(x'ff' AS TEXT) WHERE version = 2"""
        )
    with pytest.raises(DamagedError):
        await (await club.restart()).state(table, None)
    assert set(caplog.messages) == {f"The table {table} is damaged at version 2."}
