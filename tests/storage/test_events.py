"""Nothing of an event is lost to a restart, a failed write, another server or a database put back."""

import asyncio
import threading
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa
from storage.test_sql_stores import failing

from oddtrick import SetupError
from oddtrick.services import change_log, executor
from oddtrick.services.errors import BusyError, LostRaceError, StorageError
from oddtrick.services.events import batches, loaded_events, service, watchers
from oddtrick.services.events.plan import read_plan
from oddtrick.services.events.stored_event import StoredEvent
from oddtrick.storage import change_store, schema
from oddtrick.storage.admin.backup import back_up
from oddtrick.storage.admin.deletion import Deleter
from oddtrick.storage.admin.restore import restore
from oddtrick.tables.errors import DamagedError, NotFoundError

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
on_postgres = pytest.mark.parametrize("database", ["postgresql"], indirect=True)


def plan_for(tables, rounds=24):
    names = ["Zoë", "李 🂡", *(f"Player {n}" for n in range(4 * tables - 2))]
    return {"game": "whist", "movement": "semi-partner", "entrants": names, "rounds": rounds, "seed": 1}


class Drive:
    """Each request goes to the club's latest server, unless it is given another's service."""

    @classmethod
    async def begin(cls, club, tables=3, rounds=24):
        drive = cls()
        drive.club, (drive.id, drive.token) = (
            club,
            (await club.events.create(plan_for(tables, rounds))).values(),
        )
        drive.keys = (await club.events.table_keys(drive.id, drive.token))["keys"]
        return drive

    def report(self, table, tricks=8, round=0, events=None):
        body, command = {"round": round, "scores": [tricks, 13 - tricks]}, f"{round} {tricks}"
        return (events or self.club.events).report(self.id, table, self.keys[table], command, body)

    def act(self, command, **action):
        return self.club.events.act(self.id, self.token, command, action)

    def state(self, events=None, after=None):
        return (events or self.club.events).state(self.id, self.token, after)

    async def tricks(self, events=None):
        tables = (await (events or self.club.events).round(self.id, 0))["tables"]
        return [table["result"] and table["result"]["scores"][0] for table in tables]

    def stored(self):
        """Returns the changes as the database has them."""
        column = schema.event_changes.c
        query = sa.select(column.data).where(column.event_id == self.id).order_by(column.version)
        return [row.data for row in self.club.sql.read(query)]

    def stored_tables(self):
        return sorted(action["table"] for change in self.stored() for action in change)


def put_back(club, version):
    club.sql.write(sa.delete(schema.event_changes).where(schema.event_changes.c.version > version))


def count_calls(monkeypatch, counts, owner, name):
    real = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: counts.update([name]) or real(*given))


async def eventful(club):
    """Returns a drive with a finished round, an arrival, an undo, a dispute and a penalty."""
    drive = await Drive.begin(club)
    await asyncio.gather(*map(drive.report, range(3)))
    await drive.act("late", kind="join", name="Ngozi")
    step = (await drive.act("slip", kind="leave", entrant=0))["organiser"]["steps"][0]["step"]
    await drive.act("undo", kind="undo", step=step)
    await drive.report(1, tricks=2)
    await drive.act("revoke", kind="adjust", entrants=[1], points=-2, reason="Revoke\uffff 🂡")
    return drive


async def test_a_restart_costs_nothing_and_a_retry_after_it_has_no_effect(club):
    drive = await eventful(club)
    before = await drive.state()
    await club.restart()
    await drive.report(1, tricks=2)
    assert await drive.act("slip", kind="leave", entrant=0) == before


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
async def test_an_event_goes_on_from_a_backup_in_either_kind_of_database(club, kind, postgres, tmp_path):
    drive, file = await eventful(club), tmp_path / "backup.db"
    before = await drive.state()
    target = postgres.new_database() if kind == "postgresql" else f"sqlite:///{tmp_path}/restored.db"
    assert back_up(club.database, file) == restore(file, target) == (0, 0, 0, 1)
    club.database = target
    await club.restart()
    assert await drive.act("late", kind="join", name="Ngozi") == before
    assert (await drive.report(0, round=1))["version"] == before["version"] + 1
    gap = {"event_id": drive.id, "version": before["version"] + 3, "data": [], "made_at": datetime.now(UTC)}
    with pytest.raises(LostRaceError):
        club.sql.write(sa.insert(schema.event_changes).values(gap))


async def test_a_burst_shares_its_writes_and_a_refusal_or_a_fault_spoils_no_other_result(club, monkeypatch):
    drive, acted = await Drive.begin(club, tables=20), StoredEvent.acted
    monkeypatch.setattr(StoredEvent, "acted", lambda *given: acted(*given) if given[1]["table"] else {}[0])
    sent = [drive.report(table, 14 if table == 1 else 8) for table in (*range(20), 19)]
    answers = await asyncio.gather(*sent, return_exceptions=True)
    assert list(map(type, answers)) == [KeyError, SetupError] + [dict] * 19
    assert (drive.stored_tables(), len(drive.stored())) == (list(range(2, 20)), 1)


