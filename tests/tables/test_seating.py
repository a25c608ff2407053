import asyncio

import pytest

from oddtrick import SetupError
from oddtrick.tables.errors import ConflictError, TokenError
from oddtrick.tables.seats import read_name


@pytest.mark.parametrize(
    "name", ["Zoë", "李小龍", "می\u200cخواهم", "प्रिया", "👩\u200d👧", "<b>x</b>", "𝒜" * 40]
)
def test_a_name_may_be_in_any_script(name):
    assert read_name(f" {name}\n") == name


@pytest.mark.parametrize(
    "name",
    ["", " \u3000", "\u200b", "\u3164", "\u0301", "a\0", "a\nb", "\x1b[2J", "a\ud800", "a\u202eb", "a" * 41],
)
def test_a_name_that_cannot_be_shown_is_refused(name):
    with pytest.raises(SetupError, match="name"):
        read_name(name)


async def test_of_many_who_reach_for_a_seat_one_gets_it(club):
    table, _ = await club.room.create("german", ["human", "human"], {})
    rooms = [club.room, await club.open()]
    tries = [room.sit(table, 0, "Ann") for room in rooms * 3]
    results = await asyncio.gather(*tries, return_exceptions=True)
    assert sorted(type(result).__name__ for result in results) == ["ConflictError"] * 5 + ["str"]


async def test_the_same_secret_gets_the_same_token_even_after_a_restart(club):
    table, _ = await club.room.create("german", ["human", "human"], {})
    token = await club.room.sit(table, 0, "Ann", "secret")
    room = await club.restart()
    assert await room.sit(table, 0, "Ann", "secret") == token
    assert (await room.state(table, token))["version"] == 1
    with pytest.raises(ConflictError, match="taken by Ann"):
        await room.sit(table, 0, "Ann", "another")
    assert await room.sit(table, 1, "Bo", "secret") != token


async def test_the_host_fills_seats_with_bots_and_the_last_one_deals(club):
    table, host = await club.room.create("widow", ["human"] * 3, {})
    token = await club.room.sit(table, 0, "Ann")
    for wrong in (None, token):
        with pytest.raises(TokenError):
            await club.room.seat_bot(table, 1, "easy", wrong)
    with pytest.raises(ConflictError, match="taken"):
        await club.room.seat_bot(table, 0, "easy", host)
    with pytest.raises(SetupError):
        await club.room.seat_bot(table, 1, "human", host)
    assert (await club.room.seat_bot(table, 1, "easy", host))["view"]["phase"] == "new"
    state = await club.room.seat_bot(table, 2, "medium", host)
    assert [seat["kind"] for seat in state["seats"]] == ["human", "easy", "medium"]
    assert (state["view"]["phase"], state["view"]["hand"]) == ("swap", ())


async def test_bots_cannot_take_every_seat(club):
    table, host = await club.room.create("german", ["human", "easy"], {})
    with pytest.raises(ConflictError, match="last seat"):
        await club.room.seat_bot(table, 0, "easy", host)


async def test_a_rematch_is_one_new_table_where_the_same_tokens_work(club):
    table, tokens = await club.table("widow", ["human", "easy", "human"], hands=1)
    with pytest.raises(ConflictError, match="Finish"):
        await club.room.rematch(table, tokens[0])
    old = await club.finish_hand(table, tokens)
    rooms = [club.room, await club.open()]
    (new,) = set(await asyncio.gather(*(room.rematch(table, tokens[n]) for room in rooms for n in tokens)))
    room = await club.restart()
    after, state = await room.state(table, None), await room.state(new, tokens[2])
    assert (after["rematch"], after["version"]) == (new, old["version"] + 1)
    assert (state["seat"], state["rematch"], len(state["view"]["hand"])) == (2, None, 13)
    assert state["view"]["rules"] == old["view"]["rules"]
    assert [(s["kind"], s["name"]) for s in state["seats"]] == [(s["kind"], s["name"]) for s in old["seats"]]
