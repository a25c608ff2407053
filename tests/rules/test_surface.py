"""The library as it is met at a prompt: notation, printing, scoring by hand, and bad input."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st
from layouts import arranged, declared, play, suit
from playouts import GAMES, shuffled

from oddtrick.rules import (
    Card,
    IllegalMoveError,
    Move,
    NotationError,
    OddtrickError,
    SetupError,
    new_game,
    score_hand,
)
from oddtrick.rules.moves import WRITTEN

SPELLINGS = {
    "AS": ["SA", "A♠", "♠A", "A♤", "ace of spades", "A♠\ufe0f"],
    "TH": ["10h", "H10", "10♥"],
    "BJ": ["big joker"],
    "LJ": ["little joker"],
    "pass": [],
    "4 high": ["4 uptown"],
    "4 low": ["4 downtown"],
    "4 nt": ["4 no-trump", "4 no trump", "4nt"],
    "4H": ["4h"],
    "spades": ["♠"],
    "high": ["uptown"],
    "low": ["downtown"],
    "discard 2C": ["discard two of clubs"],
    "keep": [],
    "swap": [],
}
SUITS = list(map(suit, "SHDC"))


@pytest.mark.parametrize("written", SPELLINGS)
def test_every_spelling_is_read_in_any_case_with_stray_spaces(written):
    for text in (written, *SPELLINGS[written]):
        for typed in (text, text.upper(), text.lower(), f" {text.replace(' ', '  ')}\t"):
            assert str(Move(typed)) == written


def test_moves_are_equal_to_their_text_and_print_and_pickle_as_it():
    for text, move in WRITTEN.items():
        assert (move, hash(move), repr(move)) == (text, hash(text), text)
        assert pickle.loads(pickle.dumps(move)) is Move(move.label) is move


@pytest.mark.parametrize(
    "text", ["", "1S", "11H", "AX", "AS KS", "8 high", "joker", "discard", None, 4, [], b"AS"]
)
def test_what_is_no_move_is_a_notation_error(text):
    with pytest.raises(NotationError):
        shuffled("bid").after(text)


@given(st.text("discard 2CH10♠,-\n\ufeff", max_size=12), st.sampled_from(["", "discard "]))
def test_any_text_is_played_or_refused_in_one_line(text, prefix):
    game = play(arranged("bid"), "4 nt, pass, pass, pass, low")
    try:
        assert len(game.after(prefix + text).view(0).hand) < 18
    except OddtrickError as error:
        assert "\n" not in str(error)


def test_a_bid_is_not_a_card():
    with pytest.raises(NotationError, match="not a card"):
        Card("4 high")


def test_games_and_views_print_readably():
    game = arranged("whist", *SUITS).after("AS")
    assert repr(game) == "<Whist, hand 1, play, seat 1 to move, scores (0, 0)>"
    assert f"seat 1: {suit('H')}" in str(game)
    assert repr(game.view(1)) == f"<Whist as seat 1 sees it, play, hand {suit('H')}, trick AS, scores (0, 0)>"


def test_a_hand_is_sorted_in_low_order_in_a_low_contract():
    hand = declared("4 low", "hearts", "BJ " + suit("H", "KQJT987532A")).view(0).hand
    assert " ".join(hand) == "BJ " + suit("H", "A235789TJQK")


@pytest.mark.parametrize("name", GAMES)
def test_a_view_has_the_promised_keys_and_no_moves_out_of_turn(name):
    keys = "game rules seat dealer phase turn hand legal_moves trump trick moves tricks scores winners"
    for game in (new_game(name), shuffled(name)):
        assert set(keys.split()) <= game.view(None).as_dict().keys()
        assert game.view(1).legal_moves == game.view(None).legal_moves == ()


def test_dealing_in_mid_hand_and_moving_before_the_deal_are_illegal():
    with pytest.raises(IllegalMoveError, match="played to its end"):
        shuffled("whist").deal()
    with pytest.raises(IllegalMoveError, match="deal first"):
        new_game("whist").after("AS")


@pytest.mark.parametrize(
    ("name", "deal", "message"),
    [
        ("whist", {"hands": SUITS}, "needs a turn_up"),
        ("whist", {"hands": SUITS, "turn_up": "AS"}, "not in the hand of the dealer"),
        ("whist", {"hands": SUITS[:3], "turn_up": "AH"}, "a list of 4"),
        ("whist", {"hands": [*SUITS[:3], 7], "turn_up": "AH"}, "Seat 3's hand must be"),
        ("whist", {"hands": SUITS, "kitty": "AH"}, "not 'kitty'"),
        ("whist", {"rng": 1}, "random.Random"),
        ("german", {"hands": SUITS[:2]}, "needs a stock of 26"),
        ("widow", {"hands": SUITS[:3], "widow": SUITS[0]}, "dealt more than once"),
        ("widow", {"hands": SUITS[:3], "widow": SUITS[3].replace("AC", "BJ")}, "not in this game's deck"),
    ],
)
def test_an_impossible_deal_is_a_setup_error(name, deal, message):
    with pytest.raises(SetupError, match=message):
        new_game(name, 1).deal(**deal)


@pytest.mark.parametrize("seat", [-1, 4, True, "0", 1.0])
def test_a_seat_must_be_at_the_table(seat):
    with pytest.raises(SetupError, match="seat from 0 to 3"):
        new_game("whist", seat)
    with pytest.raises(SetupError, match="seat from 0 to 3"):
        new_game("whist").view(seat)


@pytest.mark.parametrize(
    ("name", "tricks", "facts", "line"),
    [
        ("whist", (9, 4), {}, "9 tricks: 9 − 6 = 3"),
        ("widow", (1, 6, 6), {"widow": 0}, "1 trick with the widow: 1 − 4 = −3"),
        ("bid", (10, 3), {"declarer": 0, "bid": "3nt"}, "3 no-trump, 10 books: (3 + 1) × 2 = 8"),
        ("bid", (8, 5), {"declarer": 0, "bid": "3nt"}, "3 no-trump, 8 books, set: −3 × 2 = −6"),
    ],
)
def test_a_score_comes_with_its_arithmetic(name, tricks, facts, line):
    assert score_hand(name, tricks, **facts).arithmetic[0] == line


@pytest.mark.parametrize(
    ("name", "tricks", "facts"),
    [
        ("bridge", (7, 6), {}),
        ("whist", (7, 7), {}),
        ("whist", (14, -1), {}),
        ("whist", 13, {}),
        ("whist", {7, 6}, {}),
        ("whist", (7.0, 6.0), {}),
        ("whist", (7, 6), {"bid": "4 low"}),
        ("whist", (7, 6), {"honours_held": (3, 3)}),
        ("whist", (7, 6), {"trumps": "rotate", "hand_number": "2"}),
        ("german", (13, 13), {}),
        ("widow", (7, 6, 0), {"widow": 3}),
        ("bid", (7, 6), {}),
        ("bid", (7, 6), {"declarer": 0, "bid": "2 low"}),
        ("bid", (0, 13), {"declarer": 0, "bid": "4 low"}),
    ],
)
def test_an_impossible_hand_cannot_be_scored(name, tricks, facts):
    with pytest.raises(SetupError):
        score_hand(name, tricks, **facts)
