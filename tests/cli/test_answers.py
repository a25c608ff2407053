import pytest

import oddtrick
from oddtrick import IllegalMoveError, NotationError
from oddtrick.cli.play.move_input import read_answer
from oddtrick.rules.moves import CARDS

MINE = "AS QS 9S KH 9H 4H TD 2D QC 3C 2C BJ"
OTHERS = [card for card in CARDS if card not in MINE.split()]
BIDDING = oddtrick.new_game("bid", dealer=3).deal(
    hands=[MINE, OTHERS[:12], OTHERS[12:24], OTHERS[24:36]], kitty=OTHERS[36:]
)
NAMING = BIDDING.after("4 high").after("pass").after("pass").after("pass")
NAMING_A_DIRECTION = BIDDING.after("4 nt").after("pass").after("pass").after("pass")
DISCARDING = NAMING.after("spades")
LEADING = DISCARDING.after("discard " + " ".join(OTHERS[36:]))
FOLLOWING = LEADING.after("4H").after("AH").after("2H").after("KC").after("QH").after("3H").after("JC")


@pytest.mark.parametrize(
    ("game", "answer", "moves"),
    [
        (BIDDING, "p", "pass"),
        (BIDDING, "Bid 4 Downtown!", "4 low"),
        (BIDDING, "4 no", "4 nt"),
        (BIDDING, "I bid four down.", "4 low"),
        (NAMING_A_DIRECTION, "up", "high"),
        (NAMING_A_DIRECTION, "d", "low"),
        (NAMING_A_DIRECTION, "h", "high"),
        (DISCARDING, "the two and three of clubs", "discard 2C,discard 3C"),
        (DISCARDING, "the queen of spades, the big joker and the king", "discard QS,discard BJ,discard KH"),
        (LEADING, "the queen of spades", "QS"),
        (LEADING, "the four", "4H"),
        (NAMING, "h", "hearts"),
        (NAMING, "♣", "clubs"),
        (DISCARDING, "2c, 3C 10d", "discard 2C,discard 3C,discard TD"),
        (DISCARDING, "discard ace of spades big joker", "discard AS,discard BJ"),
        (DISCARDING, "k big joker 2d", "discard KH,discard BJ,discard 2D"),
        (LEADING, "play the ace of spades", "AS"),
        (LEADING, "10", "TD"),
        (LEADING, "king", "KH"),
        (LEADING, "joker", "BJ"),
        (FOLLOWING, "9", "9H"),
    ],
)
def test_shorthand_that_fits_one_move(game, answer, moves):
    assert list(read_answer(answer, game.view(0))) == moves.split(",")


@pytest.mark.parametrize(
    ("game", "answer", "message"),
    [
        (BIDDING, "4", "4 high, 4 low or 4 no-trump"),
        (BIDDING, "four", "4 high, 4 low or 4 no-trump"),
        (LEADING, "the queen", "Q♠ or Q♣"),
        (DISCARDING, "the and", "Which cards"),
        (BIDDING, "2", "The lowest level is 3"),
        (BIDDING, "4h", "not a bid"),
        (LEADING, "9", "9♠ or 9♥"),
        (LEADING, "d", "10♦ or 2♦"),
        (FOLLOWING, "ace", "You must follow hearts"),
        (DISCARDING, "2c 2C", "twice"),
        (DISCARDING, "discard", "Which cards"),
    ],
)
def test_nothing_is_guessed(game, answer, message):
    with pytest.raises(IllegalMoveError, match=message):
        game.after(*read_answer(answer, game.view(0)))


@pytest.mark.parametrize("game", [BIDDING, NAMING, DISCARDING, LEADING])
@pytest.mark.parametrize("answer", ["banana", ",", ".", "11h"])
def test_a_typo_is_refused(game, answer):
    with pytest.raises((NotationError, IllegalMoveError)):
        read_answer(answer, game.view(0))
