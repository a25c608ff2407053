import pytest

from oddtrick.tables.errors import ConflictError


async def deserted(club):
    """A table where seat 1 has been away for long enough, and is to move."""
    table, tokens = await club.table(hands=2)
    if (await club.settled(table))["turn"] == 0:
        await club.play(table, tokens)
    club.now += 30
    return table, tokens


async def test_a_player_is_present_while_any_socket_is_open_or_briefly_after_a_request(club):
    table, tokens = await club.table()

    async def after(seconds):
        club.now += seconds
        seat = (await club.service.state(table, None))["seats"][0]
        return seat["present"], seat["may_stand_in"]

    assert [await after(1), await after(10)] == [(True, False), (False, False)]
    async with club.service.watch(table, tokens[0]):
        async with club.service.watch(table, tokens[0]):
            pass
        assert await after(100) == (True, False)
    assert [await after(0), await after(29), await after(1)] == [
        (False, False),
        (False, False),
        (False, True),
    ]


async def test_a_bot_cannot_sit_in_early_or_for_oneself(club):
    table, tokens = await club.table()
    club.now += 29
    with pytest.raises(ConflictError, match="Player 1"):
        await club.service.stand_in(table, 1, tokens[0])
    club.now += 100
    with pytest.raises(ConflictError, match="Player 0"):
        await club.service.stand_in(table, 0, tokens[0])


async def test_a_bot_sits_in_through_a_restart_and_says_ready_until_the_owner_connects(club):
    table, tokens = await deserted(club)
    await club.service.stand_in(table, 1, tokens[0])
    service = await club.restart()
    async with service.watch(table, tokens[0]):
        state = await club.finish_hand(table, {0: tokens[0]})
        assert [(seat["stand_in"], seat["ready"]) for seat in state["seats"]] == [
            (False, False),
            (True, True),
        ]
        async with service.watch(table, tokens[1]) as subscription:
            assert not (await subscription.next())["seats"][1]["stand_in"]


async def test_a_stand_in_waits_while_nobody_is_there(club):
    table, tokens = await deserted(club)
    club.bots.may_answer.clear()
    before = await club.service.stand_in(table, 1, tokens[0])
    service = await club.restart()
    async with service.watch(table, None):
        assert (await club.settled(table))["version"] == before["version"]
        async with service.watch(table, tokens[0]):
            assert (await club.settled(table))["turn"] == 0


async def test_the_owners_move_beats_the_one_that_the_stand_in_is_thinking_of(club):
    table, tokens = await deserted(club)
    club.bots.may_answer.clear()
    await club.service.stand_in(table, 1, tokens[0])
    state = await club.service.state(table, tokens[1])
    after = await club.service.move(table, tokens[1], "mine", state["version"], state["legal_moves"][-1])
    club.bots.may_answer.set()
    assert not after["seats"][1]["stand_in"]
    assert (await club.settled(table))["version"] == state["version"] + 1


async def test_even_a_stale_move_gets_the_seat_back(club):
    table, tokens = await deserted(club)
    await club.service.stand_in(table, 1, tokens[0])
    with pytest.raises(ConflictError):
        await club.service.move(table, tokens[1], "late", 2, "AS")
    assert not (await club.settled(table))["seats"][1]["stand_in"]
