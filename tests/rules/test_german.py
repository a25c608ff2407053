"""Clauses G1 to G6."""

import pytest
from layouts import arranged, held, play
from playouts import after_random_moves, played_out, shuffled

from oddtrick.rules import new_game, score_hand
from oddtrick.rules.scoring import Outcome


def test_g1_the_top_of_the_stock_sets_trump_for_both_stages():
    game = arranged("german", extra="7D 2C 3S")
    assert (len(held(game, 0)), len(held(game, 1)), game.view(0).details.stock_size) == (13, 13, 26)
    assert game.view(None).details.face_up == "7D"
    assert {after_random_moves(game, count).view(0).trump for count in (0, 2, 26, 51)} == {"diamonds"}


@pytest.mark.parametrize("dealer", [0, 1])
def test_g2_the_non_dealer_leads(dealer):
    assert new_game("german", dealer).deal().turn == 1 - dealer


@pytest.mark.parametrize(
    ("rules", "free_moves"),
    [({}, 0), ({"follow_first_stage": False}, 26)],
    ids=["standard", "free first stage"],
)
def test_g2_suit_is_followed_in_both_stages(rules, free_moves):
    for count in range(1, 52, 2):
        game = after_random_moves(shuffled("german", **rules), count)
        view = game.view(game.turn)
        following = {card for card in view.hand if card[1] == view.trick[0][1] and count > free_moves}
        assert set(game.legal_moves) == (following or set(view.hand))


@pytest.mark.parametrize(("cards", "winner"), [(("9H", "4H"), 0), (("4H", "9H"), 1)])
def test_g3_the_winner_takes_the_face_up_card_and_the_loser_the_next_unseen(cards, winner):
    start = arranged("german", *cards, extra="7D 2C 3S")
    game, loser = play(start, ",".join(cards)), 1 - winner
    assert held(game, winner) == held(start, winner) - {"9H"} | {"7D"}
    assert held(game, loser) == held(start, loser) - {"4H"} | {"2C"}
    assert game.view(winner).details == ("7D", "3S", 24, ((winner, "7D", None),))
    assert game.view(loser).details.draws == ((winner, "7D", "2C"),)


@pytest.mark.parametrize("seed", range(6))
def test_g4_the_winner_of_the_thirteenth_trick_leads_with_no_stock(seed):
    view = after_random_moves(shuffled("german", seed), 26).view(None)
    assert view.turn == view.past_tricks[12].winner
    assert (view.hand_sizes, view.details.stock_size, view.details.face_up) == ((13, 13), 0, None)


def test_g5_only_second_stage_tricks_count():
    game = shuffled("german")
    assert after_random_moves(game, 26).tricks == (0, 0)
    assert sum(played_out(game).tricks) == 13
    assert score_hand("german", (5, 8)).points == (0, 2)


def test_g6_fifteen_points_win():
    sheet = shuffled("german").sheet.after(Outcome((13, 0))).after(Outcome((13, 0)))
    assert (sheet.scores, sheet.winners) == ((14, 0), ())
    assert sheet.after(Outcome((7, 6))).winners == (0,)


@pytest.mark.parametrize(("tricks", "points"), [((13, 13), (0, 0)), ((14, 12), (1, 0)), ((0, 26), (0, 13))])
def test_counting_all_tricks_scores_those_past_thirteen(tricks, points):
    assert score_hand("german", tricks, count="all").points == points
