import asyncio

import pytest

from oddtrick import SetupError
from oddtrick.services import executor
from oddtrick.services.errors import StorageError
from oddtrick.services.pads import pad as pad_module
from oddtrick.services.pads.pad import Action, PadChange
from oddtrick.tables.errors import ConflictError, NotFoundError, TokenError

UNDO = PadChange(Action.UNDO)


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
        patch.setattr(club.database.pads, "append", lambda _: asyncio.Event().wait())
        tries = [club.pads.change(pad, str(number), hand(7)) for number in range(4)]
        assert set(map(type, await asyncio.gather(*tries, return_exceptions=True))) == {StorageError}
    assert (await club.pads.change(pad, "0", hand(7)))["version"] == 1
