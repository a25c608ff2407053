"""Real servers on loopback, each a process of its own with seeded shuffles."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress

import httpx
import pytest
from websockets.sync.client import connect

PROGRAM = """
import json, random, socket, sys
from oddtrick.coach import reviews
reviews.DEFAULT_SECONDS = 0.01
from oddtrick.server import Limits, Settings, run, wiring
from oddtrick.server.middleware import header_limit
from oddtrick.server.routes import pages, sockets
from pathlib import Path

wiring.REVIEW_NICENESS = 0
rng = random.Random(1)
random.SystemRandom = lambda: rng
sockets.FIRST_MESSAGE_WAIT = header_limit.HEADER_WAIT = 2
pages.STATIC = Path(sys.argv[3])
settings = json.loads(sys.argv[1])
settings["limits"] = Limits(**settings.get("limits", {}))
run(Settings(**settings), socket.socket(fileno=int(sys.argv[2])), lambda: print(flush=True))
"""
PATIENCE = 30


class Server:
    def __init__(self, folder, **settings):
        self.folder, self.database, self.log = folder, folder / "games.db", folder / "log"
        self.settings = {"database": f"sqlite:///{self.database}", **settings}
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self.listener.getsockname()[1]}"
        self.http = httpx.Client(base_url=f"http://{self.address}", trust_env=False, timeout=PATIENCE)

    def start(self):
        port = self.listener.fileno()
        command = [
            sys.executable,
            "-c",
            PROGRAM,
            json.dumps(self.settings),
            str(port),
            self.folder / "static",
        ]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, pass_fds=[port], stdout=subprocess.PIPE, stderr=log, start_new_session=True
            )
        assert self.process.stdout.readline() == b"\n", self.log.read_text()

    def wait(self):
        """The exit code. Workers share the server's output, so its end means that they have gone too."""
        self.process.communicate(timeout=PATIENCE)
        return self.process.returncode

    @contextmanager
    def running(self):
        with self.listener, self.http:
            self.start()
            try:
                yield self
            finally:
                if self.process.returncode is None:
                    with suppress(ProcessLookupError):
                        os.killpg(self.process.pid, signal.SIGTERM)
                    self.wait()
        assert "Traceback" not in self.log.read_text()

    def request(self, method, path, token=None, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        content = json.dumps(body) if body else None
        return self.http.request(method, f"/api/tables{path}", headers=headers, content=content)

    def table(self, game="german", seats=("human", "human"), **rules):
        table = self.request("POST", "", game=game, seats=seats, rules=rules).json()["id"]
        people = [n for n, kind in enumerate(seats) if kind == "human"]
        return table, {
            n: self.request("POST", f"/{table}/seats/{n}", name="Ann").json()["token"] for n in people
        }

    def state(self, table, token=None):
        return self.request("GET", f"/{table}", token).raise_for_status().json()

    def play(self, state, token, move=None):
        body = {"id": f"at {state['version']}", "version": state["version"]}
        return self.request(
            "POST", f"/{state['id']}/moves", token, **body, move=move or state["legal_moves"][0]
        )

    def socket(self, table, **options):
        return connect(f"ws://{self.address}/api/tables/{table}/live", proxy=None, max_queue=None, **options)

    @contextmanager
    def watch(self, table, token=None):
        """An endless iterator of states."""
        with self.socket(table) as live:
            live.send(json.dumps({"token": token}))
            yield (json.loads(text) for text in iter(lambda: live.recv(PATIENCE), None))

    @staticmethod
    def until(condition):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()) and time.monotonic() < deadline:
            time.sleep(0.02)
        return result


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, public_url="https://whist.example/", stand_in_after=0.3).running() as server:
        yield server


@pytest.fixture
def own_server(tmp_path, request):
    """Its parameter, if any, is its limits."""
    with Server(tmp_path, limits=getattr(request, "param", {})).running() as server:
        yield server


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack
