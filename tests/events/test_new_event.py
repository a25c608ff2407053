import pickle
import sys
from itertools import count

import pytest
from evenings import begin, names, play_round

import oddtrick


@pytest.mark.parametrize(
    ("game", "movement", "entrants", "options", "reason"),
    [
        ("german", "partners", names(4), {}, "Whist or Bid Whist"),
        ("whist", "swiss", names(4), {}, "no movement 'swiss'. Choose semi-partner"),
        ("whist", "progressive", names(3), {}, "4 players to fill a table, and there would be 3"),
        ("bid", "round-robin", names(1), {}, "2 pairs"),
        ("whist", "progressive", "Ann Bob", {}, "list of names"),
        ("whist", "progressive", None, {}, "list of names"),
        ("bid", "partners", [("Ann", "Bob"), ("Cy", "Di")], {}, "'Ann & Bob'"),
        ("whist", "partners", ["Ann", " "], {}, "blank"),
        ("whist", "partners", ["Ann", "B\nob"], {}, "one line"),
        ("whist", "partners", ["Ann", "x" * 81], {}, "80 characters"),
        ("whist", "partners", ["Ann Lee", " ann  LEE"], {}, "Two entrants"),
        ("whist", "partners", ["José", "Jose\u0301\u200b"], {}, "Two entrants"),
        ("whist", "progressive", map(str, count()), {}, "2,000 players"),
        ("whist", "partners", names(1001), {}, "1,000 pairs"),
        ("whist", "partners", names(2), {"rounds": 0}, "from 1 to 1,000, not 0"),
        ("whist", "partners", names(2), {"rounds": 2.0}, "whole number"),
        ("whist", "partners", names(2), {"jokers": 1}, "no house rule 'jokers'"),
    ],
)
def test_a_bad_beginning_is_refused_with_the_cause(game, movement, entrants, options, reason):
    with pytest.raises(oddtrick.SetupError, match=reason):
        oddtrick.new_event(game, movement, entrants, **options)


def test_names_of_games_and_movements_are_read_as_people_type_them():
    assert oddtrick.new_event(" Bid", "Round Robin", iter(names(4)), seed=1) == begin("round-robin", 4, "bid")


def test_an_event_is_an_immutable_value():
    event = begin("semi-partner", 9)
    later = event.after(0, scores=[8, 5])
    assert (event, event.awaited, later.awaited) == (begin("semi-partner", 9), (0, 1), (1,))
    assert pickle.loads(pickle.dumps(later)) == later != event
    assert len({event, later, event.after(0, (8, 5))}) == 2
    assert repr(later) == "<Event: Whist, semi-partner, 9 players, round 1 of 24>"
    with pytest.raises(AttributeError):
        event.rounds = 3


def test_the_lot_never_changes_since_stored_events_are_replayed_from_it():
    assert begin("semi-partner", 9).order == (1, 6, 3, 5, 0, 7, 4, 8, 2)


def calls_in(work):
    calls = count()
    sys.setprofile(lambda *_: next(calls))
    try:
        work()
    finally:
        sys.setprofile(None)
    return next(calls)


@pytest.mark.parametrize("movement", ["semi-partner", "round-robin"])
def test_a_results_work_does_not_grow_with_the_rounds_played(movement):
    event, work = begin(movement, 42), []
    for _ in range(20):
        work.append(calls_in(lambda: play_round(event).standings))  # noqa: B023 (it is called at once)
        event = play_round(event)
    assert max(work[10:]) <= 1.02 * work[1]


def test_the_most_players_can_play():
    event = play_round(play_round(begin("progressive", 2000)))
    assert (len(event.tables), sum(row.total for row in event.standings)) == (500, 2 * 500 * 26)
