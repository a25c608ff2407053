import asyncio

import pytest
from club import in_memory

from oddtrick import IllegalMoveError, SetupError
from oddtrick.services.play.presence import LONG_WAIT_TIMES
from oddtrick.tables import lobby as lobby_commands
from oddtrick.tables.errors import ConflictError, TokenError

LONG_WAIT = LONG_WAIT_TIMES * 30


async def gathered(club, *names, game="whist", seats=4):
    """A table that waits for its host, who is the first name. Returns its id and all the tokens."""
    table, host = (await club.service.create(game, ["human"] * seats, {}, host_starts=True)).values()
    tokens = [
        (await club.service.lobby.sit(table, n, name, "1", None if n else host))["token"]
        for n, name in enumerate(names)
    ]
    return table, host, tokens


async def version_of(club, table):
    return (await club.service.state(table, None))["version"]


def names_in(state):
    return [seat["name"] or seat["kind"] for seat in state["seats"]]


async def until(subscription, condition):
    while not condition(state := await subscription.next()):
        pass
    return state


async def test_the_host_starts_once_and_only_with_the_seats_that_they_saw(club):
    table, host, (ann, bo) = await gathered(club, "Ann", "Bo", game="widow", seats=3)
    lobby, early = club.service.lobby, await version_of(club, table)
    with pytest.raises(ConflictError, match="still empty"):
        await lobby.start(table, early, host)
    await club.service.lobby.sit(table, 2, "Cy")
    full = await club.service.state(table, ann)
    assert (full["view"]["phase"], full["host"], full["may_start"]) == ("new", 0, True)
    with pytest.raises(IllegalMoveError, match="host starts"):
        await club.service.move(table, bo, "eager", full["version"], "AS")
    with pytest.raises(ConflictError, match="seats have changed"):
        await lobby.start(table, early, host)
    for guest in bo, None:
        with pytest.raises(TokenError):
            await lobby.start(table, full["version"], guest)
    await lobby.rename(table, bo, "1", "Bob")
    lobbies = [lobby, (await club.open()).lobby]
    answers = await asyncio.gather(*(each.start(table, full["version"], ann) for each in lobbies * 2))
    assert {(state["version"], len(state["view"]["hand"])) for state in answers} == {
        (full["version"] + 2, 13)
    }
    for too_late in (
        lobby.leave(table, bo),
        lobby.free_seat(table, 1, full["version"], host),
        lobby.change_seat(table, ann, "2", 1, full["version"]),
    ):
        with pytest.raises(ConflictError, match="dealt"):
            await too_late


async def test_a_token_a_socket_presence_and_ids_follow_a_person_to_a_new_seat(club):
    table, _, (_, bo) = await gathered(club, "Ann", "Bo")
    watching = club.service
    async with watching.watch(table, bo) as subscription:
        lobby = (await club.open()).lobby if club.cluster else watching.lobby
        await lobby.change_seat(table, bo, "first", 2, 0)
        moved = await lobby.change_seat(table, bo, "second", 3, 0)
        late_retry = await lobby.change_seat(table, bo, "first", 2, 0)
        assert (late_retry["seat"], late_retry["version"]) == (3, moved["version"])
        assert await club.service.lobby.sit(table, 1, "Bo", "1") == {"token": bo}

        cy = (await club.service.lobby.sit(table, 1, "Cy"))["token"]
        assert (await lobby.change_seat(table, cy, "first", 2, 0))["seat"] == 2
        assert (await until(subscription, lambda state: state["seats"][2]["name"] == "Cy"))["seat"] == 3
        if club.cluster:
            while not (await club.service.state(table, None))["seats"][3]["present"]:
                await asyncio.sleep(0.02)
        else:
            club.now += 10
            seats = (await club.service.state(table, None))["seats"]
            assert [seat["present"] for seat in seats] == [False, False, False, True]
    assert names_in(await (await club.restart()).state(table, bo)) == ["Ann", "human", "Cy", "Bo"]


