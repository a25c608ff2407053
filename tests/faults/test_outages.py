"""One server, and one thing that goes wrong."""

import json
import resource
import signal
from contextlib import ExitStack

import pytest
from faults.good_requests import ACTIONS, DRIVE
from faults.servers import PATIENCE, Server, until
from websockets.exceptions import ConnectionClosed


def check_that_a_move_waits_for_storage(server, fail, mend):
    table, tokens = server.table()
    token, move = server.next_move(table, tokens)
    event, organiser = server.post("/events", **DRIVE).json().values()
    result = {"id": "once", "kind": "result", **ACTIONS["result"]}
    fail()
    assert server.post(f"/events/{event}/actions", organiser, **result).status_code == 503
    refused = server.post(f"/tables/{table}/moves", token, **move)
    assert refused.status_code == 503
    assert "database" in refused.json()["detail"]
    assert refused.headers["retry-after"].isdecimal()
    health = server.send("GET", "/healthz")
    assert (health.status_code, health.json()["service"]) == (503, "oddtrick")
    assert server.send("HEAD", "/healthz").status_code == 503
    mend()
    until(lambda: server.send("GET", "/healthz").is_success)
    assert server.get(f"/tables/{table}")["version"] == move["version"]
    state = server.post(f"/tables/{table}/moves", token, **move).raise_for_status().json()
    assert (state["version"], state["view"]["moves"]) == (move["version"] + 1, [move["move"]])
    assert server.get(f"/events/{event}")["version"] == 0
    for _ in range(2):
        assert server.post(f"/events/{event}/actions", organiser, **result).json()["version"] == 1


def test_a_move_waits_for_room_on_the_disk(tmp_path):
    def limit_files_to(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, most))

    usual, most = resource.getrlimit(resource.RLIMIT_FSIZE)
    with Server(f"sqlite:///{tmp_path}/games.db") as server:
        check_that_a_move_waits_for_storage(
            server.start(), lambda: limit_files_to(0), lambda: limit_files_to(usual)
        )


def test_a_move_waits_for_the_database(own_postgres):
    with Server(own_postgres.new_database()) as server:
        check_that_a_move_waits_for_storage(server.start(), own_postgres.stop, own_postgres.start)
    assert own_postgres.password not in server.log


def test_servers_start_together_on_an_empty_database_and_stop_quietly(postgres):
    database = postgres.new_database()
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(database)) for _ in range(2)]
        for server in servers:
            server.launch()
        for server in servers:
            server.await_ready()
        table, tokens = servers[0].table(seats=["human", "medium"])
        for server in servers:
            with server.socket(table) as live:
                live.send(json.dumps({"token": tokens[0]}))
                assert json.loads(live.recv(PATIENCE))["seat"] == 0
                server.process.send_signal(signal.SIGTERM)
                with pytest.raises(ConnectionClosed) as closed:
                    while True:
                        live.recv(PATIENCE)
            assert (closed.value.rcvd.code, server.wait(), server.log) == (1012, 0, "")
