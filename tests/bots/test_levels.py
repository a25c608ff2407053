"""What holds for every level, in every game."""

import os
import subprocess
import sys
from random import Random

import pytest

from oddtrick import VARIANTS, IllegalMoveError, SetupError, bot, new_game
from oddtrick.arena import Match, play_hand
from oddtrick.bots import LEVELS, advise, sensible_moves


def odd_game(name, rng, **fixed):
    rules = {rule.name: rng.choice(rule.values) for rule in VARIANTS[name].house_rules}
    return new_game(name, rng.randrange(VARIANTS[name].seats), **rules | fixed)


@pytest.mark.parametrize("name", VARIANTS)
def test_every_level_is_legal_under_random_house_rules(name):
    rng = Random(name)
    for _ in range(15):
        game = odd_game(name, rng).deal(rng)
        while game.turn is not None:
            view = game.view(game.turn)
            moves = {level: bot(level, rng.getrandbits(32), samples=1).choose(view) for level in LEVELS}
            assert set(moves.values()) <= set(game.legal_moves)
            assert {moves["easy"], moves["medium"], moves["expert"]} <= set(sensible_moves(view))
            advice = advise(view)
            assert advice.move is moves["medium"]
            assert advice.reason.endswith(".") and "None" not in advice.reason
            game = game.after(rng.choice(list(moves.values())))


@pytest.mark.parametrize("name", VARIANTS)
@pytest.mark.parametrize(("stronger", "weaker", "deals"), [("easy", "random", 20), ("medium", "easy", 100)])
def test_each_level_beats_the_one_below(name, stronger, weaker, deals):
    assert Match(name, stronger, weaker, seed=1).play(deals).point_lead.low > 0


def test_four_mediums_make_most_contracts_but_not_all():
    rng, made = Random(1), 0
    for number in range(80):
        game = play_hand(new_game("bid", number % 4).deal(rng), [bot("medium")] * 4)
        made += max(game.scores) > 0
    assert 0.55 <= made / 80 <= 0.8


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_bid_whist_games_end_under_odd_house_rules(level):
    rng = Random(2)
    for _ in range(15):
        game = odd_game("bid", rng, target=7, hands=None)
        while not game.is_over and len(game.finished_hands) < 60:
            game = play_hand(game.deal(rng), [bot(level, 1)] * 4)
        assert game.is_over


def test_a_seed_gives_the_same_moves_in_any_process():
    script = """
import random, oddtrick
from oddtrick.arena import play_hand
for name in oddtrick.VARIANTS:
    for level in oddtrick.bots.LEVELS:
        for seed in range(3):
            game = oddtrick.new_game(name, 0).deal(random.Random(seed))
            print(oddtrick.dumps(play_hand(game, [oddtrick.bot(level, seed, samples=1)] * 4)))
"""
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second != b""


@pytest.mark.parametrize(
    "arguments",
    [
        *({"level": bad} for bad in ("hard", "", None, 3)),
        *({"seed": bad} for bad in ([], "one", 1.5)),
        *({"seconds": bad} for bad in (-1, 0, float("nan"), float("inf"), "1", True)),
        *({"samples": bad} for bad in (-1, 0, 2.5, "9", True)),
    ],
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(SetupError, match=next(iter(arguments))):
        bot(**{"level": "medium"} | arguments)


@pytest.mark.parametrize("ask", [advise, *(bot(level).choose for level in LEVELS)])
def test_nobody_is_asked_out_of_turn(ask):
    fresh = new_game("whist", dealer=0)
    for view in (fresh.view(1), fresh.deal(Random(1)).view(0), fresh.deal(Random(1)).view(None)):
        with pytest.raises(IllegalMoveError):
            ask(view)
