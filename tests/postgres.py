"""A real PostgreSQL on loopback, in a temporary folder, for the tests and benchmarks."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg

_found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
PROGRAMS = _found and Path(_found).resolve().parent
PATIENCE = 60


class Postgres:
    def __init__(self, fsync=False):
        """Without `fsync` it still survives its own crash, though not the machine's."""
        self.fsync, self.password = fsync, secrets.token_hex(8)
        # Not under pytest's folder, which only its owner may enter.
        self.folder = Path(tempfile.mkdtemp(prefix="oddtrick-postgres-"))
        self.user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        with socket.create_server(("127.0.0.1", 0)) as holder:
            self.port = holder.getsockname()[1]

    def __enter__(self):
        (self.folder / "password").write_text(self.password)
        if self.user:
            shutil.chown(self.folder, self.user)
        options = ["--username=club", "--pwfile=password", "--auth=password", "--encoding=UTF8"]
        making = self._run("initdb", "data", *options, "--no-locale", "--no-sync")
        assert making.wait() == 0, self.log
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def url(self, name):
        return f"postgresql://club:{self.password}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"games_{secrets.token_hex(6)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.process = self._run("postgres", *options, "-c", f"fsync={self.fsync}")
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return psycopg.connect(self.url("postgres")).close()
            except psycopg.OperationalError:
                assert self.process.poll() is None and time.monotonic() < deadline, self.log
                time.sleep(0.05)

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        self.process.wait(PATIENCE)

    def crash(self):
        """With no checkpoint, so that the next start must recover."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(PATIENCE)

    def _run(self, program, *arguments):
        with (self.folder / "log").open("a") as log:
            return subprocess.Popen(
                [PROGRAMS / program, *arguments], cwd=self.folder, user=self.user, stdout=log, stderr=log
            )
