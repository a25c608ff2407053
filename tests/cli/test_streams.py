import os
import pty
import signal
import subprocess
import sys
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import pytest

import oddtrick

START = ("play", "whist", "--bots", "random", "--seed", "1")


def read_to_prompt(descriptor):
    seen = b""
    while not seen.endswith(b"> "):
        chunk = os.read(descriptor, 4096)
        assert chunk, seen
        seen += chunk
    return seen


@pytest.mark.parametrize(
    ("env", "flags"),
    [
        ({"PYTHONIOENCODING": "ascii"}, []),
        ({"PYTHONIOENCODING": "latin-1"}, []),
        ({"LC_ALL": "C"}, []),
        ({}, ["--ascii"]),
    ],
)
def test_a_terminal_without_suit_signs_gets_letters(spawn, position, env, flags):
    game = position("whist", lambda view: len(view.legal_moves) < len(view.hand))
    wrong = next(card for card in game.view(0).hand if card not in game.legal_moves)
    process = spawn("play", "--resume", "game.json", *flags, env=env)
    out, err = process.communicate(f"{wrong}\nrules\n".encode())
    assert (process.returncode, err) == (0, b"")
    assert out.isascii() and b"?" not in out and b"You must follow" in out
    assert f"[{game.legal_moves[0].replace('T', '10')}]".encode() in out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp437"])
def test_an_error_can_name_a_file_whose_name_is_not_text(spawn, encoding):
    _, err = spawn("replay", b"\xff.json", env={"PYTHONIOENCODING": encoding}).communicate()
    assert err.decode(encoding).startswith("?.json: No such file")


@pytest.mark.parametrize("descriptor", [0, 1, 2])
def test_a_stream_that_the_shell_has_closed_is_passed_over(spawn, descriptor):
    process = spawn(*START, preexec_fn=lambda: os.close(descriptor))
    _, err = process.communicate()
    assert (process.returncode, err) == (0, b"")
    assert oddtrick.load("oddtrick-whist.json").turn == 0


def test_input_that_is_not_text_is_a_typo(spawn):
    out, err = spawn(*START).communicate(b"\xff\xfe\x00\n")
    assert err == b"" and b"is not one of your moves" in out


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_saves_the_game(spawn, ending):
    process = spawn(*START, preexec_fn=lambda: signal.signal(ending, signal.SIG_DFL))
    read_to_prompt(process.stdout.fileno())
    process.send_signal(ending)
    assert process.wait(timeout=60) == 0
    assert b"--resume oddtrick-whist.json" in process.stdout.read()
    assert oddtrick.load("oddtrick-whist.json").turn == 0


@pytest.mark.parametrize(
    ("arguments", "saves"),
    [
        (("rules", "bid"), False),
        (("replay", "game.json", "--json"), False),
        ((*START, "--watch"), False),
        (START, True),
    ],
)
def test_a_closed_pipe_ends_quietly_and_keeps_a_persons_game(spawn, position, arguments, saves):
    position("whist")
    reading, writing = os.pipe()
    os.close(reading)
    process = spawn(*arguments, stdout=writing)
    os.close(writing)
    _, err = process.communicate()
    assert process.returncode == 0
    assert err.startswith(b"Saved to") if saves else err == b""
    assert Path("oddtrick-whist.json").exists() == saves


@pytest.mark.parametrize(("env", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_terminal_gets_colour_unless_it_says_no(spawn, env, coloured):
    ours, theirs = pty.openpty()
    process = spawn("rules", "whist", env={"TERM": "xterm"} | env, stdout=theirs)
    os.close(theirs)
    out = b""
    with suppress(OSError):
        while chunk := os.read(ours, 4096):
            out += chunk
    os.close(ours)
    assert process.wait() == 0 and b"Rulings" in out
    assert (b"\x1b[" in out) == coloured


def test_help_loads_no_rich():
    script = "import sys; from oddtrick.cli import run; run(['--help']); print('rich' in sys.modules)"
    out = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "replay" in out and out.endswith("False\n")


def test_version(cli):
    assert cli("--version") == (0, f"oddtrick {version('oddtrick')} (compiled solver)\n", "")
