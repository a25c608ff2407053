"""Runs the application on a socket that is already bound."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from oddtrick.rules import OddtrickError
from oddtrick.server import logs
from oddtrick.server.app import create_app
from oddtrick.server.middleware.header_limit import HeaderLimit
from oddtrick.server.routes.sockets import LARGEST_MESSAGE
from oddtrick.server.settings import Settings
from oddtrick.storage.claims import file_claimed_by_server

MOST_FILES = 65_536
STOPPING_WAIT = 20.0
COLLECT_EVERY = 600.0


class _Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, on_ready: Callable[[], None], on_stop: Callable[[], None]
    ) -> None:
        super().__init__(config)
        self._on_ready, self._on_stop = on_ready, on_stop

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started and not self.should_exit:
            _collect_garbage_at_intervals()
            self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        watchdog = threading.Timer(STOPPING_WAIT, _force_exit)
        watchdog.start()
        self._on_stop()
        try:
            await super().shutdown(sockets)
        finally:
            watchdog.cancel()


def _collect_garbage_at_intervals() -> None:
    gc.collect()
    asyncio.get_running_loop().call_later(COLLECT_EVERY, _collect_garbage_at_intervals)


def _force_exit() -> None:
    """A thread that waits for a frozen database cannot be stopped. Every acknowledged move is stored."""
    logging.getLogger(__name__).error("Stopping without waiting any longer for the database.")
    os._exit(1)


def run(settings: Settings, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serves until SIGINT or SIGTERM. `on_ready` is called once, on the event loop, so it must not block."""
    # The claim comes first, so that a schema is never upgraded under a server that is running.
    with file_claimed_by_server(settings.database, own_url(listener)):
        _serve(settings, listener, on_ready)


def own_url(listener: socket.socket) -> str:
    """Returns the address at which this computer reaches a listener."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _serve(settings: Settings, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    app = create_app(settings)
    config = uvicorn.Config(
        app,
        lifespan="on",
        log_config=logs.CONFIG,
        log_level="warning",
        access_log=False,  # a table's link is all that a stranger needs to watch it
        server_header=False,
        proxy_headers=False,
        http=HeaderLimit,
        ws="websockets-sansio",
        ws_per_message_deflate=False,  # a state is 3 KB, and a compressor would cost each socket 50 KB
        ws_max_size=LARGEST_MESSAGE,
        # A phone that sleeps does not close its socket. These pings find out that it has gone.
        ws_ping_interval=10,
        ws_ping_timeout=10,
        timeout_graceful_shutdown=3,
    )
    server = _Server(config, on_ready, app.state.services.events.stop_waiting)
    _tune(listener)
    _tune_process()
    # Once it has shut down, uvicorn raises the signal again for whichever handler it found in place.
    is_main = threading.current_thread() is threading.main_thread()
    stops = (signal.SIGINT, signal.SIGTERM) if is_main else ()
    handlers = {stop: signal.signal(stop, server.handle_exit) for stop in stops}
    try:
        server.run([listener])
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
    if not server.started:
        raise OddtrickError("The server could not start.")


def _tune(listener: socket.socket) -> None:
    """Sets the options that each connection inherits."""
    # asyncio sets this only on sockets that name their protocol. Without it a move can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Closing waits for unsent bytes, which a peer that has stopped reading never takes.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 30_000)


def _tune_process() -> None:
    # A collection stops every table. So the young are collected often, while they are few; and the old,
    # which are many, only by the clock.
    gc.freeze()
    gc.set_threshold(300, 0, 2**31 - 1)
    # While a thread replays a game, the event loop waits this long each time that it wants to run.
    sys.setswitchinterval(0.001)
    if sys.platform != "win32":
        import resource

        # Each socket is an open file, and the usual limit is 1,024 or fewer.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, MOST_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
