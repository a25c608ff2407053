"""A real server whose shuffles repeat. Run as a script, this file is its process."""

import random
import socket
import subprocess
import sys

import httpx


class Server:
    def __init__(self, folder, *options):
        with socket.create_server(("127.0.0.1", 0)) as holder:
            self.port = holder.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.api = httpx.Client(base_url=f"{self.url}/api", trust_env=False)
        self.options = ["--port", str(self.port), "--database", f"sqlite:///{folder}/games.db"]
        self.options += [option.format(port=self.port) for option in options]
        self.start()

    def start(self):
        command = [sys.executable, __file__, "serve", *self.options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert self.process.stdout.readline().startswith("Oddtrick is at")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


if __name__ == "__main__":
    from oddtrick.coach import reviews

    reviews.DEFAULT_SECONDS = 0.01  # before the server takes it for its default

    from oddtrick.cli import main
    from oddtrick.server import wiring
    from oddtrick.services import catalogue
    from oddtrick.services.play import bot_queue

    # Thinking time is for people. And the expert goes by the clock, so a game against it would not repeat.
    bot_queue.DEFAULT_SECONDS = 0.01
    wiring.BOT_NICENESS = wiring.REVIEW_NICENESS = 0  # or the other tests would starve them
    catalogue.available_levels = lambda: ("random", "easy", "medium")
    shared_source = random.Random(7)
    random.SystemRandom = lambda: shared_source
    main()
