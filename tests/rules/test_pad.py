import pickle
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playouts import GAMES, house_rules, played_out

import oddtrick
from oddtrick import IllegalMoveError, OddtrickError, score_pad


def as_typed(game):
    """The latest hand as someone at the table would report it, from the cards and moves alone."""
    hand, entry = game.finished_hands[-1], {"tricks": list(game.tricks)}
    if game.name == "widow":
        entry["widow"] = next((seat for seat, move in hand.history if move == "swap"), None)
    if game.name == "bid":
        entry["declarer"], entry["bid"] = [call for call in hand.history[:4] if call[1] != "pass"][-1]
    if game.name == "whist" and (trump := game.view(None).trump):
        held = [sum(card.suit is trump and card[0] in "AKQJ" for card in cards) for cards in hand.deal.hands]
        entry["honours"] = [held[0] + held[2], held[1] + held[3]]
    return entry


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=25)
@given(data=st.data(), seed=st.integers(0, 999))
def test_a_played_game_and_its_results_on_a_pad_agree(name, data, seed):
    rules, rng = data.draw(house_rules(name)), random.Random(seed)
    game, pad = oddtrick.new_game(name, seed % 2, **rules), score_pad(name, seed % 2, **rules)
    while not game.is_over and len(pad.rows) < 8:
        game = game.deal(rng)
        assert pad.next_dealer == game.dealer
        assert game.variant.known_trump(game.rules, len(pad.rows)) in (None, game.view(None).trump or "none")
        game = played_out(game, rng.random())
        pad = pad.after(**as_typed(game))
        assert (pad.scores, pad.is_over, pad.winners) == (game.scores, game.is_over, game.winners)
    assert pickle.loads(pickle.dumps(pad)) == pad


def test_a_correction_can_end_the_game_sooner_and_loses_nothing():
    pad = score_pad("whist", 0).after((8, 5)).after((5, 8)).after((7, 6))
    sooner = pad.corrected(0, (11, 2))
    assert (sooner.scores, sooner.winners, len(sooner.uncounted)) == ((5, 0), (0,), 2)
    assert sooner.corrected(0, (8, 5)) == pad
    assert (sooner.without(0).scores, sooner.without(0).next_dealer) == ((1, 2), 2)
    with pytest.raises(IllegalMoveError):
        sooner.after((7, 6))
    with pytest.raises(OddtrickError, match="add up to 14"):
        sooner.corrected(2, (7, 7))


@pytest.mark.parametrize(
    ("name", "entry", "cause"),
    [
        ("widow", {"tricks": (5, 5, 5)}, "add up to 15"),
        ("widow", {"tricks": (5, 4, 4), "widow": 3}, "seat from 0 to 2"),
        ("whist", {"tricks": (7, 6), "bid": "4 high"}, "has no bid"),
        ("bid", {"tricks": (7, 6)}, "needs its declarer"),
        ("bid", {"tricks": (0, 13), "declarer": 0, "bid": "4 low"}, "the kitty"),
        ("bid", {"tricks": (7, 6), "declarer": 0, "bid": "2 low"}, "lowest bid"),
        ("german", {"tricks": "7 6"}, "whole numbers"),
    ],
)
def test_an_impossible_hand_is_refused_with_the_reason(name, entry, cause):
    with pytest.raises(OddtrickError, match=cause):
        score_pad(name).after(**entry)


@pytest.mark.parametrize("hand", [-1, 1, "0", None])
def test_only_a_hand_on_the_pad_can_be_changed(hand):
    with pytest.raises(OddtrickError, match="no such hand"):
        score_pad("whist").after((7, 6)).without(hand)
