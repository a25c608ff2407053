"""Phrases, and what passes from a game to its rematch."""

import asyncio

import pytest
from club import in_memory

from oddtrick import SetupError
from oddtrick.tables import clock
from oddtrick.tables.errors import ConflictError
from oddtrick.tables.phrases import PHRASES, PHRASES_A_BREAK
from oddtrick.tables.tally import Tally


@in_memory
async def test_a_few_phrases_are_sent_between_hands_and_make_no_ready_stale(club):
    table, tokens = await club.table(hands=2)
    service = club.service
    assert (await service.state(table, tokens[0]))["phrases"] == ()
    with pytest.raises(ConflictError, match="between hands"):
        await service.say(table, tokens[0], "early", "sorry")
    ended = await club.finish_hand(table, tokens)
    assert (ended["phrases"], (await service.state(table, tokens[0]))["phrases"]) == ((), PHRASES)
    with pytest.raises(SetupError, match="no phrase"):
        await service.say(table, tokens[0], "own", "lead a spade")
    for command in [*range(PHRASES_A_BREAK)] * 2:
        state = await service.say(table, tokens[0], str(command), "thanks")
    assert (len(state["said"]), state["phrases"]) == (PHRASES_A_BREAK, ())
    with pytest.raises(ConflictError, match="You have sent"):
        await service.say(table, tokens[0], "more", "thanks")
    state = await service.say(table, tokens[1], "0", "sorry")
    assert (await service.state(table, None))["said"][-1] == (1, "sorry", "Sorry!", state["version"])

    for token in tokens.values():
        state = await service.move(table, token, "0", ended["version"], "ready")
    assert (state["view"]["hand_number"], state["said"]) == (1, ())
    assert (await club.finish_hand(table, tokens))["is_over"]
    assert len((await service.say(table, tokens[0], "end", "good-game"))["said"]) == 1


async def test_a_phrase_that_loses_a_race_with_the_deal_is_refused(club, monkeypatch):
    table, tokens = await club.table(hands=2)
    version = (await club.finish_hand(table, tokens))["version"]
    slow, store, append = club.service, club.store, club.store.append
    await slow.move(table, tokens[0], "ready", version, "ready")
    other = await club.open()

    async def deal_first(entry):
        monkeypatch.setattr(store, "append", append)
        await other.move(table, tokens[1], "ready", version, "ready")
        await append(entry)

    monkeypatch.setattr(store, "append", deal_first)
    with pytest.raises(ConflictError, match="between hands"):
        await slow.say(table, tokens[0], "1", "well-played")
    states = await asyncio.gather(slow.state(table, None), other.state(table, None))
    assert [(state["version"], state["said"]) for state in states] == [(version + 2, ())] * 2


async def test_rematches_keep_a_tally_of_games(club):
    table, tokens = await club.table(hands=1)
    wins = [0, 0]
    for games in 1, 2:
        state = await club.finish_hand(table, tokens)
        wins[state["winners"][0]] += 1
        assert state["tally"] == (games, tuple(wins), 0)
        table = (await club.service.rematch(table, tokens[0]))["id"]
    assert (await (await club.restart()).state(table, None))["tally"] == (2, tuple(wins), 0)


def test_a_shared_lead_is_a_tie_and_nobodys_win():
    assert Tally(0, (0, 0, 0), 0).after((0, 2)).after((2,)) == (2, (0, 0, 1), 1)


@in_memory
async def test_practice_is_not_tallied(club):
    table, tokens = await club.table("german", ["human", "easy"], hands=1)
    await club.play(table, tokens)
    await club.service.take_back(table, tokens[0], "1", False)
    state = await club.finish_hand(table, tokens)
    assert state["is_over"] and state["tally"].games == 0


@in_memory
async def test_a_rematch_that_a_stand_in_played_out_was_not_played_by_the_seats_owner(club, monkeypatch):
    table, tokens = await club.table(hands=1)
    assert [seat["has_played"] for seat in (await club.finish_hand(table, tokens))["seats"]] == [True, True]
    rematch = (await club.service.rematch(table, tokens[0]))["id"]
    club.now += 30
    monkeypatch.setattr(clock, "time", lambda: 2e9)
    await club.service.stand_in(rematch, 1, tokens[0])
    assert (await club.finish_hand(rematch, {0: tokens[0]}))["is_over"]
    await club.restart()
    summaries = [await club.reviews().summary(rematch, seat) for seat in (0, 1)]
    assert [(each["has_played"], each["changed_at"]) for each in summaries] == [(True, 2e9), (False, 2e9)]
    async with club.service.watch(rematch, tokens[1]):  # a look at the result, the next morning
        assert not (await club.reviews().summary(rematch, 1))["has_played"]