@in_memory
async def test_anyone_can_swap_with_a_bot_but_only_the_host_with_a_person_whom_they_saw(club):
    table, host, (ann, bo) = await gathered(club, "Ann", "Bo")
    lobby = club.service.lobby
    seen = (await lobby.seat_bot(table, 2, "easy", host))["version"]
    assert names_in(await lobby.change_seat(table, bo, "1", 2, seen)) == ["Ann", "easy", "Bo", "human"]
    with pytest.raises(ConflictError, match="taken by Ann"):
        await lobby.change_seat(table, bo, "2", 0, seen + 1)
    with pytest.raises(ConflictError, match="just been taken by Bo"):
        await lobby.change_seat(table, ann, "1", 2, seen)
    state = await lobby.change_seat(table, ann, "1", 2, seen + 1)
    assert (names_in(state), state["host"]) == (["Bo", "easy", "Ann", "human"], 2)


@pytest.mark.parametrize("is_freed", [False, True])
async def test_someone_who_has_gone_gets_nothing_of_the_next_occupant(club, is_freed):
    table, host, (_, first) = await gathered(club, "Ann", "Sam", game="german", seats=2)
    watching, seen = club.service, await version_of(club, table)
    async with watching.watch(table, first) as subscription:
        lobby = (await club.open()).lobby if club.cluster else watching.lobby
        for _ in range(2):
            state = await (lobby.free_seat(table, 1, seen, host) if is_freed else lobby.leave(table, first))
            assert (state["seat"], state["version"]) == (None, seen + 1)
        with pytest.raises(ConflictError, match="new id"):
            await lobby.sit(table, 1, "Sam", "1")
        second = (await lobby.sit(table, 1, "Sam", "2"))["token"]
        with pytest.raises(ConflictError, match="just been taken by Sam"):
            await lobby.free_seat(table, 1, seen, host)
        await lobby.leave(table, first)
        await lobby.start(table, seen + 2, host)
        assert (await watching.state(table, second))["view"]["hand"]

        with pytest.raises(TokenError, match="no longer yours"):
            await until(subscription, lambda state: state["view"]["hand"])
        for service in watching, await club.open():
            with pytest.raises(TokenError, match="no longer yours"):
                await service.state(table, first)
            with pytest.raises(ConflictError):
                await service.lobby.sit(table, 1, "Sam", "1")
        if not club.cluster:  # among servers, the database's clock times a request
            club.now += 10
            assert not (await watching.state(table, None))["seats"][1]["present"]


@in_memory
async def test_only_the_host_frees_a_seat_and_a_bots_seat_is_then_a_persons(club):
    table, _, (ann, bo) = await gathered(club, "Ann", "Bo")
    lobby = club.service.lobby
    seen = (await lobby.seat_bot(table, 2, "easy", ann))["version"]
    for refused in lobby.free_seat(table, 2, seen, bo), lobby.seat_bot(table, 3, "easy", bo):
        with pytest.raises(TokenError, match="Only the host"):
            await refused
    with pytest.raises(TokenError, match="host token"):
        await lobby.sit(table, 3, "Di", None, bo)
    await lobby.free_seat(table, 2, seen, ann)
    await lobby.sit(table, 2, "Cy")
    assert names_in(await club.service.state(table, None)) == ["Ann", "Bo", "Cy", "human"]


@in_memory
async def test_whoever_has_sat_longest_is_host_while_the_maker_is_gone(club):
    table, host, (ann, bo, cy) = await gathered(club, "Ann", "Bo", "Cy")
    service = club.service
    await service.lobby.change_seat(table, bo, "1", 3, 0)

    async def host_after(seconds):
        club.now += seconds
        return (await service.state(table, None))["host"]

    async with service.watch(table, bo), service.watch(table, cy):
        assert [await host_after(LONG_WAIT - 1), await host_after(1)] == [0, 3]
        await service.lobby.seat_bot(table, 1, "easy", bo)
        await service.lobby.free_seat(table, 1, await version_of(club, table), bo)
        assert (await service.state(table, ann))["host"] == 0
        assert (await service.lobby.leave(table, ann))["host"] == 3
        await service.lobby.sit(table, 1, "Ann", "2", host)
        assert await host_after(0) == 1


