"""What monitors, link checkers, Java's client and `curl --http2` send."""

import json
import socket
import time
from http.client import HTTPResponse

import pytest

BODY = b'{"game": "german", "seats": ["human", "human"]}'
OFFER = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABkAAQCAAAAAAIAAAAA\r\n"
START = b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\n" + OFFER
SIZED = START + b"Content-Length: %d\r\n\r\n" % len(BODY)
CHUNKED = START + b"Transfer-Encoding: chunked\r\n\r\n"
CHUNKS = [b"%x\r\n%s\r\n" % (len(part), part) for part in (BODY[:9], BODY[9:], b"")]


@pytest.fixture
def line(server):
    with socket.create_connection(server.listener.getsockname(), timeout=30) as connection:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        yield connection


def until_closed(line):
    return b"".join(iter(lambda: line.recv(65536), b""))


@pytest.mark.parametrize(
    "packets",
    [
        [SIZED + BODY],
        [SIZED, BODY],
        [SIZED[:70], SIZED[70:] + BODY[:5], BODY[5:]],
        [CHUNKED + b"".join(CHUNKS)],
        [CHUNKED, *CHUNKS],
        [SIZED.replace(OFFER, OFFER + b"Expect: 100-continue\r\n"), BODY],
    ],
    ids=["whole", "later", "split", "chunked", "chunks later", "continue"],
)
def test_a_request_that_offers_http2_keeps_its_body_and_its_connection(server, line, packets):
    for _ in range(2):
        for packet in packets:
            line.sendall(packet)
            time.sleep(0.01)
        answer = HTTPResponse(line)
        answer.begin()
        assert answer.status == 201
        assert server.state(json.load(answer)["id"])["game"] == "german"
    assert "upgrade" not in server.log.read_text()


def test_offers_may_come_together_and_with_the_last_request(line):
    last = SIZED.replace(b"Connection: ", b"Connection: close, ")
    line.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n%s\r\n" % OFFER + SIZED + BODY + last + BODY)
    assert [answer[:3] for answer in until_closed(line).split(b"HTTP/1.1 ")[1:]] == [b"200", b"201", b"201"]


def test_an_offer_does_not_lift_the_limit_on_a_body(line):
    line.sendall(START + b"Content-Length: 99999999\r\n\r\n")
    assert line.recv(12) == b"HTTP/1.1 413"


def test_head_is_get_without_the_body(server, line):
    table, _ = server.table()
    for path in (
        "/healthz",
        "/api/games",
        f"/api/tables/{table}",
        f"/api/tables/{table}/record",
        "/api/tables/x",
    ):
        head, get = server.http.head(path), server.http.get(path)
        assert head.status_code == get.status_code == (404 if path.endswith("/x") else 200)
        assert head.headers["content-type"] == get.headers["content-type"]
    line.sendall(b"HEAD /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
    assert until_closed(line).endswith(b"\r\n\r\n")
