import random

import pytest
from layouts import arranged, play
from playouts import GAMES, positions, shuffled

from oddtrick import Card
from oddtrick.coach import count
from oddtrick.coach.counting import unplayed_pile


def test_it_has_the_trumps_out_the_best_cards_and_the_voids():
    game = play(arranged("whist", "AH 3H 2H AS KS -S -H", "2S -H", "KH 4H", "5H"), "AH, 2S, KH, 5H")
    trumps_out, best_left, voids = count(game.view(0))
    assert trumps_out == 10
    assert (best_left["hearts"], best_left["spades"]) == ("QH", "AS")
    assert voids == {1: ("hearts",), 2: (), 3: ()}


@pytest.mark.parametrize("name", GAMES)
def test_it_is_never_wrong_about_the_real_cards(name):
    voids_seen = 0
    for seed in range(8):
        for game in list(positions(shuffled(name, seed), random.Random(seed)))[:-1]:
            if not isinstance(game.legal_moves[0], Card):
                continue
            ranking, hands = game.in_play.stage.play[:2]
            trumps_out, best_left, voids = count(game.view(0))
            others = [card for hand in hands[1:] for card in hand]
            if ranking.trump:
                held = sum(ranking.suit_of(card) is ranking.trump for card in others)
                assert trumps_out == held if name == "whist" else trumps_out >= held
            for card in filter(ranking.suit_of, (*hands[0], *others)):
                assert ranking.strength(best_left[ranking.suit_of(card)]) >= ranking.strength(card)
            for seat, suits in voids.items():
                assert not set(suits) & set(map(ranking.suit_of, hands[seat]))
                voids_seen += len(suits)
    assert voids_seen


def test_the_count_names_the_pile_that_a_card_still_out_may_be_in():
    def piles(game):
        return [unplayed_pile(game.view(seat)) for seat in range(game.variant.seats)]

    assert piles(shuffled("whist")) == [None] * 4
    assert piles(play(shuffled("widow"), "keep, keep, keep")) == ["widow"] * 3
    assert piles(play(shuffled("widow"), "swap, keep, keep")) == [None, "widow", "widow"]
    stages = list(positions(shuffled("german"), random.Random(1)))
    assert piles(stages[0]) == ["stock"] * 2 and piles(stages[26]) == [None] * 2
    game = play(shuffled("bid"), "4 high, pass, pass, pass, hearts")
    while game.phase == "discard":
        game = game.after(game.legal_moves[-1])
    assert piles(game) == [None, *["kitty"] * 3]
