"""Limits on a request's line and headers, which uvicorn's quick parser would read without end."""

import asyncio

from oddtrick.server.middleware.upgrade_offers import DeclineUpgrades

HEADER_WAIT = 15.0
LARGEST_HEADERS = 64 * 1024

_DETAIL = b'{"detail":"That request\'s address and headers are too large. The limit is 64 KB."}'
_TOO_LARGE = (
    b"HTTP/1.1 413 Content Too Large\r\ncontent-type: application/json\r\nconnection: close\r\n"
    b"content-length: %d\r\n\r\n%s" % (len(_DETAIL), _DETAIL)
)


class HeaderLimit(DeclineUpgrades):
    _deadline: asyncio.TimerHandle | None = None
    """This is set while headers are awaited."""
    _size = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_headers()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._deadline:
            self._size += len(data)
            if self._size > LARGEST_HEADERS:
                self.transport.write(_TOO_LARGE)
                self.transport.close()

    def on_message_begin(self) -> None:
        self._await_headers()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._stop_waiting()
        super().on_headers_complete()

    def _await_headers(self) -> None:
        self._deadline = self._deadline or self.loop.call_later(HEADER_WAIT, self.transport.close)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline, self._size = None, 0
