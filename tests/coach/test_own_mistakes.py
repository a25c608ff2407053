from functools import reduce
from random import Random

import pytest

from oddtrick import Game, IllegalMoveError, SetupError, new_game, puzzles
from oddtrick.coach.puzzles import own_mistake
from oddtrick.rules.moves import CARDS

STRONG = "BJ LJ AC KC QC JC TC 9C AS 4H 3H 2D"
WEAK = "TS 5S JH TH 6H 2H KC TC 8C 2C 9D 7D"


def bid_whist(hand, *moves, kitty=None):
    """Seat 1 holds `hand`, and calls first."""
    rest = [card for card in CARDS if card not in f"{hand} {kitty}".split()]
    Random(1).shuffle(rest)
    hands = [rest[:12], hand, rest[12:24], rest[24:36]]
    return reduce(Game.after, moves, new_game("bid", dealer=0).deal(hands=hands, kitty=kitty or rest[36:]))


def results(exercise, *moves):
    return [exercise.remark(exercise.game.after(move)).result for move in moves]


def test_a_call_is_judged_on_its_merits():
    exercise = own_mistake(bid_whist(WEAK), "6 high", "pass")
    assert "6 high" in exercise.remark(exercise.game).text
    assert exercise.answer(exercise.game) == ("pass",)
    assert results(exercise, "pass", "6 high", "7 nt") == ["solved", "missed", "missed"]


def test_any_discard_that_is_about_as_good_is_accepted():
    game = bid_whist(STRONG, "4 high", "pass", "pass", "pass", "clubs", kitty="5H 6H 3D 4D 5D 6D")
    exercise = own_mistake(game.after("discard 5H 6H 3D 4D 5D"), "discard BJ", "discard 3H")
    assert "put away the big joker" in exercise.remark(exercise.game).text
    assert results(exercise, "discard 3H", "discard 4H", "discard 2D") == ["solved"] * 3
    assert results(exercise, "discard BJ", "discard LJ", "discard AS") == ["missed"] * 3


def test_a_card_is_accepted_exactly_when_it_is_as_good_where_all_can_be_counted():
    for puzzle in [each for each in puzzles("german") if len(each.answers) > 1][:5]:
        exercise, cards = own_mistake(puzzle.game, puzzle.natural, puzzle.answers[0]), puzzle.game.legal_moves
        assert results(exercise, *cards) == [
            "solved" if card in puzzle.answers else "missed" for card in cards
        ]


def test_nothing_depends_on_the_hidden_cards():
    puzzle = next(each for each in puzzles("whist") if not each.is_open)
    games = (puzzle.game, puzzle.game.view(0).sample(Random(3)))
    one, other = (own_mistake(game, puzzle.natural, puzzle.answers[0]) for game in games)
    assert not one.is_open
    assert one.id == other.id
    for card in puzzle.game.legal_moves:
        assert one.remark(one.game.after(card)) == other.remark(other.game.after(card))


def test_without_the_compiled_solver_an_equal_card_is_accepted(monkeypatch):
    monkeypatch.setattr("oddtrick.coach.puzzles.mistakes.is_compiled", lambda: False)
    game = bid_whist(STRONG, "4 high", "pass", "pass", "pass", "clubs", kitty="5H 6H 3D 4D 5D 6D")
    exercise = own_mistake(game.after("discard 5H 6H 3D 4D 5D 6D"), "2D", "BJ")
    assert results(exercise, "BJ", "9C", "3H") == ["solved", "solved", "missed"]


def test_moves_that_cannot_be_a_mistake_are_refused():
    with pytest.raises(IllegalMoveError, match="A♠ is not a legal move"):
        own_mistake(bid_whist(WEAK), "AS", "pass")
    with pytest.raises(SetupError, match="must differ"):
        own_mistake(bid_whist(WEAK), "pass", "pass")
