"""A friend who has walked off with the page open."""

import asyncio

import pytest
from club import in_memory

from oddtrick.services.play.presence import LONG_WAIT_TIMES, Presence
from oddtrick.tables import clock
from oddtrick.tables.errors import ConflictError

LONG_WAIT = LONG_WAIT_TIMES * 30


@pytest.fixture(autouse=True)
def one_clock(club, monkeypatch):
    monkeypatch.setattr(clock, "time", lambda: 1e9 + club.now)


async def on_seat_1s_turn(club):
    table, tokens = await club.table(hands=2)
    if (await club.settled(table))["turn"] == 0:
        await club.play(table, tokens)
    return table, tokens


async def idle_after(club, table, seconds):
    club.now += seconds
    seats = (await club.service.state(table, None))["seats"]
    assert all(seat["may_stand_in"] == seat["is_idle"] for seat in seats)
    return [number for number, seat in enumerate(seats) if seat["is_idle"]]


async def test_a_bot_plays_for_an_idle_friend_until_they_say_that_they_are_back(club):
    table, tokens = await on_seat_1s_turn(club)
    service = club.service
    async with service.watch(table, tokens[0]), service.watch(table, tokens[1]):
        assert await idle_after(club, table, LONG_WAIT - 1) == []
        with pytest.raises(ConflictError, match="Player 1 is here"):
            await service.stand_in(table, 1, tokens[0])
        async with service.watch(table, tokens[1]):
            assert await idle_after(club, table, 1) == [1]
        with pytest.raises(ConflictError):
            await service.stand_in(table, 1, tokens[1])
        await service.stand_in(table, 1, tokens[0])
        assert (await club.settled(table))["seats"][1]["missed_moves"] > 0
    service = await club.restart()
    async with service.watch(table, tokens[1]) as subscription:
        assert (await subscription.next())["seats"][1]["stand_in"]
        once, twice = [await service.come_back(table, tokens[1]) for _ in range(2)]
        assert not once["seats"][1]["stand_in"] and once["version"] == twice["version"]
        with pytest.raises(ConflictError):
            await service.stand_in(table, 1, tokens[0])


@in_memory
async def test_saying_that_one_is_here_starts_the_wait_afresh_and_a_move_ends_the_stand_in(club):
    table, tokens = await on_seat_1s_turn(club)
    service = club.service
    async with service.watch(table, tokens[0]), service.watch(table, tokens[1]):
        club.now += LONG_WAIT
        await service.lobby.rename(table, tokens[1], "1", "Bo")
        await service.come_back(table, tokens[0])
        assert await idle_after(club, table, 0) == [1]
        await service.come_back(table, tokens[1])
        assert [await idle_after(club, table, LONG_WAIT - 1), await idle_after(club, table, 1)] == [[], [1]]
        await service.stand_in(table, 1, tokens[0])
        with pytest.raises(ConflictError):
            await service.move(table, tokens[1], "late", 0, "AS")
        assert not (await club.settled(table))["seats"][1]["stand_in"]


@in_memory
async def test_between_hands_the_wait_runs_from_when_the_first_person_is_ready(club):
    table, tokens = await club.table(hands=2)
    service, ended = club.service, await club.finish_hand(table, tokens)
    async with service.watch(table, tokens[0]), service.watch(table, tokens[1]):
        assert await idle_after(club, table, 10 * LONG_WAIT) == []
        await service.move(table, tokens[0], "ready", ended["version"], "ready")
        assert [await idle_after(club, table, LONG_WAIT - 1), await idle_after(club, table, 1)] == [[], [1]]
        await service.stand_in(table, 1, tokens[0])
        assert (await club.settled(table))["view"]["hand_number"] == 1


@in_memory
async def test_nobody_is_idle_alone_with_bots(club):
    table, tokens = await club.table("german", ["human", "easy"])
    await club.settled(table)
    async with club.service.watch(table, tokens[0]):
        assert await idle_after(club, table, 10 * LONG_WAIT) == []


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
async def test_a_server_that_has_just_read_the_table_knows_how_long_it_has_waited(club):
    table, tokens = await on_seat_1s_turn(club)
    async with club.service.watch(table, tokens[1]):
        club.now += LONG_WAIT
        state = await (await club.open()).stand_in(table, 1, tokens[0])
        assert state["seats"][1]["stand_in"]


@in_memory
async def test_watchers_are_told_when_the_time_comes_with_nobody_acting(club):
    table, tokens = await on_seat_1s_turn(club)
    club.now += LONG_WAIT - 0.01
    async with club.service.watch(table, tokens[1]), club.service.watch(table, tokens[0]) as subscription:
        before = await subscription.next()
        club.now += 0.02
        async with asyncio.timeout(10):
            after = await subscription.next()
    assert [state["seats"][1]["is_idle"] for state in (before, after)] == [False, True]
    assert after["version"] == before["version"]


def test_a_server_with_no_wait_for_the_absent_still_gives_the_present_time_to_move():
    assert Presence(2, 0, lambda: 0).long_wait >= 5
