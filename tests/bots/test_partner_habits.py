"""A good partner's habits in Bid Whist, each from every seat, in every suit, high and low.

A scene is written for a high contract with seat 0 as declarer, and is then transposed.
"""

from dataclasses import dataclass
from itertools import product

import pytest

from oddtrick import Card, Suit, bot, new_game
from oddtrick.bots import advise, sensible_moves
from oddtrick.rules.moves import CARDS

HANDS = (
    "BJ AS KS 9S 8S 7S 6S AH 5H 4H 5D 4D",
    "LJ 5S QH JH 3H KD 9D 8D KC 9C 8C 7C",
    "QS 4S 3S KH 7H 6H AD 7D 6D AC 6C 5C",
    "JS TS TH 9H 8H QD JD TD QC JC TC 4C",
)
BOTH_LEVELS = pytest.mark.parametrize("level", ["easy", "medium"])


@dataclass
class Scene:
    declarer: int
    shift: int
    direction: str

    def card(self, text):
        if text in ("BJ", "LJ"):
            return Card(text)
        rank = text[0]
        if self.direction == "low":
            rank = rank.translate(str.maketrans("KQJT98765432", "23456789TJQK"))
        return Card(rank + "SHDC"[("SHDC".index(text[1]) + self.shift) % 4])

    def suit(self, letter):
        return self.card("A" + letter).suit

    def deal(self, exchange="", **rules):
        """`HANDS`, with each pair of cards in `exchange` changing places."""
        pairs = [pair.split("-") for pair in exchange.split()]
        moved = {a: b for pair in pairs for a, b in (pair, pair[::-1])}
        hands = [[self.card(moved.get(text, text)) for text in hand.split()] for hand in HANDS]
        kitty = [card for card in CARDS if not any(card in hand for hand in hands)]
        by_seat = [hands[(seat - self.declarer) % 4] for seat in range(4)]
        return new_game("bid", (self.declarer - 1) % 4, **rules).deal(hands=by_seat, kitty=kitty)

    def contract(self, trump, exchange="", **rules):
        game = self.deal(exchange, **rules)
        calls = (f"4 {self.direction}", self.suit(trump)) if trump else ("4 nt", self.direction)
        for move in (calls[0], "pass", "pass", "pass", calls[1]):
            game = game.after(move)
        return game

    def view(self, trump, plays, exchange="", **rules):
        """What the next player sees after declarer has put the kitty back and these cards are played."""
        game = self.contract(trump, exchange, **rules)
        for card in game.view(self.declarer).details.kitty:
            game = game.after(f"discard {card}")
        for text in plays.split():
            game = game.after(self.card(text))
        return game.view(game.turn)


@pytest.fixture(
    params=[(seat, (seat + turn) % 4, way) for seat, turn, way in product(range(4), (0, 1), ("high", "low"))],
    ids=str,
)
def scene(request):
    return Scene(*request.param)


def suit_played(view):
    return view.trick_rules.suit_of(advise(view).move)


def choices(level, view):
    return {bot(level, seed).choose(view) for seed in range(6)}


@BOTH_LEVELS
def test_never_leads_a_joker_in_no_trump(scene, level):
    for view in (scene.view(None, ""), scene.view(None, "4D KD 6D TD")):
        assert any(card.is_joker for card in view.legal_moves)
        assert not any(card.is_joker for card in (*choices(level, view), *sensible_moves(view)))


@BOTH_LEVELS
@pytest.mark.parametrize("nt_joker", ["free", "first-chance"])
def test_throws_a_joker_first_in_no_trump(scene, level, nt_joker):
    view = scene.view(None, "AS 5S 3S TS KS", nt_joker=nt_joker)
    assert choices(level, view) == set(sensible_moves(view)) == {"LJ"}


@BOTH_LEVELS
def test_a_no_trump_declarer_discards_jokers(scene, level):
    game = scene.contract(None, "LJ-2S")
    while game.phase == "discard":
        game = game.after(bot(level, 1).choose(game.view(game.turn)))
    assert not any(card.is_joker for card in game.view(scene.declarer).hand)


