"""A long pad's cost, counted as work: changes read and applied, hands scored, and memory held."""

import asyncio
import tracemalloc
from collections import Counter
from itertools import accumulate

import pytest
from memory_stores import InlineExecutor, MemoryStores

from oddtrick import VARIANTS
from oddtrick.services.pads.pad import Pad, PadSetup
from oddtrick.services.pads.service import PadService
from oddtrick.services.pads.steps import Action, PadChange
from oddtrick.tables.errors import DamagedError

EMPTY = Pad(PadSetup("long", "german", {"hands": 200}, 0, ["Ann", "Bo"], ""))
ADD = PadChange(Action.ADD, None, {"tricks": [7, 6]})
CORRECT_FIRST = PadChange(Action.CORRECT, 0, {"tricks": [6, 7]})
ONE_MORE_HAND = [ADD, ADD, CORRECT_FIRST, PadChange(Action.REMOVE, 0), *map(PadChange, ("undo", "redo"))]


async def holding(changes):
    store = MemoryStores().pads
    await store.create(EMPTY, changes)
    return PadService(store, InlineExecutor())


@pytest.fixture
def work(monkeypatch):
    counts = Counter()

    def count(owner, name):
        original = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: counts.update([name]) or original(*given))

    count(Pad, "after")
    count(type(VARIANTS["german"]), "score")
    return counts


@pytest.mark.parametrize("hands", [15, 150])
def test_six_readers_share_one_replay_which_scores_each_hand_once(work, hands):
    asyncio.run(read_and_change(work, hands))


async def read_and_change(work, hands):
    pads = await holding(ONE_MORE_HAND * hands)
    states = await asyncio.gather(*(pads.state("long") for _ in range(6)), pads.csv("long"))
    assert len(states[0]["hands"]) == hands
    assert work == {"after": hands * len(ONE_MORE_HAND), "score": hands}

    work.clear()
    await pads.state("long")
    assert not work
    for number, change in enumerate([ADD, PadChange(Action.UNDO), PadChange(Action.REDO)]):
        await pads.change("long", str(number), change)
        await pads.state("long")
        assert max(work.values()) <= 4
        work.clear()


def test_every_version_of_a_pad_together_takes_memory_in_step_with_its_length():
    def memory(hands):
        tracemalloc.start()
        try:
            versions = list(accumulate(ONE_MORE_HAND * hands, Pad.after, initial=EMPTY))
            return tracemalloc.get_traced_memory()[0] / len(versions)
        finally:
            tracemalloc.stop()

    assert memory(160) < 1.5 * memory(16)


@pytest.mark.parametrize(
    "change",
    [
        PadChange(Action.ADD, None, {"tricks": [9, 9]}),
        PadChange(Action.REMOVE, 5),
        PadChange(Action.REDO),
        PadChange(Action.RENAME, names=["Ann"]),
        PadChange(Action.RENAME, names=["Ann", ""]),
        PadChange("shuffle"),
    ],
)
def test_a_pad_whose_stored_change_makes_no_sense_is_said_to_be_damaged(change):
    pads = asyncio.run(holding([ADD, change]))
    for request in pads.state, pads.csv, lambda pad: pads.change(pad, "new", ADD):
        with pytest.raises(DamagedError, match="score pad is damaged"):
            asyncio.run(request("long"))
