import asyncio

import pytest

from oddtrick import IllegalMoveError
from oddtrick.tables.errors import ConflictError


async def test_a_take_back_has_one_effect_marks_the_game_and_survives_a_restart(club):
    table, tokens = await club.table("whist", ["human", "easy", "easy", "easy"])
    token, before = await club.turn(table, tokens)
    assert not before["may_take_back"] and not before["is_practice"]
    with pytest.raises(IllegalMoveError):
        await club.service.take_back(table, token, "too soon", False)
    await club.play(table, tokens)
    _, second = await club.turn(table, tokens)
    await club.play(table, tokens)
    await club.settled(table)
    for _ in range(2):
        state = await club.service.take_back(table, token, "once", False)
        assert state["view"] == second["view"] and state["is_practice"]
    await club.restart()
    assert await club.service.state(table, token) == state


async def test_a_finished_game_can_be_played_again_from_its_deal(club):
    table, tokens = await club.table("german", ["human", "easy"], hands=1)
    token, first = await club.turn(table, tokens)
    assert (await club.finish_hand(table, tokens))["is_over"]
    await club.service.take_back(table, token, "again", True)
    _, again = await club.turn(table, tokens)
    assert again["view"] == first["view"] and again["is_practice"]
    await club.finish_hand(table, tokens)
    rematch = (await club.service.rematch(table, token))["id"]
    assert not (await club.service.state(rematch, token))["is_practice"]
    with pytest.raises(ConflictError):
        await club.service.take_back(table, token, "too late", True)


async def test_nothing_is_taken_back_with_other_people(club):
    table, tokens = await club.table()
    token, _ = await club.turn(table, tokens)
    assert not (await club.play(table, tokens))["may_take_back"]
    with pytest.raises(ConflictError, match="other people"):
        await club.service.take_back(table, token, "please", False)


async def test_among_people_hints_are_off_until_turned_on_for_all_to_see(club):
    table, tokens = await club.table()
    token, state = await club.turn(table, tokens)
    assert not state["hints"]
    with pytest.raises(ConflictError, match="Hints are off"):
        await club.service.hint(table, token)
    await club.service.allow_hints(table, token, True)
    for viewer in (*tokens.values(), None):
        assert (await club.service.state(table, viewer))["hints"]
    with pytest.raises(IllegalMoveError, match="your own turn"):
        await club.service.hint(table, tokens[1 - state["seat"]])


async def test_a_lesson_goes_on_after_a_restart(club):
    made = await club.service.begin_lesson("whist", "Ann")
    table, tokens = made["id"], {0: made["token"]}
    _, state = await club.turn(table, tokens)
    assert state["lesson"]["title"] == "Following suit" and state["is_practice"]
    await club.restart()
    assert (await club.turn(table, tokens))[1] == state
    assert (await club.finish_hand(table, tokens))["lesson"] is None


@pytest.mark.parametrize("database", ["memory"], indirect=True)
async def test_only_the_first_take_back_is_said_to_make_the_game_practice(club):
    table, tokens = await club.table("german", ["human", "easy"])
    token, state = await club.turn(table, tokens)
    flags = [state["take_back_makes_practice"]]
    for attempt in "first", "second":
        flags.append((await club.play(table, tokens))["take_back_makes_practice"])
        await club.service.take_back(table, token, attempt, False)
    assert flags == [False, True, False]


async def test_a_practice_copy_is_made_once_and_leaves_the_result_alone(club):
    table, tokens = await club.table("widow", ["easy", "human", "medium"], hands=1)
    token, first = await club.turn(table, tokens)
    await club.finish_hand(table, tokens)
    rematch = (await club.service.rematch(table, token))["id"]
    ended = await club.service.state(table, token)
    services = [club.service, await club.open()] if club.cluster else [club.service]
    copy, *others = await asyncio.gather(*(s.practise_again(table, token, "1", True) for s in services * 2))
    assert all(other == copy for other in others)
    _, again = await club.turn(copy["id"], {1: copy["token"]})
    assert again["view"] == first["view"] and again["is_practice"]
    assert [(s["kind"], s["name"]) for s in again["seats"]] == [
        ("easy", None),
        ("human", "Player 1"),
        ("medium", None),
    ]
    made = await club.service.table(copy["id"])
    service = await club.restart()
    assert await service.table(copy["id"]) == made
    assert await service.practise_again(table, token, "1", True) == copy
    assert (await service.practise_again(table, token, "2", True))["id"] != copy["id"]
    assert await service.state(table, token) == ended and not ended["is_practice"]
    with pytest.raises(ConflictError, match="Finish"):
        await service.practise_again(rematch, token, "1", True)


@pytest.mark.parametrize("database", ["memory"], indirect=True)
async def test_a_copy_of_a_game_with_friends_has_bots_and_can_begin_at_the_last_choice(club):
    table, tokens = await club.table(hands=1)
    with pytest.raises(ConflictError, match="Finish"):  # its deal would show the other hand
        await club.service.practise_again(table, tokens[0], "1", True)
    while (await club.settled(table))["turn"] is not None:
        if len((state := await club.service.state(table, tokens[0]))["legal_moves"]) > 1:
            last_choice = state["view"]
        await club.play(table, tokens)
    mine, theirs = [await club.service.practise_again(table, tokens[n], "1", False) for n in (0, 1)]
    state = await club.service.state(mine["id"], mine["token"])
    assert state["view"] == last_choice and state["seats"][1]["kind"] != "human"
    assert mine["id"] != theirs["id"] and mine["token"] != theirs["token"]
