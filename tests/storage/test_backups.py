import asyncio
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from playouts import played_out, shuffled

from oddtrick import loads
from oddtrick.services.errors import StorageError
from oddtrick.services.pads.pad import Action, PadChange
from oddtrick.storage import schema
from oddtrick.storage.admin import backup as backup_module
from oddtrick.storage.admin import row_copy
from oddtrick.storage.admin.backup import back_up
from oddtrick.storage.admin.connections import connected, snapshot, writing
from oddtrick.storage.admin.restore import restore
from oddtrick.storage.database import Database
from oddtrick.storage.engine import read_url
from oddtrick.storage.revisions import latest_revision, revision_of, upgrade

HAND = PadChange(Action.ADD, entry={"tricks": [8, 5]})
FIRST_TABLE = """INSERT INTO tables VALUES
    ('old', 'german', '{}', 0, '["human", "human"]', 'hash', '2020-01-02 03:04:05', false)"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / "friday night? 100%.db"


@pytest.fixture(params=["sqlite", "postgresql"])
def target(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/restored.db"
    # Not UTC, so that a time which loses its zone on the way shows.
    return request.getfixturevalue("postgres").new_database() + "?options=-cTimeZone%3DAsia/Tokyo"


def rows(address):
    with connected(read_url(address)) as connection:
        return {
            table.name: [
                tuple(map(row_copy._portable, row))
                for row in connection.execute(sa.select(table).order_by(*table.primary_key))
            ]
            for table in row_copy.persistent_tables(connection)
        }


def with_one_table(address, revision=None):
    if address.startswith("sqlite"):
        Path(read_url(address).database).touch()
    with connected(read_url(address)) as connection, writing(connection):
        upgrade(connection, revision or latest_revision())
        connection.exec_driver_sql(FIRST_TABLE)
    return address


@pytest.fixture
def backup(tmp_path, file):
    back_up(with_one_table(f"sqlite:///{tmp_path}/source.db"), file)
    return file


async def test_play_goes_on_after_a_restore_into_either_kind(club, file, target, monkeypatch):
    monkeypatch.setattr(row_copy, "BATCH", 2)
    table, tokens = await club.table()
    for _ in range(3):
        await club.play(table, tokens)
    state = await club.service.state(table, tokens[0])
    game = played_out(shuffled("widow"))
    pad, pad_token = (await club.pads.create("german", ["Zoë", "李 🂡"], 0, {})).values()
    kept = await club.pads.change(pad, "first", HAND)
    review = (await club.reviews().open(game))["id"]
    await club.review_store.save_findings("key", [{"move": "AS", "cost": None}])

    assert back_up(club.database, file) == restore(file, target) == (1, 1, 1, 0)
    assert rows(target) == rows(club.database)

    club.database = target
    await club.restart()
    assert await club.service.state(table, tokens[0]) | {"seats": None} == state | {"seats": None}
    assert (await club.play(table, tokens))["version"] == state["version"] + 1
    await club.pads.check_token(pad, pad_token)
    assert await club.pads.change(pad, "first", HAND) == kept
    assert (await club.pads.change(pad, "second", HAND))["version"] == 2
    assert loads((await club.review_store.review(review))[0]) == game


async def test_a_backup_is_one_moment_though_moves_are_stored_during_it(club, file, monkeypatch):
    table, tokens = await club.table()
    before, loop, portable = rows(club.database), asyncio.get_running_loop(), row_copy._portable
    is_first = threading.Semaphore()

    async def carry_on():
        await club.play(table, tokens)
        await club.play(*await club.table())

    def pause_once(value):
        if is_first.acquire(blocking=False):
            asyncio.run_coroutine_threadsafe(carry_on(), loop).result()
        return portable(value)

    monkeypatch.setattr(row_copy, "_portable", pause_once)
    assert await asyncio.to_thread(back_up, club.database, file) == (1, 0, 0, 0)
    copy = file.rename(file.with_name("copy.db"))
    assert rows(f"sqlite:///{copy}") == before
    assert len(rows(club.database)["changes"]) == len(before["changes"]) + 4


def test_a_backup_is_one_private_file_and_so_is_what_it_restores(backup, tmp_path):
    restore(backup, f"sqlite:///{tmp_path}/restored.db")
    assert list(backup.parent.iterdir()) == [backup]
    assert [path.stat().st_mode & 0o777 for path in (backup, tmp_path / "restored.db")] == [0o600, 0o600]


def test_a_backup_and_a_restore_sync_past_a_macs_drive_cache(tmp_path, file):
    source, settings = with_one_table(f"sqlite:///{tmp_path}/source.db"), set()

    def note(connection):
        names = "synchronous", "fullfsync", "checkpoint_fullfsync"
        driver = connection.connection.driver_connection
        if driver.total_changes:
            settings.add(tuple(driver.execute(f"PRAGMA {name}").fetchone()[0] for name in names))

    sa.event.listen(sa.Engine, "commit", note)
    try:
        back_up(source, file)
        restore(file, f"sqlite:///{tmp_path}/restored.db")
    finally:
        sa.event.remove(sa.Engine, "commit", note)
    assert settings == {(2, 1, 1)}


@pytest.mark.parametrize("has_links", [True, False])
def test_a_backup_replaces_nothing_even_a_file_made_meanwhile(tmp_path, file, monkeypatch, has_links):
    def no_links(*_):
        raise PermissionError

    if not has_links:
        monkeypatch.setattr(Path, "hardlink_to", no_links)
    source = with_one_table(f"sqlite:///{tmp_path}/source.db")
    assert back_up(source, file) == (1, 0, 0, 0)
    with pytest.raises(StorageError, match="that name is taken"):
        back_up(source, file)
    file.unlink()
    monkeypatch.setattr(backup_module, "copy_rows", lambda *_: file.write_text("mine"))
    with pytest.raises(StorageError, match="that name is taken"):
        back_up(source, file)
    assert [path.read_text() for path in file.parent.iterdir()] == ["mine"]


def test_an_interrupted_backup_leaves_nothing(tmp_path, file, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(row_copy, "_portable", interrupt)
    with pytest.raises(KeyboardInterrupt):
        back_up(with_one_table(f"sqlite:///{tmp_path}/source.db"), file)
    assert list(file.parent.iterdir()) == []


def test_a_source_that_was_never_used_is_refused_and_left_so(database, file, tmp_path):
    with pytest.raises(StorageError, match=r"there is no such file|it is empty"):
        back_up(database, file)
    assert [path.name for path in tmp_path.rglob("*")] == ["backups"]


def test_an_older_schema_is_upgraded_in_the_target_only(database, file, tmp_path):
    back_up(with_one_table(database, "0001"), file)
    with connected(read_url(database)) as source, snapshot(source):
        assert revision_of(source) == "0001"
    contents, target = file.read_bytes(), f"sqlite:///{tmp_path}/restored.db"
    assert restore(file, target) == (1, 0, 0, 0)
    assert file.read_bytes() == contents
    with closing(Database(target)) as opened:
        assert opened.read(sa.select(schema.tables.c["id", "seats"])) == [("old", ["human", "human"])]
        assert opened.read(sa.select(schema.pads)) == []


def test_only_an_empty_database_is_restored_into(backup, target):
    Database(target).close()
    assert restore(backup, target) == (1, 0, 0, 0)
    before = rows(target)
    with pytest.raises(StorageError, match="is not empty"):
        restore(backup, target)
    assert rows(target) == before


def test_another_program_s_database_is_left_alone(backup, tmp_path):
    other = tmp_path / "accounts.db"
    with closing(sqlite3.connect(other)) as connection:
        connection.execute("CREATE TABLE fees (pence)")
    contents = other.read_bytes()
    with pytest.raises(StorageError, match="another program"):
        restore(backup, f"sqlite:///{other}")
    with pytest.raises(StorageError, match="not an Oddtrick database"):
        restore(other, f"sqlite:///{tmp_path}/new.db")
    assert other.read_bytes() == contents


@pytest.mark.parametrize(("owner", "data"), [("old", "{cut"), ("no such table", "{}")])
def test_a_restore_that_fails_part_way_leaves_the_target_empty(backup, target, owner, data):
    with closing(sqlite3.connect(backup)) as connection, connection:
        connection.execute(
            "INSERT INTO changes VALUES (?, 1, 'sit', 0, NULL, ?, '2020-01-02')", (owner, data)
        )
    with pytest.raises(StorageError, match=r"(?i)is damaged|foreign key"):
        restore(backup, target)
    assert rows(target) == {}


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda whole: b"", "it is empty"),
        (lambda whole: b'{"format": 1}' * 20, "not a database"),
        (lambda whole: whole[: len(whole) // 2], "malformed|cut short"),
        (lambda whole: whole[:-1], "cut short"),
        (lambda whole: whole.replace(b"CREATE TABLE pads", b"CREATE T\xffBLE pads"), "is damaged"),
        (lambda whole: whole.replace(latest_revision().encode(), b"9999"), "a newer Oddtrick"),
    ],
)
def test_a_bad_file_is_refused_before_the_target_is_made(backup, tmp_path, spoil, why):
    backup.write_bytes(spoil(backup.read_bytes()))
    with pytest.raises(StorageError, match=why):
        restore(backup, f"sqlite:///{tmp_path}/restored.db")
    assert not (tmp_path / "restored.db").exists()
