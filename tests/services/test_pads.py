import asyncio
import uuid

import pytest

from oddtrick import SetupError
from oddtrick.services import executor
from oddtrick.services.errors import NoAnswerError
from oddtrick.services.pads import pad as pad_module
from oddtrick.services.pads.steps import Action, PadChange
from oddtrick.tables.errors import ConflictError, NotFoundError, TokenError

UNDO, REDO, NEXT_GAME = map(PadChange, (Action.UNDO, Action.REDO, Action.NEXT_GAME))


def hand(ours, action=Action.ADD, number=None):
    return PadChange(action, number, {"tricks": [ours, 13 - ours]})


async def new_pad(club):
    return (await club.pads.create("german", ["Ann", "Bo"], 0, {"hands": 100})).values()


async def test_corrections_and_undos_are_the_same_after_a_restart(club):
    pad, _ = await new_pad(club)
    changes = [hand(8), hand(3), hand(9, Action.CORRECT, 0), PadChange(Action.REMOVE, 1), UNDO]
    states = [await club.pads.change(pad, str(number), change) for number, change in enumerate(changes)]
    assert [state["scores"] for state in states] == [(2, 0), (2, 4), (3, 4), (3, 0), (3, 4)]
    await club.restart()
    assert await club.pads.state(pad) == states[-1]


async def after(club, pad, *changes):
    return [await club.pads.change(pad, uuid.uuid4().hex, change) for change in changes][-1]


async def test_each_undo_is_named_and_can_be_redone_until_another_change(club):
    pad, _ = await new_pad(club)
    rename = PadChange(Action.RENAME, names=[" Anne ", "Bo"])
    whole = await after(
        club, pad, hand(8), hand(3), hand(9, Action.CORRECT, 0), PadChange(Action.REMOVE, 1), rename
    )
    assert (whole["sides"], whole["undo"], whole["may_redo"]) == (
        ["Anne", "Bo"],
        "the change of names",
        False,
    )
    assert [(await after(club, pad, UNDO))["redo"] for _ in range(5)] == [
        "the change of names",
        "the removal of hand 2",
        "the correction of hand 1",
        "hand 2",
        "hand 1",
    ]
    await club.restart()
    assert await after(club, pad, *[REDO] * 5) == whole | {"version": 15}
    assert not (await after(club, pad, UNDO, hand(7)))["may_redo"]


async def test_the_next_game_keeps_the_last_and_moves_the_deal_on(club):
    pad = (await club.pads.create("whist", ["A", "B", "C", "D"], 1, {"trumps": "rotate"}))["id"]
    over = await after(club, pad, hand(7), hand(12))
    assert over["ending"] == "A & C reached 7 points, and it takes 5 to win." and over["games_won"] == [1, 0]
    second = await after(club, pad, NEXT_GAME)
    assert (second["hands"], second["scores"], second["next"]["dealer"]) == ([], (0, 0), 3)
    assert [second["next"], *second["later"]] == over["next_game"]
    assert second["earlier_games"] == [{key: over[key] for key in ("hands", "scores", "winners", "ending")}]
    with pytest.raises(ConflictError, match="not over"):
        await after(club, pad, NEXT_GAME)
    assert (await after(club, pad, UNDO))["hands"] == over["hands"]
    third = await after(club, pad, REDO, hand(0), NEXT_GAME)
    assert (third["games_won"], third["next"]["dealer"]) == ([1, 1], 0)
    await club.restart()
    assert await club.pads.state(pad) == third


async def test_hands_after_the_end_stay_behind_or_begin_the_next_game(club):
    pad = (await club.pads.create("whist", ["A", "B", "C", "D"], 0, {}))["id"]
    left = await after(club, pad, hand(13), hand(5), NEXT_GAME)
    assert (len(left["earlier_games"][0]["hands"]), left["scores"], left["next"]["dealer"]) == (2, (0, 0), 2)
    with pytest.raises(SetupError, match="after the end"):
        await after(club, pad, UNDO, PadChange(Action.NEXT_GAME, 0))
    moved = await after(club, pad, PadChange(Action.NEXT_GAME, 1))
    assert (len(moved["earlier_games"][0]["hands"]), moved["scores"], moved["next"]["dealer"]) == (
        1,
        (0, 2),
        2,
    )


async def test_hands_sent_at_once_through_two_servers_are_each_stored_once(club):
    pad, _ = await new_pad(club)
    first = club.pads
    await club.open()
    tries = [pads.change(pad, str(number), hand(7)) for number in range(10) for pads in (first, club.pads)]
    await asyncio.gather(*tries)
    assert (await first.state(pad))["scores"] == (10, 0)


async def test_a_refused_change_is_not_stored(club, monkeypatch):
    monkeypatch.setattr(pad_module, "MOST_CHANGES", 1)
    pad, token = await new_pad(club)
    await club.pads.check_token(pad, token)
    with pytest.raises(TokenError):
        await club.pads.check_token(pad, "another")
    with pytest.raises(NotFoundError, match="no score pad"):
        await club.pads.change("x" + pad[1:], "a", hand(7))
    with pytest.raises(SetupError):
        await club.pads.change(pad, "a", hand(14))
    with pytest.raises(ConflictError, match="nothing to undo"):
        await club.pads.change(pad, "a", UNDO)
    with pytest.raises(ConflictError, match="has changed"):
        await club.pads.change(pad, "a", hand(7), version=1)
    assert (await club.pads.change(pad, "a", hand(7), version=0))["version"] == 1
    with pytest.raises(ConflictError, match="is full"):
        await club.pads.change(pad, "b", hand(7))


@pytest.mark.parametrize("database", ["memory"], indirect=True)
async def test_changes_that_queue_behind_a_frozen_store_are_refused_and_not_stored_later(club, monkeypatch):
    pad, _ = await new_pad(club)
    with monkeypatch.context() as patch:
        patch.setattr(executor, "DEADLINE", 0.05)
        patch.setattr(club.pad_store, "append", lambda _: asyncio.Event().wait())
        tries = [club.pads.change(pad, str(number), hand(7)) for number in range(4)]
        assert set(map(type, await asyncio.gather(*tries, return_exceptions=True))) == {NoAnswerError}
    assert (await club.pads.change(pad, "0", hand(7)))["version"] == 1
