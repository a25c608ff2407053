"""Reads a request that offers a protocol other than WebSocket as if it had not.

Java's client and `curl --http2` offer `h2c`. The parser stops at the end of such a request's headers,
and uvicorn would drop its body.
"""

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class DeclineUpgrades(HttpToolsProtocol):
    _plain_head: bytes | None = None
    """The line and headers of the request that the parser is stopping at, without its offer."""

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        unread: memoryview | None = memoryview(data)
        try:
            while unread:
                unread = self._parse(unread)
        except httptools.HttpParserError:
            self.logger.warning(refusal := "Invalid HTTP request received.")
            self.send_400_response(refusal)

    def on_headers_complete(self) -> None:
        method = self.parser.get_method()
        # To the parser a CONNECT is always an upgrade, so reading it again would never end.
        if not self.parser.should_upgrade() or self._should_upgrade() or method == b"CONNECT":
            return super().on_headers_complete()
        line = b"%s %s HTTP/%s" % (method, self.url, self.parser.get_http_version().encode())
        headers = (b"%s: %s" % header for header in self.headers if header[0] != b"upgrade")
        self._plain_head = b"\r\n".join([line, *headers, b"\r\n"])
        return None

    def on_message_complete(self) -> None:
        if self._plain_head is None:
            super().on_message_complete()

    def _parse(self, data: memoryview) -> memoryview | None:
        """Returns what follows the headers of a declined offer."""
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserUpgrade as stop:
            head, self._plain_head = self._plain_head, None
            if head:
                # The old parser takes the request for finished, and after the last one it reads no more.
                self.parser = httptools.HttpRequestParser(self)
                self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # as uvicorn's has
                self.parser.feed_data(head)
                return data[stop.args[0] :]
            if self._should_upgrade():
                self.handle_websocket_upgrade()
        return None
