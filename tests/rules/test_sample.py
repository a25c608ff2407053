"""`view.sample`: it respects what the seat knows, and is even over the rest."""

import os
import random
import subprocess
import sys
from collections import Counter
from itertools import permutations

import pytest
from layouts import arranged, declared, held, play, suit
from playouts import GAMES, after_random_moves, played_out, shuffled

from oddtrick.rules import IllegalMoveError, SetupError, dumps, loads, new_game


def samples(game, seat, count=25):
    rng, view = random.Random(1), game.view(seat)
    return [view.sample(rng) for _ in range(count)]


def always_held(game, viewer, seat):
    return set.intersection(*(held(sample, seat) for sample in samples(game, viewer)))


def ever_held(game, viewer, seat):
    return set.union(*(held(sample, seat) for sample in samples(game, viewer)))


def assert_even(drawn, possible):
    """Nothing impossible was drawn, and chi-squared is within four standard deviations."""
    counts, expected, freedom = Counter(drawn), len(drawn) / len(possible), len(possible) - 1
    assert counts.keys() == possible
    assert sum((n - expected) ** 2 / expected for n in counts.values()) < freedom + 4 * (2 * freedom) ** 0.5


@pytest.mark.parametrize("viewer", [0, None])
def test_a_suit_shown_void_stays_void(viewer):
    game = play(arranged("whist", "2H", "2C -H"), "2H, 2C")
    assert {card[1] for card in ever_held(game, viewer, 1)} == set("SDC")


def test_the_turn_up_stays_with_the_dealer():
    game = play(arranged("whist", "2D", "3D", "4D", "5D 7D", extra="7D"), "2D, 3D, 4D, 5D")
    assert always_held(game, 0, 3) == {"7D"}


def test_the_other_players_prize_stays_with_them():
    assert always_held(play(arranged("german", "4H", "9H", extra="7D"), "4H, 9H"), 0, 1) == {"7D"}


@pytest.mark.parametrize(("follow", "most"), [(True, 1), (False, None)])
def test_a_void_in_the_first_stage_says_nothing_of_the_card_drawn_after_it(follow, most):
    game = play(arranged("german", "2H", "2C -H", extra="7D", follow_first_stage=follow), "2H, 2C")
    hearts = max(sum(card[1] == "H" for card in held(sample, 1)) for sample in samples(game, 0))
    assert hearts == most if follow else hearts > 1


def test_a_hand_given_up_stays_with_whoever_took_it():
    start = shuffled("widow")
    assert always_held(play(start, "swap, keep, swap"), 0, 2) == held(start, 0)
    assert always_held(play(start, "swap, swap, swap"), 0, 1) == held(start, 0)
    assert not ever_held(play(start, "swap, keep, keep"), 0, 1) & held(start, 0)


def test_declarers_own_discards_are_in_nobodys_hand():
    game = declared("4 high", "clubs")
    assert not ever_held(game, 0, 1) & set(game.in_play.deal.extra)


def test_another_players_discards_and_kitty_are_sampled():
    drawn = samples(declared("4 high", "clubs"), 1)
    assert len({sample.view(0).details.discards for sample in drawn}) == len(drawn)
    assert len({sample.view(0).details.kitty for sample in drawn}) == len(drawn)


def test_a_shown_kitty_is_with_declarer_or_put_away():
    game = declared("4 high", "clubs", show_kitty="always")
    kitty = set(game.in_play.deal.extra)
    assert not ever_held(game, 1, 2) & kitty
    assert kitty <= ever_held(game, 1, 0)
    assert not always_held(game, 1, 0)


def test_keeping_a_joker_is_ruled_out_by_first_chance():
    game = play(declared("4 nt", "high", "2H", "2C -H", nt_joker="first-chance"), "2H, 2C")
    assert not ever_held(game, 2, 1) & {"BJ", "LJ"}


def test_a_position_with_one_holder_for_a_whole_suit_is_sampled():
    game = play(arranged("whist", *map(suit, "SHDC")), "AS, AH, AD, AC")
    assert always_held(game, None, 0) == held(game, 0)


def replayed(game, hands, **extra):
    """The same moves on another deal, or `None` if one of them is then illegal."""
    other = new_game(game.name, game.dealer, **game.rules).deal(hands=hands, **extra)
    try:
        return play(other, ",".join(game.in_play.moves))
    except IllegalMoveError:
        return None


