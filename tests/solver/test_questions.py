"""What `solve` and `solve_moves` take, and what they refuse."""

import random
import subprocess
import sys

import pytest
from layouts import arranged, play
from positions import position

import oddtrick
from oddtrick import OddtrickError, SetupError
from oddtrick.solver import NotCompiledError, api, is_compiled
from oddtrick.solver.plain import LARGEST_ENDING

ENDING = position(random.Random(1), "whist", 3)


def played_out(game):
    while game.turn is not None:
        game = game.after(game.legal_moves[0])
    return game


def test_the_solver_is_compiled():
    assert is_compiled()


def test_importing_the_package_does_not_load_the_search():
    code = "import sys, oddtrick.cli; print('oddtrick.solver.engine' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_the_keys_are_the_legal_cards_in_order():
    game = arranged("whist")
    for _ in range(25):
        game = game.after(game.legal_moves[-1])
    assert tuple(oddtrick.solve_moves(game)) == game.legal_moves


@pytest.mark.parametrize("ask", [oddtrick.solve, oddtrick.solve_moves])
@pytest.mark.parametrize(
    ("game", "why"),
    [
        (oddtrick.new_game("whist", dealer=0), "No hand has been dealt"),
        (arranged("bid"), "auction"),
        (play(arranged("bid"), "4 high, pass, pass, pass"), "name the contract"),
        (play(arranged("bid"), "4 high, pass, pass, pass, spades"), "discard"),
        (arranged("widow"), "swapped"),
        (arranged("german"), "stock"),
        (arranged("german", follow_first_stage=False).in_play.stage.play, "stock"),
        (played_out(arranged("widow")), "hand is over"),
        (played_out(ENDING), "hand is over"),
        (arranged("whist").view(0), "view hides"),
        ("AS", "takes a game"),
        (ENDING._replace(hands=(ENDING.hands[0][:1], *ENDING.hands[1:])), "every trick"),
        (ENDING._replace(hands=(ENDING.legal_moves[:1],) * 4, trick=()), "two places"),
        (ENDING._replace(won=(0, 0, 0)), "partnerships"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_says_why(ask, game, why):
    with pytest.raises(OddtrickError, match=why):
        ask(game)


@pytest.mark.parametrize(
    ("name", "value"),
    [("nodes", value) for value in (0, -1, 1.5, "9", True)]
    + [("seconds", value) for value in (0, -1, float("nan"), "9", True)],
)
def test_a_bad_budget_is_named(name, value):
    with pytest.raises(SetupError, match=name):
        oddtrick.solve(ENDING, **{name: value})


def test_without_the_extension_only_endings_are_solved(monkeypatch):
    ending = position(random.Random(1), "15 trumps", LARGEST_ENDING)
    expected = oddtrick.solve_moves(ending)
    monkeypatch.setattr(api, "is_compiled", lambda: False)
    assert oddtrick.solve_moves(ending) == expected
    with pytest.raises(NotCompiledError, match="Install a C compiler"):
        oddtrick.solve(position(random.Random(1), "15 trumps", LARGEST_ENDING + 1))
