import asyncio

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from oddtrick.server import Settings, create_app

LAN = {"host": "0.0.0.0", "lan_url": "http://192.168.1.5:8000"}
PROXY = {"public_url": "https://Whist.example:443/"}


@pytest.mark.parametrize(
    ("settings", "host", "origin", "is_allowed"),
    [
        ({}, "localhost:8000", None, True),
        ({}, "[::1]:8000", "http://[::1]:8000", True),
        ({}, "127.0.0.1:8000", "http://127.0.0.1:9000", False),
        ({}, "127.0.0.1:8000", "null", False),
        ({}, "127.0.0.1:8000", "http://[", False),
        ({}, "other.example:8000", "http://other.example:8000", False),
        ({}, "127.0.0.1.other.example", None, False),
        (LAN, "192.168.1.5:8000", "http://192.168.1.5:8000", True),
        (LAN, "laptop.local:8000", "http://laptop.local:8000", True),
        (LAN, "192.168.1.5:8000", "http://other.example", False),
        (PROXY, "whist.example", "https://whist.example", True),
        (PROXY, "127.0.0.1:8000", "https://whist.example", True),
        (PROXY, "whist.example", "https://whist.example.other.example", False),
    ],
)
def test_host_and_origin(tmp_path, settings, host, origin, is_allowed):
    app = create_app(Settings(f"sqlite:///{tmp_path}/games.db", **settings))
    headers = {"Host": host} | ({"Origin": origin} if origin else {})

    async def post():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as client:  # no socket is opened
            body = {"game": "german", "seats": ["human", "human"]}
            return await client.post("http://localhost/api/tables", headers=headers, json=body)

    assert asyncio.run(post()).status_code == (201 if is_allowed else 403)


def test_the_socket_checks_origin(server):
    table, _ = server.table()
    for origin in (f"http://{server.address}", "https://whist.example"):
        with server.socket(table, origin=origin) as live:
            assert live.response.status_code == 101
    with pytest.raises(InvalidStatus, match="403"), server.socket(table, origin="https://other.example"):
        pass


@pytest.fixture(scope="module")
def static(server):
    folder = server.folder / "static"
    (folder / "assets").mkdir(parents=True, exist_ok=True)
    for name in ("index.html", "favicon.svg", "assets/app-1a2b.js"):
        (folder / name).write_text(name * 100)


@pytest.mark.parametrize(
    ("path", "kind", "caching"),
    [
        ("/", "text/html", "no-cache"),
        ("/t/anything", "text/html", "no-cache"),
        ("/favicon.svg", "image/svg+xml", "no-cache"),
        ("/assets/app-1a2b.js", "text/javascript", "public, max-age=31536000, immutable"),
        ("/api/games", "application/json", "no-store"),
    ],
)
def test_answers_are_compressed_and_carry_the_policy(server, static, path, kind, caching):
    headers = server.http.get(path).raise_for_status().headers
    assert headers["content-type"].startswith(kind)
    assert (headers["cache-control"], headers["content-encoding"]) == (caching, "gzip")
    assert headers["referrer-policy"] == "no-referrer"
    assert {"default-src 'self'", "frame-ancestors 'none'"} <= set(
        headers["content-security-policy"].split("; ")
    )
    assert "unsafe" not in headers["content-security-policy"]


@pytest.mark.parametrize(
    "path", ["/assets/..%2F..%2Fgames.db", "/%2E%2E", "/assets/gone.js", "/assets", "/a%00"]
)
def test_only_the_clients_files_are_served(server, static, path):
    response = server.http.get(path)
    assert (response.status_code, response.headers["cache-control"]) == (404, "no-store")
