"""Who may use a database at once."""

import asyncio
import threading
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

import pytest
import sqlalchemy as sa

from oddtrick.services.errors import StorageError
from oddtrick.storage import file_lock, schema
from oddtrick.storage.admin import restore as restore_module
from oddtrick.storage.admin.backup import back_up
from oddtrick.storage.admin.deletion import Deleter
from oddtrick.storage.admin.restore import restore
from oddtrick.storage.admin.selection import Selection
from oddtrick.storage.claims import file_claimed_by_server
from oddtrick.storage.database import Database
from oddtrick.tables.errors import NotFoundError

URL = "http://127.0.0.1:8001"


@pytest.fixture(autouse=True)
def hurry(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(file_lock, "WAIT", 0.01)


@pytest.fixture
def backup():
    Database("sqlite:///source.db").close()
    back_up("sqlite:///source.db", Path("backup.db"))
    return Path("backup.db")


@contextmanager
def served(address):
    with file_claimed_by_server(address, URL), closing(Database(address)) as database:
        yield database


@pytest.mark.parametrize(
    "spelling",
    [
        "sqlite:///{folder}/real/a b.db",
        "sqlite+pysqlite:///./real/../real/a%20b.db?timeout=3",
        "sqlite:///link.db",
        "sqlite:///linked/a b.db",
        "sqlite:///file:real/a b.db?uri=true&mode=rwc",
        "sqlite:///file://localhost{folder}/real/a%2520b.db?uri=true",
    ],
)
def test_a_second_server_is_refused_however_it_spells_the_file(spelling, tmp_path):
    Path("real").mkdir()
    Path("linked").symlink_to("real")
    Path("link.db").symlink_to("real/a b.db")  # which is not there yet
    second = spelling.format(folder=tmp_path)
    with (
        file_claimed_by_server("sqlite:///real/a b.db", URL),
        pytest.raises(StorageError, match=f"(?s)already running on .*at {URL}.*each other's moves"),
        served(second),
    ):
        pass
    with served(second):
        assert Path("real/a b.db").exists()


def test_a_missing_folder_is_not_made():
    with pytest.raises(StorageError, match="no such folder"), served("sqlite:///typo/games.db"):
        pass
    assert list(Path().iterdir()) == []


def test_a_restore_waits_for_the_servers_to_stop(database, backup, monkeypatch):
    with served(database) as running:
        running.engine.dispose()  # as after an outage
        running.read(sa.select(schema.tables))
        with pytest.raises(StorageError, match=r"is running on it.*Stop every server"):
            restore(backup, database)
    monkeypatch.setattr(file_lock, "WAIT", 30)  # PostgreSQL takes a moment to see a connection close
    assert restore(backup, database) == (0, 0, 0, 0)


def test_nothing_starts_in_the_middle_of_a_restore(database, backup, monkeypatch):
    def meanwhile(*_):
        with pytest.raises(StorageError, match=r"a backup is being restored.*Wait"), served(database):
            pass
        with pytest.raises(StorageError, match=r"being restored|another restore"):
            restore(backup, database)
        return "tried"

    monkeypatch.setattr(restore_module, "copy_rows", meanwhile)
    assert restore(backup, database) == "tried"
    with served(database) as running:
        assert running.read(sa.select(schema.tables)) == []


async def test_a_server_may_run_or_start_during_a_deletion(club, monkeypatch):
    (gone, tokens), kept = await club.table(), await club.table()
    token, state = await club.turn(gone, tokens)
    deleter, has_started = Deleter(club.database), threading.Event()

    def start_server(_connection):
        with served(club.database):
            has_started.set()
        return []

    monkeypatch.setattr("oddtrick.storage.admin.deletion.unused_findings", start_server)
    selection = Selection({schema.tables: [gone]}, cutoff=datetime.now(UTC))
    assert await asyncio.to_thread(deleter.delete, selection) == (1, 0, 0, 0)
    assert has_started.is_set()
    with pytest.raises(NotFoundError):
        await club.service.move(gone, token, "late", state["version"], state["legal_moves"][0])
    await club.play(*kept)
    assert {row.table_id for row in club.sql.read(sa.select(schema.changes))} == {kept[0]}


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
async def test_a_deleted_tables_watchers_are_told(club):
    table, _ = await club.table()
    deleter = Deleter(club.database)
    async with club.service.watch(table, None) as subscription:
        deleter.delete(deleter.named([table]))
        with pytest.raises(NotFoundError):
            while True:
                await subscription.next()
