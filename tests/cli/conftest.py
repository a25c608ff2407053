import io
import os
import random
import subprocess
import sys
from typing import NamedTuple

import pytest

import oddtrick
from oddtrick.cli import run

TERMINAL_SETTINGS = ("COLUMNS", "FORCE_COLOR", "TTY_COMPATIBLE", "NO_COLOR", "PYTHONIOENCODING", "LC_ALL")
DESKTOP_SETTINGS = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "ODDTRICK_DATABASE")


class Result(NamedTuple):
    status: int
    out: str
    err: str


class Keyboard(io.StringIO):
    """Types each answer in turn, and raises those that are exceptions."""

    def __init__(self, answers):
        super().__init__()
        self.answers = iter(answers)

    def readline(self):
        answer = next(self.answers, None)
        if isinstance(answer, BaseException):
            raise answer
        return "" if answer is None else f"{answer}\n"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in (*TERMINAL_SETTINGS, *DESKTOP_SETTINGS, "ODDTRICK_COMMAND", "UV_RUN_RECURSION_DEPTH"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("oddtrick.bots.expert.DEFAULT_SAMPLES", 2)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs a command line in this process."""

    def call(*arguments, typed=()):
        monkeypatch.setattr(sys, "stdin", Keyboard(typed))
        monkeypatch.setattr(sys, "argv", ["oddtrick"])
        return Result(run(list(map(str, arguments))), *capsys.readouterr())

    return call


@pytest.fixture
def spawn():
    """Starts a command line in a process of its own, for what only real streams and signals show."""
    started = []

    def call(*arguments, env=(), **streams):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
        environment = os.environ | {"LC_ALL": "C.UTF-8"} | dict(env)
        started.append(
            subprocess.Popen([sys.executable, "-m", "oddtrick", *arguments], env=environment, **pipes)
        )
        return started[-1]

    yield call
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def position():
    """Plays at random until it is seat 0's turn in a position that fits, and saves that as game.json."""

    def find(name, fits=lambda view: True, **rules):
        for seed in range(500):
            rng = random.Random(seed)
            game = oddtrick.new_game(name, dealer=seed % 2, **rules).deal(rng)
            while game.turn is not None:
                if game.turn == 0 and fits(game.view(0)):
                    oddtrick.save(game, "game.json")
                    return game
                game = game.after(rng.choice(game.legal_moves))
        raise AssertionError("No position fits.")

    return find