@pytest.mark.parametrize("seed", [6, 11])
def test_whist_endings_are_even_over_the_layouts_found_by_brute_force(seed):
    def layout(game):
        return tuple(frozenset(held(game, seat)) for seat in range(4))

    game = after_random_moves(shuffled("whist", seed, trumps="none"), 44, seed)
    now = layout(game)
    played = [set(hand) - left for hand, left in zip(game.in_play.deal.hands, now, strict=True)]
    orders = permutations(now[1] | now[2] | now[3])
    splits = {(now[0], *(frozenset(order[i : i + 2]) for i in (0, 2, 4))) for order in orders}
    possible = {s for s in splits if replayed(game, [[*a, *b] for a, b in zip(played, s, strict=True)])}
    assert 1 < len(possible) < len(splits)
    assert_even([layout(sample) for sample in samples(game, 0, 20 * len(possible))], possible)


def test_draws_after_a_void_have_the_chances_that_counting_gives():
    """Seat 1 shows out of hearts, draws twice unseen, and only then plays a heart."""
    game = arranged("german", "AH KH QH", "2C 3C -H", extra="7D 2S 8D 2H 9D 3S TD")
    game = play(game, "AH, 2C, KH, 2S, QH, 2H")
    deal = game.in_play.deal
    unseen = [card for card in (*deal.hands[1], *deal.extra) if card not in {"2C", "7D", "8D", "9D", "TD"}]
    hearts = [card for card in unseen if card[1] == "H"]
    others = [card for card in unseen if card[1] != "H"]
    # The 2♥ can only be the second draw. The 2♠ was dealt, 12 times in 13, or was the first draw.
    drawn = [sample.in_play.deal for sample in samples(game, 0, 520)]
    assert {each.extra[3] for each in drawn} == {"2H"}
    assert 20 < sum(each.extra[1] == "2S" for each in drawn) < 60
    # The last draw is any unplayed card, less the 12 non-hearts that fill those places.
    chance = (len(hearts) - 1) / (len(hearts) - 1 + len(others) - 13)
    assert abs(sum(each.extra[5][1] == "H" for each in drawn) - 520 * chance) < 40


def test_two_player_endings_are_even_over_the_draws_found_by_brute_force():
    """Seat 1 draws just two cards face down, and shows a void after each."""
    game = after_random_moves(shuffled("german", 1175), 50, 1175)
    deal, places = game.in_play.deal, unseen_draws(game)
    hidden = {*deal.hands[1], *(deal.extra[place] for place in places)}

    def fits(draws):
        stock = [dict(zip(places, draws, strict=True)).get(i, card) for i, card in enumerate(deal.extra)]
        return replayed(game, [deal.hands[0], list(hidden - set(draws))], stock=stock)

    possible = set(filter(fits, permutations(hidden, 2)))
    assert len(places) == 2 and 1 < len(possible) < 15 * 14
    drawn = samples(game, 0, 20 * len(possible))
    assert_even([tuple(sample.in_play.deal.extra[place] for place in places) for sample in drawn], possible)


def unseen_draws(game):
    """The places in the stock of the cards that seat 1 drew face down."""
    return [2 * number + 1 for number, draw in enumerate(game.view(0).details.draws) if draw.hidden is None]


@pytest.mark.parametrize("name", GAMES)
def test_with_no_hand_in_play_there_is_nothing_to_sample(name):
    for game in (new_game(name), played_out(shuffled(name))):
        assert game.view(0).sample() == game


def test_a_sample_of_a_later_hand_keeps_the_earlier_ones():
    game = after_random_moves(played_out(shuffled("whist", hands=3, trumps="rotate")).deal(), 9)
    assert loads(dumps(samples(game, 1, 1)[0])).view(1) == game.view(1)


def test_a_seed_is_not_a_random_source():
    with pytest.raises(SetupError, match=r"random\.Random"):
        shuffled("whist").view(0).sample(1)


def test_a_seed_gives_the_same_sample_in_every_process():
    script = """
import random
from oddtrick.rules import VARIANTS, dumps, new_game
for name in VARIANTS:
    rng = random.Random(1)
    game = new_game(name, 0).deal(rng)
    for _ in range(24):
        game = game.after(rng.choice(game.legal_moves))
    for seat in (None, 0, 1):
        print(dumps(game.view(seat).sample(rng)))
"""
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second


def test_the_order_of_the_stock_is_even_after_a_void():
    game = play(arranged("german", "2H", "2C -H", extra="7D"), "2H, 2C")
    stocks = [sample.in_play.deal.extra for sample in samples(game, 0, 200)]
    top, bottom = (sum(stock[place].suit == "hearts" for stock in stocks) for place in (3, -1))
    assert abs(top - bottom) < 40


def test_the_order_of_hidden_discards_is_even_after_a_shown_kitty():
    game = declared("4 high", "clubs", show_kitty="always")
    discards = [sample.view(0).details.discards for sample in samples(game, 1, 200)]
    first, last = (sum(cards[place] in game.in_play.deal.extra for cards in discards) for place in (0, -1))
    assert abs(first - last) < 40
