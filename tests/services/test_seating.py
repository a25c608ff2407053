import asyncio

import pytest

from oddtrick import SetupError
from oddtrick.tables import clock
from oddtrick.tables.errors import ConflictError, TokenError
from oddtrick.tables.lobby import RETRY_SECONDS


async def test_of_many_who_reach_for_a_seat_one_gets_it(club):
    table, _ = (await club.service.create("german", ["human", "human"], {})).values()
    services = [club.service, await club.open()]
    tries = [service.lobby.sit(table, 0, "Ann") for service in services * 3]
    results = await asyncio.gather(*tries, return_exceptions=True)
    assert sorted(type(result).__name__ for result in results) == ["ConflictError"] * 5 + ["dict"]


async def test_the_same_secret_gets_the_same_token_even_after_a_restart(club):
    table, _ = (await club.service.create("german", ["human", "human"], {})).values()
    token = (await club.service.lobby.sit(table, 0, "Ann", "secret"))["token"]
    service = await club.restart()
    assert await service.lobby.sit(table, 0, "Ann", "secret") == {"token": token}
    assert (await service.state(table, token))["version"] == 1
    with pytest.raises(ConflictError, match="taken by Ann"):
        await service.lobby.sit(table, 0, "Ann", "another")
    assert await service.lobby.sit(table, 1, "Bo", "secret") != {"token": token}


async def test_a_guessed_id_gets_no_token_under_another_name_or_after_a_few_minutes(club, monkeypatch):
    table, _ = (await club.service.create("german", ["human", "human"], {})).values()
    token, began = await club.service.lobby.sit(table, 0, "Ann", "1"), clock.now()
    with pytest.raises(ConflictError, match="taken by Ann"):
        await club.service.lobby.sit(table, 0, "Bo", "1")
    monkeypatch.setattr(clock, "time", lambda: began + RETRY_SECONDS - 30)
    assert await club.service.lobby.sit(table, 0, "Ann", "1") == token
    monkeypatch.setattr(clock, "time", lambda: began + RETRY_SECONDS + 1)
    for service in club.service, await club.open():
        with pytest.raises(ConflictError, match="taken by Ann"):
            await service.lobby.sit(table, 0, "Ann", "1")


async def test_the_id_that_took_a_seat_gets_nothing_from_its_rematch(club):
    table, _ = (await club.service.create("german", ["human", "easy"], {"hands": 1})).values()
    tokens = {0: (await club.service.lobby.sit(table, 0, "Ann", "1"))["token"]}
    await club.finish_hand(table, tokens)
    rematch = (await club.service.rematch(table, tokens[0]))["id"]
    with pytest.raises(ConflictError, match="taken by Ann"):
        await club.service.lobby.sit(rematch, 0, "Ann", "1")


async def test_the_host_fills_seats_with_bots_and_the_last_one_deals(club):
    table, host = (await club.service.create("widow", ["human"] * 3, {})).values()
    token = (await club.service.lobby.sit(table, 0, "Ann"))["token"]
    for wrong in (None, token):
        with pytest.raises(TokenError):
            await club.service.lobby.seat_bot(table, 1, "easy", wrong)
    with pytest.raises(ConflictError, match="taken"):
        await club.service.lobby.seat_bot(table, 0, "easy", host)
    with pytest.raises(SetupError):
        await club.service.lobby.seat_bot(table, 1, "human", host)
    assert (await club.service.lobby.seat_bot(table, 1, "easy", host))["view"]["phase"] == "new"
    state = await club.service.lobby.seat_bot(table, 2, "medium", host)
    assert [seat["kind"] for seat in state["seats"]] == ["human", "easy", "medium"]
    assert (state["view"]["phase"], state["view"]["hand"]) == ("swap", ())


async def test_bots_cannot_take_every_seat(club):
    table, host = (await club.service.create("german", ["human", "easy"], {})).values()
    with pytest.raises(ConflictError, match="last seat"):
        await club.service.lobby.seat_bot(table, 0, "easy", host)


async def test_a_rematch_is_one_new_table_where_the_same_tokens_work(club):
    table, tokens = await club.table("widow", ["human", "easy", "human"], hands=1)
    with pytest.raises(ConflictError, match="Finish"):
        await club.service.rematch(table, tokens[0])
    old = await club.finish_hand(table, tokens)
    services = [club.service, await club.open()]
    answers = await asyncio.gather(
        *(service.rematch(table, tokens[n]) for service in services for n in tokens)
    )
    (new,) = {answer["id"] for answer in answers}
    service = await club.restart()
    after, state = await service.state(table, None), await service.state(new, tokens[2])
    assert (after["rematch"], after["version"]) == (new, old["version"] + 1)
    assert (state["seat"], state["rematch"], len(state["view"]["hand"])) == (2, None, 13)
    assert state["view"]["rules"] == old["view"]["rules"]
    assert [(s["kind"], s["name"]) for s in state["seats"]] == [(s["kind"], s["name"]) for s in old["seats"]]
