import json
from itertools import pairwise, product

import pytest

from oddtrick import VARIANTS, SetupError, puzzles
from oddtrick.coach.puzzles import next_puzzle, read_standing, standing_after, themes_of


def career(turns, solves, theme=None):
    """The puzzles that a player is set, and the standing at the end. It passes through JSON each time."""
    standing, seen = None, []
    for _ in range(turns):
        seen.append(next_puzzle("whist", standing, theme))
        standing = json.loads(json.dumps(standing_after(standing, seen[-1], solves(seen[-1]))))
    return seen, standing


def test_a_new_player_begins_with_an_easy_one():
    assert next_puzzle("whist").level == 1


def test_puzzles_follow_how_the_player_is_doing():
    assert career(20, lambda _: True)[0][-1].level >= 4
    assert {puzzle.level for puzzle in career(12, lambda _: False)[0]} == {1}
    assert 1000 < career(50, lambda puzzle: puzzle.rating < 1200)[1]["rating"] < 1400


def test_every_puzzle_comes_once_before_any_comes_again():
    number = len(puzzles("whist"))
    seen, standing = career(2 * number, lambda _: True)
    assert len(set(seen[:number])) == number
    assert seen[number:] == seen[:number]
    assert len(json.dumps(standing)) < 4000


def test_a_missed_puzzle_comes_back_after_a_while_and_can_be_put_right():
    results = iter([False, *[True] * 20])
    seen, standing = career(21, lambda _: next(results))
    assert seen[0] not in seen[1:9]
    assert seen[1:].count(seen[0]) == 1
    assert standing["missed"] == []


@pytest.mark.parametrize("result", [True, False, None])
def test_a_theme_never_runs_out_or_sets_the_same_puzzle_twice_running(result):
    theme, number = min(themes_of("whist").items(), key=lambda item: item[1])
    seen, _ = career(3 * number, lambda _: result, theme)
    assert {puzzle.theme for puzzle in seen} == {theme}
    assert all(one != other for one, other in pairwise(seen))


def test_a_retry_or_a_second_report_changes_nothing():
    puzzle = next_puzzle("bid")
    missed = standing_after(None, puzzle, False)
    assert missed["rating"] < read_standing()["rating"]
    assert [standing_after(missed, puzzle, result) for result in (False, True, None)] == [missed] * 3


@pytest.mark.parametrize("result", [True, False, None])
def test_a_solved_puzzle_stays_solved_and_a_replay_moves_no_rating(result):
    first, second = puzzles("bid")[:2]
    before = standing_after(standing_after(None, first, True), second, False)
    after = standing_after(before, first, result)
    assert (after["solved"], after["missed"], after["rating"]) == ([first.id], [second.id], before["rating"])


@pytest.mark.parametrize("name", VARIANTS)
def test_the_first_five_puzzles_are_open_however_they_go(name):
    for results in product([True, False], repeat=5):
        standing = None
        for result in results:
            puzzle = next_puzzle(name, standing)
            assert puzzle.is_open
            standing = standing_after(standing, puzzle, result)


def test_a_skip_moves_on_at_no_cost():
    new, puzzle = read_standing(), next_puzzle("bid")
    skipped = standing_after(new, puzzle, None)
    assert new == read_standing()
    assert (skipped["rating"], skipped["missed"]) == (new["rating"], [])
    assert next_puzzle("bid", skipped) != puzzle


def test_ids_from_another_version_are_kept():
    standing = read_standing() | {"solved": ["whist-0-1"], "missed": ["whist-0-2"], "recent": ["whist-0-3"]}
    after = standing_after(standing, next_puzzle("whist", standing), True)
    assert (after["solved"][0], after["missed"]) == ("whist-0-1", ["whist-0-2"])


@pytest.mark.parametrize(
    "change",
    [
        {"rating": "500"},
        {"rating": 10**9},
        {"played": -1},
        {"solved": None},
        {"missed": [1]},
        {"recent": ["x"] * 5001},
    ],
)
def test_a_damaged_standing_is_refused_by_its_field(change):
    with pytest.raises(SetupError, match=f"its {next(iter(change))} "):
        next_puzzle("whist", read_standing() | change)
