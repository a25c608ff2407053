import asyncio
import json
import logging
import socket
import sys
from contextlib import closing

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from oddtrick import SetupError
from oddtrick.server import Limits, Settings, create_app, logs
from oddtrick.server.middleware import body_limit
from oddtrick.server.middleware.rate_limits import RateLimit
from oddtrick.services.errors import BusyError

TABLE = {"game": "german", "seats": ["human", "human"]}
PAD = {"game": "german", "names": ["Ann", "Bo"]}


@pytest.fixture
def post(tmp_path):
    """Requests to an application in this process, so the addresses are only labels."""

    def serve(*proxies, **limits):
        app = create_app(
            Settings(f"sqlite:///{tmp_path}/games.db", limits=Limits(**limits), trusted_proxies=proxies)
        )

        async def send(client, forwarded, path, **body):
            transport = httpx.ASGITransport(app, client=(client, 1))
            headers = {"X-Forwarded-For": forwarded} if forwarded else {}
            async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:
                return await http.post(path, headers=headers, **body or {"json": TABLE})

        return lambda client, forwarded=None, path="/api/tables", **body: asyncio.run(
            send(client, forwarded, path, **body)
        )

    return serve


def test_an_allowance_comes_back_evenly_and_says_how_long_to_wait():
    now = 0
    allowance = RateLimit(3, 30, "Enough.", lambda: now)
    for now, count in (0, 3), (10, 1), (35, 2), (1000, 3):
        for _ in range(count):
            allowance.spend("Ann")
        with pytest.raises(BusyError) as refusal:
            allowance.spend("Ann")
        assert refusal.value.retry_after == 10 - now % 10


def test_tables_pads_and_lessons_share_one_limit_for_each_client(post):
    send = post(tables=2)
    assert [send("192.0.2.1").status_code, send("192.0.2.1", path="/api/pads", json=PAD).status_code] == [
        201
    ] * 2
    for path in "/api/tables", "/api/pads", "/api/lessons", "/api/reviews":
        refused = send("192.0.2.1", path=path)
        assert (refused.status_code, "2 tables" in refused.json()["detail"]) == (429, True)
        assert 1700 < int(refused.headers["retry-after"]) <= 1800
    assert send("192.0.2.2").status_code == 201


def test_a_flood_of_requests_is_refused_and_others_are_served(post):
    send = post(requests=1)
    refused = next(answer for _ in range(200) if (answer := send("192.0.2.1")).status_code != 201)
    assert (refused.status_code, "1 a second" in refused.json()["detail"]) == (429, True)
    assert send("192.0.2.2").status_code == 201


@pytest.mark.parametrize(
    ("proxies", "first", "second", "is_same_client"),
    [
        ((), ("127.0.0.1", "192.0.2.1"), ("127.0.0.1", "192.0.2.2"), True),
        (("10.0.0.0/8",), ("192.0.2.9", "192.0.2.1"), ("192.0.2.9", "192.0.2.2"), True),
        (("10.0.0.0/8",), ("10.0.0.1", "192.0.2.1"), ("10.0.0.1", "192.0.2.2"), False),
        (("10.0.0.0/8",), ("10.0.0.1", "192.0.2.1"), ("10.0.0.2", "192.0.2.7, 192.0.2.1"), True),
        ((), ("2001:db8::1",), ("2001:db8::2",), True),
        ((), ("2001:db8::1",), ("2001:db8:0:1::1",), False),
        ((), ("::ffff:192.0.2.1",), ("::ffff:192.0.2.2",), False),
    ],
)
def test_who_counts_as_one_client(post, proxies, first, second, is_same_client):
    send = post(*proxies, tables=1)
    assert [send(*first).status_code, send(*second).status_code] == [201, 429 if is_same_client else 201]


def test_the_size_of_a_body_can_be_changed_and_its_time_is_limited(post, monkeypatch):
    async def dawdle():
        yield b"{"
        await asyncio.sleep(60)

    send, body = post(body_kb=100), json.dumps(TABLE).ljust(100 * 1024)
    assert [send("192.0.2.1", content=body + more).status_code for more in ("", " ")] == [201, 413]
    monkeypatch.setattr(body_limit, "BODY_WAIT", 0.01)
    assert send("192.0.2.1", content=dawdle()).status_code == 408


@pytest.mark.parametrize("own_server", [{"watchers": 2, "seat_sockets": 1, "sockets": 6}], indirect=True)
def test_watchers_cannot_keep_a_player_out_or_trouble_another_table(own_server, stack):
    server = own_server
    (table, tokens), (other, _) = server.table(), server.table()

    def join(table, token=None):
        return next(stack.enter_context(server.watch(table, token)))["seat"]

    assert [join(table), join(table), join(table, tokens[0])] == [None, None, 0]
    for token, reason in (None, "2 watchers"), (tokens[0], "Close some"):
        with pytest.raises(ConnectionClosed, match=f"4429.*{reason}"):
            join(table, token)
    assert [join(table, tokens[1]), join(other)] == [1, None]
    with pytest.raises(InvalidStatus) as refusal:
        join(other), join(other)
    assert (refusal.value.response.status_code, b"6 sockets" in refusal.value.response.body) == (429, True)


@pytest.mark.parametrize("own_server", [{"requests": 1}], indirect=True)
def test_a_sockets_messages_count_as_requests(own_server):
    with own_server.socket(own_server.table()[0]) as live, pytest.raises(ConnectionClosed, match="4429"):
        for message in ['{"token": null}'] + ["ping"] * 200:
            live.send(message)
            live.recv()


@pytest.mark.parametrize("own_server", [{"silent_sockets": 1}], indirect=True)
def test_a_socket_that_says_nothing_takes_a_place_until_it_speaks(own_server):
    table, _ = own_server.table()
    with own_server.socket(table) as silent:
        with pytest.raises(InvalidStatus, match="429"), own_server.socket(table):
            pass
        silent.send('{"token": null}')
        silent.recv()
        with own_server.watch(table) as states:
            assert next(states)["id"] == table


@pytest.mark.parametrize(
    ("sent", "answer"),
    [
        (b"", b""),
        (b"GET / HTTP/1.1\r\nHo", b""),
        (b"GET / HTTP/1.1\r\nHost: ".ljust(65537, b"a"), b"HTTP/1.1 413"),
    ],
    ids=["silent", "slow", "large"],
)
def test_a_request_whose_headers_never_end_is_dropped(server, sent, answer):
    with closing(socket.create_connection(server.listener.getsockname(), timeout=30)) as connection:
        connection.sendall(sent)
        assert connection.recv(12) == answer


def test_limits_are_read_as_people_type_them():
    assert Limits.read([" Seat-Sockets = 5", "body_kb=7"]) == Limits(seat_sockets=5, body_kb=7)
    for text in "speed=1", "tables", "tables=0", "tables=-1", "tables=1.5", f"tables={'9' * 5000}":
        with pytest.raises(SetupError):
            Limits.read([text])


def test_the_log_places_an_error_without_quoting_it_and_says_it_once():
    secret = "AS KH"
    try:
        raise ValueError(secret)
    except ValueError:
        record = logging.makeLogRecord({"msg": f"Failed\nfuture: {secret}", "exc_info": sys.exc_info()})
    line, unrepeated = logs.RedactingFormatter().format(record), logs.RepeatFilter()
    assert (secret in line, "test_limits.py" in line, line.endswith("ValueError")) == (False, True, True)
    assert [unrepeated.filter(record), unrepeated.filter(record)] == [True, False]
    record.created += logs.QUIET_SECONDS + 1
    assert unrepeated.filter(record)
