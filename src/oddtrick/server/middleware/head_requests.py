"""Answers HEAD wherever GET is answered, since monitors and link checkers use it."""

from starlette.types import ASGIApp, Receive, Scope, Send


class HeadAsGet:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # It is a copy, because uvicorn goes by its own scope to leave out the body.
        await self._app({**scope, "method": "GET"} if scope.get("method") == "HEAD" else scope, receive, send)
