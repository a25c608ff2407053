"""Every screen gives a trick the number that players know it by."""

import re

import pytest
from playouts import whole_game

import oddtrick

THIRTEEN = list(range(1, 14))
NUMBERS = {"whist": THIRTEEN, "german": THIRTEEN * 2, "widow": THIRTEEN, "bid": THIRTEEN[1:]}
STAGES = {"german": ["First stage"] * 13 + ["Second stage"] * 13}
CARD = r"\w+[♠♥♦♣]|big joker|little joker|[BL]J"

pytestmark = pytest.mark.parametrize("name", oddtrick.VARIANTS)


@pytest.fixture
def game(name):
    game = whole_game(name, hands=1)
    oddtrick.save(game, "game.json")
    return game


@pytest.fixture
def review(cli, game, monkeypatch):
    """The review's text, with every move a key moment. Solving is left out, since it is slow."""
    monkeypatch.setattr("oddtrick.coach.reviews.solve_moves", lambda position: {})
    monkeypatch.setattr("oddtrick.cli.play.review.key_moments", lambda entries, seat: entries)
    return cli("review", "game.json", "--seconds", 0).out


def numbered_cards(text, line_start):
    """Each card on the lines that begin with a trick's number: the heading above, the number, the card."""
    stage, found = None, []
    for line in text.splitlines():
        stage = line if line.endswith(" stage") else stage
        if number := re.match(line_start, line):
            found += [(stage, int(number[1]), oddtrick.Card(card)) for card in re.findall(CARD, line)]
    return found


def expected(game):
    tricks = game.view(None).past_tricks
    stages = STAGES.get(game.name, [None] * len(tricks))
    rows = zip(stages, NUMBERS[game.name], tricks, strict=True)
    return [(stage, number, card) for stage, number, trick in rows for card in trick.cards]


def test_a_replay(cli, game):
    unwrapped = re.sub(r"\n +(?=\w+ +\S+( joker)?( +→|$)|→)", " ", cli("replay", "game.json").out, flags=re.M)
    shown = numbered_cards(unwrapped, r"(?:Trick|Book) (\d+) ")
    assert [row[1:] for row in shown] == [row[1:] for row in expected(game)]


def test_a_reviews_rows(review, game):
    assert numbered_cards(review, r" ?(\d+)  ") == expected(game)


def test_a_reviews_moments(review, game):
    assert numbered_cards(review, r"(?:Trick|Book) (\d+) ") == expected(game)


@pytest.mark.parametrize("played", [0, -1])
def test_the_heading_of_a_trick_in_play(cli, game, name, played):
    moves = len(game.finished_hands[0].moves)
    oddtrick.save(game.rewound(0, moves - game.variant.seats * len(NUMBERS[name][played:])), "game.json")
    assert f"{game.variant.trick_word} {NUMBERS[name][played]} of 13 ─" in cli("replay", "game.json").out
