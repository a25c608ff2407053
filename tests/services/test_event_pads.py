"""A score pad that is set up for a table's round gives that round's result."""

import pytest

from oddtrick import new_event, score_pad
from oddtrick.rules.player_names import read_name
from oddtrick.services.events.round_pad import round_pad
from oddtrick.services.pads.pad import Pad, PadSetup
from oddtrick.services.pads.state import pad_state
from oddtrick.services.pads.steps import Action, PadChange


def pad_for(event, number=0):
    return round_pad(event, number, event.current.tables[0])


def trumps_on(rules):
    sheet = score_pad("whist", **rules).sheet
    return tuple(sheet.variant.known_trump(sheet.rules, hand) for hand in range(rules["hands"]))


def test_the_pad_seats_people_as_the_table_does():
    event = new_event("whist", "semi-partner", list("ABCD"), seed=1)
    assert pad_for(event)["names"] == list(event.tables[0])


@pytest.mark.parametrize(
    ("pair", "partners"),
    [
        ("Ann & Bob Smith", ["Ann", "Bob Smith"]),
        ("Sandy AND Andy", ["Sandy", "Andy"]),
        ("Cy/Di", ["Cy", "Di"]),
        ("The Aces", ["The Aces 1", "The Aces 2"]),
        ("Tom, Dick & Harry", ["Tom, Dick & Harry 1", "Tom, Dick & Harry 2"]),
        ("A+", ["A+ 1", "A+ 2"]),
        ("x" * 80, ["x" * 37 + "… 1", "x" * 37 + "… 2"]),
        ("x" * 60 + " & Jo", ["x" * 39 + "…", "Jo"]),
    ],
)
def test_a_pair_becomes_two_partners_whose_names_a_pad_takes(pair, partners):
    event = new_event("bid", "round-robin", [pair, "Y & Z"], seed=1)
    names, side = pad_for(event)["names"], event.tables[0].index(pair)
    assert (names[side::2], names[1 - side :: 2]) == (partners, ["Y", "Z"])
    assert list(map(read_name, names)) == names


def test_a_whist_pad_ends_with_the_round_and_totals_only_its_tricks():
    event = new_event("whist", "semi-partner", list("ABCD"), hands=2, honours="classic")
    pad = score_pad("whist", **pad_for(event)["rules"]).after((13, 0), honours=(4, 0))
    assert not pad.is_over
    pad = pad.after((4, 9))
    assert pad.is_over and pad.scores == (17, 9)


@pytest.mark.parametrize(
    ("rules", "number", "trumps"),
    [
        ({}, 2, ("spades",)),
        ({"trumps": "rotate-nt"}, 4, ("none",)),
        ({"hands": 2}, 2, ("hearts", "diamonds")),
        ({"hands": 2}, 1, (None, None)),
        ({"hands": 2, "trumps": "clubs"}, 1, ("clubs", "clubs")),
    ],
)
def test_a_whist_pad_names_the_rounds_trumps_or_none_at_all(rules, number, trumps):
    event = new_event("whist", "semi-partner", list("ABCD"), **rules)
    assert trumps_on(pad_for(event, number)["rules"]) == trumps


def test_a_pad_counts_each_sides_bostons():
    rules = dict(score_pad("bid", target=21).sheet.rules)
    pad = Pad(PadSetup("id", "bid", rules, 0, list("ABCD"), ""))
    for tricks in (0, 13), (10, 3), (0, 13):
        entry = {"tricks": tricks, "declarer": 1, "bid": "4 high"}
        pad = pad.after(PadChange(Action.ADD, entry=entry))
    assert pad_state(pad)["sweeps"] == [0, 2]
