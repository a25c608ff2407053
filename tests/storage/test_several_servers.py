import asyncio
from datetime import UTC, datetime

import psycopg
import pytest
import sqlalchemy as sa

from oddtrick.services.errors import StorageError
from oddtrick.services.play import cache
from oddtrick.services.play import service as play_service
from oddtrick.storage import schema
from oddtrick.storage.cluster import notifications, sync

pytestmark = pytest.mark.parametrize("database", ["postgresql"], indirect=True)


@pytest.fixture(autouse=True)
def hurry(monkeypatch):
    monkeypatch.setattr(sync, "HEARTBEAT", 0.05)
    monkeypatch.setattr(play_service, "SWEEP_EVERY", 0.05)


async def until(subscription, condition):
    while not condition(state := await subscription.next()):
        pass
    return state


def presence(*wanted):
    return lambda state: tuple(seat["present"] for seat in state["seats"]) == wanted


def fail():
    raise StorageError("Cut off.")


def set_back(club, column, value):
    with club.sql.transaction() as connection:
        connection.execute(sa.update(column.table).values({column: value}))


async def test_a_watcher_gets_each_move_made_through_another_server(club):
    table, tokens = await club.table()
    watching = club.service
    await club.open()
    async with watching.watch(table, None) as subscription:
        first = (await subscription.next())["version"]
        last = (await club.finish_hand(table, tokens))["version"]
        versions = {first}
        await until(subscription, lambda state: versions.add(state["version"]) or state["version"] == last)
    assert versions == set(range(first, last + 1))


async def test_a_notice_has_only_the_table_and_its_version(club, database):
    table, tokens = await club.table()
    with psycopg.connect(database, autocommit=True) as connection:
        connection.execute(f"LISTEN {notifications.CHANGES}")
        version = (await club.play(table, tokens))["version"]
        assert [notice.payload for notice in connection.notifies(stop_after=1)] == [f"{table} {version}"]


async def test_a_server_catches_up_on_what_it_missed_while_it_could_not_listen(club, monkeypatch):
    table, tokens = await club.table()
    async with club.service.watch(table, None) as subscription:
        await club.open()
        monkeypatch.setattr(notifications, "notify", lambda *_: None)
        version = (await club.play(table, tokens))["version"]
        club.sql.read(
            sa.text(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
                "WHERE datname = current_database() AND query LIKE 'LISTEN%'"
            )
        )
        assert (await until(subscription, lambda state: state["version"] >= version))["version"] == version


async def test_a_seat_is_present_while_any_server_has_its_socket(club):
    table, tokens = await club.table()
    services = [club.service, await club.open(), await club.open()]
    async with services[0].watch(table, tokens[1]), services[2].watch(table, None) as subscription:
        async with services[0].watch(table, tokens[0]):
            await until(subscription, presence(True, True))
            async with services[1].watch(table, tokens[0]):
                pass
            await asyncio.sleep(0.2)
            club.now += 100
            assert presence(True, True)(await services[2].state(table, None))
        state = await until(subscription, presence(False, True))
    assert not state["seats"][0]["may_stand_in"]


async def test_a_server_that_never_saw_a_player_leave_knows_how_long_ago_it_was(club):
    table, tokens = await club.table()
    await asyncio.sleep(0.2)
    while len(club.sql.read(sa.select(schema.sightings))) < 2:
        await asyncio.sleep(0.02)
    set_back(club, schema.sightings.c.seen_at, schema.sightings.c.seen_at - 31)
    state = await (await club.open()).stand_in(table, 1, tokens[0])
    assert state["seats"][1]["stand_in"]


async def test_a_silent_servers_players_are_away_until_it_speaks_again(club, monkeypatch):
    table, tokens = await club.table()
    silent, presence_store = club.service, club.cluster.presence
    monkeypatch.setattr(sync, "LEASE", 1000)

    async with (
        silent.watch(table, tokens[0]),
        (await club.open()).watch(table, tokens[1]) as subscription,
    ):
        await until(subscription, presence(True, True))
        with monkeypatch.context() as patch:
            patch.setattr(presence_store, "renew_lease", fail)
            await asyncio.sleep(0.1)
            set_back(club, schema.servers.c.seen_at, 0)
            await until(subscription, presence(False, True))
        assert presence(True, True)(await until(subscription, presence(True, True)))


async def test_a_server_that_stays_cut_off_sends_its_watchers_elsewhere(club, monkeypatch):
    table, _ = await club.table()
    async with club.service.watch(table, None) as subscription:
        monkeypatch.setattr(sync, "LEASE", 0.1)
        monkeypatch.setattr(club.cluster.presence, "renew_lease", fail)
        with pytest.raises(StorageError):
            await until(subscription, lambda _: False)


async def test_one_server_thinks_about_a_bots_turn_and_another_takes_over_if_it_never_answers(
    club, monkeypatch
):
    monkeypatch.setattr(cache, "BOT_GRACE", 1000)
    thinking, service = club.bots, club.service
    thinking.may_answer.clear()
    table, tokens = await club.table("german", ["human", "easy"])
    if (state := await service.state(table, tokens[0]))["turn"] == 0:
        state = await service.move(table, tokens[0], "first", state["version"], state["legal_moves"][0])
    async with (await club.open()).watch(table, tokens[0]) as subscription:
        await asyncio.sleep(0.2)
        assert (thinking.asked, club.bots.asked) == (1, 0)
        set_back(club, schema.changes.c.made_at, datetime(2000, 1, 1, tzinfo=UTC))
        taken = await until(subscription, lambda later: later["turn"] == 0)
        thinking.may_answer.set()
        await asyncio.sleep(0.2)
    assert len(await club.store.changes(table)) == taken["version"] > state["version"]


async def test_a_server_does_not_reread_a_table_for_its_own_report(club):
    table, _ = await club.table()
    while len(club.sql.read(sa.select(schema.sightings))) < 2:
        await asyncio.sleep(0.02)
    await asyncio.sleep(0.2)
    live = club.cache.get(table)
    assert not live.is_behind
    with club.sql.transaction() as connection:
        notifications.notify(connection, notifications.PRESENCE, [f"{table} server-another"])
    while not live.is_behind:
        await asyncio.sleep(0.02)
