"""The real server, started from the command line."""

import signal

import httpx
import pytest


def test_a_second_start_finds_the_first_and_ctrl_c_stops_it_quietly(spawn):
    first = spawn("--port", "0")
    url = first.stdout.readline().split()[-1].decode()
    assert httpx.get(f"{url}/healthz", trust_env=False).json()["service"] == "oddtrick"
    assert spawn().communicate()[0].decode() == f"Oddtrick is already running at {url}\n"
    first.send_signal(signal.SIGINT)
    _, err = first.communicate()
    assert first.returncode == 0
    assert b"Traceback" not in err


@pytest.mark.parametrize(
    "url", ["games.db", "nosuch://", "sqlite:///no/such/folder.db", "sqlite:///notes.txt"]
)
def test_a_bad_database_gets_a_short_message(spawn, tmp_path, url):
    (tmp_path / "notes.txt").write_text("These are not tables. " * 100)
    process = spawn("serve", "--port", "0", "--database", url)
    out, err = process.communicate(timeout=120)
    assert (process.returncode, out) == (1, b"")
    assert 1 <= err.count(b"\n") <= 2
    assert b"database" in err
