"""A real server whose shuffles repeat. Run as a script, this file is `oddtrick` with the same shuffles."""

import multiprocessing
import random
import socket
import sys
from functools import partial

import httpx

# Importing is most of a server's start, so each is a copy of one process that has done only that.
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["httpx", "oddtrick.cli", "oddtrick.server", "sqlalchemy.dialects.sqlite"])


class Server:
    is_site = False

    def __init__(self, folder, *options):
        with socket.create_server(("127.0.0.1", 0)) as holder:
            self.port = holder.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.api = httpx.Client(base_url=f"{self.url}/api", trust_env=False)
        self.options = ["--port", str(self.port), "--database", f"sqlite:///{folder}/games.db"]
        self.options += [option.format(port=self.port) for option in options]
        self.start()

    def address(self, path):
        return self.url + path

    def start(self):
        ours, theirs = socket.socketpair()
        with ours, theirs:
            self.process = FORKS.Process(target=serve, args=(self.options, theirs))
            self.process.start()
            self.output = ours.makefile(encoding="utf-8")
        assert self.output.readline().startswith("Oddtrick is at")

    def kill(self):
        self.process.kill()
        self.process.join()
        self.output.close()


def serve(options, output):
    sys.stdout = output.makefile("w", encoding="utf-8")
    sys.argv = ["oddtrick", "serve", *options]
    seeded_main()


def seeded_main():
    from oddtrick.cli import main
    from oddtrick.server import wiring
    from oddtrick.services import catalogue
    from oddtrick.services.play import bot_queue

    # Thinking time is for people.
    bot_queue.DEFAULT_SECONDS = 0.01
    wiring.ReviewQueue = partial(wiring.ReviewQueue, seconds=0.01)
    wiring.BOT_NICENESS = wiring.REVIEW_NICENESS = 0  # or the other tests would starve them
    # The last is the default. The expert goes by the clock, so a game against it would not repeat.
    catalogue.available_levels = lambda: ("random", "easy", "expert", "medium")
    shared_source = random.Random(7)
    random.SystemRandom = lambda: shared_source
    main()


if __name__ == "__main__":
    seeded_main()
