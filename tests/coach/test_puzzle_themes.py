"""Textbook endings, each of which must be known for what it is."""

import pytest

from oddtrick import Card, Suit
from oddtrick.coach.puzzles.contrast import Contrast
from oddtrick.coach.puzzles.ending import reply, totals
from oddtrick.coach.puzzles.misses import what_goes_wrong
from oddtrick.coach.puzzles.themes import find_idea
from oddtrick.rules.notation import read_cards
from oddtrick.rules.stages import CardPlay
from oddtrick.rules.tricks import trick_rules


def ending(hands, table="", low=False):
    """Spades are trumps. The hands run clockwise from the player's, and include the cards on the table."""
    dealt, played = tuple(map(read_cards, hands.split("|"))), read_cards(table) if table else ()
    sides = 3 if len(dealt) == 3 else 2
    play = CardPlay.begin(trick_rules(Suit.SPADES, low), dealt, -len(played) % len(dealt), (0,) * sides)
    for card in played:
        play = play.after(card)
    return play


@pytest.mark.parametrize(
    ("theme", "play", "right", "wrong", "failure"),
    [
        ("draw-trumps", ending("AS AH | 2S 3C"), "AS", "AH", "North's 2♠ trumps your A♥"),
        ("throw-in", ending("AH JH TH | KH QH 8H"), "TH", "AH", "later North's K♥ beats your J♥"),
        ("throw-in", ending("AH 4H 5H | 2H 3H 7H", low=True), "5H", "AH", "North's 2♥ beats your 4♥"),
        ("duck", ending("AH JH 2H | KH QH TH", "KH"), "2H", "AH", "your J♥"),
        ("discard", ending("KC 9D | AH 3D", "AH"), "KC", "9D", "You throw away your 9♦, which could"),
        ("finesse", ending("2H 2C | KH 5H | AH QH | 3C 4C"), "2H", "2C", "partner's Q♥"),
        ("ruff", ending("2H 2C | AH AC | 2S 3C | KH 3S"), "2H", "2C", "East's 3♠ overruffs partner's 2♠"),
        (
            "ruff",
            ending("KS 9S 2S | 5S 3C 2C | 4C 5C 7C | AH 6C 8C", "AH"),
            "9S",
            "2S",
            "West's 5♠ overruffs your 2♠",
        ),
        ("entry", ending("2H 2C | AC KC | AH KH | 3C 4C"), "2H", "2C", "partner"),
        ("unblock", ending("KH 2H 2C | AC KC QC | AH QH JH | 3H 3C 4C", "AH 3H"), "KH", "2H", "partner"),
        ("force", ending("2S AH 2C | 3S AC KC"), "AH", "2C", "3♠ beats your 2♠ when trumps are led"),
        ("set-up", ending("2S KH QH 2C | AH AC KC QC"), "QH", "2C", "your K♥"),
    ],
)
def test_a_theme_is_found_and_the_failure_is_told(theme, play, right, wrong, failure):
    assert totals(play)[right] > totals(play)[wrong]
    lines = Contrast.of(play, Card(right), Card(wrong), "trick")
    assert find_idea(lines)[0] == theme
    assert failure in what_goes_wrong(lines)


def test_both_lone_opponents_play_against_the_player():
    """West gives up a trick, so that East can win the rest and the player's K♣ never does."""
    play = ending("2H KC 2C 3C | AH 3H AC 4C | KH 4D 5D 6D").after(Card("2H"))
    assert totals(play) == {"AH": 1, "3H": 0}
    assert reply(play) == "3H"


def test_among_equal_leads_an_opponent_leaves_a_way_to_go_wrong():
    """The A♦ is the plainest lead, but only the Q♥ makes the player find a discard."""
    play = ending("2H KD 9C 4D | KH QH 3C AD").after(Card("2H")).after(Card("KH"))
    assert totals(play) == {"QH": 1, "3C": 1, "AD": 1}
    assert reply(play) == "QH"
