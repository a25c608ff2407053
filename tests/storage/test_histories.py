"""A database that is put back under a running server, by a tool of its own or by a failover."""

from contextlib import closing
from datetime import UTC, datetime

import pytest
import sqlalchemy as sa
from memory_stores import MemoryStores

from oddtrick import OddtrickError
from oddtrick.services import bookmarks
from oddtrick.services.change_log import Entry
from oddtrick.services.errors import LostRaceError
from oddtrick.services.pads.pad import Action, PadChange
from oddtrick.storage import schema
from oddtrick.storage.admin.backup import back_up
from oddtrick.storage.admin.connections import connected, writing
from oddtrick.storage.admin.restore import restore
from oddtrick.storage.database import Database
from oddtrick.storage.engine import read_url
from oddtrick.storage.revisions import upgrade
from oddtrick.tables.change import Change, ChangeKind

NOW = datetime.now(UTC)
SETUP = {"id": "a", "game": "german", "rules": {}, "dealer": 0, "created_at": NOW}
SETUPS = {
    schema.tables: SETUP | {"seats": [], "host_hash": "", "awaits_bot": False},
    schema.pads: SETUP | {"names": [], "token_hash": ""},
}
CHANGES = {schema.changes: {"table_id": "a", "kind": "", "seat": 0}, schema.pad_changes: {"pad_id": "a"}}


def insert(table, version):
    row = {"version": version, "command": str(version), "data": {}, "made_at": NOW}
    return table.insert().values(CHANGES[table] | row)


def put_back(club, version):
    with club.sql.transaction() as connection:
        for table in CHANGES:
            connection.execute(table.delete().where(table.c.version > version))


def versions(database, table=schema.changes):
    return [row.version for row in database.read(sa.select(table).order_by(table.c.version))]


def hand(tricks):
    return PadChange(Action.ADD, entry={"tricks": [tricks, 13 - tricks]})


def hints(table, allowed):
    change = Change(ChangeKind.HINTS, 0, {"allowed": allowed})
    return Entry(change, table, table.after(change))


def test_the_database_itself_refuses_a_gap(database):
    with closing(Database(database)) as opened:
        for table, row in SETUPS.items():
            opened.write(table.insert().values(row))
        for table in CHANGES:
            for refused, accepted in (2, 1), (0, 2), (4, 3):
                with pytest.raises(LostRaceError):
                    opened.write(insert(table, refused))
                opened.write(insert(table, accepted))
            assert versions(opened, table) == [1, 2, 3]


@pytest.mark.parametrize("revision", ["0004", "0005"])
def test_an_old_gap_outlasts_an_upgrade_and_backups_and_no_new_one_gets_in(database, revision, tmp_path):
    (tmp_path / "games.db").touch()
    with connected(read_url(database)) as connection, writing(connection):
        upgrade(connection, revision)
        for table, row in SETUPS.items():
            connection.execute(table.insert().values(row))
        for table in CHANGES:
            for version in 1, 2, 7:
                connection.execute(insert(table, version))

    def check(address):
        with closing(Database(address)) as opened:
            for table in CHANGES:
                with pytest.raises(LostRaceError):
                    opened.write(insert(table, 5))
                assert versions(opened, table) == [1, 2, 7]

    back_up(database, tmp_path / "before.db")
    restore(tmp_path / "before.db", restored := f"sqlite:///{tmp_path}/restored.db")
    check(restored)
    check(database)
    back_up(database, tmp_path / "after.db")
    with closing(Database(database)) as emptied:
        for table in *CHANGES, *SETUPS:
            emptied.write(table.delete())
    restore(tmp_path / "after.db", database)
    check(database)


@pytest.mark.parametrize("moves_since", [0, 2, 3], ids=["shorter", "as long", "longer"])
async def test_a_move_is_never_added_to_another_history(club, moves_since):
    table, tokens = await club.table()
    start = (await club.service.state(table, None))["version"]
    for _ in range(2):
        await club.play(table, tokens)
    (token, stale), first = await club.turn(table, tokens), club.service
    put_back(club, start)
    second = await club.open()
    for _ in range(moves_since):
        other, state = await club.turn(table, tokens)
        await second.move(
            table, other, f"other {state['version']}", state["version"], state["legal_moves"][-1]
        )
    held = {seat: (await second.state(table, tokens[seat]))["view"] for seat in tokens}
    # It is legal in the game that the first server remembers, but not in the one that is stored.
    card = next((each for each in stale["legal_moves"] if each not in held[stale["seat"]]["hand"]), None)

    with pytest.raises(OddtrickError):
        await first.move(table, token, "stale", stale["version"], card or stale["legal_moves"][0])
    assert versions(club.sql) == list(range(1, start + moves_since + 1))
    assert {seat: (await first.state(table, tokens[seat]))["view"] for seat in tokens} == held


@pytest.mark.parametrize("kept", [0, 1])
async def test_a_pad_in_memory_follows_another_history_that_ends_alike(club, kept):
    pad, first = (await club.pads.create("german", ["Ann", "Bo"], 0, {}))["id"], club.pads
    for number, tricks in enumerate([7, 8, 9]):
        await first.change(pad, str(number), hand(tricks))
    await first.state(pad)
    put_back(club, kept)
    await club.open()
    for number, tricks in list(enumerate([1, 2, 9]))[kept:]:
        latest = await club.pads.change(pad, str(number), hand(tricks))
    assert await first.state(pad) == latest


async def test_a_sql_store_refuses_a_value_whose_history_has_gone(club):
    await check_a_history_that_has_gone(club)


@pytest.mark.parametrize("database", [MemoryStores()], ids=["memory"])
async def test_the_store_in_memory_does_too(club):
    await check_a_history_that_has_gone(club)


async def check_a_history_that_has_gone(club):
    table = (await club.cache.find((await club.table())[0])).table
    store, ours, theirs = club.store, hints(table, True), hints(table, False)
    await store.append(ours)
    assert (await store.since(table), await store.since(ours.after)) == ([ours.change], [])
    with pytest.raises(LostRaceError):
        await store.append(hints(hints(ours.after, True).after, True))

    if isinstance(club.database, MemoryStores):
        store._changes[table.id][-1] = theirs.change
    else:
        put_back(club, table.version)
        await club.open()
        await club.store.append(theirs)
    for _ in "before the new history is read", "and after":
        with pytest.raises(LostRaceError):
            await store.append(hints(ours.after, True))
        assert await store.since(ours.after) is None
        assert (await store.changes(table.id))[-1] == theirs.change
    await store.append(hints(theirs.after, True))


async def test_play_goes_on_when_a_bookmark_has_been_forgotten(club, monkeypatch):
    monkeypatch.setattr(bookmarks, "CAPACITY", 1)
    tables = [await club.table() for _ in range(2)]
    played = [(await club.play(*table))["version"] for table in tables * 2]
    assert played[2:] == [version + 1 for version in played[:2]]


async def test_a_move_is_still_one_statement(club):
    table, tokens = await club.table()
    (token, state), statements = await club.turn(table, tokens), []
    sa.event.listen(club.sql.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    await club.service.move(table, token, "one", state["version"], state["legal_moves"][0])
    assert [each.split()[0] for each in statements if " changes " in each and "awaits" not in each] == [
        "INSERT"
    ]
