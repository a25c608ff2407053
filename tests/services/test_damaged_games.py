"""What the services do about damage over time. tests/server/test_damage.py has each kind, on each route."""

import asyncio
from dataclasses import replace

import pytest
import sqlalchemy as sa
from stored_games import TABLE_DAMAGE, played_table

from oddtrick.services.reviews.keys import HandKeys
from oddtrick.tables.errors import DamagedError
from oddtrick.tables.table import Table

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
on_postgresql = pytest.mark.parametrize("database", ["postgresql"], indirect=True)


def execute(club, statement, **values):
    with club.sql.transaction() as connection:
        connection.execute(sa.text(statement), values)


@on_sqlite
async def test_a_damaged_table_is_replayed_once_and_opens_again_once_it_is_mended(club, monkeypatch, caplog):
    table, changes, _ = played_table(0, 8, ("human", "easy"))
    bad = replace(changes[4], data=changes[3].data)
    await club.store.create(table, [*changes[:4], bad, *changes[5:]])
    execute(club, "UPDATE tables SET awaits_bot = true")
    applied, after = [], Table.after
    monkeypatch.setattr(Table, "after", lambda *both: applied.append(both[1]) or after(*both))
    for _ in range(3):
        await club.service.bots.sweep()
        with pytest.raises(DamagedError):
            await club.service.state(table.id, None)
    assert (len(applied), await club.cache.left_to_bots()) == (5, [])
    assert caplog.messages == [f"The table {table.id} is damaged at version 5."]
    mended = f'{{"moves": ["{changes[4].data["moves"][0]}"]}}'
    execute(club, "UPDATE changes SET data = :data WHERE version = 5", data=mended)
    assert (await club.service.state(table.id, None))["version"] >= table.version


@on_postgresql
@pytest.mark.parametrize("kind", ["illegal move", "unknown kind", "gap", "unknown game"])
async def test_damage_is_found_on_postgresql_too(club, kind):
    table, changes, _ = played_table(0, 8)
    await club.store.create(table, changes)
    execute(club, TABLE_DAMAGE[kind][0], id=table.id)
    with pytest.raises(DamagedError):
        await club.service.state(table.id, None)


@on_postgresql
async def test_watchers_are_told_when_another_server_stores_a_change_that_does_not_replay(club, caplog):
    table, _ = await club.table()
    async with club.service.watch(table, None) as subscription:
        version = (await subscription.next())["version"] + 1
        row = f":id, {version}, 'move', 0, '{{}}', now()"
        execute(
            club,
            f"INSERT INTO changes (table_id, version, kind, seat, data, made_at) VALUES ({row})",
            id=table,
        )
        club.cluster._on_notice(table, str(version))
        with pytest.raises(DamagedError):
            while True:
                await subscription.next()
    while club.cluster._behind:
        await asyncio.sleep(0.01)
    assert caplog.messages == [f"The table {table} is damaged at version {version}."]


@on_sqlite
@pytest.mark.parametrize("moves", ["[{", "[{}]", "7"])
async def test_damaged_findings_stop_their_hands_review_but_not_the_summary(club, caplog, moves):
    table, changes, _ = played_table(2)
    await club.store.create(table, changes)
    first, second = HandKeys.of(table.game).keys
    await club.review_store.save_findings(second, [{"seat": 0, "cost": 3}])
    execute(club, "INSERT INTO findings (id, moves) VALUES (:id, :moves)", id=first, moves=moves)
    reviews = club.reviews()
    review = (await reviews.open_table(table.id))["id"]
    for _ in range(2):
        with pytest.raises(DamagedError):
            await reviews.state(review, 0)
        assert (await reviews.summary(table.id, 0))["given_away"] == [3]
    assert len(caplog.messages) == 2
