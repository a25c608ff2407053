"""Reads a request's body before the application does, to refuse one that is too large or too slow."""

import asyncio

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from oddtrick.server.refusals import refusal

BODY_WAIT = 30.0


class BodyLimit:
    def __init__(self, app: ASGIApp, kilobytes: int) -> None:
        self._app, self._largest = app, 1024 * kilobytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers = MutableHeaders(scope=scope)
        declared = headers.get("content-length", "")
        is_too_large = declared.isdecimal() and int(declared) > self._largest
        body, has_more = bytearray(), True
        try:
            async with asyncio.timeout(BODY_WAIT):
                while has_more and not is_too_large:  # a chunked body declares no length
                    message = await receive()
                    if message["type"] == "http.disconnect":
                        return None
                    body += message.get("body", b"")
                    has_more, is_too_large = message.get("more_body", False), len(body) > self._largest
        except TimeoutError:
            answer = refusal(408, "The request's body took too long to arrive.", {"Connection": "close"})
            return await answer(scope, receive, send)
        if is_too_large:
            answer = refusal(413, f"That request is too large. The limit is {self._largest // 1024} KB.")
            return await answer(scope, receive, send)
        # Every body here is JSON, and `curl -d` calls it a form. Forms on other sites fail the Origin check.
        headers["content-type"] = "application/json"
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, replay, send)
