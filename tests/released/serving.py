"""Opens a database as a user would, through the command line or `create_app`, and talks to it over HTTP."""

import json
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import httpx
import uvicorn
from websockets.sync.client import connect

from oddtrick.server import Settings, create_app

PATIENCE = 120


class Api:
    """An HTTP client for `/api`, which raises an error at any refusal."""

    def __init__(self, http, url):
        self.http, self.url = http, url

    def request(self, method, path, token=None, **options):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = self.http.request(method, f"/api{path}", headers=headers, **options)
        assert answer.is_success, f"{method} {path}: {answer.status_code} {answer.text}"
        return answer

    def get(self, path, token=None):
        return self.request("GET", path, token).json()

    def post(self, path, token=None, /, **body):
        return self.request("POST", path, token, json=body).json()

    def socket(self, table_id):
        return connect(f"{self.url.replace('http', 'ws')}/api/tables/{table_id}/live", proxy=None)

    @contextmanager
    def watch(self, table_id, token):
        """Yields the first state that comes down a socket, which stays open meanwhile."""
        with self.socket(table_id) as live:
            live.send(json.dumps({"token": token}))
            yield json.loads(live.recv(PATIENCE))


def oddtrick(*arguments, **options):
    """Runs the command line, and returns what it printed."""
    command = [sys.executable, "-m", "oddtrick", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def until(condition):
    """Waits for the condition's first true result, and returns it."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "The server did not get there."
        time.sleep(0.05)
    return result


def copied(release, folder):
    """Returns the URL of a copy of the release's SQLite file, which is still at that release's schema."""
    return f"sqlite:///{release.copy('games.db', folder)}"


def restored(release, folder, database):
    """Fills the empty database at that URL from the release's backup, and returns the URL."""
    oddtrick("database", "restore", release.copy("backup.db", folder), "--database", database)
    return database


@contextmanager
def opened(database, **settings):
    """Yields the `Api` of a server on loopback. It is in this process, so it sees what a test has patched."""
    app = create_app(Settings(database, **settings))
    server = uvicorn.Server(uvicorn.Config(app, port=0, ws="websockets-sansio", log_config=None))
    thread = threading.Thread(target=server.run)
    thread.start()
    try:
        until(lambda: server.started or not thread.is_alive())
        port = server.servers[0].sockets[0].getsockname()[1]
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=PATIENCE) as http:
            yield Api(http, f"http://127.0.0.1:{port}")
    finally:
        server.should_exit = True
        thread.join()