@in_memory
async def test_a_guest_can_fill_and_start_a_lobby_whose_host_has_dozed_off(club):
    table, _, (ann, bo) = await gathered(club, "Ann", "Bo")
    service = club.service
    async with service.watch(table, ann):
        club.now += LONG_WAIT - 20
        assert not (await service.state(table, bo))["may_start"]
        club.now += 20
        assert not (await service.state(table, None))["may_start"]
        with pytest.raises(TokenError):
            await service.lobby.free_seat(table, 0, await version_of(club, table), bo)
        for seat in 2, 3:
            state = await service.lobby.seat_bot(table, seat, "easy", bo)
        assert state["may_start"]
        for _ in range(2):
            assert (await service.lobby.start(table, state["version"], bo))["view"]["hand"]


@in_memory
async def test_a_corrected_name_makes_no_move_stale_and_namesakes_are_told_apart(club):
    table, tokens = await club.table()
    token, seen = await club.turn(table, tokens)
    lobby, mover, other = club.service.lobby, seen["seat"], 1 - seen["seat"]
    with pytest.raises(SetupError, match="name"):
        await lobby.rename(table, token, "0", " ")
    for command, name in ("1", "Sma"), ("2", "Sam"), ("1", "Sma"):
        await lobby.rename(table, token, command, name)
    state = await lobby.rename(table, tokens[other], "1", "Sam")
    labels = ["Sam (1)" if seat == mover else "Sam (2)" for seat in (0, 1)]
    assert [(seat["name"], seat["label"]) for seat in state["seats"]] == [("Sam", each) for each in labels]
    with pytest.raises(IllegalMoveError, match=r"Wait for Sam \(1\)"):
        await club.service.move(table, tokens[other], "1", state["version"], "AS")
    played = await club.service.move(table, token, "1", seen["version"], seen["legal_moves"][0])
    assert len(played["view"]["moves"]) == 1
    summary = await club.reviews().summary(table, 0)
    assert [seat["label"] for seat in summary["seats"]] == labels


@in_memory
async def test_a_namesake_keeps_their_number_from_the_lobby_to_the_review_and_the_rematch(club):
    def labels(answer):
        return [seat["label"] for seat in answer["seats"]]

    service, lobby, reviews = club.service, club.service.lobby, club.reviews()
    table, host = (await service.create("widow", ["human"] * 3, {"hands": 1}, host_starts=True)).values()
    first, second, third = [(await lobby.sit(table, seat, "Sam"))["token"] for seat in range(3)]
    await lobby.leave(table, first)
    state = await lobby.change_seat(table, third, "1", 0, await version_of(club, table))
    assert labels(state)[:2] == ["Sam (3)", "Sam (2)"]
    await lobby.rename(table, second, "1", "sam")
    first = (await lobby.sit(table, 2, "Sam"))["token"]
    expected = ["Sam (3)", "sam (2)", "Sam (1)"]
    assert labels(await lobby.start(table, await version_of(club, table), host)) == expected

    await club.finish_hand(table, [third, second, first])
    review = (await reviews.open_table(table))["id"]
    rematch = (await service.rematch(table, first))["id"]
    assert labels(await reviews.summary(table, 0)) == expected
    assert labels(await reviews.state(review, 0)) == expected
    assert labels(await (await club.open()).state(rematch, None)) == expected
    unlabelled = [{"kind": "human", "name": name} for name in ("Sam", "sam", "Sam")]
    assert (await reviews.open((await service.table(table)).game, unlabelled))["id"] == review


@in_memory
async def test_a_table_stores_only_so_many_edits_and_can_still_start(club, monkeypatch):
    monkeypatch.setattr(lobby_commands, "MOST_EDITS", 2)
    table, host, (ann, bo) = await gathered(club, "Ann", "Bo", game="german", seats=2)
    lobby = club.service.lobby
    for name in "An", "Anne":
        seen = (await lobby.rename(table, ann, name, name))["version"]
    for one_more in lobby.rename(table, ann, "3", "Ann"), lobby.leave(table, bo):
        with pytest.raises(ConflictError, match="all that a table allows"):
            await one_more
    assert (await lobby.start(table, seen, host))["turn"] is not None
