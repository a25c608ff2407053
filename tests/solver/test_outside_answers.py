"""The solver against answers that were worked out elsewhere."""

import json
import random

import pytest
from positions import dds_tricks_by_card, described, whist_position

import oddtrick
from oddtrick.solver import pbn

CUMBERLAND = "N:..T98765432.AQT8 JT9876.T9876.QJ. 5432.5432..65432 AKQ.AKQJ.AK.KJ97"


@pytest.mark.parametrize("size", range(1, 14))
def test_every_card_agrees_with_dds(size):
    rng = random.Random(size)
    for _ in range(30 if size <= 10 else 10):
        play = whist_position(rng, size)
        expected = dds_tricks_by_card(play)
        assert oddtrick.solve(play) == max(expected.values()), described(play)
        assert oddtrick.solve_moves(play) == expected, described(play)


@pytest.mark.parametrize("quarter", range(4))
def test_every_value_of_the_solved_play(cases, quarter):
    deals = json.loads((cases / "solved-play.json").read_text())[quarter::4]
    assert deals
    for case in deals:
        (hand,) = case["record"]["hands"]
        moves, hand["moves"] = hand["moves"], []
        game = oddtrick.loads(json.dumps(case["record"]))
        assert oddtrick.solve_moves(game) == case["opening_leads"], case["pbn"]
        totals = [dealers_total(game)]
        for move in moves:
            game = game.after(move)
            totals.append(dealers_total(game))
        expected = case["dealer_side_tricks"]
        assert totals[: len(expected)] == expected, case["pbn"]


def dealers_total(game):
    side = game.dealer % 2
    if game.turn is None:
        return game.tricks[side]
    to_come = oddtrick.solve(game)
    return game.tricks[side] + to_come if game.turn % 2 == side else 13 - game.tricks[1 - side] - to_come


def test_the_duke_of_cumberland_takes_no_trick():
    game = oddtrick.new_game("whist", dealer=2, trumps="clubs").deal(hands=pbn.read_deal(CUMBERLAND).hands)
    assert oddtrick.solve_moves(game)["7C"] == 0
    assert oddtrick.solve(game.after("7C")) == 13