@on_postgres
async def test_two_servers_take_one_rounds_results_and_each_retry_at_once(club):
    drive, first = await Drive.begin(club, tables=40), club.events
    await club.open()

    async def phone(table):
        await asyncio.sleep(table / 1000)
        await asyncio.gather(*(drive.report(table, table % 6, events=each) for each in (first, club.events)))

    await asyncio.gather(*map(phone, range(40)))
    assert drive.stored_tables() == list(range(40))
    assert await drive.tricks() == [table % 6 for table in range(40)]
    assert await drive.state(first) == (state := await drive.state())
    assert state["round"] == 1


@on_postgres
async def test_two_entries_for_one_table_on_two_servers_both_reach_the_organiser(club):
    drive, first = await Drive.begin(club), club.events
    await club.open()
    await drive.state()
    await asyncio.gather(drive.report(0, 8, events=first), drive.report(0, 9))
    (dispute,) = (await drive.state(first))["organiser"]["disputes"]
    shown = [each["result"]["scores"][0] for each in (dispute["table"], *dispute["rivals"])]
    assert shown == [change[0]["scores"][0] for change in drive.stored()]
    assert sorted(shown) == [8, 9]


@on_sqlite
async def test_a_result_that_loses_every_race_is_to_be_sent_again_and_is_not_refused(club, monkeypatch):
    async def lose(_entry):
        raise LostRaceError("Another server came first.")

    drive = await Drive.begin(club)
    monkeypatch.setattr(club.event_store, "append", lose)
    with pytest.raises(BusyError):
        await drive.report(0)


async def test_a_failed_write_is_not_shown_and_its_retry_is_stored(club):
    drive = await Drive.begin(club)
    with failing(club.sql, "INSERT"):
        answers = await asyncio.gather(drive.report(0), drive.report(1), return_exceptions=True)
        assert [isinstance(answer, StorageError) for answer in answers] == [True, True]
        assert await drive.tricks() == [None] * 3
    await drive.report(0)
    assert (await drive.tricks(), drive.stored_tables()) == ([8, None, None], [0])


async def test_a_write_that_ends_after_its_deadline_has_one_effect(club, monkeypatch):
    drive, thaw = await Drive.begin(club), threading.Event()
    penalty = {"kind": "adjust", "entrants": [0], "points": -2, "reason": "Revoke"}
    writing = club.event_store._writer.write

    @sa.event.listens_for(club.sql.engine, "before_cursor_execute")
    def freeze(_connection, _cursor, statement, *_):
        if statement.startswith("INSERT INTO event_changes"):
            thaw.wait(60)

    async def write_in_a_hurry(entry):
        monkeypatch.setattr(executor, "DEADLINE", 0.05)
        await writing(entry)

    monkeypatch.setattr(club.event_store._writer, "write", write_in_a_hurry)
    with pytest.raises(StorageError):
        await drive.act("once", **penalty)
    monkeypatch.undo()
    retry = asyncio.ensure_future(drive.act("once", **penalty))
    await asyncio.sleep(0.02)
    thaw.set()
    assert len((await retry)["adjustments"]) == len(drive.stored()) == 1


@on_sqlite
async def test_a_sender_who_goes_away_takes_no_other_result_along(club):
    drive = await Drive.begin(club, tables=12)
    sent = [asyncio.ensure_future(drive.report(table)) for table in range(12)]
    for each in sent[::2]:
        each.cancel()
        await asyncio.sleep(0)
    await asyncio.gather(*sent[1::2])
    assert (await drive.tricks())[1::2] == [8] * 6
    await asyncio.gather(*map(drive.report, range(12)))
    assert drive.stored_tables() == list(range(12))


@pytest.mark.parametrize("results_since", [0, 2, 3], ids=["shorter", "as long", "longer"])
async def test_a_server_follows_a_database_that_is_put_back(club, results_since):
    drive, first = await Drive.begin(club, tables=4), club.events
    for table in 0, 1:
        await drive.report(table)
    put_back(club, 0)
    await club.open()
    for table in range(1, 1 + results_since):
        await drive.report(table, 3)
    stored, changes = await first.history(drive.id, drive.token)
    assert (stored.version, changes) == (results_since, drive.stored())
    await drive.report(0, events=first)  # its id was stored once, and is no longer
    assert await drive.tricks(first) == ([8] + [3] * results_since + [None] * 3)[:4]


@on_sqlite
async def test_damage_to_an_early_row_is_found_by_whoever_reads_the_history(club):
    drive = await eventful(club)
    club.sql.write(sa.update(schema.event_changes).where(schema.event_changes.c.version == 1).values(data={}))
    with pytest.raises(DamagedError):
        await club.events.history(drive.id, drive.token)


