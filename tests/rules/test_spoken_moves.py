"""Moves as people say them at a table."""

import pytest
from layouts import arranged, play

from oddtrick import Bid, Card, Move, NotationError, score_pad
from oddtrick.rules.notation import read_moves

SAID = {
    "4 nt": ["4 no", "four no trump", "Four No-Trumps", "4n", "I bid 4 no!"],
    "4 high": ["4 up", "four uptown", "4 hi", "bid four high"],
    "4 low": ["4 down", "four low", "4 lo", "four down town."],
    "7 high": ["7 hi", "seven up"],
    "pass": ["I pass", "I’ll pass.", "no bid"],
    "high": ["up", "hi"],
    "low": ["down", "lo"],
    "spades": ["spades are trumps", "name spades"],
    "QS": ["the queen of spades", "play the Q♠", "spade queen"],
    "TH": ["ten of hearts", "the 10 of hearts"],
    "2C": ["the deuce of clubs"],
    "4H": ["4h", "4 h", "four hearts"],
    "4D": ["4d"],
    "BJ": ["the big joker", "high joker"],
    "LJ": ["the little joker", "small joker"],
    "discard 2C": ["discard the two of clubs"],
}


@pytest.mark.parametrize("written", SAID)
def test_a_move_is_read_as_it_is_said(written):
    for text in SAID[written]:
        assert Move(text) == written
        assert read_moves(text) == (written,)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("discard the two of clubs, the big joker and the 10♥.", "2C BJ TH"),
        ("Discard: 2c & 3c", "2C 3C"),
        ("I discard the two, three and four of clubs and the ace of spades", "2C 3C 4C AS"),
        ("discard 2 c 3 d", "2C 3D"),
    ],
)
def test_several_discards_are_read_as_they_are_said(text, cards):
    assert [move.card for move in read_moves(text)] == cards.split()


@pytest.mark.parametrize(
    ("read", "text", "choices"),
    [
        (Move, "the joker", "big joker or little joker"),
        (Move, "red joker", "big joker or little joker"),
        (Move, "the queen", "Q♠, Q♥, Q♦ or Q♣"),
        (Move, "four", "4♠, 4♥, 4♦, 4♣, 4 high, 4 low or 4 no-trump"),
        (Card, "4", "4♠, 4♥, 4♦ or 4♣"),
        (Bid, "4", "4 high, 4 low or 4 no-trump"),
        (read_moves, "discard the two and 3C", "2♠, 2♥, 2♦ or 2♣"),
        (read_moves, "discard 3C and the two", "2♠, 2♥, 2♦ or 2♣"),
        (read_moves, "discard the joker and ace of clubs", "big joker or little joker"),
    ],
)
def test_half_a_name_is_refused_with_what_it_could_mean(read, text, choices):
    with pytest.raises(NotationError, match=f"Say which: {choices}.$"):
        read(text)


@pytest.mark.parametrize("text", ["queens", "no", "no trump", "4 no low", "eight high", "the", "discard the"])
def test_nothing_is_guessed(text):
    with pytest.raises(NotationError):
        read_moves(text)


def test_a_game_and_a_pad_take_the_same_words():
    said = play(arranged("bid"), "four no, I pass, no bid, pass, down")
    assert said == play(arranged("bid"), "4 nt, pass, pass, pass, low")
    assert score_pad("bid", 0).after((10, 3), declarer=0, bid="4 no").scores == (8, 0)
