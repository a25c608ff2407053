"""Keeps pages on other sites from using this server through a player's browser."""

import ipaddress
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from oddtrick.server.refusals import refusal
from oddtrick.server.settings import Settings

_PORTS = {"http": 80, "https": 443}


class _Origin(NamedTuple):
    scheme: str
    host: str
    port: int


class OriginCheck:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._is_private = _is_loopback(settings.host)
        self._own = {
            origin for url in (settings.public_url, settings.lan_url) if (origin := _read(url or ""))
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        objection = None if scope["type"] == "lifespan" else self._objection(scope)
        if objection is None:
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})  # before the handshake, this is a 403
        else:
            await refusal(403, objection)(scope, receive, send)

    def _objection(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        # Any site can point a name of its own at 127.0.0.1, and would then pass for the same origin.
        if self._is_private and not self._answers_to(host):
            return "This server does not answer to that name. Start it with --public-url to use it here."
        if scope.get("method") in ("GET", "HEAD") or "origin" not in headers:
            return None
        origin = _read(headers["origin"])
        # The scheme is the page's own, since a proxy may have ended TLS before this server.
        if origin and (origin in self._own or origin == _read(f"{origin.scheme}://{host}")):
            return None
        return "A page on another site cannot play at this table."

    def _answers_to(self, host: str) -> bool:
        asked = _read(f"http://{host}")
        return bool(asked and (_is_loopback(asked.host) or any(asked.host == own.host for own in self._own)))


def _read(url: str) -> _Origin | None:
    try:
        parts = urlsplit(url)
        if parts.scheme not in _PORTS or not parts.hostname:
            return None
        host = parts.hostname.encode("idna").decode()  # as a browser sends it
        return _Origin(parts.scheme, host, parts.port or _PORTS[parts.scheme])
    except ValueError:
        return None


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"
