"""A plain static host on loopback, which serves a folder from a sub-folder of its address.

It has no rewrites and no special headers. A test can stop it, and make it fail or hold certain files.
"""

import socket
import threading
from contextlib import contextmanager, suppress
from fnmatch import fnmatch
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_FOLDER = "/club/whist/"
LONGEST_HOLD = 120


class StaticHost:
    def __init__(self, folder):
        self.folder = folder
        """The files that are served. Another folder can take its place at any time."""
        self.requests = []
        """The path of each file that was asked for, from the sub-folder."""
        self.headers = {}
        """Any headers to send with every answer, as some hosts do."""
        self.port, self._failing, self._held = 0, [], {}
        self.start()
        self.url = f"http://127.0.0.1:{self.port}{SUB_FOLDER}"

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), _Handler)
        self._server.host, self._server.connections = self, []
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        """Refuses new connections, and cuts those that are open."""
        self._server.shutdown()
        self._server.server_close()
        for connection in self._server.connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    @contextmanager
    def failing(self, pattern):
        """Answers 503 for the files that match a pattern such as `*.wasm`."""
        self._failing.append(pattern)
        try:
            yield
        finally:
            self._failing.remove(pattern)

    @contextmanager
    def holding(self, pattern):
        """Keeps the files that match a pattern waiting, until the block ends."""
        self._held[pattern] = threading.Event()
        try:
            yield
        finally:
            self._held.pop(pattern).set()

    def admits(self, name):
        """Notes a request and waits while its file is held. It returns false if the file is to fail."""
        self.requests.append(name)
        for pattern, released in list(self._held.items()):
            if fnmatch(name, pattern):
                released.wait(LONGEST_HOLD)
        return not any(fnmatch(name, pattern) for pattern in self._failing)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128  # a page asks for many cards at once


class _Handler(SimpleHTTPRequestHandler):
    def handle(self):
        self.server.connections.append(self.connection)
        with suppress(ConnectionError):  # a page can close in the middle of a download
            super().handle()

    def send_head(self):
        host = self.server.host
        # Every file is newer or older than one in another folder by chance, so dates must decide nothing.
        del self.headers["If-Modified-Since"]
        if self.path == SUB_FOLDER.rstrip("/"):
            self.send_response(HTTPStatus.MOVED_PERMANENTLY)
            self.send_header("Location", SUB_FOLDER)
            return self.end_headers()
        if not self.path.startswith(SUB_FOLDER):
            return self.send_error(HTTPStatus.NOT_FOUND)
        if not host.admits(self.path.removeprefix(SUB_FOLDER).partition("?")[0]):
            return self.send_error(HTTPStatus.SERVICE_UNAVAILABLE)
        self.directory = str(host.folder)
        return super().send_head()

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(SUB_FOLDER.rstrip("/")))

    def end_headers(self):
        for name, value in self.server.host.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, *_):
        pass