async def test_an_event_is_deleted_by_any_of_its_links_even_from_under_a_server(club):
    played, unplayed, kept = [await Drive.begin(club) for _ in range(3)]
    await asyncio.gather(played.report(0), kept.report(0))
    deleter = Deleter(club.database)
    for page in "", "/", "/hall", "/card/7", f"/run#organiser={played.token}", f"/table/1#key=/e/{kept.id}":
        assert deleter.named([f"https://cards.example/e/{played.id}{page}"]).ids[schema.events] == [played.id]
    deleted = deleter.delete(deleter.named([played.id, f"/e/{unplayed.id}"]))
    assert str(deleted) == "0 tables, 0 score pads, 0 reviews and 2 events"
    for drive in played, unplayed:
        for asking in drive.report(1), drive.state():
            with pytest.raises(NotFoundError):
                await asking
    assert (played.stored(), await kept.tricks()) == ([], [8, None, None])


async def test_an_events_age_goes_by_its_last_change(club):
    old, resumed = await Drive.begin(club), await Drive.begin(club)
    await old.report(0)
    then = datetime.now(UTC) - timedelta(31)
    club.sql.write(sa.update(schema.events).values(created_at=then))
    club.sql.write(sa.update(schema.event_changes).values(made_at=then))
    deleter = Deleter(club.database)
    selection = deleter.older_than(30)
    await resumed.report(0)
    assert (selection.counts, deleter.delete(selection)) == ((0, 0, 0, 2), (0, 0, 0, 1))
    assert club.sql.read(sa.select(schema.events.c.id)) == [(resumed.id,)]


async def test_a_results_work_does_not_grow_with_the_rounds_played(club, monkeypatch):
    drive, work, read_changes = await Drive.begin(club, rounds=60), Counter(), change_store.read_changes

    def read_and_count(*given):
        changes, rows = read_changes(*given)
        work.update(rows=len(rows))
        return changes, rows

    monkeypatch.setattr(change_store, "read_changes", read_and_count)
    count_calls(monkeypatch, work, StoredEvent, "acted")

    @sa.event.listens_for(club.sql.engine, "before_cursor_execute")
    def count(_connection, _cursor, statement, *_):
        work.update(statements="event" in statement)

    by_round = []
    for number in range(60):
        work.clear()
        for table in range(3):
            await drive.report(table, round=number)
        by_round.append(dict(work))
    assert by_round[1:] == [{"statements": 6, "rows": 3, "acted": 3}] * 59


@on_sqlite
async def test_a_long_history_is_stored_and_replayed_in_short_parts(club, monkeypatch):
    monkeypatch.setattr(batches, "LARGEST_CHANGE", 20)
    monkeypatch.setattr(change_log, "SLICE", 40)
    results = [{"kind": "result", "round": n // 5, "table": n % 5, "scores": [8, 5]} for n in range(120)]
    made, parts = await club.events.create_from(read_plan(plan_for(5)), [results]), []
    replay = change_log.replay
    monkeypatch.setattr(change_log, "replay", lambda *given: parts.append(len(given[1])) or replay(*given))
    stored, changes = await club.events.history(*made.values())
    assert (stored.event.is_over, list(map(len, changes)), parts) == (True, [20] * 6, [2] * 3)


@on_sqlite
async def test_an_event_that_has_left_memory_still_knows_a_retry(club, monkeypatch):
    monkeypatch.setattr(loaded_events, "CAPACITY", 1)
    await club.restart()
    drives = [await Drive.begin(club) for _ in range(2)]
    await asyncio.gather(*(drive.act("once", kind="join", name=" Al" + " " * 999) for drive in drives * 3))
    for drive in drives * 2:
        await drive.act("once", kind="join", name="Al")
        assert [action["name"] for change in drive.stored() for action in change] == ["Al"]


@on_postgres
async def test_all_who_wait_hear_of_another_servers_result_and_share_one_state(club, monkeypatch):
    monkeypatch.setattr(service, "LONGEST_WAIT", 60)
    drive, first, work = await Drive.begin(club), club.events, Counter()
    await club.open()
    count_calls(monkeypatch, work, service, "event_state")
    count_calls(monkeypatch, work, watchers.EventWatchers, "_watch")
    waiting = asyncio.gather(*(drive.state(first, after=0) for _ in range(300)))
    while not work:
        await asyncio.sleep(0.01)
    await drive.report(0)
    assert {state["version"] for state in await waiting} == {1}
    assert work == {"_watch": 1, "event_state": 1}


@on_sqlite
async def test_a_wait_ends_in_its_time_and_leaves_nothing_running(club, monkeypatch):
    monkeypatch.setattr(service, "LONGEST_WAIT", 0.05)
    drive = await Drive.begin(club)
    before = asyncio.all_tasks()
    assert (await drive.state(after=0))["version"] == 0
    await asyncio.gather(*asyncio.all_tasks() - before)
