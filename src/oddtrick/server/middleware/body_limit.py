"""Reads a request's body before the application does, to refuse one that is too large or too slow."""

import asyncio
from contextlib import ExitStack

from starlette.datastructures import MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from oddtrick.server.middleware.rate_limits import ConcurrencyLimit, client_of
from oddtrick.server.refusals import refusal, refusal_for
from oddtrick.services.errors import BusyError
from oddtrick.services.limits import Limits

BODY_WAIT = 30.0
LARGE_BODIES = 16
"""The records, lists and files past the usual size that one client may have in memory at once."""
_RECORD_ROUTE = "POST", "/api/reviews"
_EVENT_PATHS = "/api/events", "/api/event-previews", "/api/name-lists", "/api/name-checks", "/api/event-files"


class BodyLimit:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app, self._limits = app, limits
        self._large_bodies = ConcurrencyLimit(
            LARGE_BODIES, f"Your address is already sending {LARGE_BODIES} long records or files."
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        with ExitStack() as held:
            try:
                async with asyncio.timeout(BODY_WAIT):
                    body = await self._read(scope, receive, held)
            except TimeoutError:
                body = refusal(408, "The request's body took too long to arrive.", {"Connection": "close"})
            except BusyError as error:
                body = refusal_for(error)
            if isinstance(body, Response):
                await body(scope, receive, send)
            elif body is not None:
                # Every body here is JSON, and `curl -d` calls it a form.
                # Forms on other sites fail the Origin check.
                MutableHeaders(scope=scope)["content-type"] = "application/json"
                await self._app(scope, _starting_with(body, receive), send)
        return None

    async def _read(self, scope: Scope, receive: Receive, held: ExitStack) -> bytes | Response | None:
        """Returns the body, or its refusal, or `None` if the client has gone."""
        is_record = (scope["method"], scope["path"]) == _RECORD_ROUTE
        kilobytes = self._limits.largest_record_kb if is_record else self._limits.body_kb
        if scope["method"] == "POST" and scope["path"] in _EVENT_PATHS:
            kilobytes = max(kilobytes, self._limits.event_kb)
        declared = MutableHeaders(scope=scope).get("content-length", "")
        size = int(declared) if declared.isdecimal() else 0  # a chunked body declares no length
        body, has_more, is_large = bytearray(), True, False
        while size <= 1024 * kilobytes:
            if size > 1024 * self._limits.body_kb and not is_large:
                held.enter_context(self._large_bodies.take(client_of(scope)))
                is_large = True
            if not has_more:
                return bytes(body)
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body += message.get("body", b"")
            has_more, size = message.get("more_body", False), len(body)
        if is_record:
            return refusal(
                413,
                f"That record is too large to review here. The limit is {kilobytes:,} KB. "
                "The command `oddtrick review` takes a larger one.",
            )
        return refusal(413, f"That request is too large. The limit is {kilobytes:,} KB.")


def _starting_with(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
