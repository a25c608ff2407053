"""The socket that a table's states come down."""

import asyncio
import json
from contextlib import ExitStack, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from oddtrick.server.answers import to_json
from oddtrick.server.middleware.rate_limits import client_of
from oddtrick.server.refusals import refusal_for
from oddtrick.services.errors import BusyError
from oddtrick.services.play.service import PlayService
from oddtrick.services.play.subscription import Subscription
from oddtrick.tables.errors import DamagedError, NotFoundError, RequestError, TokenError

router = APIRouter()

FIRST_MESSAGE_WAIT = 5.0
SEND_WAIT = 10.0
LARGEST_MESSAGE = 64 * 1024

_CODES = {TokenError: 4401, NotFoundError: 4404, BusyError: 4429, DamagedError: 4500}
_TRY_LATER = 1013
_BAD_FIRST_MESSAGE = 'The first message must be {"token": "..."}, or {"token": null} to watch.'


class _CloseError(Exception):
    def __init__(self, code: int, reason: str) -> None:
        self.code, self.reason = code, reason


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    play: PlayService = socket.app.state.services.play
    with suppress(WebSocketDisconnect), ExitStack() as silent_slot:
        try:
            silent_slot.enter_context(socket.app.state.clients.silent_sockets.take(client_of(socket.scope)))
        except BusyError as error:
            return await socket.send_denial_response(refusal_for(error))
        await socket.accept()
        try:
            token, wants_count = await _read_token(socket)
            silent_slot.close()
            async with play.watch(table_id, token) as subscription:
                subscription.wants_count = wants_count
                await _exchange(socket, subscription)
        except RequestError as error:  # the code says whether to try again
            code = next((code for kind, code in _CODES.items() if isinstance(error, kind)), _TRY_LATER)
            await _close(socket, code, error.cause)
        except _CloseError as error:
            await _close(socket, error.code, error.reason)


async def _read_token(socket: WebSocket) -> tuple[str | None, bool]:
    try:
        async with asyncio.timeout(FIRST_MESSAGE_WAIT):
            first = json.loads(await _receive(socket))
    except (TimeoutError, ValueError, RecursionError):
        raise _CloseError(4400, _BAD_FIRST_MESSAGE) from None
    match first:
        case {"token": str() | None as token}:
            return token, first.get("count") is True
    raise _CloseError(4400, _BAD_FIRST_MESSAGE)


async def _exchange(socket: WebSocket, subscription: Subscription) -> None:
    """Sends states and answers pings until either ends, and raises whatever ended it."""
    await _send_state(socket, subscription)  # before any pong
    tasks = [
        asyncio.create_task(_send_states(socket, subscription)),
        asyncio.create_task(_answer_pings(socket)),
    ]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
            task.add_done_callback(
                lambda ended: ended.cancelled() or ended.exception()
            )  # both may have failed


async def _send_states(socket: WebSocket, subscription: Subscription) -> None:
    while True:
        await _send_state(socket, subscription)


async def _send_state(socket: WebSocket, subscription: Subscription) -> None:
    await _send(socket, to_json(await subscription.next()).decode())


async def _answer_pings(socket: WebSocket) -> None:
    """A browser cannot see the protocol's own pings, so this is how a page learns that it is offline."""
    while True:
        message = await _receive(socket)
        socket.app.state.clients.requests.spend(client_of(socket.scope))
        if message == "ping":
            await _send(socket, "pong")
        await asyncio.sleep(0)  # messages that are already buffered would never let the other tables run


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    content: str | bytes = message.get("text") or message.get("bytes") or ""
    if len(content) > LARGEST_MESSAGE:
        raise _CloseError(1009, "That message is too large.")
    return content


async def _send(socket: WebSocket, text: str) -> None:
    try:
        async with asyncio.timeout(SEND_WAIT):
            await socket.send_text(text)
    except TimeoutError:
        raise _CloseError(_TRY_LATER, "This connection is too slow.") from None
    except RuntimeError:  # how the layers below say that the socket has just closed
        raise WebSocketDisconnect from None


async def _close(socket: WebSocket, code: int, reason: str) -> None:
    with suppress(TimeoutError, RuntimeError):
        async with asyncio.timeout(1):
            await socket.close(code, reason)
