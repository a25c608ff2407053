import os
import signal
import socket
import sqlite3
from contextlib import closing

import pytest

from oddtrick import OddtrickError
from oddtrick.server import Settings, run


def stored_version(server):
    with closing(sqlite3.connect(server.database)) as database:
        return database.execute("SELECT max(version) FROM changes").fetchone()[0]


def test_kill_9_loses_nothing_leaves_no_worker_and_the_bot_moves_after_the_restart(own_server):
    server = own_server
    table, tokens = server.table("whist", ["human", "medium", "medium", "medium"])
    with server.watch(table, tokens[0]) as states:
        state = next(state for state in states if state["legal_moves"])
    with closing(sqlite3.connect(server.database, isolation_level=None)) as database:
        # Keeps the bots from storing a move, so that the kill is sure to come on a bot's turn.
        database.execute(
            "CREATE TRIGGER hold BEFORE INSERT ON changes WHEN new.command IS NULL "
            "BEGIN SELECT raise(ABORT, 'held'); END"
        )
        answer = server.play(state, tokens[0]).json()
        server.process.kill()
        assert server.wait() == -signal.SIGKILL
        database.execute("DROP TRIGGER hold")
    assert answer["turn"] != 0
    assert stored_version(server) == answer["version"]

    server.start()
    assert server.until(lambda: stored_version(server) > answer["version"])
    again = server.play(state, tokens[0]).json()
    assert again["view"]["hand"] == answer["view"]["hand"]
    assert again["view"]["moves"][: len(answer["view"]["moves"])] == answer["view"]["moves"]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=lambda stop: stop.name)
def test_a_signal_to_the_whole_group_stops_the_server_quietly(own_server, stop):
    with own_server.watch(own_server.table()[0]) as states:
        next(states)
        os.killpg(own_server.process.pid, stop)
        assert own_server.wait() == 0
    assert own_server.log.read_text() == ""


def test_a_bad_database_is_refused_before_serving(tmp_path):
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        pytest.raises(OddtrickError, match="Cannot open"),
    ):
        run(Settings(f"sqlite:///{tmp_path}"), listener, pytest.fail)
