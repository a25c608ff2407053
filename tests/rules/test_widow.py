"""Clauses D1 to D8."""

from itertools import product

import pytest
from layouts import arranged, held, play, suit
from playouts import played_out, shuffled

from oddtrick.rules import IllegalMoveError, score_hand
from oddtrick.rules.scoring import Outcome

SPADES, HEARTS, DIAMONDS, CLUBS = (set(suit(letter).split()) for letter in "SHDC")
ONE_SUIT_EACH = arranged("widow", *map(suit, "SHD"))


def test_d1_the_widow_is_a_fourth_hand_of_thirteen():
    assert held(ONE_SUIT_EACH.after("swap"), 0) == CLUBS


def test_d2_clubs_are_always_trump():
    assert {shuffled("widow", seed).view(None).trump for seed in range(10)} == {"clubs"}


def test_d3_each_player_chooses_once_in_turn_seeing_only_their_own_hand():
    game = ONE_SUIT_EACH
    for seat, own in enumerate((SPADES, HEARTS, DIAMONDS)):
        assert (game.turn, set(game.legal_moves), held(game, seat)) == (seat, {"keep", "swap"}, own)
        assert game.view(seat).details.given_up == ()
        game = game.after("keep")
    with pytest.raises(IllegalMoveError, match="play a card"):
        game.after("swap")


@pytest.mark.parametrize("choices", list(product(("keep", "swap"), repeat=3)), ids="-".join)
def test_d4_a_hand_given_up_becomes_the_spare(choices):
    hands, spare = [SPADES, HEARTS, DIAMONDS], CLUBS
    for seat, choice in enumerate(choices):
        if choice == "swap":
            hands[seat], spare = spare, hands[seat]
    game = play(ONE_SUIT_EACH, ",".join(choices))
    assert [held(game, seat) for seat in range(3)] == hands
    assert not spare & played_out(game).view(None).played


@pytest.mark.parametrize("dealer", range(3))
def test_d5_left_of_the_dealer_leads_to_the_first_of_thirteen_tricks(dealer):
    game = play(arranged("widow", dealer=dealer), "keep, swap, swap")
    assert game.turn == (dealer + 1) % 3
    assert [len(trick.cards) for trick in played_out(game).view(None).past_tricks] == [3] * 13


@pytest.mark.parametrize(
    ("choices", "scores"),
    [
        ("keep, keep, keep", (10, -3, -3)),
        ("swap, swap, swap", (9, -3, -3)),
        ("keep, swap, swap", (-3, 9, -3)),
        ("keep, keep, swap", (-3, -3, 9)),
    ],
)
def test_d6_only_the_taker_of_the_original_widow_breaks_even_at_four(choices, scores):
    assert played_out(play(ONE_SUIT_EACH, choices)).scores == scores


def test_d7_a_score_is_tricks_minus_break_even():
    assert score_hand("widow", (7, 4, 2)).points == (4, 1, -1)
    assert score_hand("widow", (7, 4, 2), widow=2).points == (4, 1, -2)


@pytest.mark.parametrize(
    ("later", "scores", "winners"),
    [
        ([], (12, 12, -8), ()),
        ([(5, 5, 3)], (14, 14, -8), ()),
        ([(6, 5, 2)], (15, 14, -9), (0,)),
        ([(6, 7, 0)], (15, 16, -11), (1,)),
        ([(6, 6, 1)], (15, 15, -10), ()),
        ([(6, 6, 1), (4, 3, 6)], (16, 15, -7), (0,)),
        ([(6, 6, 1), (2, 1, 10)], (14, 13, -3), ()),
    ],
)
def test_d8_the_highest_total_of_fifteen_wins_and_a_tie_plays_on(later, scores, winners):
    sheet = ONE_SUIT_EACH.sheet
    for tricks in [(7, 6, 0), (6, 7, 0), (6, 6, 1), (5, 5, 3), *later]:
        sheet = sheet.after(Outcome(tricks))
    assert (sheet.scores, sheet.winners) == (scores, winners)
