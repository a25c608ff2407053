"""A change that a pad lets in must never leave it unreadable, whatever comes before and after."""

import asyncio
from contextlib import suppress

import pytest
from awkward import EFFORT
from hypothesis import given, settings
from hypothesis import strategies as st
from memory_stores import InlineExecutor, MemoryStores
from playouts import GAMES, house_rules

from oddtrick import VARIANTS, OddtrickError
from oddtrick.services.pads.service import PadService
from oddtrick.services.pads.steps import Action, PadChange

ENTRIES = {
    "whist": {"tricks": [[7, 6], [0, 13]], "honours": [None, [4, 0], [1, 3], [0, 0]]},
    "german": {"tricks": [[7, 6], [0, 13], [13, 13], [20, 6]]},
    "widow": {"tricks": [[5, 4, 4], [0, 0, 13]], "widow": [None, 0, 2]},
    "bid": {"tricks": [[10, 3], [0, 13], [13, 0]], "declarer": [0, 1], "bid": ["4 high", "7 nt", "3 low"]},
}


def changes(game):
    entries = st.fixed_dictionaries({key: st.sampled_from(values) for key, values in ENTRIES[game].items()})
    hands = st.integers(0, 3)
    return st.one_of(
        entries.map(lambda entry: [PadChange(Action.ADD, None, entry)] * 3),
        entries.map(lambda entry: [PadChange(Action.ADD, None, entry)]),
        st.builds(lambda hand, entry: [PadChange(Action.CORRECT, hand, entry)], hands, entries),
        hands.map(lambda hand: [PadChange(Action.REMOVE, hand)]),
        st.just([PadChange(Action.UNDO)]),
        st.just([PadChange(Action.UNDO), PadChange(Action.UNDO), PadChange(Action.REDO)]),
        (st.none() | hands).map(lambda hand: [PadChange(Action.NEXT_GAME, hand)]),
    )


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=15 * EFFORT)
@given(data=st.data())
def test_a_change_is_refused_or_leaves_a_pad_that_can_be_read(game, data):
    store = MemoryStores().pads
    pads, names = PadService(store, InlineExecutor()), ["Ann"] * VARIANTS[game].seats
    with asyncio.Runner() as runner:
        pad, stored = runner.run(pads.create(game, names, 0, data.draw(house_rules(game))))["id"], 0
        for run in data.draw(st.lists(changes(game), min_size=8, max_size=16)):
            for change in run:
                with suppress(OddtrickError):
                    runner.run(pads.change(pad, f"after {stored}", change))
                    stored += 1
                state, csv = runner.run(pads.state(pad)), runner.run(pads.csv(pad)).content
                assert state["version"] == stored
                hands = [hand for each in (*state["earlier_games"], state) for hand in each["hands"]]
                assert csv.count(b"\n") == 1 + sum("points" in hand for hand in hands) * len(state["sides"])
        assert runner.run(PadService(store, InlineExecutor()).state(pad)) == state
