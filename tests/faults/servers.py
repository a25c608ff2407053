"""`oddtrick serve` as a process on loopback, which a test may kill and start again."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress

import httpx
import seeded_server
from websockets.sync.client import connect

PATIENCE = 120
# A test is one client that does the work of a whole club, and much faster.
NO_LIMITS = [f"--limit={name}=1000000" for name in ("requests", "tables", "reviews", "bot-queue")]


class Server:
    def __init__(self, database):
        self.database, self.address, self.process, self.log = database, None, None, ""
        self.http = httpx.Client(trust_env=False, timeout=PATIENCE)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()
        if self.process:
            self.kill()
        assert "Traceback" not in self.log, self.log

    def launch(self):
        command = [sys.executable, seeded_server.__file__, "serve", "--port", "0", *NO_LIMITS]
        # The log is a pipe, so that it is still written when the server may write to no file.
        self.process = subprocess.Popen(
            [*command, "--database", self.database],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )
        self._reader = threading.Thread(target=self._read_log)
        self._announced = threading.Event()
        self._reader.start()

    def await_ready(self):
        self._announced.wait(PATIENCE)
        assert self.address, self.log

    def start(self):
        self.launch()
        self.await_ready()
        return self

    def kill(self):
        """With its workers, as when the machine loses power."""
        self.address = None
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.wait()

    def freeze(self):
        os.killpg(self.process.pid, signal.SIGSTOP)

    def freeze_workers(self):
        self.freeze()
        self.process.send_signal(signal.SIGCONT)

    def thaw(self):
        os.killpg(self.process.pid, signal.SIGCONT)

    def wait(self):
        """The exit code, once the whole log has been read."""
        code = self.process.wait(PATIENCE)
        self._reader.join(PATIENCE)
        self.address = self.process = None
        return code

    def _read_log(self):
        with self.process.stdout as lines:
            for line in lines:
                if ready := re.match(r"Oddtrick is at http://\S+:(\d+)", line):
                    self.address = f"127.0.0.1:{ready[1]}"
                    self._announced.set()
                elif not line.startswith("Ctrl-C"):
                    self.log += line
        self._announced.set()

    def send(self, method, path, token=None, content=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self.http.request(method, f"http://{self.address}{path}", headers=headers, content=content)

    def get(self, path, token=None):
        return self.send("GET", f"/api{path}", token).raise_for_status().json()

    def post(self, path, token=None, /, **body):
        return self.send("POST", f"/api{path}", token, json.dumps(body))

    def table(self, game="german", seats=("human", "human"), **rules):
        """Its id, and the people's tokens by seat."""
        table = self.post("/tables", game=game, seats=seats, rules=rules).raise_for_status().json()["id"]
        people = [seat for seat, kind in enumerate(seats) if kind == "human"]
        return table, {
            seat: self.post(f"/tables/{table}/seats/{seat}", name="Ann").json()["token"] for seat in people
        }

    def next_move(self, table, tokens):
        """A token and a body for a legal move, at a table with no bots."""
        token = tokens[self.get(f"/tables/{table}")["turn"]]
        state = self.get(f"/tables/{table}", token)
        version = state["version"]
        return token, {"id": f"at {version}", "version": version, "move": state["legal_moves"][0]}

    def socket(self, table):
        return connect(f"ws://{self.address}/api/tables/{table}/live", proxy=None, max_queue=None)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return result
