import json
import re

import pytest
from layouts import arranged, play
from playouts import GAMES, played_out, shuffled, whole_game

import oddtrick
from oddtrick.coach.reviews import Judgement

RESUME = ("play", "--resume", "game.json", "--bots", "easy")


@pytest.mark.parametrize("name", GAMES)
def test_it_shows_the_costs_and_the_moments_within_80_columns(cli, name):
    oddtrick.save(whole_game(name, hands=1), "game.json")
    status, out, err = cli("review", "game.json", "--seconds", 0.004)
    assert (status, err) == (0, "") and " -1" in out and re.search(r"could\s+know,|Better\s+was", out)
    assert max(map(len, out.splitlines())) <= 80


def test_it_opens_with_the_story_and_gives_the_reason_and_the_line(cli):
    weak = arranged("bid", "", "TS 5S JH TH 6H 2H KC TC 8C 2C 9D 7D")
    oddtrick.save(played_out(play(weak, "3 low, 5 high, pass, pass")), "game.json")
    text = " ".join(cli("review", "game.json", "--seat", "west").out.split())
    assert re.match(r"──[^.]+─ You bid 5 high and fell \d books short. The bid was the mistake", text)
    assert re.search(r"West: 5 high. Better was passing. [^.]*11 books", text)
    assert re.search(r"That line After passing, \w+ would play \d .* As played, West & East lost 5", text)


def test_it_says_how_many_mistakes_its_moments_leave_out(cli, monkeypatch):
    monkeypatch.setattr("oddtrick.coach.reviews.solve_moves", lambda position: {})
    monkeypatch.setattr("oddtrick.coach.reviews.judge", lambda view, move, seconds: Judgement(move, 1))
    oddtrick.save(whole_game("whist", hands=1), "game.json")
    assert "That leaves out 47 smaller mistakes." in cli("review", "game.json").out


@pytest.mark.parametrize("seat", ["1", "w", "West"])
def test_json_has_one_seats_entries(cli, seat):
    game = whole_game("widow", hands=2)
    oddtrick.save(game, "game.json")
    entries = json.loads(cli("review", "game.json", "--json", "--seat", seat, "--seconds", 0).out)
    assert entries == [entry._asdict() for entry in oddtrick.review(game, 0) if entry.seat == 1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("game.json --seat N", "no seat 'N'"),
        ("game.json --hand 2", "no hand 2"),
        ("game.json --seconds -1", "seconds must be"),
        ("begun.json", "nothing to review"),
        ("missing.json", "No such file"),
    ],
)
def test_bad_input_is_named(cli, words, cause):
    oddtrick.save(whole_game("widow", hands=1), "game.json")
    oddtrick.save(shuffled("widow"), "begun.json")
    status, out, err = cli("review", *words.split())
    assert (status, out) == (1, "") and cause in err


def test_hint_and_count_work_at_the_prompt(cli, position):
    game = position("whist", lambda view: len(view.past_tricks) == 9)
    out = cli(*RESUME, typed=["hint", "count"]).out
    assert re.search(r"^Hint +(\S+)\. [A-Z]", out, re.MULTILINE)[1] in [
        card.label for card in game.legal_moves
    ]
    assert f"Trumps    {oddtrick.coach.count(game.view(0)).trumps_out} still out" in out


def test_undo_takes_back_the_last_move(cli, position):
    game = position("whist", lambda view: len(view.legal_moves) > 1 and not view.past_tricks)
    out = cli(*RESUME, typed=["undo", game.legal_moves[0], "undo", "quit"]).out
    assert "nothing to take back" in out and "now practice" in out
    assert oddtrick.load("game.json") == game


def test_again_returns_to_the_deal(cli, position):
    game = position("widow", lambda view: len(view.past_tricks) == 4 and view.dealer == 1)
    cli(*RESUME, "--seed", 1, typed=["again", "quit"])
    again = oddtrick.load("game.json")
    assert again.phase == "swap" and again.in_play.deal == game.in_play.deal
