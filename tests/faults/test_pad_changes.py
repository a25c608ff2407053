"""A change that a pad lets in must never leave it unreadable, whatever comes before and after."""

from contextlib import suppress

import pytest
from awkward import EFFORT
from hypothesis import given, settings
from hypothesis import strategies as st
from playouts import GAMES, house_rules

from oddtrick import VARIANTS, OddtrickError
from oddtrick.tables.pad_state import pad_csv, pad_state
from oddtrick.tables.pads import Action, PadChange, PadKeeper

ENTRIES = {
    "whist": {"tricks": [[7, 6], [0, 13]], "honours": [None, [4, 0], [1, 3], [0, 0]]},
    "german": {"tricks": [[7, 6], [0, 13], [13, 13], [20, 6]]},
    "widow": {"tricks": [[5, 4, 4], [0, 0, 13]], "widow": [None, 0, 2]},
    "bid": {"tricks": [[10, 3], [0, 13], [13, 0]], "declarer": [0, 1], "bid": ["4 high", "7 nt", "3 low"]},
}


class Shelf:
    """A store for one pad."""

    def create(self, setup):
        self._setup, self._changes = setup, []

    def setup(self, _pad):
        return self._setup

    def changes(self, _pad):
        return self._changes

    def append(self, _pad, _version, command, data):
        self._changes.append((command, data))


def changes(game):
    entries = st.fixed_dictionaries({key: st.sampled_from(values) for key, values in ENTRIES[game].items()})
    hands = st.integers(0, 3)
    return st.one_of(
        entries.map(lambda entry: [PadChange(Action.ADD, None, entry)] * 3),
        entries.map(lambda entry: [PadChange(Action.ADD, None, entry)]),
        st.builds(lambda hand, entry: [PadChange(Action.CORRECT, hand, entry)], hands, entries),
        hands.map(lambda hand: [PadChange(Action.REMOVE, hand)]),
        st.just([PadChange(Action.UNDO)]),
    )


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=15 * EFFORT)
@given(data=st.data())
def test_a_change_is_refused_or_leaves_a_pad_that_can_be_read(game, data):
    keeper = PadKeeper(Shelf())
    pad, _ = keeper.create(game, ["Ann"] * VARIANTS[game].seats, 0, data.draw(house_rules(game)))
    stored = 0
    for run in data.draw(st.lists(changes(game), min_size=8, max_size=16)):
        for change in run:
            with suppress(OddtrickError):
                keeper.change(pad, f"after {stored}", change)
                stored += 1
            kept = keeper.find(pad)
            assert pad_state(kept)["version"] == stored
            assert pad_csv(kept).count(b"\n") == 1 + len(kept.pad.rows) * len(kept.side_names)