@BOTH_LEVELS
def test_a_trump_declarer_keeps_trumps_and_aces(scene, level):
    game = scene.contract("S")
    while game.phase == "discard":
        game = game.after(bot(level, 1).choose(game.view(game.turn)))
    discards = game.view(scene.declarer).details.discards
    assert not [card for card in discards if card.suit in (None, scene.suit("S")) or card.rank == 14]


@pytest.mark.parametrize("trump", [None, "S"])
def test_takes_the_ace_of_partners_suit_and_returns_it(scene, trump):
    assert advise(scene.view(trump, "4D 8D")).move is scene.card("AD")
    assert suit_played(scene.view(trump, "4D 8D AD TD")) is scene.suit("D")


def test_third_hand_plays_high(scene):
    assert advise(scene.view("S", "4H 3H")).move is scene.card("KH")


def test_declarer_draws_trumps(scene):
    assert advise(scene.view("S", "")).move == "BJ"


def test_leads_trumps_back_to_declarer(scene):
    assert suit_played(scene.view("S", "6S 5S QS TS")) is scene.suit("S")


def test_does_not_lead_trumps_on_defence(scene):
    for view in (scene.view("S", "6S LJ 3S TS"), scene.view("S", "6S 5S 3S TS")):
        assert suit_played(view) is not scene.suit("S")


def test_stops_leading_trumps_when_both_opponents_are_out(scene):
    partner_is_long = "LJ-4D JS-5C 2S-6H"
    assert suit_played(scene.view("S", "BJ 5S 3S TS", partner_is_long)) is scene.suit("S")
    assert suit_played(scene.view("S", "BJ 5S 3S TS KS 3H 4S 8H", partner_is_long)) is scene.suit("H")


@BOTH_LEVELS
@pytest.mark.parametrize("plays", ["AH 3H", "KH 3H"])
def test_does_not_trump_partners_winner(scene, level, plays):
    view = scene.view("S", plays, "KH-4D 7H-2C 6H-3C")
    assert not {card.suit for card in choices(level, view)} & {scene.suit("S"), scene.suit("H")}


def test_does_not_waste_its_last_trump_under_a_better_one(scene):
    one_trump = "QH-2C JH-3C 7H-2D 6H-3D 4S-TC 3S-JC"
    assert advise(scene.view("S", "AH 3H KH 8H 5H 5S", one_trump)).move is scene.card("QS")
    assert advise(scene.view("S", "AH 3H KH 8H 5H LJ", one_trump)).move is not scene.card("QS")


def test_keeps_its_last_trump_from_a_sure_overruff(scene):
    view = scene.view("S", "AH 3H 5C 8H 5H", "LJ-2S 5S-TC QH-2C JH-3C 7H-2D 6H-3D KH-4C")
    assert advise(view).rule == "keep_the_last_trump"
    assert suit_played(view) is not scene.suit("S")


def test_bids_the_direction_and_names_the_suit_of_its_cards(scene):
    game = scene.deal("7S-QS 6S-JS 5H-KH 4H-QH")
    bid = advise(game.view(game.turn)).move
    assert bid.kind in (scene.direction, "nt")
    for move in (bid, "pass", "pass", "pass"):
        game = game.after(move)
    assert advise(game.view(game.turn)).move == (scene.direction if bid.is_no_trump else scene.suit("S"))


def test_passes_a_weak_hand(scene):
    game = scene.deal("QD-7D JD-6D QC-6C JC-5C").after("4 high").after("pass").after("pass")
    assert advise(game.view(game.turn)).move == "pass"


@pytest.mark.parametrize(("partners_bid", "dealer"), list(product(["high", "low"], range(4))))
@pytest.mark.parametrize("suit", Suit)
def test_competes_in_the_direction_that_partner_bid(partners_bid, dealer, suit):
    letter, *others = sorted("SHDC", key=lambda each: each != suit[0].upper())
    either_way = ["BJ", "LJ", *(rank + letter for rank in "AK2Q387"), *("8" + other for other in others)]
    rest = [card for card in CARDS if card not in either_way]
    hands = [rest[:12], rest[12:24], rest[24:36]]
    hands.insert(dealer, either_way)
    game = new_game("bid", dealer).deal(hands=hands, kitty=rest[36:])
    for move in ("pass", f"3 {partners_bid}", "3 nt"):
        game = game.after(move)
    assert advise(game.view(dealer)).move.kind == partners_bid
