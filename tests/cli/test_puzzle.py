import json
import re
from random import Random

import pytest

import oddtrick
from oddtrick.cli.data_folder import data_folder
from oddtrick.cli.terminal.cards import hand_text
from oddtrick.coach.puzzles import THEMES, next_puzzle


def solution(puzzle):
    """The cards that solve a puzzle, as a player might type them."""
    game, typed = puzzle.game, []
    while puzzle.remark(game).result == "playing":
        move = puzzle.answer(game)[0] if game.turn == 0 else puzzle.reply(game)
        typed += [move.lower().replace("t", "10")] * (game.turn == 0)
        game = game.after(move)
    return typed


def kept(name):
    return json.loads((data_folder() / f"puzzles-{name}.json").read_text())


def flat(text):
    return " ".join(text.split())


@pytest.mark.parametrize("name", oddtrick.VARIANTS)
def test_a_solved_puzzle_is_remembered_and_the_next_run_sets_another(cli, name):
    puzzle = next_puzzle(name)
    status, out, err = cli("puzzle", name, typed=[*solution(puzzle), "quit"])
    assert (status, err) == (0, "")
    assert f"Solved. {THEMES[puzzle.theme].title}!" in out
    assert kept(name)["solved"] == [puzzle.id]
    again = cli("puzzle", name).out
    assert "You have solved 1 of" in again
    assert puzzle.id not in again


def test_a_miss_says_why_and_a_retry_does_not_undo_it(cli):
    puzzle = next_puzzle("whist")
    out = cli("puzzle", "whist", typed=[puzzle.natural, "retry", *solution(puzzle), ""]).out
    assert f"Missed. {puzzle.remark(puzzle.game.after(puzzle.natural)).text}" in flat(out)
    assert out.index("The rest would go:") < out.index("Solved.")
    assert (kept("whist")["missed"], kept("whist")["solved"]) == ([puzzle.id], [])
    assert next_puzzle("whist", kept("whist")).id in out


def test_showing_the_answer_is_a_miss_and_skipping_is_not(cli):
    shown = next_puzzle("bid")
    out = cli("puzzle", "bid", typed=["hint", "show", "", "skip"]).out
    assert THEMES[shown.theme].summary in flat(out)
    assert f"Begin {shown.answer(shown.game)[0].label}" in flat(out)
    assert "Solved." not in out
    assert (kept("bid")["missed"], kept("bid")["solved"], kept("bid")["played"]) == ([shown.id], [], 2)


@pytest.mark.parametrize("is_open", [True, False])
def test_the_other_hands_are_shown_only_in_an_open_puzzle(cli, is_open):
    puzzle = [each for each in oddtrick.puzzles("whist") if each.is_open == is_open][-1]
    play = puzzle.game.in_play.stage
    out = cli("puzzle", "--id", puzzle.id).out
    assert [hand_text(hand, play.rules).plain in out for hand in play.hands[1:]] == [is_open] * 3
    assert ("The others hold: " in out) != is_open
    assert cli("puzzle", puzzle.id).out == out


def test_clues_break_between_suits_and_have_only_plain_spaces(cli):
    lines = cli("puzzle", "bid-2580-47").out.splitlines()
    for suit in ("♠ K 8 6 5 2", "♥ K Q 8 4", "♣ 9 8 7", "♦ Q 8 7"):
        assert any(suit in line for line in lines)


def test_a_mistyped_command_is_suggested(cli):
    out = cli("puzzle", "whist", typed=["hnit", "shwo", "jj", "show", "retyr"]).out
    assert re.findall(r"Did you mean (\w+)", out) == ["hint", "show", "retry"]


def test_the_menu_speaks_of_puzzles_and_tricks_count_from_the_puzzles_first(cli):
    out = cli("puzzle", typed=["whist", "show"]).out
    assert "Type a number or a name to solve that game's puzzles." in out
    assert re.findall(r"^Trick (\d+)", out, re.MULTILINE) == ["1", "2"]


def test_slips_cost_nothing(cli):
    puzzle = next_puzzle("whist")
    typed = [
        "banana",
        "",
        puzzle.game.in_play.stage.hands[1][0],
        "4 high",
        "help",
        "count",
        *solution(puzzle),
        "what",
    ]
    out = cli("puzzle", "whist", typed=typed).out
    for message in ("is not one of your moves", "You do not hold", "must play a card", "Solved.", "is over"):
        assert message in out


@pytest.mark.parametrize("typed", [[], ["quit"], [KeyboardInterrupt()], ["show", KeyboardInterrupt()]])
def test_leaving_is_quiet(cli, typed):
    status, out, err = cli("puzzle", typed=["widow", *typed])
    assert (status, err) == (0, "")
    assert out.splitlines()[-1].startswith("You have solved 0 of")


def test_themes_are_listed_and_can_be_chosen(cli):
    assert f"finesse: {THEMES['finesse'].summary}" in flat(cli("puzzle", "whist", "--themes").out)
    out = cli("puzzle", "whist", "--theme", "Finesse", typed=["hint", "skip", "hint"]).out
    assert out.count("The finesse.") == 2


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["poker"], 1, "no game 'poker'"),
        (["whist", "--theme", "slam"], 1, "no puzzles on 'slam'. Choose "),
        (["--id", "whist-0-0"], 1, "no puzzle 'whist-0-0'"),
        (["bid", "--id", oddtrick.puzzles("whist")[0].id], 1, "not a puzzle of Bid Whist"),
        (["--mistakes", "absent.json"], 1, "absent.json: No such file"),
        (["--mistakes", "game.json", "--theme", "duck"], 2, "does not go with"),
        (["whist", "--seat", "N"], 2, "goes with --mistakes"),
    ],
)
def test_bad_arguments_are_named(cli, arguments, status, message):
    result = cli("puzzle", *arguments)
    assert (result.status, result.out) == (status, "")
    assert message in result.err


@pytest.mark.parametrize("text", ["", "{", "[]", '{"rating": 5}', "[" * 100_000, " " * 2_000_000], ids=len)
def test_damaged_progress_is_reported_and_left_alone(cli, text):
    path = data_folder() / "puzzles-whist.json"
    path.write_text(text)
    status, _, err = cli("puzzle", "whist", typed=["show"])
    assert status == 1
    assert f"{path}: The puzzle progress cannot be read" in err
    assert path.read_text() == text


def test_puzzles_go_on_where_progress_cannot_be_kept(cli, tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    status, out, err = cli("puzzle", "whist", typed=[*solution(next_puzzle("whist")), ""])
    assert (status, err.count("will not be kept")) == (0, 1)
    assert "You have solved 1 of" in out


def test_the_mistakes_of_a_saved_game_come_back(cli):
    """North plays as `medium`, but for one wild bid."""
    game = oddtrick.new_game("bid", dealer=1).deal(Random(2)).after("7 nt")
    while game.turn is not None:
        game = game.after(oddtrick.bot("medium").choose(game.view(game.turn)))
    oddtrick.save(game, "game.json")
    status, out, err = cli("puzzle", "--mistakes", "game.json", "--seat", "N", typed=["3 high", "quit"])
    assert (status, err) == (0, "")
    assert "In your game you chose 7 no-trump here." in out
    assert "You put right 1 of 1 mistake." in out


def test_a_game_with_no_finished_hand_has_no_mistakes(cli, position):
    position("whist")
    assert "no hand has been finished" in cli("puzzle", "--mistakes", "game.json").err
