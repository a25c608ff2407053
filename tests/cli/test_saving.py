import itertools
import shlex
from pathlib import Path

import pytest

import oddtrick
from oddtrick.cli.play import save_file
from oddtrick.rules.moves import DECK

START = ("play", "whist", "--bots", "random", "--seed", "7", "--rule", "hands=2")


def resume_arguments(out):
    program, *arguments = shlex.split(out.splitlines()[-1])
    assert program == "oddtrick"
    return arguments


@pytest.mark.parametrize("leaving", [["quit"], [], [KeyboardInterrupt()]])
@pytest.mark.parametrize("name", [None, "it's [bold]friday.json", "-x.json"])
def test_the_printed_command_resumes_the_game(cli, leaving, name):
    first = cli(*START, *([f"--save={name}"] if name else []), typed=[*DECK, *leaving])
    second = cli(*resume_arguments(first.out))
    assert (first.status, second.status) == (0, 0)
    assert oddtrick.load(name or "oddtrick-whist.json").in_play.moves
    assert (
        first.out.rpartition("Your hand")[2].split(">")[0]
        == second.out.rpartition("Your hand")[2].split(">")[0]
    )
    assert len(list(Path().iterdir())) == 1


def test_a_break_does_not_change_a_seeded_game(cli):
    keys = list(itertools.islice(itertools.cycle(DECK), 52 * 26))
    cli(*START, "--save", "whole.json", typed=keys)
    out = cli(*START, "--save", "parts.json", typed=keys[:100]).out
    cli(*resume_arguments(out), typed=keys[100:])
    assert oddtrick.load("whole.json").is_over
    assert Path("parts.json").read_text() == Path("whole.json").read_text()


def test_a_default_name_never_overwrites(cli):
    Path("oddtrick-whist.json").write_text("mine")
    assert "Saved to oddtrick-whist-2.json" in cli(*START).out
    assert "Saved to oddtrick-whist-3.json" in cli(*START).out
    assert Path("oddtrick-whist.json").read_text() == "mine"


def test_a_game_goes_elsewhere_when_its_folder_vanishes(cli):
    def typed():
        Path("stick/game.json").unlink()
        Path("stick").rmdir()
        yield "quit"

    Path("stick").mkdir()
    status, out, err = cli(*START, "--save", "stick/game.json", typed=typed())
    assert status == 0 and "Cannot save to stick/game.json" in err
    assert "oddtrick-whist.json" in resume_arguments(out)
    assert oddtrick.load("oddtrick-whist.json").turn == 0


def test_a_game_that_no_folder_will_take_is_printed(cli, monkeypatch):
    monkeypatch.setattr(save_file, "fallback_folders", lambda: [Path("nowhere")])
    status, _, err = cli(*START)
    *record, message = err.splitlines()
    assert status == 1 and "could not be saved" in message
    assert oddtrick.loads("\n".join(record)).turn == 0


def test_resuming_a_finished_game_gives_its_result(cli):
    cli(*START, "--watch", "--save", "game.json")
    status, out, _ = cli("play", "--resume", "game.json")
    assert status == 0 and "Game over" in out and "To carry on" not in out
