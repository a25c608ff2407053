"""The real server, started from the command line."""

import signal
import socket

import httpx
import pytest

from oddtrick.cli.hosting.ports import remember_port, remembered_port


def test_a_second_start_finds_the_first_and_ctrl_c_stops_it_quietly(spawn):
    first = spawn("--port", "0")
    url = first.stdout.readline().split()[-1].decode()
    assert httpx.get(f"{url}/healthz", trust_env=False).json()["service"] == "oddtrick"
    assert spawn().communicate()[0].decode() == f"Oddtrick is already running at {url}\n"
    first.send_signal(signal.SIGINT)
    _, err = first.communicate()
    assert first.returncode == 0
    assert b"Traceback" not in err


def test_a_file_has_one_server_with_backups_and_pads_beside_it(spawn, cli):
    first = spawn("serve", "--port", "0")
    url = first.stdout.readline().split()[-1].decode()
    port = int(url.rpartition(":")[2])
    for arguments in ["--port", 0], ["--port", port]:
        status, out, err = cli("serve", *arguments)
        assert (status, out) == (1, "")
        assert f"(at {url}, process {first.pid})" in err and "each other's moves" in err
    assert cli("--port", 0)[:2] == (0, f"Oddtrick is already running at {url}\n")
    assert remembered_port() == port

    with socket.create_server(("127.0.0.1", 0)) as holder:
        other_port = holder.getsockname()[1]
    assert (cli("--port", other_port).status, remembered_port()) == (1, port)
    remember_port(other_port)
    assert (cli().out, remembered_port()) == (f"Oddtrick is already running at {url}\n", other_port)

    assert cli("score", "german").status == 0
    assert "1 score pad" in cli("database", "backup", "beside.db").out
    assert "Stop every server" in cli("database", "restore", "beside.db").err

    first.kill()
    first.wait()
    assert spawn("serve", "--port", "0").stdout.readline().startswith(b"Oddtrick is at")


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
