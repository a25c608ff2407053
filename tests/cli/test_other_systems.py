"""What Windows and macOS do differently, as far as it can be imitated on Linux."""

import errno
import io
import socket
import subprocess
import sys
from pathlib import PurePosixPath, PureWindowsPath
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

import oddtrick
from oddtrick.arena import processes
from oddtrick.cli.hosting import invitation, ports
from oddtrick.cli.terminal import shell, streams
from oddtrick.cli.terminal.screen import Screen
from oddtrick.storage.admin.connections import sqlite_uri

WINDOWS = SimpleNamespace(platform="win32")


class ClosedWindowsPipe(io.StringIO):
    def write(self, text):
        raise OSError(errno.EINVAL, "Invalid argument")


@pytest.mark.parametrize("page", ["cp1252", "cp437", "cp932"])
@pytest.mark.parametrize("name", ["whist", "german", "widow", "bid"])
def test_a_code_page_loses_no_sign_of_a_game(spawn, name, page):
    watch = "play", name, "--watch", "--bots", "easy", "--seed", "1", "--rule", "hands=1"
    process = spawn(*watch, env={"PYTHONIOENCODING": page})
    out, err = process.communicate()
    assert (process.returncode, err) == (0, b"")
    assert "Bots" in out.decode(page) and "?" not in out.decode(page)


def test_no_file_is_read_or_written_in_the_locales_encoding():
    commands = [
        "rules bid",
        "play bid --watch --bots easy --rule hands=1 --save game.json",
        "replay game.json",
        "arena whist easy random --deals 1 --results match.jsonl",
    ]
    script = f"from oddtrick.cli import run; exit(sum(run(line.split()) for line in {commands}))"
    warnings = "-X", "warn_default_encoding", "-W", "always::EncodingWarning"
    done = subprocess.run([sys.executable, *warnings, "-c", script], capture_output=True, encoding="utf-8")
    assert done.returncode == 0 and "EncodingWarning" not in done.stderr, done.stderr


def test_a_game_and_a_match_need_nothing_that_only_unix_has():
    script = """if True:
        import os, signal, sys
        sys.modules.update(dict.fromkeys(["fcntl", "termios", "resource", "readline", "pwd", "uvloop"]))
        del os.sched_getaffinity, os.nice, os.fork, signal.SIGHUP
        from oddtrick.cli import run
        import oddtrick.server.process
        exit(run(["play", "whist", "--bots", "easy"]) + run("arena whist easy random --deals 1".split()))
    """
    done = subprocess.run([sys.executable, "-c", script], input=b"", capture_output=True)
    assert done.returncode == 0, done.stderr
    assert oddtrick.load("oddtrick-whist.json").turn == 0


def test_a_command_to_copy_is_quoted_for_the_shell_at_hand(monkeypatch):
    words = "--resume", r"C:\Games\a.json", r"C:\Ann Lee\a.json", "R&B.json"
    assert shell.quote_words(*words) == r"--resume 'C:\Games\a.json' 'C:\Ann Lee\a.json' 'R&B.json'"
    monkeypatch.setattr(shell, "sys", WINDOWS)
    assert shell.quote_words(*words) == r'--resume C:\Games\a.json "C:\Ann Lee\a.json" "R&B.json"'


def test_an_exe_that_is_not_on_the_path_is_named_in_full(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["/venv/Scripts/oddtrick.exe"])
    assert shell.program_name() == "/venv/Scripts/oddtrick.exe"


@pytest.mark.parametrize("write", [streams.write_line, lambda line: Screen().say(line)])
def test_an_invalid_argument_is_a_closed_pipe_on_windows_alone(monkeypatch, write):
    monkeypatch.setattr(sys, "stdout", ClosedWindowsPipe())
    with pytest.raises(OSError):
        write("Your lead.")
    monkeypatch.setattr(streams, "sys", WINDOWS)
    with pytest.raises(streams.OutputClosedError):
        write("Your lead.")


def test_a_port_that_windows_has_reserved_counts_as_taken(monkeypatch):
    monkeypatch.setattr(socket, "create_server", Mock(side_effect=OSError(errno.EACCES, "Forbidden")))
    with pytest.raises(oddtrick.OddtrickError, match="Cannot listen"):
        ports.listen("127.0.0.1", ports.FIRST_PORT)
    monkeypatch.setattr(ports, "sys", WINDOWS)
    with pytest.raises(ports.PortTakenError):
        ports.listen("127.0.0.1", ports.FIRST_PORT)


@pytest.mark.parametrize("is_older", [False, True])
def test_the_older_windows_console_gets_a_qr_code_with_no_colour_codes(monkeypatch, is_older):
    """Rich colours that console through its API, for which a mock stands in."""
    terminal, api = Mock(wraps=io.StringIO(), encoding="cp437", isatty=lambda: True, fileno=lambda: 1), Mock()
    api.legacy_windows_render = lambda segments, _: terminal.write("".join(each.text for each in segments))
    for module in "rich._win32_console", "rich._windows_renderer":
        monkeypatch.setitem(sys.modules, module, api)
    monkeypatch.setattr("rich.console.WINDOWS", True)
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: is_older)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stdout", terminal)
    invitation.announce("Oddtrick is running", "http://192.168.1.2:7913")
    code = terminal.getvalue()
    assert "█" in code and ("\x1b" in code) != is_older


def test_a_pool_is_spawned_and_no_larger_than_windows_allows(monkeypatch):
    monkeypatch.setattr(processes, "sys", WINDOWS)
    monkeypatch.setattr(processes, "ProcessPoolExecutor", pool := Mock())
    processes.start_pool(128)
    count, context, *_ = pool.call_args.args
    assert (count, context.get_start_method()) == (61, "spawn")


@pytest.mark.parametrize(
    ("file", "uri"),
    [
        (PurePosixPath("/club/50% #1?.db"), "file:///club/50%25%20%231%3F.db"),
        (PureWindowsPath(r"C:\Ann Lee\games.db"), "file:///C:/Ann%20Lee/games.db"),
        (PureWindowsPath(r"\\shelf\club\games.db"), "file:////shelf/club/games.db"),
    ],
)
def test_sqlite_is_given_a_uri_with_no_host(file, uri):
    assert sqlite_uri(file) == uri
