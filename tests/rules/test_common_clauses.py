"""Clauses A1 to A7, which hold in all four games."""

import random
from collections import Counter
from itertools import combinations, product

import pytest
from layouts import PACK, RANKS, arranged, held, play, suit
from playouts import GAMES, played_out, positions, shuffled

from oddtrick.rules import IllegalMoveError, new_game

SEATS = {"whist": 4, "german": 2, "widow": 3, "bid": 4}


@pytest.mark.parametrize(("name", "sides"), [("whist", 2), ("german", 2), ("widow", 3), ("bid", 2)])
def test_a1_a_trick_goes_to_the_side_of_its_winner(name, sides):
    game = played_out(shuffled(name))
    counting = game.view(None).past_tricks[-13:]
    won = Counter(trick.winner % sides for trick in counting)
    if name == "bid":
        won[game.view(None).details.declarer % 2] += 1
    assert game.tricks == tuple(won[side] for side in range(sides))


@pytest.mark.parametrize("name", GAMES)
def test_a2_chance_picks_the_first_dealer(name):
    assert {new_game(name).dealer for _ in range(200)} == set(range(SEATS[name]))


@pytest.mark.parametrize("name", GAMES)
def test_a2_the_deal_passes_clockwise(name):
    game = new_game(name, 1, hands=5)
    for number in range(5):
        game = game.deal(random.Random(number))
        assert (game.dealer, game.turn) == ((1 + number) % SEATS[name], (2 + number) % SEATS[name])
        game = played_out(game)


class Stacked(random.Random):
    """Leaves the deck in a known order, and keeps it."""

    def shuffle(self, deck):
        super().shuffle(deck)
        self.deck = list(deck)


@pytest.mark.parametrize("dealer", range(4))
def test_a2_w1_cards_go_out_singly_from_the_dealers_left_and_the_last_is_turned(dealer):
    rng = Stacked(dealer)
    game = new_game("whist", dealer).deal(rng)
    assert [held(game, (dealer + 1 + i) % 4) for i in range(4)] == [set(rng.deck[i::4]) for i in range(4)]
    assert (game.view(None).details.turn_up, game.view(None).trump) == (rng.deck[-1], rng.deck[-1].suit)


def test_a2_d1_the_first_card_of_each_round_goes_to_the_widow():
    rng = Stacked(1)
    game = new_game("widow", 2).deal(rng)
    assert [held(game, seat) for seat in range(3)] == [set(rng.deck[i::4]) for i in (1, 2, 3)]
    assert held(game.after("swap"), 0) == set(rng.deck[::4])


@pytest.mark.parametrize(("jokers", "size"), [(2, 6), (1, 5), (0, 4)])
def test_a2_b1_the_kitty_has_none_of_the_first_four_or_last_four_cards(jokers, size):
    rng = Stacked(1)
    deal = new_game("bid", 3, jokers=jokers).deal(rng).in_play.deal
    assert [len(pile) for pile in (*deal.hands, deal.extra)] == [12, 12, 12, 12, size]
    assert all(rng.deck[seat] in deal.hands[seat] for seat in range(4))
    assert set(deal.extra) <= set(rng.deck[4:-4])


@pytest.mark.parametrize("name", GAMES)
def test_a2_every_card_is_as_likely_in_one_place_as_another(name):
    rng, game, deals = random.Random(1), new_game(name, 0), 1500
    counts = Counter()
    for _ in range(deals):
        deal = game.deal(rng).in_play.deal
        piles = (*deal.hands, deal.extra)
        counts.update((card, place) for place, pile in enumerate(piles) for card in pile)
    deck = [*PACK, "BJ", "LJ"] if name == "bid" else PACK
    for card, (place, pile) in product(deck, enumerate(piles)):
        chance = len(pile) / len(deck)
        assert abs(counts[card, place] - deals * chance) < 4.5 * (deals * chance * (1 - chance)) ** 0.5


def test_a2_an_unseeded_deal_is_shuffled_by_the_operating_system(monkeypatch):
    monkeypatch.setattr(random, "SystemRandom", lambda: random.Random(7))
    assert new_game("whist", 3).deal() == shuffled("whist", 7)


def test_a3_every_card_beats_each_below_it():
    for better, worse in combinations(RANKS, 2):
        for cards, won in (((better, worse), (1, 0)), ((worse, better), (0, 1))):
            game = arranged("german", *(f"{rank}H" for rank in cards), count="all")
            assert play(game, "{}H, {}H".format(*cards)).tricks == won


def test_a4_the_leader_plays_anything_and_the_next_must_follow_but_need_not_win():
    game = arranged("whist", "5H", "9H 4H AS -H")
    assert set(game.legal_moves) == held(game, 0)
    game = game.after("5H")
    assert (game.turn, set(game.legal_moves)) == (1, {"9H", "4H"})
    with pytest.raises(IllegalMoveError, match=r"^You must follow hearts: play 9♥ or 4♥\.$"):
        game.after("AS")


def test_a4_a_player_who_cannot_follow_need_not_trump():
    game = arranged("whist", "5H", "AS 2C -H").after("5H")
    assert set(game.legal_moves) == held(game, 1)


@pytest.mark.parametrize(
    ("winning", "losing"),
    [("TH", "9H 8H 2H"), ("2S", "AH KH QH"), ("3C", "2C 4H 5D"), ("TS", "AH 9S 2S")],
    ids=["suit led", "ruff", "discards lose", "overruff"],
)
@pytest.mark.parametrize("name", ["whist", "widow", "german"])
def test_a5_the_best_card_wins_from_every_place_under_every_leader(name, winning, losing):
    seats = SEATS[name]
    # Clubs are trump in Widow Whist, so they change places with spades there.
    suits = str.maketrans("SC", "CS") if name == "widow" else {}
    for leader, place in product(range(seats), repeat=2):
        cards = losing.translate(suits).split()[: seats - 1]
        cards.insert(place, winning.translate(suits))
        led = cards[0][1]
        wishes = [card if card[1] == led else f"{card} -{led}" for card in cards]
        hands = [wishes[(seat - leader) % seats] for seat in range(seats)]
        # The leader is long in the suit, so that the others can be void.
        hands[leader] += "".join(f" {r}{led}" for r in RANKS if r + led not in cards and r != "7")
        extra = "7S" if name == "german" else ""
        game = arranged(name, *hands, extra=extra, dealer=(leader - 1) % seats)
        game = play(game, ",".join(["keep"] * 3 * (name == "widow") + cards))
        assert game.turn == game.view(None).past_tricks[0].winner == (leader + place) % seats


def test_a6_a_decided_hand_is_played_to_its_last_card_and_scored_only_then():
    *before, last = positions(arranged("whist", *map(suit, "SHDC")), random.Random(1))
    assert len(before) == 52
    assert {(game.scores, game.is_over) for game in before} == {((0, 0), False)}
    assert (last.scores, last.winners, last.turn, last.legal_moves) == ((7, 0), (0,), None, ())


@pytest.mark.parametrize("name", GAMES)
def test_a7_the_whole_deal_is_shown_only_once_the_hand_is_over(name):
    first = shuffled(name)
    *_, nearly, last = positions(first, random.Random(1))
    for seat in (None, *range(SEATS[name])):
        assert nearly.view(seat).as_dict()["deal"] is None
        shown = last.view(seat).as_dict()["deal"]["hands"]
        assert list(map(set, shown)) == [held(first, each) for each in range(SEATS[name])]
